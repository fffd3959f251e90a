## Slash commands. Discord allows 100 characters for each description.

option-table = Quale tavolo. Non serve nel thread di un tavolo, o se ne hai uno solo
option-game = Quale gioco
command-table = Apri e gestisci i tavoli da gioco, o unisciti a uno
command-table-new = Apri un tavolo e invita questo canale a giocare
    .pace = Quanto tempo c’è per ogni mossa
    .language = La lingua del thread. Le schermate private seguono la lingua Discord di ognuno
    .name = Un nome per il tavolo, in 40 caratteri al massimo
    .invite = Le persone da invitare: scrivi @ e sceglile una per una
    .start_time = Quando inizia: 20:30, sabato alle 20, tra 2 ore… /me imposta il tuo fuso orario
    .players = Quanti posti ha. Se non lo indichi, il massimo del gioco
    .when_full = Cosa succede quando viene preso l’ultimo posto
    .play = Se prendi un posto anche tu. Resti comunque l’host
command-table-join = Unisciti a un tavolo, o riprendi il tuo posto dal computer
command-table-leave = Esci da una lobby, o lascia il tuo posto al computer
command-table-start = Distribuisci e inizia la partita (host)
command-table-list = Elenca i tavoli aperti in questo server
command-table-status = Mostra la situazione di un tavolo
command-table-end = Chiudi un tavolo (host o moderatori). Se ci giochi una partita classificata, la perdi
command-table-pause = Metti in pausa la partita e i suoi timer (host o moderatori)
command-table-resume = Riprendi una partita in pausa
command-table-move = Sposta un tavolo in questo thread, o in un nuovo thread di questo canale
command-table-vote = Vota su cosa fare con chi non risponde più
command-hand = Mostra la tua mano e le tue scelte, solo a te
command-play = Fai una mossa, o guarda le tue scelte
    .move = Inizia a scrivere, poi scegli una mossa dall’elenco
command-undo = Annulla la tua ultima scelta, se intanto nessuno ha agito né scoperto qualcosa
command-orders = Prepara piani e risposte automatiche, così la partita non deve aspettarti
command-history = Rileggi la partita come l’hai vista tu
command-note = Scrivi una nota privata su un tavolo, o rileggi le tue note
    .text = Cosa annotare. Lascia vuoto per rileggere le tue note
command-help = Come iniziare una partita e come si gioca
command-games = Elenca i tuoi tavoli, a partire da quelli che aspettano te
command-me = Imposta fuso orario, ore di silenzio, notifiche, giorni di assenza e suggerimenti
    .time_zone = Scrivi il nome inglese della grande città più vicina (Rome, Zurich…)
    .quiet_hours = Le ore senza notifiche, per esempio 22-8. Scrivi off per toglierle
    .notify = Come avvisarti che tocca a te
    .days_away = Per quanti giorni fermare il tuo timer nelle partite in differita. Scrivi 0 al rientro
    .tips = Se spiegare ogni tipo di decisione la prima volta che lo incontri
    .text_only = Se avere tutto a parole e senza immagini, per uno screen reader o una connessione lenta
command-rules = Leggi le regole, o cerca un argomento
    .topic = Inizia a scrivere quello che vuoi sapere
command-card = Cerca una carta, un personaggio, un oggetto o un luogo
    .name = Inizia a scriverne il nome, in italiano, inglese o francese
command-stats = Mostra partite, vittorie e rating di una persona in questo server
    .player = Di chi. Lascia vuoto per vedere i tuoi risultati
command-leaderboard = Pubblica la classifica di un gioco in questo server
command-setup = Scegli dove si gioca, in che lingua e chi può aprire i tavoli
command-privacy = Guarda, esporta o elimina i dati che Tinstar conserva su di te
notify-dm = Con un DM
notify-mention = Con una menzione nel thread, senza DM

## Confirmations

done = Fatto: { $table }.
done-joined = { $table }: hai preso posto. { $stage ->
    [game] Usa `/hand` per vedere la tua situazione.
   *[lobby] Riceverai la tua mano in DM all’inizio della partita.
}
done-left = { $stage ->
    [game] { $table }: ora il computer gioca al tuo posto. Riprendilo con `/table join` prima della fine, o finirai all’ultimo posto.
   *[lobby] { $table }: hai lasciato il tavolo.
}
done-started = { $table }: la partita è iniziata.
done-ended = { $table }: il tavolo è chiuso.
done-paused = { $table }: la partita è in pausa. Chiunque sia al tavolo può riprenderla con `/table resume`.
done-resumed = { $table }: la partita riprende.
done-moved = { $table }: la partita si sposta qui.
done-voted = Il tuo voto è stato registrato.
done-exported = Ecco i dati che Tinstar conserva su di te. Le mosse di una partita si aggiungono quando è finita.
done-erased = I tuoi dati sono stati eliminati. Se ti unisci a un tavolo, ne verranno registrati di nuovi.
done-rematch = La rivincita si gioca qui: [{ $table }]({ $link }).

## /help

help-title = Tinstar fa da arbitro a giochi da tavolo del Far West. Non serve conoscere le regole: a ogni scelta ti dice cosa puoi fare.
help-start =
    `/table new` apre una lobby. I tuoi amici premono **Unisciti**, oppure aggiungi dei computer. Poi l’host preme **Inizia**.
    .title = Iniziare una partita
help-game = - **{ $title }** (da { $least } a { $most } giocatori). { $pitch }
help-play =
    Ogni partita è raccontata nel suo thread. La tua mano e le tue scelte ti arrivano in DM.
    Il pulsante **La mia mano**, `/hand` e `/play` mostrano la stessa schermata nel canale, solo a te: così puoi giocare anche con i DM chiusi.
    Il pulsante **Torna** e `/undo` annullano una scelta, purché nessun altro abbia agito e non sia stato visto un segreto.
    .title = Giocare
help-learn =
    Il pulsante **Regole** spiega la scelta in corso. Con `/rules` e `/card` trovi tutto il resto.
    `/stats` e `/leaderboard` mostrano i risultati. `/privacy` mostra, esporta o elimina i tuoi dati.
    .title = Togliersi un dubbio
help-slow =
    `/games` elenca i tuoi tavoli. `/history` ti rimette in pari e `/note` conserva le tue note private.
    `/me` imposta le ore di silenzio e i giorni di assenza. `/orders` risponde per te alle domande di routine.
    `/table leave` lascia il tuo posto al computer e `/table join` te lo restituisce.
    .title = Su più giorni
help-host =
    `/table list` e `/table status` mostrano cosa succede. `/table vote` serve quando qualcuno non risponde più.
    L’host e i moderatori possono usare `/table pause`, `/table move` e `/table end`. Chi gestisce il server ha `/setup`.
    .title = Gestire un tavolo
