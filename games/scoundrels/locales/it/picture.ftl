picture-title = Giornata { $day } di { $days }
picture-cost = { $cost } $
picture-reputation = { $reputation }
    reputazione
picture-tech = { $tech ->
    [one] +1 punto
   *[other] +{ $tech } punti
}
picture-money = { $money } $
picture-henchmen = { $free } { $free ->
    [one] scagnozzo
   *[other] scagnozzi
}
    { $free ->
    [one] libero
   *[other] liberi
}
picture-no-safe = Nessuna cassaforte
picture-sums = Casseforti { $safes } · Gettoni esatti { $marks } · Reputazione { $reputation } · Banda { $icons }
picture-hand = La tua mano
picture-deck = Nel tuo mazzo
picture-played = Giocate oggi
picture-yesterday = Giocate ieri
picture-earlier = Ieri { $cards }
picture-claim = «È il mio { $slot }.»
picture-zero = gioca lo 0
picture-suspected = sfida { whose-card }!
picture-stole = ruba { $subject }!
picture-marked = segna { $subject }: { $number }
picture-hired = ingaggia { $subject }
picture-won = vince!
picture-verdict = { $true ->
    [yes] Vero
   *[no] Bluff!
}
picture-information = Vendi informazioni:
    ottieni { $amount } $
picture-bail = Libera uno scagnozzo:
    { $amount } $ l’uno
picture-bribe = Ultima giornata: una
    cassaforte per { $amount } $
picture-when-start = inizio
picture-when-end = fine
picture-when-dusk = sera
picture-slot = Coperta nello slot { $slot }: { $rules }
