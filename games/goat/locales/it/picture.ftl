picture-round = Round { $round } di { $rounds }
picture-count = ×{ $count }
picture-money = { $money } $

picture-offers = la offre
    .target = a
picture-claim = «È { FORM($card, "definite") }.»
picture-dealing = è il mazziere, { $cards ->
    [one] con 1 carta
   *[other] con { $cards } carte
}
picture-acting = sceglie per { FORM($card, "definite") }
picture-set-aside = Da parte
picture-out = fuori

picture-players = Giocatori
picture-dealer = Mazziere
picture-coins = Monete
picture-tokens = Gettoni
picture-hats = Cappelli

picture-winner = { $count ->
    [one] Vince
   *[other] Vincono
}
picture-scores = Punteggi finali
