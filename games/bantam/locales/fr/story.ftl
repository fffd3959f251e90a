story-dawn = **Le jour { $day } se lève.**
calendar-respawn = Les ennemis vaincus et les coffres vidés sont de retour.
calendar-restock = L’Armurerie a renouvelé son stock.
calendar-event = Aujourd’hui, un événement attend tout le monde.
calendar-last = C’est le dernier jour.

## Tests

test-cross = { $player } réussit à passer, et arrive { $subject } ({ $roll }).
    .failed = { $player } rate le passage pour aller { $subject } ({ $roll }).
    .attempt = passer pour aller { $subject }
test-creep = { $player } s’y glisse sans une égratignure ({ $roll }).
    .failed = { $player } entre avec fracas ({ $roll }).
    .attempt = te glisser { $subject }
test-sneak = { $player } se faufile sans alerter { $subject } ({ $roll }).
    .failed = { $player } se fait repérer par { $subject } ({ $roll }).
    .attempt = te faufiler sans alerter { $subject }
test-haggle = { $player } fait baisser le prix ({ $roll }).
    .failed = { $player } marchande en vain ({ $roll }).
    .attempt = marchander
test-steal = { $player } attend que le commerçant regarde ailleurs ({ $roll }).
    .failed = { $player } se fait prendre la main dans le sac ({ $roll }).
    .attempt = voler (un échec mène en prison)
test-vault = { $player } force la salle des coffres ({ $roll }).
    .failed = { $player } se fait prendre dans la salle des coffres ({ $roll }).
    .attempt = forcer la salle des coffres (un échec mène en prison)
test-climb = { $player } escalade le mur de la cabane { $subject } ({ $roll }).
    .failed = { $player } glisse du mur de la cabane { $subject } ({ $roll }).
    .attempt = escalader le mur de la cabane
test-pick = { $player } crochète la serrure de la cabane { $subject } ({ $roll }).
    .failed = { $player } n’arrive pas à crocheter la serrure de la cabane { $subject } ({ $roll }).
    .attempt = crocheter la serrure
test-force = { $player } enfonce la porte de la cabane { $subject } ({ $roll }).
    .failed = { $player } rebondit sur la porte de la cabane { $subject } ({ $roll }).
    .attempt = enfoncer la porte
test-plunder = { $player } trouve le stock de la cabane ({ $roll }).
    .failed = { $player } déclenche un piège dans la cabane ({ $roll }).
    .attempt = piller la cabane
test-ignite = { $player } fait prendre une flamme ({ $roll }).
    .failed = { $player } n’arrive pas à mettre le feu { $subject } ({ $roll }).
    .attempt = allumer le feu
test-douse = { $player } éteint le feu { $subject } ({ $roll }).
    .failed = { $player } n’arrive pas à éteindre le feu { $subject } ({ $roll }).
    .attempt = éteindre le feu
test-skirt = { $player } contourne le feu { $subject } ({ $roll }).
    .failed = { $player } n’arrive pas à contourner le feu { $subject } ({ $roll }).
    .attempt = contourner le feu
test-tame = { $player } apprivoise le feu { $subject } ({ $roll }).
    .failed = { $player } n’arrive pas à apprivoiser le feu { $subject } ({ $roll }).
    .attempt = apprivoiser le feu
test-weather = { $player } évite { $subject } ({ $roll }).
    .failed = { $player } passe une mauvaise nuit dehors ({ $roll }).
    .attempt = éviter { $subject } cette nuit
test-event = { $player } réussit son coup ({ $roll }).
    .failed = { $player } rate son coup ({ $roll }).
    .attempt = tenter ta chance
test-lure = { $player } trouve les mots justes ({ $roll }).
    .failed = { $player } ne convainc personne, et n’obtient rien ({ $roll }).
    .attempt = l’amadouer
test-pursue = { $player } trouve un passage ({ $roll }).
    .failed = { $player } ne trouve pas de passage pour aller { $subject } ({ $roll }).
test-hit =
    .attempt = toucher
test-cover =
    .attempt = te mettre à l’abri

## A player's condition

story-reflected = { $player } réfléchit : volonté { $total }.
story-wounded = { $player } perd { $amount } de vigueur, et tombe à { $total }.
story-spent = { $player } n’a plus de volonté, et perd 1 de vigueur.
story-healed = { $player } récupère { $amount } de vigueur, et remonte à { $total }.
story-slept = { $player } dort bien : { $amount ->
        [0] +{ $total } volonté
       *[other]
            +{ $amount } vigueur{ $total ->
                [0] {""}
               *[other] , +{ $total } volonté
            }
    }.
story-fainted = { $player } s’évanouit, et se retrouve chez le docteur. Se relever coûte 1 cran.
story-jailed = { $player } va en prison jusqu’à son prochain tour.
story-missed-day = { $player } passe la journée en prison.
story-loan = { $player } ne peut pas payer sa caution, et mendie un prêt à la banque.
story-famed = { $player } gagne { $amount } de notoriété, et passe à { $total }.
story-shamed = { $player } perd { $amount } de notoriété, et tombe à { $total }.
story-task = { $player } accomplit une tâche : **{ $task }**.
story-skill = { $player } gagne 1 en { $skill }.
story-journeyman = { $player } passe au niveau journalier en { $trade }.
story-master = { $player } passe maître en { $trade } (titre : { $title }), gagne 1 en { $skill }, et { $perk }.

## Getting about

story-moved = { $player } va { $place }.
story-swept = { $player } dégringole et se retrouve { $place }.
story-stumbled = { $player } trébuche et atterrit { $place }.
story-skirted = { $player } ressort { $place }.
story-released = { $player } sort, et se retrouve { $place }.
story-entered = { $player } entre dans la cabane { $place }.
story-left = { $player } sort de la cabane { $place }.
story-tunnelled = { $player } prend un tunnel et débouche { $place }.
story-built = { $player } construit une cabane { $place }.
story-mended = { $player } répare la porte de la cabane { $place }.
story-lit = { $player } met le feu { $place }.
story-spread = Le feu allumé par { $player } se propage { $place }.
story-burned-down = { $player } voit sa cabane { $place } partir en cendres.
story-burned-out = Le feu allumé par { $player } { $place } s’éteint de lui-même.
story-perished = { $player } périt dans les flammes { $place }.

## Work and belongings

story-worked = { $player } travaille et fait { $dice }. Gain : { $things }.
story-reworked = { $player } dépense de la volonté et fait { $dice }. Gain : { $things }.
story-studied = { $player } cède { $things } pour apprendre le métier.
story-bought = { $player } achète { $things } pour { $dollars } $.
story-sold = { $player } vend { $things } pour { $dollars } $.
story-stole = { $player } vole { $things }.
story-drank = { $player } boit un verre pour { $dollars } $ : { $things }.
story-hired = { $player } recrute un acolyte : { $things }.
story-hung = { $player } accroche { $things } au saloon, ce qui porte son mur à { $dollars } $.
story-browsed = { $player } regarde le dessus de la pile de la boutique.
story-searched = { $player } passe en revue tous les acolytes à recruter.
story-saw = Tu vois : { $things }.
story-stocked = L’Armurerie met en vente : { $things }.
story-for-hire = À recruter désormais : { $things }.
story-received = { $player } obtient : { $things }.
story-dropped = { $player } dépose { $things }.
story-discarded = { $player } jette { $things } au feu.
story-took = { $player } ramasse { $things }.
story-stored = { $player } stocke { $things } dans la cabane.
story-used = { $player } utilise { $things }.
story-crafted = { $player } fabrique { $things }.
story-spilled = Faute de place, { $player } laisse { $things } au sol.
story-lost = { $player } lâche { $things } en tombant.
story-plundered = { $player } pille la cabane. Butin : { $things }.
story-yielded = { $player } gagne { $things } en stock dans { $count ->
        [one] sa cabane
       *[other] ses cabanes
    }.
story-bail = { $player } paie sa caution avec { $count ->
        [0] { $dollars } $
       *[other]
            { $things }{ $dollars ->
                [0] {""}
               *[other] , plus { $dollars } $
            }
    }.
story-chest = { $player } découvre { $subject } : { $effects }.
story-loot = { $player } prend { $subject }{ $count ->
        [0] {""}
       *[other] . Butin : { $effects }
    }.
story-weather = { $player } subit { $subject } : { $effects }.
story-keepsake = { $player } ({ $subject }) : { $effects }.
story-drawn = Un événement pour { $player }, **{ $title }** · *{ $text }*
story-event = { $player } a choisi « { $subject } » : { $effects }.

## Fights

story-attack = { $one } attaque { $other } { $place } !
story-ambush = { $one } prend { $other } en embuscade { $place }, avec { $card } !
story-brawl = Égalité ! { $one } et { $other } règlent ça par une bagarre au saloon.
story-roll-off = { $player } fait le plus petit lancer, un { $amount }, et ne participe pas à la bagarre.
story-clash = { $one } joue { $first }, et { $other } joue { $second }.
story-cancelled = { $card } (carte annulée)
story-hit = { $one } touche { $other }, qui perd { $damage } de vigueur et tombe à { $left }
story-missed = { $one } rate son coup
story-blocked = { $one } frappe, mais le coup est bloqué
story-covered = { $one } tire, mais l’abri arrête le coup
story-rolled = { $line } ({ $roll }).
story-unrolled = { $line }.
story-interrupted = { $player } joue une interruption : { $things }.
story-stepped = { $player } va { $place }.
story-pursued = { $player } se rapproche, et arrive { $place }.
story-pushed = { $player } recule sous le choc, et se retrouve { $place }.
story-renewed = { $player } remélange ses cartes de combat.
story-truce-offered = { $player } propose une trêve.
story-truce-refused = { $player } refuse la trêve.
story-end-beaten = { $one } bat { $other }.
story-end-escaped = { $one } sème { $other }, et le combat prend fin.
story-end-outrun = { $one } est hors d’atteinte pour { $other }, et le combat prend fin.
story-end-truce = { $one } et { $other } concluent une trêve.
story-end-stalemate = { $one } et { $other } n’arrivent à rien, et en restent là.
story-end-both-down = { $one } et { $other } s’écroulent ensemble.
story-loot-goods = { $one } prend { $things } à { $other }.
story-loot-cash = { $one } prend { $dollars } $ à { $other }.
story-loot-thing = { $one } prend { $things } à { $other }.
story-loot-card = { $one } prend une carte à { $other } : { $things }.
story-loot-hand = { $one } souffle un acolyte à { $other } : { $things }.
story-loot-mount = { $one } prend sa monture à { $other } : { $things }.
story-loot-jail = { $one } livre { $other } à la justice{ $dollars ->
        [0] {""}
       *[other] , et empoche { $dollars } $ de caution
    }.
story-loot-spare = { $one } ne prend rien à { $other }.

story-won-goal = { $players } gagne !
story-won-last-day = Le dernier jour s’achève, et { $players } gagne avec le meilleur score !
story-won-brawl = { $players } gagne la bagarre, et la partie !
story-won-shared = { $players } se partagent la victoire !

## Jail, and the supply

story-worked-off = { $player } ne peut pas payer sa caution, et la règle en corvée : 1 cran.
story-returned = { $player } jette { $things }.
