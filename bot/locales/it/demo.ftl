## The demo: what its server says

demo-player = Matricola
demo-guests =
    Annie
    Butch
    Cora
    Dutch
    Etta
    Flint
    Goldie
    Hank
demo-seats = Da { $least } a { $most } giocatori
demo-level-easy = Facili
demo-level-hard = Tosti
demo-pace-live = In diretta
demo-pace-daily = Una mossa al giorno
demo-pace-none = Senza timer
demo-usual-rules = Le solite
demo-yes = Sì
demo-no = No
demo-declined-gone = Il messaggio è cambiato prima del tuo clic: non è stato fatto nulla.
demo-declined-restarted = La demo è stata riavviata e non conserva nulla. Inizia una nuova partita.
demo-declined-taken = Un’altra scheda ha preso quel posto.
demo-declined-unreadable = La demo non ha capito la richiesta: non è stato fatto nulla.
demo-declined-command = Questo comando non è disponibile qui.
demo-declined-option = L’opzione «{ $option }» richiede un altro valore.

## Its page, which is sent every message that begins with "page-"

page-demo = Demo
page-not-discord = Non è Discord: gira tutto sul tuo computer.
page-hosting = Porta Tinstar su Discord
page-hosting-application = Crea un’applicazione e copia il token dalla sua pagina Bot:
page-hosting-token = Salvalo in un file chiamato .env, così:
page-hosting-run = Da quella cartella, avvia il bot:
page-hosting-invite = Apri il link d’invito mostrato da:
page-hosting-play = In un canale del tuo server, scrivi:
page-hosting-more = Per Docker, backup e impostazioni, leggi:
page-other-seat = Altro posto
page-skip = Salta un giorno
page-skipped = È passato un giorno.
page-again = Nuova partita
page-headline = Prendi una sedia.
page-pitch = Tinstar arbitra giochi di bluff su Discord: il tavolo è in un thread e la tua mano arriva in DM. Prova qui il vero bot, senza account.
page-small-print = Una demo su un Discord simulato. Nulla esce da questo computer e nulla resta dopo l’arresto.
page-unplayed = Prendi un posto in attesa
page-guests = Gli altri prendono posto ognuno in una scheda: premi «Altro posto».
page-game = Gioco
page-name = Il tuo nome
page-players = Giocatori
page-people = Di cui umani
page-level = Avversari
page-pace = Ritmo
page-variant = Regole
page-language = Lingua
page-deal = Distribuisci
page-look = o dai solo un’occhiata
page-back = o torna indietro
page-server = Il tavolo
page-dms = I tuoi DM
page-write-channel = Scrivi nel canale
page-write-thread = Scrivi nel thread
page-write-dm = Scrivi / per i comandi
page-commands = Comandi
page-no-command = Questo comando qui non esiste. Ecco quelli che puoi usare.
page-no-channel = Quel canale non è in questa demo.
page-send = Invia
page-confirm = Conferma
page-close = Chiudi
page-bot = bot
page-edited = modificato
page-silent = silenzioso
page-thinking = Tinstar sta pensando…
page-only-you = Lo vedi solo tu
page-dismiss = Nascondi
page-enlarge = Ingrandisci
page-to-controls = Torna ai pulsanti
page-one-press = È stato contato un solo clic.
page-disconnected = La demo non risponde. Se è stata fermata, le sue partite sono perse. La pagina continua a riprovare.
page-reconnected = Di nuovo in linea, tutto è aggiornato.
page-not-sent = Non è stato inviato nulla: la demo non risponde.
page-unsure = La connessione è caduta prima della risposta. Al suo ritorno, la pagina mostrerà se è valso.
