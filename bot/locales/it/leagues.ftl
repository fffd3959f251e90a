## Slash commands

option-league = Quale campionato. Non serve nel suo thread, o se ce n’è uno solo
command-league = Crea e gestisci i campionati, o iscriviti a uno
command-league-new = Crea un campionato in questo canale. Non devi per forza giocarci
    .name = Come si chiama, in 40 caratteri al massimo
    .rounds = Quante partite gioca ognuno, da 1 a 12. Se non lo indichi, 3
    .pace = Quanto tempo c’è per ogni mossa. Se non lo indichi, in differita
    .size = Quanti giocatori vorresti per tavolo. Se non lo indichi, 4
    .game_2 = Un secondo gioco. I giochi si alternano di giornata in giornata
    .game_3 = Un terzo gioco
    .game_4 = Un quarto gioco
    .all_at_once = Se avviare subito tutte le giornate, per accorciare un campionato in differita
    .language = La lingua dei suoi thread
command-league-join = Iscriviti a un campionato, o rientraci
command-league-leave = Ritirati da un campionato, abbandonando le tue partite in corso
command-league-start = Avvia la prima giornata. Le altre seguono da sole (chi organizza)
command-league-standings = Mostra la classifica di un campionato
command-league-end = Chiudi subito un campionato, con la classifica attuale (chi organizza o moderatori)
command-league-move = Sposta un campionato in questo canale (chi organizza o moderatori)

## The poster

button-standings = Classifica
button-my-tables = I miei tavoli
league-title = Campionato: { $league }
league-format = { $games }. { $rounds ->
    [one] Una giornata
   *[other] { $rounds } giornate
}, con tavoli da { $size } circa.
league-all-at-once = Tutte le giornate partono subito.
league-organiser = Lo organizza { $host }.
league-entrants = Iscrizioni ({ $count }):
league-how-to-start = Premi **Unisciti** per giocare. Da { $least } in su, chi organizza può premere **Inizia**.
league-dms = -# Se ti unisci, Tinstar ti assegna un tavolo a ogni giornata e può scriverti in DM. `/me` disattiva i DM.

## The standings

league-under-way = Le partite sono in corso.
league-round = Giornata { $turn } di { $rounds }: { $game }.
league-table = - Tavolo { $table }: { $players }
league-tables = Ci sono { $count } partite in corso.
league-held-limit = I prossimi tavoli aspettano: questo server o i suoi giocatori hanno raggiunto il massimo di tavoli aperti.
league-held-channel = Non partiranno altri tavoli finché Tinstar non potrà scrivere nel canale del campionato, o finché chi organizza non userà `/league move`.
league-ended-early = Il campionato è finito in anticipo.
league-champion = { $count ->
    [one] { $winners } vince il titolo!
   *[other] { $winners } si dividono il titolo!
}
league-no-champion = Nessuno vince il titolo.
league-scoring = -# Ogni partita dà { $most } punti al primo posto, 0 all’ultimo, e scalini uguali nel mezzo. Un turno di riposo ne dà { $bye }. A pari punti contano le vittorie, poi la media punti degli avversari.
standings-title = { $league }: la classifica
standings-heading = Classifica
standings-round = Giornata
standings-points = Punti
standings-description = La classifica, con i punti di ognuno per giornata. Il testo dà lo stesso ordine e gli stessi totali.
standings-line = **{ $place }.** { $player }: { $count } pt
standings-no-results = Nessuna partita è ancora finita.
standings-wins = { $count ->
    [one] { $count } vittoria
   *[other] { $count } vittorie
}
standings-opposition = avversari { $mean }
standings-left = ritiro
standings-silent = in pausa

## Messages that are sent once

bulletin-league-started = { $league }: si comincia. Le tue partite ti arrivano in DM, e la classifica è qui.
bulletin-league-won = { $league }: { $count ->
    [one] il titolo è tuo!
   *[other] vi dividete il titolo!
}
bulletin-league-closed = { $league }: il campionato è chiuso, senza vincitori.
bulletin-league-silent = { $league }: il computer ha dovuto finire la tua partita, quindi resti in pausa. Premi **Unisciti** per giocare la prossima giornata.
bulletin-league-busy = { $league }: salti una giornata, perché hai raggiunto il tuo massimo di tavoli aperti. Trovi l’elenco con `/games`.
bulletin-league-lost = { $league }: Tinstar non può scrivere nel canale del campionato, quindi non partono altri tavoli. Non si è perso nulla. Usa `/league move` in un altro canale di quel server.

## Confirmations

done-league-joined = { $league }: la tua iscrizione è registrata. { $stage ->
    [running] Giochi dalla prossima giornata.
   *[open] La tua prima partita ti arriverà in DM all’inizio.
}
done-league-left = { $league }: hai lasciato il campionato. { $stage ->
    [running] Le tue partite in corso lì sono abbandonate. Puoi rientrare con `/league join`.
   *[open] Puoi rientrare con `/league join`.
}
done-league-started = { $league }: il campionato è iniziato. Non devi fare altro. Se perde il suo canale, chi lo organizza riceve un messaggio privato.
done-league-ended = { $league }: il campionato è chiuso. Le partite in corso continuano, ma non contano più per la classifica.
done-league-moved = { $league }: il campionato si sposta qui.

## Refusals

refuse-no-league = Qui non c’è nessun campionato. `/league new` ne crea uno.
refuse-no-such-league = Non c’è un campionato con quel numero che tu possa vedere. Scegline uno dall’elenco che compare mentre scrivi.
refuse-which-league = I campionati possibili sono più di uno: { $leagues }. Usa il comando nel thread del campionato, o compila l’opzione `league`.
refuse-not-organiser = Possono farlo solo chi organizza, { $organiser }, e i moderatori.
refuse-league-in-thread = Un campionato ha bisogno di un canale testuale, dove ogni tavolo abbia il suo thread. Usa il comando lì.
refuse-league-rounds = Un campionato ha da { $least } a { $most } giornate.
refuse-league-live-at-once = Non si possono giocare più partite in diretta insieme. Scegli la differita, o togli `all_at_once`.
refuse-league-rounds-at-once = Ognuno può stare a { $most } tavoli aperti, quindi non si possono avviare più giornate di così in una volta.
refuse-league-limit = Questo server ha già { $most } campionati aperti, ed è il massimo. Prima bisogna concluderne uno.
refuse-league-joined = Fai già parte di questo campionato.
refuse-league-not-joined = Non fai parte di questo campionato.
refuse-league-full = Questo campionato ha già { $most } iscrizioni, ed è il massimo.
refuse-league-last-round = L’ultima giornata di questo campionato è già partita, quindi è tardi per unirsi.
refuse-league-started = Questo campionato è già iniziato.
refuse-league-too-few = Servono almeno { $least } iscrizioni. Aspetta che altri premano **Unisciti**.
refuse-league-no-room = Servirebbero { $needed } tavoli, e questo server può aprirne ancora { $free } su { $most }. Prima bisogna finirne o chiuderne qualcuno.
refuse-league-over = Questo campionato è finito. `/league standings` mostra com’è andata.
