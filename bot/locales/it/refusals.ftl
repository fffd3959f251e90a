## Each says what went wrong and what to do instead.

refuse-no-table = Qui non sei a nessun tavolo. `/table new` ne apre uno e `/table list` mostra quelli a cui puoi unirti.
refuse-no-such-table = Non c’è un tavolo { $table } che tu possa vedere. `/table list` mostra quelli aperti.
refuse-which-table = I tavoli possibili sono più di uno: { $tables }. Usa il comando nel thread del tavolo, o compila l’opzione `table`.
refuse-not-in-server = Le partite si giocano in un server. Usa questo comando in uno dei suoi canali.
refuse-other-server = Un tavolo non può cambiare server. Usa questo comando in un canale del suo server.
refuse-already-here = Il tavolo è già qui. Per riprendere dopo una pausa, usa `/table resume`.
refuse-permissions = In questo canale a Tinstar mancano questi permessi: { $permissions }. Chiedi ai moderatori di concederli, o usa un altro canale.
refuse-channel = In questo server si gioca in { $channels }. Usa il comando lì.
refuse-role = In questo server può aprire un tavolo solo chi ha uno di questi ruoli: { $roles }. Puoi comunque unirti a un tavolo aperto.
refuse-not-manager = Serve il permesso Gestire il server. Rivolgiti a chi gestisce il server.
refuse-no-such-cards = Nessuna carta ha un nome simile. Scrivi qualche lettera e scegli dall’elenco.
refuse-no-such-rules = Nelle regole non c’è niente del genere. Scrivi qualche lettera e scegli dall’elenco, o usa `/rules` senza aggiungere altro.
refuse-not-seated = Non stai giocando a questo tavolo. Puoi guardare con `/table status`, o aprirne uno tuo con `/table new`.
refuse-already-seated = Hai già un posto a questo tavolo.
refuse-not-invited = Questo tavolo è riservato alle persone invitate dall’host. Chiedi a { $host } di aggiungerti.
refuse-full = Il tavolo è al completo: ha { $most } posti. `/table new` ne apre un altro.
refuse-too-few = Per questo gioco bisogna essere almeno in { $least }. Aspetta che arrivi qualcuno, o premi **Aggiungi un computer**.
refuse-options = { $reason } L’host può rimediare nelle **Impostazioni**.
refuse-not-host = Può farlo solo l’host, { $host }.
refuse-not-in-charge = Possono farlo solo l’host, { $host }, e i moderatori. Se l’host non risponde più, usa `/table vote`.
refuse-started = Questa partita è già iniziata. `/table new` apre un altro tavolo.
refuse-not-started = Questa partita non è ancora iniziata. L’host deve premere **Inizia**.
refuse-over = Questo tavolo è chiuso. `/table new` ne apre un altro.
refuse-already-gone = Questa persona ha già lasciato il tavolo.
refuse-bad-setting = Non è una delle scelte possibili. Prendine una dall’elenco.
refuse-character-taken = Qualcuno ha appena preso questo personaggio. Scegline un altro.

refuse-stale = Nel frattempo la partita è andata avanti, quindi la tua scelta non ha avuto effetto. Ecco la situazione.
refuse-answered-by-player = Hai già risposto, e la risposta è stata contata una volta sola. Ecco la situazione.
refuse-answered-by-clock = Troppo tardi: il tuo tempo è scaduto e la risposta è stata data al posto tuo. Ecco la situazione.
refuse-answered-by-computer = Ha risposto il computer, mentre giocava al tuo posto. Ecco la situazione.
refuse-answered-by-order = Un tuo piano o una tua risposta automatica ha già risposto. Ecco la situazione.
refuse-not-yours = Questo pulsante è per { $players }. Riceverai un avviso quando toccherà a te.
refuse-by-rule = { $reason }
refuse-illegal = Non è una delle tue scelte, quindi non è cambiato nulla. Scegli tra queste.
refuse-unknown-move = Non è una delle tue mosse. Scegline una dall’elenco che compare mentre scrivi, o usa `/hand`.
refuse-cannot-undo = Non c’è niente che tu possa annullare. Una scelta è definitiva appena qualcun altro agisce, si vede un segreto, si tira un dado o finisce il turno.
refuse-orders-conflict = Due di queste risposte automatiche si contraddicono. Tienine una sola.
refuse-paused = La partita è in pausa, quindi non è cambiato nulla. Chiunque sia al tavolo può riprenderla con `/table resume`.
refuse-not-paused = Questa partita non è in pausa.
refuse-stand-in = Il computer sta giocando al tuo posto. Puoi riprenderlo con `/table join`.

refuse-vote-subject = Puoi votare solo riguardo a un’altra persona al tavolo.
refuse-not-silent = Questa persona è ancora in tempo. Potrai votare quando il suo tempo sarà scaduto, o dopo { $hours } ore a un tavolo senza timer.
refuse-vote-absent = Potrai votare quando avrai ripreso il tuo posto e fatto la tua mossa.
refuse-voted = Hai già votato questa proposta.
refuse-vote-moot = In quel posto gioca già il computer.
refuse-knows-secrets = In questa partita hai visto i segreti di un altro posto, quindi non puoi prendere questo.

refuse-quiet-length = Le ore di silenzio devono finire dopo l’inizio e durare al massimo { $most } ore. Usa il formato 24 ore, come `22-8`.
refuse-away-limit = Puoi assentarti per { $most } giorni nell’arco di { $period }, e { $left ->
    [0] li hai già usati tutti
    [one] te ne resta uno
   *[other] te ne restano { $left }
}. Per un’assenza più lunga, lascia il tuo posto al computer con `/table leave`.
refuse-note-length = Una nota può avere al massimo { $most } caratteri, e questa ne ha { $length }. Dividila in due.
refuse-note-count = Puoi tenere { $most } note per tavolo. Prima eliminane una con `/note`.
refuse-user-limit = Sei già a { $most ->
    [one] un tavolo aperto
   *[other] { $most } tavoli aperti
}, ed è il massimo. Finisci una partita o esci da una lobby: trovi l’elenco con `/games`.
refuse-server-limit = Questo server ha già { $most ->
    [one] un tavolo aperto
   *[other] { $most } tavoli aperti
}, ed è il massimo. Prima bisogna finire una partita o chiudere un tavolo.
refuse-too-fast = Hai fatto più di { $most } clic al secondo, quindi questo non conta. Aspetta un attimo e riprova.

refuse-halted-rules = Tinstar ha incontrato un bug in questa partita, che ora è in pausa all’ultima mossa valida. Per favore, avvisa chi gestisce il bot. `/table resume` fa un nuovo tentativo.
refuse-halted-save = Il salvataggio di questo tavolo è danneggiato, quindi la partita è in pausa. Chi gestisce il bot può ripristinarlo da un backup; altrimenti l’host può chiudere il tavolo con `/table end`.
refuse-damaged = I dati di questo tavolo sono danneggiati. Chi gestisce il bot può ripristinarli da un backup.
refuse-storage = Al momento Tinstar non riesce a usare il suo database. Riprova tra poco: nessuna mossa viene mai contata due volte.
refuse-outdated = Tinstar non riconosce questo pulsante o menu. Usa `/hand` per vedere le tue scelte attuali, oppure `/help`.
refuse-bug = Qualcosa è andato storto in Tinstar. Usa `/hand` per vedere a che punto è la partita e, per favore, avvisa chi gestisce il bot.
