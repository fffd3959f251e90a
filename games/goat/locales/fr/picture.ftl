picture-round = Manche { $round } sur { $rounds }
picture-count = ×{ $count }
picture-money = { $money } $

picture-offers = la propose
    .target = à
picture-claim = « C’est { FORM($card, "definite") }. »
picture-dealing = est le Donneur, { $cards ->
    [one] avec { $cards } carte
   *[other] avec { $cards } cartes
}
picture-acting = choisit pour { FORM($card, "definite") }
picture-set-aside = À l’écart
picture-out = hors jeu

picture-players = À la table
picture-dealer = Donneur
picture-coins = Pièces
picture-tokens = Jetons
picture-hats = Chapeaux

picture-winner = { $count ->
    [one] Victoire
   *[other] Ex æquo
}
picture-scores = Scores finaux
