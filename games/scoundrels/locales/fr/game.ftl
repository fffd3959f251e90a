title = 3000 Truands
    .short = 3000 Truands
    .detail = Bluffe aux cartes, recrute une bande et vole les meilleurs coffres.

option-days-2 = Deux jours
    .detail = Huit tours par personne. Idéal pour une première partie
option-days-3 = Trois jours
    .detail = La partie longue : douze tours par personne. Très bien à 2 ou à 3
option-strategy_cards-false = Sans cartes Stratégie
    .detail = Tous les chefs de bande se jouent de la même façon
option-strategy_cards-true = Cartes Stratégie
    .detail = Chaque chef de bande choisit un pouvoir spécial parmi deux
option-late_suspicion-false = Soupçons pendant le tour
    .detail = Chaque tour finit par une dernière chance de soupçonner, comme dans le livret de règles
option-late_suspicion-true = Soupçons tardifs (règle maison)
    .detail = Pour les parties lentes : aucun tour n’attend, et tu peux soupçonner jusqu’au début du tien

order-suspect-next-steal = Soupçonner le prochain vol
    .detail = Une fois : la prochaine carte jouée sur l’emplacement 5, ou dans un tour où un coffre est volé
order-no-suspicion-today = Aucun soupçon aujourd’hui
    .detail = Passer sur chaque carte jusqu’à la fin de la journée, pour que personne ne t’attende
order-take-free-money = Toujours prendre l’argent gratuit
    .detail = Utiliser d’office les actions qui ne font que te rapporter de l’argent

semicolon = {"\u00a0; "}
whose = { FORM($owner, "of") }
whose-card = { $slot ->
    [A] l’A
   *[other] le { $slot }
} { whose }

empty = vide
space-0 = en haut à gauche
space-1 = en haut au milieu
space-2 = en haut à droite
space-3 = en bas à gauche
space-4 = en bas au milieu

## The table

title-safes = Coffres
title-saloon = À recruter au Saloon
title-scores = Scores finaux
title-opened = Le contenu des coffres
status-setup = Tout le monde choisit sa carte Stratégie.
status-start = Jour { $day } sur { $days }, tour { $turn } sur { $turns }. Limite du jour : { $limit ->
    [one] 1 coffre
   *[other] { $limit } coffres
}.
status-played = { status-start }
status-dusk = La journée se termine.
safe-marked = { $safe } ({ $count ->
    [one] jeton
   *[other] jetons
} { $marks })
table-zone = **{ $zone }** (valeurs { $values }) : { $safes }
saloon-empty = Il n’y a plus personne à recruter.
table-discard = Dessus de la défausse : { $name }
table-player = { $player } : { $money } $, réputation { $reputation } ({ $tech } techno), { henchmen }
henchmen = { $free ->
    [one] { $free } homme de main libre
   *[other] { $free } hommes de main libres
}, { $jailed } en prison
table-played = Annonces du jour : { $items }
table-shown = Annonces d’hier : { $items }
table-stolen = Coffres : { $items }
table-scouted = A marqué : { $items }
table-gang = Bande : { $items }
table-scoundrel = { $name } ({ $timing })
table-strategy = Stratégie : **{ $name }**. { $rules }
claim-zero = 0 (face visible)
claim-shown = { $slot } (carte révélée : { $card })
claim-suspected = { $claim } (soupçonné par { $players })
end-score = { $player } : **{ $total } techno**. Coffres { $safes }, jetons exacts { $marks }, réputation { $reputation }, truands { $icons }. Il lui reste { $money } $.
end-tie = En cas d’égalité, l’argent départage, puis le fait d’avoir joué en dernier.
end-safe = { $safe } = **{ $value }**
end-held = { $player } : { $safes }
end-left = Laissés sur place : { $safes }

## A player's hand

title-your-cards = Tes cartes de poker
title-your-gang = Ta bande
title-safes-seen = Les coffres que tu as vus
title-cards-seen = Les cartes que tu as vues
hand-cards = En main : **{ $cards }**
hand-true = Emplacement { $slot } : ton { $card }, sans bluff
hand-bluff = Emplacement { $slot } : ton { $card }, un **bluff**
hand-zero = Face visible : ton 0
hand-deck = Dans ton paquet : { $cards }
hand-earlier = Plus tôt : { $seen }
hand-scoundrel = **{ $name }** ({ $space }{ tech }). { $rules }
hand-safe = { $safe } : vaut **{ $value }**{ $place ->
    [yours] , et il est à toi
    [stolen] , mais un adversaire l’a
    [unused] , mais il est inutilisé
   *[town] {""}
}
hand-seen = { $player } : { $seen }
seen-today = un { $card } sur l’emplacement { $slot } aujourd’hui
seen-own-play = le jour { $day }, tu as joué { $cards }
seen-play = le jour { $day }, a joué entre autres { $cards }
seen-replaced = le jour { $day }, avait un { $cards } sur l’emplacement { $slot }, avant un échange
seen-hand = le jour { $day }, avait en main { $cards }
seen-top = un { $cards } est sur le dessus du paquet
seen-top-stale = le jour { $day }, un { $cards } était sur le dessus du paquet
goal = Vole les coffres qui valent le plus de techno : c’est ton score. Bluffe et recrute des truands.
title-table = La table
title-cards = Cartes de poker
status-active = C’est le tour { FORM($player, "of") }.
table-mark = { $safe } d’un { $number }
end-total = { $player } : **{ $total } techno**
secret-cards = { $player }. En main : { $hand }. Jouées : { $played }.
