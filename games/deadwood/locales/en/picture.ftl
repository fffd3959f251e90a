picture-room = { $room ->
    [0] full
   *[other] room for { $room }
}
picture-gold = { $gold } gold
picture-empty = Nobody here
picture-winner = Winner
picture-deal = Everyone passes a safe on
picture-turn = { $player } to play
picture-prize = The prize: { $safe }
picture-robs = robs safe { $place }
picture-duels = duels
picture-showdown = The lowest roll loses a life
picture-won = { $count ->
    [0] The Stranger takes the gold
    [one] { $player } takes the gold
   *[other] { $count } winners share the gold
}
