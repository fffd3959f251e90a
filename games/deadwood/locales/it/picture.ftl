picture-room = { $room ->
    [0] completo
    [one] 1 posto
   *[other] { $room } posti
}
picture-gold = { $gold } Oro
picture-empty = Non c’è nessuno
picture-winner = Vittoria
picture-deal = Ognuno passa una cassaforte
picture-turn = Tocca a { $player }
picture-prize = Il bottino: { $safe }
picture-robs = mira alla n. { $place }
picture-duels = sfida
picture-showdown = Il tiro più basso costa una vita
picture-won = { $count ->
    [0] Lo Straniero si prende l’oro
    [one] { $player } si prende l’oro
   *[other] In { $count } si dividono l’oro
}
