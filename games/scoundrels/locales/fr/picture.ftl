picture-title = Jour { $day } sur { $days }
picture-cost = { $cost } $
picture-reputation = { $reputation }
    réputation
picture-tech = +{ $tech } techno
picture-money = { $money } $
picture-henchmen = { $free } { $free ->
    [one] homme
   *[other] hommes
}
    { $free ->
    [one] libre
   *[other] libres
}
picture-no-safe = Aucun coffre
picture-sums = Coffres { $safes } · Jetons exacts { $marks } · Réputation { $reputation } · Bande { $icons }
picture-hand = Ta main
picture-deck = Dans ton paquet
picture-played = Jouées aujourd’hui
picture-yesterday = Jouées hier
picture-earlier = Hier { $cards }
picture-claim = « C’est mon { $slot }. »
picture-zero = joue son 0
picture-suspected = soupçonne { whose-card } !
picture-stole = vole { $subject } !
picture-marked = marque { $subject } : { $number }
picture-hired = recrute { $subject }
picture-won = l’emporte !
picture-verdict = { $true ->
    [yes] Vrai
   *[no] Bluff !
}
picture-information = Vends des infos :
    gagne { $amount } $
picture-bail = Libère un homme :
    { $amount } $ chacun
picture-bribe = Dernier jour : vole
    un coffre pour { $amount } $
picture-when-start = début
picture-when-end = fin
picture-when-dusk = soir
picture-slot = Face cachée en { $slot } : { $rules }
