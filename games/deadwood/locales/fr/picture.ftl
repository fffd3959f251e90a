picture-room = { $room ->
    [0] complet
    [one] 1 place
   *[other] { $room } places
}
picture-gold = { $gold } Or
picture-empty = Personne ici
picture-winner = Victoire
picture-deal = Tout le monde passe un coffre
picture-turn = À { $player } de jouer
picture-prize = Le butin : { $safe }
picture-robs = vise le coffre { $place }
picture-duels = défie
picture-showdown = Le jet le plus bas coûte une vie
picture-won = { $count ->
    [0] L’Étranger emporte l’or
    [one] { $player } emporte l’or
   *[other] { $count } finalistes se partagent l’or
}
