kind-gun = arme
kind-item = objet
kind-safe = coffre
kind-mystery = coffre mystère
kind-home = auberge
kind-character = personnage

## Cards to look up

card-gun =
    Les faces de son dé : { $faces }. Cette arme sert à voler, à provoquer en duel ou à te défendre, ainsi que dans les hold-up et la Confrontation.
    Ses chances de gagner, les égalités étant relancées : { $odds }.
    { $count ->
        [0] Elle ne figure sur aucune carte.
        [one] Elle figure sur 1 carte : { $items }.
       *[other] Elle figure sur { $count } cartes : { $items }.
    }
card-gun-odds = { $percent } % contre { FORM($gun, "indefinite") }
card-gun-item = { $count } avec l’objet { $item }

in-the-deck = { $count ->
    [one] Il figure sur { $count } carte.
   *[other] Il figure sur { $count } cartes.
}
card-horse = À ton tour, pars avec tes coffres dans une autre auberge où il reste de la place. { in-the-deck }
card-duster = À ton tour, pioche 4 cartes, puis défausses-en 3 face cachée. { in-the-deck }
card-stetson = À ton tour, regarde dans deux coffres face cachée qui ne sont pas à toi. Tout le monde voit lesquels, mais personne d’autre n’en voit le contenu. Dans l’édition publiée, à 2 ou 3, tu n’en regardes qu’un. { in-the-deck }
card-holster =
    Quand deux autres personnes se battent, prête-le à l’une d’elles : le dé de l’arme de sa carte s’ajoute à son jet. Qui s’en voit proposer doit en utiliser un, et un seul. Il ne sert ni dans les hold-up ni en Confrontation.
    À deux, tu le poses plutôt sur un coffre, à ton tour, pour la prochaine défense de ce coffre. Dans l’édition publiée, c’est aussi le cas à trois, et tu peux également en équiper n’importe qui pour son prochain duel.
    { in-the-deck }

in-the-box = { $count ->
    [one] Il n’y en a qu’un, et il est peut-être resté dans la boîte.
   *[other] Il y en a { $count }, dont certains sont peut-être restés dans la boîte.
}
card-safe-gold = Ce coffre rapporte { $gold } Or à ton auberge à l’ouverture des coffres. L’auberge la plus riche va en Confrontation. { in-the-box }
card-safe-gun = Ce coffre ajoute un dé { $gun } ({ $faces }) à chacun de tes jets en Confrontation. Il ne vaut pas d’or, et ne sert à rien avant. { in-the-box }
card-safe-badge = Après la dernière manche, on appelle les insignes, et celui-ci porte le numéro { $call }. Si tu l’as à ce moment-là, tu le révèles et tu joues un tour de plus. Tant qu’il n’est pas appelé, on peut te le voler. { in-the-box }
card-safe-sarsaparilla = Ta meilleure arme de Confrontation s’enraye. Si tu n’en as aucune, il ne se passe rien.
card-safe-cash = On l’appelle après les insignes. Tu vas en Confrontation, quel que soit l’or de ton équipe. Le reste de ton équipe ne t’accompagne pas.
card-safe-dagger = On l’appelle après les insignes, et tu dois choisir. Manie-le : −{ $gold } Or, et un dé { $gun } s’ajoute à chacun de tes jets en Confrontation. Ou vends-le : +{ $gold } Or, et ce dé se soustrait.
card-safe-explosives = On les appelle après les insignes. Tu dois faire sauter un coffre face cachée chez quelqu’un d’autre : il quitte la partie sans être ouvert.
card-safe-poker = À chacun de tes jets en Confrontation, tu lances un dé { $gun } ({ $faces }). Sur 2 ou plus, un second jet de l’arme que tu as jouée s’ajoute. Sur 0 ou 1, il se soustrait.

card-home = Ses occupants font équipe, et additionnent leur or à la fin. Elle a 2 places (3 pour 6 à 8 joueurs, et 4 pour 9). Entres-y avec un Cheval s’il reste de la place, ou en battant en duel quelqu’un qui y loge.
card-character = Un simple nom : les personnages n’ont aucun pouvoir.

## Advice for a first game

tip-pass = L’or passé à ton équipe compte toujours pour elle. Une arme de Confrontation n’aide que son propriétaire.
tip-stock = Tu pourras le lui voler ou t’installer avec lui, mais ton adversaire aussi. Ses insignes sont sans effet.
tip-play = Chaque arme lance le dé de sa carte. Tu hésites ? Vole un rival avec une arme forte. Finis dans l’équipe la plus riche.
tip-target = Chaque colonne est une équipe. Les coffres gris sont fermés, et un point d’interrogation montre ce que tu as vu, quelque part dans la rangée.
tip-peek = Ce que tu vois reste sûr jusqu’à ce que le propriétaire du coffre en gagne un autre, et mélange.
tip-defend = Tes chances comptent les Holsters déjà proposés. La carte est remplacée : petit enjeu, petite arme.
tip-holster = L’or de ton équipe est le tien, mais ses armes te viseront. Un Holster utilisé est remplacé.
tip-lend = Tout le monde voit aussitôt ton offre. Chaque camp utilise le meilleur Holster proposé, et rend les autres.
tip-accept = L’arme la plus forte apporte le plus. Qui te l’a prêtée devra piocher une nouvelle carte, peut-être moins bonne.
tip-heist = Seul le meilleur jet gagne. Si le butin ne t’intéresse pas, débarrasse-toi de ton arme la plus faible.
tip-receiver = Donne de l’or à quelqu’un de ton équipe : il comptera toujours pour elle.
tip-give = L’or donné à quelqu’un de ton équipe compte toujours pour elle. Une arme peut se retourner contre toi.
tip-banish = Cette personne emporte ses coffres : son or comptera pour l’équipe qu’elle rejoint.
tip-discard = Les cartes de ta main à la fin seront tes armes pendant la Confrontation. Garde les plus fortes.
tip-dagger = Vends-le si ton équipe manque d’or. Manie-le si tu penses atteindre la Confrontation de toute façon.
tip-blast = Fais sauter l’or d’une équipe rivale, ou une arme de Confrontation dans ta propre équipe.
tip-shoot = Tu as deux vies. Tes cartes ne reviennent qu’une fois toutes jouées.
