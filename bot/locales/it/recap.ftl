## The recap of a game

recap-title = { $table }: com’è andata
recap-turning-points = I momenti decisivi
# "Su 100" needs no article, which would change with the number (dal 20%, dall'8%).
recap-turning-point = Turno { $turn }: le probabilità di vittoria di { $player } salgono da circa { $before } a { $after } su 100.
recap-bluffs = I bluff
recap-no-bluffs = Nessuno ha bluffato, nemmeno una volta.
recap-more = (Il resto è in **Diario e prova**.)
recap-chart = Il vero punteggio di ognuno, turno per turno.
recap-rated = Questa partita è classificata: guarda `/stats` e `/leaderboard`.
recap-unrated = Questa partita non è classificata: un posto era del computer fin dall’inizio, si è giocata in solitario, oppure è stata annullata.
recap-proof =
    Il segreto dietro l’hash della lobby era `{ $secret }`.
    La pagina HTML allegata racconta tutta la partita, segreti compresi. `tinstar verify` la rigioca dal file JSON e controlla ogni mescolata e ogni tiro di dado.
    .title = Verifica la distribuzione
chart-title = La corsa
chart-turns = Turno
log-story = Tutta la storia
log-turn = Turno { $turn }
log-secret = Visto solo da { $players }: { $line }

## Results

stats-title = I risultati di { $player } in questo server
stats-empty = Ancora nessuna partita conclusa.
stats-game = **{ $game }**: { $played ->
    [one] { $played } partita
   *[other] { $played } partite
}, { $won ->
    [one] { $won } vittoria
   *[other] { $won } vittorie
}.
stats-rating = - Rating **{ $rating }**, { $place }º posto su { $players }, dopo { $rated ->
    [one] { $rated } partita classificata.
   *[other] { $rated } partite classificate.
}
leaderboard-title = { $game }: la classifica di questo server
leaderboard-empty = Nessuno ha ancora concluso una partita classificata.
leader = **{ $place }.** { $player }: { $rating } ({ $rated ->
    [one] { $rated } partita
   *[other] { $rated } partite
})
rating-help = -# Il rating parte da 1000. Le partite con un computer non sono classificate. Chi lascia una partita finisce all’ultimo posto.
