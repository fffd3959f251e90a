picture-title = 3000 Truands · Jour { $day } sur { $days }
picture-over = 3000 Truands · Scores finaux
picture-cost = { $cost } $
picture-saloon-empty = Le Saloon est vide
picture-reputation = Rép. { $reputation }
picture-score = { $total } techno
picture-winner = Victoire : { $total } techno
picture-tech = +{ $tech } techno
