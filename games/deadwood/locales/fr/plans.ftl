plan-defence = Si on t’attaque, quelle arme te défend ?
    .short = Défense
plan-holster = Quand d’autres se battent, prêtes-tu un Holster ?
    .short = Holsters
plan-heist = Au hold-up, quelle arme pour chaque butin ?
    .short = Hold-up
plan-showdown = En Confrontation, avec quelle arme tires-tu ?
    .short = Confrontation

case-safe = Coffre avec { $safe }
case-other = Tout autre coffre
case-duel = Un duel
case-stranger = L’Étranger
case-which = Prêter
case-for = À
case-against = Contre
case-gold = Or
case-gun = Arme de Confrontation
case-badge = Insigne
case-mystery = Coffre mystère
case-shot = Tir { $shot }

## A gun, by its place in the hand when the time comes

rank-strongest = Ma meilleure
rank-second = Ma deuxième
rank-third = Ma troisième
rank-weakest = Ma plus faible
rank-now = des armes que tu auras alors. En ce moment : { $card }
rank-left = des armes qu’il te restera
lend-strongest = Mon meilleur
lend-weakest = Mon plus faible
lend-none = Aucun
