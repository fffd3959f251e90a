picture-title = 3000 Canaglie · Giornata { $day } di { $days }
picture-over = 3000 Canaglie · Punteggi finali
picture-cost = { $cost } $
picture-saloon-empty = Il Saloon è vuoto
picture-reputation = Rep. { $reputation }
picture-score = { $total ->
    [one] { $total } punto
   *[other] { $total } punti
}
picture-winner = Vince: { picture-score }
picture-tech = { $tech ->
    [one] +1 punto
   *[other] +{ $tech } punti
}
