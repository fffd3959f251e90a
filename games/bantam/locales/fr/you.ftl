## The news, told to the player who acted. Each stands in for the message without `you-`.

you-test-cross = Tu réussis à passer, et arrives { $subject } ({ $roll }).
    .failed = Tu rates le passage pour aller { $subject } ({ $roll }).
you-test-creep = Tu t’y glisses sans une égratignure ({ $roll }).
    .failed = Tu entres avec fracas ({ $roll }).
you-test-sneak = Tu te faufiles sans alerter { $subject } ({ $roll }).
    .failed = Tu te fais repérer par { $subject } ({ $roll }).
you-test-haggle = Tu fais baisser le prix ({ $roll }).
    .failed = Tu marchandes en vain ({ $roll }).
you-test-steal = Tu attends que le commerçant regarde ailleurs ({ $roll }).
    .failed = Tu te fais prendre la main dans le sac ({ $roll }).
you-test-vault = Tu forces la salle des coffres ({ $roll }).
    .failed = Tu te fais prendre dans la salle des coffres ({ $roll }).
you-test-climb = Tu escalades le mur de la cabane { $subject } ({ $roll }).
    .failed = Tu glisses du mur de la cabane { $subject } ({ $roll }).
you-test-pick = Tu crochètes la serrure de la cabane { $subject } ({ $roll }).
    .failed = Tu n’arrives pas à crocheter la serrure de la cabane { $subject } ({ $roll }).
you-test-force = Tu enfonces la porte de la cabane { $subject } ({ $roll }).
    .failed = Tu rebondis sur la porte de la cabane { $subject } ({ $roll }).
you-test-plunder = Tu trouves le stock de la cabane ({ $roll }).
    .failed = Tu déclenches un piège dans la cabane ({ $roll }).
you-test-ignite = Tu fais prendre une flamme ({ $roll }).
    .failed = Tu n’arrives pas à mettre le feu { $subject } ({ $roll }).
you-test-douse = Tu éteins le feu { $subject } ({ $roll }).
    .failed = Tu n’arrives pas à éteindre le feu { $subject } ({ $roll }).
you-test-skirt = Tu contournes le feu { $subject } ({ $roll }).
    .failed = Tu n’arrives pas à contourner le feu { $subject } ({ $roll }).
you-test-tame = Tu apprivoises le feu { $subject } ({ $roll }).
    .failed = Tu n’arrives pas à apprivoiser le feu { $subject } ({ $roll }).
you-test-event = Tu réussis ton coup ({ $roll }).
    .failed = Tu rates ton coup ({ $roll }).
you-test-lure = Tu trouves les mots justes ({ $roll }).
    .failed = Tu ne convaincs personne, et n’obtiens rien ({ $roll }).
you-story-reflected = Tu réfléchis : volonté { $total }.
you-story-wounded = Tu perds { $amount } de vigueur, et tombes à { $total }.
you-story-spent = Tu n’as plus de volonté, et perds 1 de vigueur.
you-story-healed = Tu récupères { $amount } de vigueur, et remontes à { $total }.
you-story-slept = Tu dors bien : { $amount ->
        [0] +{ $total } volonté
       *[other]
            +{ $amount } vigueur{ $total ->
                [0] {""}
               *[other] , +{ $total } volonté
            }
    }.
you-story-fainted = Tu t’évanouis, et te retrouves chez le docteur. Se relever coûte 1 cran.
you-story-jailed = Tu vas en prison jusqu’à ton prochain tour.
you-story-loan = Tu ne peux pas payer ta caution, et mendies un prêt à la banque.
you-story-famed = Tu gagnes { $amount } de notoriété, et passes à { $total }.
you-story-shamed = Tu perds { $amount } de notoriété, et tombes à { $total }.
you-story-task = Tu accomplis une tâche : **{ $task }**.
you-story-skill = Tu gagnes 1 en { $skill }.
you-story-journeyman = Tu passes au niveau journalier en { $trade }.
you-story-master = Tu passes maître en { $trade } (titre : { $title }), gagnes 1 en { $skill }, et { $perk }.
you-story-moved = Tu vas { $place }.
you-story-swept = Tu dégringoles et te retrouves { $place }.
you-story-stumbled = Tu trébuches et atterris { $place }.
you-story-skirted = Tu ressors { $place }.
you-story-released = Tu sors, et te retrouves { $place }.
you-story-entered = Tu entres dans la cabane { $place }.
you-story-left = Tu sors de la cabane { $place }.
you-story-tunnelled = Tu prends un tunnel et débouches { $place }.
you-story-built = Tu construis une cabane { $place }.
you-story-mended = Tu répares la porte de la cabane { $place }.
you-story-lit = Tu mets le feu { $place }.
you-story-studied = Tu cèdes { $things } pour apprendre le métier.
you-story-bought = Tu achètes { $things } pour { $dollars } $.
you-story-sold = Tu vends { $things } pour { $dollars } $.
you-story-stole = Tu voles { $things }.
you-story-drank = Tu bois un verre pour { $dollars } $ : { $things }.
you-story-hired = Tu recrutes un acolyte : { $things }.
you-story-hung = Tu accroches { $things } au saloon, ce qui porte ton mur à { $dollars } $.
you-story-received = Tu obtiens : { $things }.
you-story-dropped = Tu déposes { $things }.
you-story-discarded = Tu jettes { $things } au feu.
you-story-took = Tu ramasses { $things }.
you-story-stored = Tu stockes { $things } dans la cabane.
you-story-used = Tu utilises { $things }.
you-story-crafted = Tu fabriques { $things }.
you-story-lost = Tu lâches { $things } en tombant.
you-story-plundered = Tu pilles la cabane. Butin : { $things }.
you-story-bail = Tu paies ta caution avec { $count ->
        [0] { $dollars } $
       *[other]
            { $things }{ $dollars ->
                [0] {""}
               *[other] , plus { $dollars } $
            }
    }.
you-story-chest = Tu découvres { $subject } : { $effects }.
you-story-loot = Tu prends { $subject }{ $count ->
        [0] {""}
       *[other] . Butin : { $effects }
    }.
you-story-weather = Tu subis { $subject } : { $effects }.
you-story-event = Tu as choisi « { $subject } » : { $effects }.
you-story-attack = Tu attaques { $other } { $place } !
you-story-ambush = Tu prends { $other } en embuscade { $place }, avec { $card } !
you-story-hit = Tu touches { $other }, qui perd { $damage } de vigueur et tombe à { $left }
you-story-missed = Tu rates ton coup
you-story-interrupted = Tu joues une interruption : { $things }.
you-story-stepped = Tu vas { $place }.
you-story-pushed = Tu recules sous le choc, et te retrouves { $place }.
you-story-truce-refused = Tu refuses la trêve.
you-story-end-beaten = Tu bats { $other }.
you-story-end-escaped = Tu sèmes { $other }, et le combat prend fin.
you-story-end-outrun = Tu es hors d’atteinte pour { $other }, et le combat prend fin.
you-story-loot-goods = Tu prends { $things } à { $other }.
you-story-loot-cash = Tu prends { $dollars } $ à { $other }.
you-story-loot-thing = Tu prends { $things } à { $other }.
you-story-loot-card = Tu prends une carte à { $other } : { $things }.
you-story-loot-hand = Tu souffles un acolyte à { $other } : { $things }.
you-story-loot-mount = Tu prends sa monture à { $other } : { $things }.
you-story-loot-jail = Tu livres { $other } à la justice{ $dollars ->
        [0] {""}
       *[other] , et empoches { $dollars } $ de caution
    }.
you-story-loot-spare = Tu ne prends rien à { $other }.
you-story-worked-off = Tu ne peux pas payer ta caution, et la règles en corvée : 1 cran.
you-story-returned = Tu jettes { $things }.
you-story-mission = Tu accomplis **{ $subject }** : { $effects }.
you-story-claimed = Tu t’appropries la cabane abandonnée { $place }.
you-story-withdrew = Tu retires { $dollars } $ à la banque.
you-story-trained = Tu apprends une carte de chasseur : { $things }.
you-story-target-hurt = Tu désignes { $other }, qui perd 1 de vigueur.
you-story-target-passed = Tu transmets l’événement à { $other }.
you-story-target-note = Tu rafles { $dollars } $ sur le billet que détient { $other }.
you-story-target-bounty = Tu touches la prime sur { $other } : { $dollars } $.
you-story-target-faced-down = Tu tiens tête à { $other }, qui venait pour la prime.
you-test-mission = Tu mènes l’affaire à bien ({ $roll }).
    .failed = Tu rates la mission ({ $roll }).
you-test-holdup = Tu braques la banque ({ $roll }).
    .failed = Tu te fais prendre en plein braquage ({ $roll }).
you-news-worked = Tu travailles. Gain : { $things }.
you-story-spread = Ton feu se propage { $place }.
you-story-burned-out = Ton feu { $place } s’éteint de lui-même.
you-story-burned-down = Ta cabane { $place } part en cendres.
you-story-yielded = Cette nuit, tes cabanes stockent { $things }.
you-story-spilled = Faute de place, tu laisses { $things } au sol.
you-story-keepsake = { $subject } : { $effects }.
you-story-wanted = **On te recherche.** Si on t’attaque, tomber ou fuir te coûte 1 de notoriété.
you-story-blocked = Ton coup est bloqué
you-story-covered = L’abri arrête ton tir

## The same, told to the player whom it was done to

at-you-story-attack = { $one } t’attaque { $place } !
at-you-story-ambush = { $one } te prend en embuscade { $place }, avec { $card } !
at-you-story-hit = { $one } te touche : tu perds { $damage } de vigueur et tombes à { $left }
at-you-story-end-beaten = { $one } te bat.
at-you-story-end-escaped = { $one } te sème, et le combat prend fin.
at-you-story-loot-goods = { $one } te prend { $things }.
at-you-story-loot-cash = { $one } te prend { $dollars } $.
at-you-story-loot-thing = { at-you-story-loot-goods }
at-you-story-loot-card = { $one } te prend une carte : { $things }.
at-you-story-loot-hand = { $one } te souffle un acolyte : { $things }.
at-you-story-loot-mount = { $one } te prend ta monture : { $things }.
at-you-story-loot-jail = { $one } te livre à la justice.
at-you-story-loot-spare = { $one } ne te prend rien.
at-you-story-target-hurt = { $one } te désigne, et tu perds 1 de vigueur.
at-you-story-target-passed = { $one } te transmet un événement.
at-you-story-target-note = { $one } braque la banque, et vide ton billet : { $dollars } $.
at-you-story-target-bounty = { $one } touche la prime sur ta tête.
at-you-story-target-faced-down = { $one } te tient tête.
