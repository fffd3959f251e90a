picture-title = 3000 Scoundrels · Day { $day } of { $days }
picture-over = 3000 Scoundrels · Final scores
picture-cost = { $cost ->
    [0] Free
   *[other] ${ $cost }
}
picture-saloon-empty = The Saloon is empty
picture-reputation = Rep { $reputation }
picture-score = { $total } tech
picture-winner = Winner: { $total } tech
picture-tech = +{ $tech } tech
