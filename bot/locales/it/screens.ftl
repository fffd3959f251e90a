table-name = { $game }, tavolo { $table }
nameless = Senza nome
erased-player = Ex partecipante
language-en = English
language-fr = Français
language-it = Italiano
explained = { $title }: { $detail }
picture-description = Il tavolo da gioco. Il pulsante Altro dà le stesse informazioni a parole.
picture-hand-description = La tua mano e la tua decisione. Il pulsante Altro dà le stesse informazioni a parole.
picture-names = Nell’immagine, { $names }.
picture-name = «{ $drawn }» è { $player }
untold = (È successo qualcosa che non si può mostrare.)
# One to a line, and at least as many as the largest game has seats.
computer-names =
    Tess di Latta
    Ruggine
    Clem a Molla
    Bella Caldaia
    Pignone
    Cal di Rame
    Perla Pistone
    Rivetto
    Gus Bullone

## Buttons and menus

button-join = Unisciti
button-leave = Esci
button-computer = Aggiungi un computer
button-hard = Aggiungi un computer tosto
button-start = Inizia
button-settings = Impostazioni
button-character = Scegli un personaggio
button-rules = Regole
button-hand = La mia mano
button-table = Tavolo
button-more = Altro
button-table-text = Tavolo a parole
button-recap = Riepilogo
button-log = Diario e prova
button-thread = Vai al thread
# With Table, Rules and More, it must fit on one line of a phone.
button-back = Torna
button-undo = Annulla
button-return = Riprendi il posto
button-take-over = Prendi un posto libero
button-vote = Vota
button-resume = Riprendi
button-rematch = Rivincita
button-history = Cronologia
button-no-tips = Nascondi i suggerimenti
button-export = Esporta i miei dati
button-erase = Elimina i miei dati
button-erase-now = Eliminali per sempre
button-keep = Conservali
button-first = Prima pagina
button-previous = Precedente
button-next = Successiva
button-more-choices = Altre scelte (pagina { $page } di { $pages })
menu-pick = { $most ->
    [one] Fai la tua scelta
   *[other] Fai { $most } scelte
}
menu-pick-some = Scegline da { $least } a { $most }
menu-page = { $pick } (pagina { $page } di { $pages })
menu-pace = Ritmo
menu-policy = Quando scade il tempo
menu-option = Cambia un’opzione
menu-remove = Togli qualcuno dal tavolo
menu-invite = Riserva il tavolo a queste persone
menu-character = Il tuo personaggio
menu-orders = Scegli le tue risposte automatiche
menu-forget = Elimina una nota
menu-rules = Leggi le regole di un gioco
menu-topic = Vai a un argomento
menu-channels = Solo in questi canali
menu-roles = Solo questi ruoli possono aprire tavoli
menu-language = Lingua dei nuovi tavoli
menu-vote = Vota su { $subject } ({ $needed ->
    [one] serve { $needed } voto
   *[other] servono { $needed } voti
})

## The lobby

lobby-players = Al tavolo ({ $count }/{ $most }):
lobby-ready = L’host può premere **Inizia** quando ci sono tutti.
lobby-dms = -# Se ti unisci, Tinstar può scriverti in DM su questa partita. `/me` lo disattiva.
lobby-started = La partita è in corso.
lobby-invited = Tavolo riservato a { $people }.
lobby-seal = -# Il sigillo della distribuzione, aperto alla fine: `{ $hash }`
table-language = { $language }
    .detail = la lingua del thread
pack = Carte: { $name }
    .detail = un pacchetto installato da chi gestisce questo bot
no-pack = Carte: standard
    .detail = quelle incluse in Tinstar
role-easy = computer, facile
role-hard = computer, tosto
role-host = host
# Stands for the players in waiting-for.
role-computer = il computer
settings-title = { $table }: impostazioni
character-title = { $table }: il tuo personaggio
character-random = Sorprendimi
    .detail = Ne ricevi uno che nessuno ha scelto
pace-live = In diretta
    .detail = { $move } a mossa, { $reaction } per reagire
pace-daily = In differita
    .detail = { $move } a mossa, { $reaction } per reagire
pace-none = Senza timer
    .detail = prenditi tutto il tempo che vuoi
policy-computer = Subentra il computer
    .detail = fa la mossa mancata, e alla seconda di fila tiene il posto
policy-wait = Il tavolo aspetta
    .detail = scaduto il tempo, gli altri possono votare sul da farsi

## The table

thread-welcome = Prendete posto, { $players }.
waiting-for = Aspettiamo { $players }.
waiting-hint = Se sei tu, premi **La mia mano** o guarda i tuoi DM.
clock-running = Scade { $when }.
clock-overdue = Il tempo è scaduto { $when }. Gli altri possono premere **Vota**.
stand-ins = Il computer sta giocando per { $players }.
votes-cast = Voti su { $subject }: { $count }. { $needed ->
    [one] Ne basta uno.
   *[other] Ne servono { $needed } per la stessa proposta.
}
game-over = { $count ->
    [0] Fine della partita. Non vince nessuno.
    [one] Fine della partita. Vince { $winners }!
   *[other] Fine della partita. { $winners } vincono a pari merito!
}
closed-ended = Questo tavolo è stato chiuso in anticipo.
closed-voted = Questo tavolo è stato chiuso con una votazione.
closed-idle = Questo tavolo è stato chiuso perché nessuno lo usava.
closed-empty = Non è rimasto nessuno, quindi questo tavolo è chiuso.
paused-asked = Partita in pausa, timer fermi. Chiunque sia al tavolo può riprenderla con `/table resume`.
paused-rules = Partita in pausa all’ultima mossa valida, perché Tinstar ha incontrato un bug. Per favore, avvisa chi gestisce il bot. `/table resume` fa un nuovo tentativo.
paused-save = Partita in pausa, perché il salvataggio è danneggiato. Chi gestisce il bot può ripristinarlo da un backup; altrimenti l’host può chiudere il tavolo con `/table end`.
paused-thread = Partita in pausa, perché il thread è stato eliminato, bloccato o reso inaccessibile a Tinstar. Non si è perso nulla. La partita riprenderà quando il thread sarà riaperto. In alternativa, chiunque sia al tavolo può usare `/table move table:{ $table }` in un altro canale del server.
paused-permissions = Partita in pausa, perché nel suo canale a Tinstar mancano questi permessi: { $permissions }. Non si è perso nulla. La partita riprenderà quando i moderatori li avranno concessi. Puoi anche cambiare canale con `/table move table:{ $table }`.
idle-lobby = In questa lobby non succede più nulla. Chiuderà { $when }, a meno che qualcuno si unisca o inizi la partita.
idle-playing = A questo tavolo non succede più nulla. Chiuderà { $when }, a meno che qualcuno faccia una mossa o usi `/table resume`.
permission-view_channel = Visualizzare il canale
permission-send_messages = Inviare messaggi
permission-create_public_threads = Creare thread pubblici
permission-send_messages_in_threads = Inviare messaggi nei thread
permission-embed_links = Incorporare link
permission-attach_files = Allegare file
permission-read_message_history = Leggere la cronologia dei messaggi

## A player's screen

hand-title = { $table }: la tua mano.
hand-nothing-to-do = Niente da fare fino alla tua prossima mossa.
goal = *Obiettivo:* { $goal }
news-left-out = *(+{ $count } in `/history`)*
tip = -# *Suggerimento:* { $tip }
hand-deadline = -# Scade { $when }.
hand-overdue = Il tuo tempo è scaduto { $when }, ma il tavolo ti sta ancora aspettando.
hand-stand-in = Il computer sta giocando al tuo posto. Puoi riprenderlo quando vuoi.
notice-move = **Tocca a te**: { $table }.
notice-reminder = **Il tempo stringe** per la tua mossa: { $table }.
notice-missed = { $table }: il tuo tempo è scaduto, quindi il computer ha mosso per te.
notice-replaced = { $table }: hai saltato due mosse di fila, quindi il computer ti tiene il posto in caldo.
notice-trouble = { $table }: è stato necessario mettere in pausa la partita.
notice-idle = { $table }: se nessuno gioca, il tavolo chiuderà presto.
notice-vote = { $table }: è aperta una votazione su chi non risponde più. Di’ la tua con `/table vote`, o si deciderà senza di te.
notice-over = { $table }: la partita è finita.
notice-dms-closed = Non posso mandarti DM. Nessun problema: **La mia mano** o `/hand` mostra la tua mano qui, solo a te.

## Standing orders and votes

orders-help = Una risposta automatica viene data subito al posto tuo, così il tavolo non deve aspettare. Gli altri possono accorgersi che ne hai una, ma non dipende mai da ciò che hai in mano. Togli la spunta per annullarla.
orders-held = { $count ->
    [0] Non ne hai nessuna.
   *[other] Hai impostato:
}
ballot-title = { $table }: votazione
ballot-help = Serve che più della metà delle persone ancora presenti voti la stessa proposta.
ballot-empty = Non c’è nessuno su cui votare. Si può votare su una persona quando il suo tempo è scaduto, quando il computer gioca al suo posto o, a un tavolo senza timer, dopo 12 ore.
motion-skip = Non aspettare oltre
    .detail = Il computer fa solo questa mossa al suo posto
motion-computer = Dai il suo posto al computer
    .detail = Esce dalla partita per sempre
motion-newcomer = Offri il suo posto a un’altra persona
    .detail = Esce dalla partita. Il computer gioca finché qualcuno non subentra
motion-end = Chiudi il tavolo
    .detail = La partita si ferma, e questa persona finisce all’ultimo posto
motion-wait = Continua ad aspettare
    .detail = Il tuo voto conta contro le altre scelte

## What the referee adds to the story

announce-missed = { $player } ha esaurito il tempo. Questa mossa la fa il computer.
announce-lapsed = { $player } non ha reagito in tempo.
announce-overdue = { $player } ha esaurito il tempo. Il tavolo aspetta, a meno che gli altri votino diversamente.
announce-replaced = Il computer sostituisce { $player } fino al suo ritorno.
announce-resigned = { $player } lascia il posto al computer.
announce-returned = { $player } torna al tavolo.
announce-took-over = { $player } prende il posto di { $subject }.
announce-new-host = Ora l’host è { $player }.
announce-vote-skip = { $player } vota per non aspettare la mossa di { $subject }.
announce-vote-computer = { $player } vota per dare al computer il posto di { $subject }.
announce-vote-newcomer = { $player } vota per offrire a un’altra persona il posto di { $subject }.
announce-vote-end = { $player } vota per chiudere il tavolo, perché { $subject } non risponde più.
announce-vote-wait = { $player } vota per continuare ad aspettare { $subject }.
announce-carried-skip = Approvato: il computer fa questa mossa per { $subject }.
announce-carried-computer = Approvato: il computer prende il posto di { $subject }.
announce-carried-newcomer = Approvato: il posto di { $subject } è libero per chi vuole subentrare.
announce-carried-end = Approvato: la partita finisce qui.
announce-paused = { $player } mette in pausa la partita.
announce-resumed = { $player } fa ripartire la partita.
announce-moved = { $player } ha spostato qui la partita. Quello che è successo finora è in `/history`.
announce-ended = { $player } chiude la partita.
announce-idle = Nessuno fa una mossa da molto tempo.
announce-abandoned = Il tavolo è stato abbandonato.

## Lists and pages

rules-title = { $game }: regole (pagina { $page } di { $pages })
rules-which = Le regole di quale gioco?
card-title = **{ $name }** ({ $kind }, { $game })
source = *Fonte: { $source }.*
source-in-pack = *Fonte: { $source }, secondo il pacchetto «{ $pack }».*
history-title = { $table }: la partita come l’hai vista tu (pagina { $page } di { $pages })
history-private = *(segreto)* { $line }
history-empty = Non è ancora successo nulla.
list-title = Tavoli aperti in questo server
list-empty = Non ce ne sono. `/table new` ne apre uno.
games-title = I tuoi tavoli
games-empty = Non sei a nessun tavolo. `/table new` ne apre uno.
standing-lobby = nella lobby, { $count ->
    [one] { $count } posto occupato.
   *[other] { $count } posti occupati.
}
standing-paused = in pausa.
standing-stand-in = il computer gioca al tuo posto.
standing-yours = **tocca a te.**
notes-title = { $table }: le tue note
notes-empty = Non ne hai. `/note text:` ne aggiunge una, che puoi leggere solo tu.
me-title = Le tue impostazioni, per tutti i tavoli
me-quiet = Ore di silenzio: dalle { $start } alle { $end }. In queste ore non ricevi notifiche e il tuo tempo non scade nelle partite in differita.
me-no-quiet = Ore di silenzio: nessuna
me-notify-dm = Notifiche: con un DM
me-notify-mention = Notifiche: con una menzione nel thread, senza DM
me-away = Fine dell’assenza: { $when }. I tuoi timer nelle partite in differita sono fermi.
me-here = Giorni di assenza: nessuno
me-tips = Suggerimenti: attivi, una volta per ogni tipo di decisione
me-no-tips = Suggerimenti: disattivati
me-text-only = Solo testo: attivo. Le tue schermate dicono tutto a parole
me-pictures = Solo testo: disattivato. Le tue schermate hanno le immagini
me-help = Per cambiare un’impostazione, scrivi `/me` e sceglila.
