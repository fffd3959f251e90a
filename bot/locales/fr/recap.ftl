## The recap of a game

recap-title = { $table } : retour sur la partie
recap-turning-points = Les tournants
recap-turning-point = Tour { $turn } : { $player } voit ses chances passer d’environ { $before } % à { $after } %.
recap-bluffs = Les bluffs
recap-no-bluffs = Personne n’a bluffé, pas une seule fois.
recap-more = (La suite est dans **Journal et preuve**.)
recap-chart = Le vrai score de chacun, tour par tour.
recap-rated = Cette partie est classée : consulte `/stats` et `/leaderboard`.
recap-unrated = Cette partie n’est pas classée : une place revenait à l’ordinateur dès la donne, elle s’est jouée en solo, ou elle a été annulée.
recap-proof =
    L’empreinte affichée dans la salle d’attente était celle du secret `{ $secret }`.
    La page HTML jointe raconte toute la partie, secrets compris. `tinstar verify` la rejoue à partir du fichier JSON, et vérifie chaque mélange et chaque lancer de dé.
    .title = Vérifier la donne
chart-title = La course
chart-turns = Tour
log-story = Toute l’histoire
log-turn = Tour { $turn }
log-secret = Vu seulement par { $players } : { $line }

## Results

stats-title = { $player } : ses résultats sur ce serveur
stats-empty = Aucune partie terminée pour l’instant.
stats-game = **{ $game }** : { $played ->
    [one] { $played } partie
   *[other] { $played } parties
}, { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}.
stats-rating = - Cote de **{ $rating }**, numéro { $place } sur { $players }, après { $rated ->
    [one] { $rated } partie classée.
   *[other] { $rated } parties classées.
}
leaderboard-title = { $game } : le classement de ce serveur
leaderboard-empty = Personne n’a encore terminé de partie classée.
leader = **{ $place }.** { $player } : { $rating } ({ $rated ->
    [one] { $rated } partie
   *[other] { $rated } parties
})
rating-help = -# Les cotes partent de 1000. Les parties avec un ordinateur ne sont pas classées. Quitter une partie vaut la dernière place.
