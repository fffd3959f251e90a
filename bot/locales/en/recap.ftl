## The recap of a game

recap-title = Looking back on { $table }
recap-turning-points = Turning points
recap-turning-point = Turn { $turn }: the chances of { $player } rose from about { $before }% to { $after }%.
recap-bluffs = The bluffs
recap-no-bluffs = Nobody bluffed, not even once.
recap-more = (**Log and record** has the rest.)
recap-chart = Everyone's true score, turn by turn.
recap-rated = This game was rated: see `/stats` and `/leaderboard`.
recap-unrated = This game was not rated: a seat was dealt to the computer, it was played alone, or it was called off.
recap-proof =
    The secret behind the lobby's hash was `{ $secret }`.
    The attached HTML page tells the whole game, secrets and all. `tinstar verify` replays the JSON record, and checks every shuffle and roll.
    .title = Check the deal
chart-title = The race
chart-turns = Turn
log-story = The whole story
log-turn = Turn { $turn }
log-secret = Seen only by { $players }: { $line }

## Results

stats-title = The results of { $player } in this server
stats-empty = No finished games yet.
stats-game = **{ $game }**: { $played } played, { $won } won.
stats-rating = - Rating **{ $rating }**, number { $place } of { $players }, after { $rated ->
    [one] 1 rated game.
   *[other] { $rated } rated games.
}
leaderboard-title = The best at { $game } in this server
leaderboard-empty = Nobody has finished a rated game yet.
leader = **{ $place }.** { $player }: { $rating } ({ $rated ->
    [one] 1 game
   *[other] { $rated } games
})
rating-help = -# Ratings start at 1000. Games with computer players are not rated. Whoever leaves a game is ranked last.
