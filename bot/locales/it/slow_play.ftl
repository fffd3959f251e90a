## Time limits

limits = Imposta i tempi
    .detail = per una mossa e per una reazione
limits-help = Una reazione è una domanda che puoi ricevere nel turno di qualcun altro. Se il tempo scade, vale la risposta predefinita.
limit-move = Una mossa: { $time }
limit-reaction = Una reazione: { $time }
button-more-time = +2 min
announce-more-time = { $player } chiede più tempo: si aggiungono due minuti.
refuse-no-time-left = Hai già chiesto più tempo { $most } volte in questa partita, ed è il massimo. Può chiederlo qualcun altro, oppure l’host può usare `/table pause`.
refuse-no-clock-running = Nessun timer è in corso, quindi non è stato aggiunto tempo.
refuse-time-just-added = È appena stato aggiunto del tempo, quindi la tua richiesta non è stata contata.

## How long a game takes

length-days = Dura circa { $count ->
    [one] un giorno
   *[other] { $count } giorni
}, se tutti passano due volte al giorno.
length-days-range = Dura da { $least } a { $most } giorni circa, secondo il numero di giocatori.
length-minutes = Dura circa { $count } minuti.
length-minutes-range = Dura da { $least } a { $most } minuti circa, secondo il numero di giocatori.
length-alone = Contro il solo computer, si può giocare tutta d’un fiato.
length-other-options = { $length } Vale per le opzioni consuete.

## One visit for all of a player's tables

button-next-table = Prossimo tavolo
refuse-no-next-table = Nessun altro tavolo ti sta aspettando.
