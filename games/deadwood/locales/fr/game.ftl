title = Deadwood 1876
    .short = Deadwood
    .detail = Vole des coffres en équipe, puis abats tes complices pour garder l’or.

character-detail = Un simple nom : les personnages n’ont aucun pouvoir

option-edition-rulebook = Première version
    .detail = Les règles du premier livret
option-edition-published = Édition publiée
    .detail = À 2 ou 3 : deux auberges et 8 tours par personne. Rien ne change à 4 ou plus
option-peace_and_love-false = Sans « Peace and Love »
    .detail = Les finalistes se battent, même si personne n’a d’arme de Confrontation
option-peace_and_love-true = Peace and Love
    .detail = Sans aucune arme de Confrontation, les finalistes gagnent ensemble
option-fair_share-false = Sans « On partage »
    .detail = Les finalistes se battent, même si tout le monde a de l’or
option-fair_share-true = On partage
    .detail = Si chaque finaliste a de l’or, la victoire est commune. De 6 à 9 joueurs
option-mystery_safes-false = Sans coffres mystère
    .detail = Les coffres contiennent de l’or, des armes de Confrontation et des insignes
option-mystery_safes-true = Coffres mystère
    .detail = Ajoute la Salsepareille frelatée, le Magot, le Poignard, les Explosifs et le Jeu de poker
objection-fair-share = « On partage » se joue de 6 à 9. Ajoute des joueurs, ou désactive cette option.

order-no-holsters = Ne prêter aucun Holster jusqu’à mon prochain tour
    .detail = Tu passes quand les autres se battent, pour que personne ne t’attende
order-never-holsters = Ne prêter aucun Holster de toute la partie
    .detail = Tu passes quand les autres se battent, jusqu’à nouvel ordre
order-defend-weakest = Me défendre avec mon arme la plus faible
    .detail = À chaque vol et à chaque duel, jusqu’à nouvel ordre
order-defend-strongest = Me défendre avec mon arme la plus forte
    .detail = À chaque vol et à chaque duel, jusqu’à nouvel ordre
order-heist-weakest = Jouer les hold-up avec mon arme la plus faible
    .detail = Quel que soit le butin, jusqu’à nouvel ordre
order-heist-strongest = Jouer les hold-up avec mon arme la plus forte
    .detail = Quel que soit le butin, jusqu’à nouvel ordre

## Pieces

stranger = L’Étranger
    .inside = l’Étranger
    .of = de l’Étranger
home-article = le
card = { $gun }/{ $item }
gun-on = { $gun } ({ $item })
gun-and-holster = { FORM($gun, "indefinite") } et un Holster { $holster }
# "Chez" reads well before any name.
spot = le coffre { $place } chez { $player }
empty = Il n’y a personne.
no-safes = zéro coffre
safes = { $count ->
    [0] aucun coffre
    [one] 1 coffre
   *[other] { $count } coffres
}
lives = { $count ->
    [0] hors de combat
    [one] encore 1 vie
   *[other] encore { $count } vies
}
rolls = faces du dé : { $faces }

effect-gold = aide l’équipe qui le détient à atteindre la Confrontation
effect-gun = ajoute un dé { $gun } à chaque jet de la Confrontation
effect-badge = donne un tour de plus après la dernière manche
effect-sarsaparilla = enraye la meilleure arme de Confrontation de son propriétaire
effect-cash = envoie son propriétaire en Confrontation, quel que soit l’or de son équipe
effect-dagger = échange { $gold } Or contre un dé { $gun } en Confrontation, ou l’inverse
effect-explosives = fait sauter le coffre de quelqu’un d’autre, après les insignes
effect-poker = ajoute ou retire un second jet en Confrontation, selon la chance

## The table

stage-deal = On se passe les coffres
stage-turns = Manche { $round } sur { $rounds }
stage-heist = Hold-up après la manche { $round }
stage-calls = Le tour des insignes
stage-showdown = La Confrontation finale
stage-over = La poussière retombe
title-home = { $home } ({ $room ->
    [0] complet
    [one] 1 place libre
   *[other] { $room } places libres
})
title-home-gold = { $home } : { $gold } Or
title-secrets = Les secrets

table-deal = Tout le monde passe l’un de ses deux coffres. Les occupants d’une même auberge font équipe, pour l’instant.
table-turns = { $heists ->
    [0] Il n’y aura plus de hold-up.
   *[other] Encore { $heists } hold-up à venir.
} L’équipe qui a le plus d’or à la fin va en Confrontation.
table-heist = Tout le monde joue une arme en même temps, et le meilleur jet emporte le coffre.
table-calls = Chaque insigne donne un tour de plus. Ensuite, on ouvre tous les coffres.
table-showdown = Le jet le plus bas coûte une vie. La dernière personne debout gagne.
table-next = Encore à jouer dans cette manche : { $players }
table-uncalled = Encore à appeler : { $safes }
table-prize = Le butin : **{ $safe }**, un coffre qui { $effect }.
table-robbery = { $attacker } braque { $defender } avec { $gun }, pour lui voler son coffre { $place }.
table-duel = { $attacker } provoque { $defender } en duel avec { $gun }.
table-defence = { $defender } se défend avec { $gun }.
table-winners = { $count ->
    [0] L’Étranger file avec l’or. Personne ne gagne.
    [one] { $players } gagne.
   *[other] { $players } gagnent ensemble.
}
table-guest = { $player } : { $facts }
fact-watched = quelqu’un d’autre a vu { $count ->
    [one] le coffre { $places }
   *[other] les coffres { $places }
}
fact-safe-holster = un Holster { $gun } protège le coffre { $place }
fact-holster = porte un Holster { $gun }
fact-called = face visible : { $safes }
fact-dagger = { $sold ->
    [yes] a vendu le Poignard
   *[no] manie le Poignard
}
fact-shown = on sait que sa main contient { $cards }
fact-spent = a joué : { $guns }
end-hand = { $player } avait en main : { $cards }.
end-wrecked = Parti en fumée : { $safes }.
end-box = Il restait dans la boîte : { $safes }.

## A player's hand

title-your-cards = Tes cartes (arme/objet)
title-your-safes = Tes coffres
title-notebook = Les coffres que tu as vus
hand-empty = Rien.
hand-card = **{ $card }** (dé : { $faces })
hand-safe = Coffre { $place } : **{ $safe }** ({ $effect })
hand-safe-holstered = { hand-safe }, avec un Holster { $gun }
note = { $count ->
    [one] **{ $safe }**
   *[other] **{ $safe }** (×{ $count })
} : { $where }
note-unsure = Peut-être un autre coffre **{ $safe }** (ou le même, vu deux fois) : { $where }
where-row = l’un des coffres chez { $player }
where-wrecked = parti en fumée
where-either = { $others }, ou { $last }
where-vague = un coffre parmi { $count }

goal = Une auberge, une équipe. L’équipe la plus riche en or s’entretue à la fin, et la dernière personne debout gagne.

option-early_holsters-false = Holsters selon le livret
    .detail = Une fois les deux armes posées, le combat attend chaque témoin
option-early_holsters-true = Holsters anticipés (notre règle maison)
    .detail = Propose-en un pendant que la défense choisit son arme, ou prévois-le. On n’attend personne

spot-own = ton coffre { $place }
table-guarded = Un Holster { $gun } ajoute son dé à la défense.
end-pile = Butins à venir : { $safes }.

## Under the table's picture

summary-next = Ensuite : { $players }.
summary-spare = { $player } a un coffre de trop, et en donne un.
summary-then-heist = Ensuite, un hold-up.
summary-then-calls = Ensuite, l’appel des insignes.
summary-team = { $home }, { $gold } Or : { $team }
summary-shot = { $player } (à terre)
summary-tied = À égalité d’or, la plus petite équipe se qualifie.

summary-offers = On propose { $count ->
    [one] un Holster
   *[other] { $count } Holsters
} à { $player }.
