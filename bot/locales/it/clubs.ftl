## Slash commands

command-table-find = Mettiti in coda in questo server, e gioca appena in abbastanza volete lo stesso gioco
    .pace = Quanto tempo c’è per ogni mossa
command-table-concede = Abbandona una partita per sempre. Finisci all’ultimo posto, e gli altri continuano
command-table-call-off = Proponi di annullare una partita senza classificarla. Serve l’accordo di tutti
command-table-remove = Togli una persona da un tavolo, per sempre (moderatori)
    .player = Chi
command-archive = Elenca le partite concluse, e rivedine una
    .mine = Se elencare solo le tue
command-replay = Rivedi turno per turno una partita conclusa, con tutti i segreti scoperti
when-full-tell = Al completo: avvisa l’host
when-full-start = Al completo: inizia la partita

## The lobby

button-invite = Invita
button-agree = D’accordo
menu-ask-in = Chi invitare
menu-call-role = Un ruolo da menzionare quando un tavolo cerca giocatori
ask-in-title = { $table }: le persone che scegli vengono menzionate nel canale, e si uniscono con un tocco.
lobby-host = L’host, { $host }, non gioca.
lobby-starts-at = Inizio: { $date } ({ $when }).
lobby-starts-full = La partita inizia appena il tavolo è al completo.
start-in-utc = L’orario è stato letto come UTC, quindi per te è { $date }. Se è sbagliato, usa `/table end` e riapri il tavolo con un orario come «20:30 Roma», o dopo aver impostato il fuso con `/me`.
setup-call-role = Chi viene menzionato quando un tavolo cerca giocatori: { $role }
setup-nobody = nessuno
setup-role-silent = **Nessuno riceverà la notifica**: nelle impostazioni di quel ruolo, consenti a chiunque di menzionarlo.
time-words =
    .fillers = a, alle, il, questo, questa, prossimo, prossima, e
    .within = tra, fra
    .today = oggi
    .evening = stasera, sera
    .noon = mezzogiorno
    .places = ora, di
    .tomorrow = domani
    .days = g, giorno, giorni
    .hours = h, ora, ore
    .minutes = min, minuto, minuti

## Messages that are sent once

bulletin-invited = Un invito da { $host }: { $table }.
bulletin-wanted = { $table }: si cercano giocatori.
bulletin-full = { $table }: il tavolo è al completo, e aspetta che tu inizi la partita.
bulletin-late = { $table }: la partita non è potuta iniziare in orario. La lobby resta aperta, e dice cosa manca.
bulletin-closed = { $table }: il tavolo ha chiuso senza giocare. `/table find` te ne trova un altro.
bulletin-found = Il tuo tavolo è pronto: { $table }.
bulletin-would-end = { $table }: qualcuno propone di annullare la partita. Se siete tutti d’accordo, finisce senza vincitori.

## The queue

bulletin-queue = Qualcuno aspetta una partita: { $games }.
bulletin-queue-lapsed = Il tuo posto in coda per { $games } è scaduto senza che si formasse un tavolo. Prendine un altro con `/table find` nel server.
button-queue = Trovami un tavolo
button-queue-change = Modifica
button-queue-leave = Esci dalla coda
menu-queue-games = I giochi che ti vanno
menu-queue-paces = I ritmi che ti vanno
menu-queue-least = Il tavolo più piccolo
queue-title = Spunta quello a cui giocheresti.{ $count ->
    [0] {""}
    [one] {" "}C’è una persona in attesa.
   *[other] {" "}Ci sono { $count } persone in attesa.
}
queue-others = { $count } in attesa
queue-least = Almeno { $least } giocatori
queue-terms = La partita inizia appena ci sono abbastanza persone, e ti arriva in DM. Il tuo posto scade dopo { $hours } ora per la diretta, e dopo { $days } giorni per il resto.
queue-waiting = Sei in coda. Riceverai un avviso quando inizierà la tua partita.
queue-wants = { $games }, almeno in { $least }.
queue-lapses = { $pace }: il tuo posto scade { $when }.
queue-found = Il tuo tavolo è pronto: [{ $table }]({ $link }).
done-queue-left = Hai lasciato la coda.

## Leaving and ending

done-conceded = { $table }: hai abbandonato la partita.
done-would-end = { $table }: la partita sarà annullata quando tutti saranno d’accordo. La tua proposta vale fino alla tua prossima mossa.
done-called-off = { $table }: siete tutti d’accordo, la partita è annullata.
done-ended-at-a-loss = { $table }: il tavolo è chiuso, e per te conta come una sconfitta.
done-removed = { $table }: questa persona è stata tolta dal tavolo, e non può tornarci.
done-invited = L’invito è partito.
done-unseated = { $table }: hai liberato il tuo posto, e gestisci ancora il tavolo. Lascialo di nuovo per passare la mano.
done-deserted = Qualcuno ha lasciato questo server, quindi non serve votare: il computer tiene il suo posto finché non lo prende qualcun altro.
seat-lost = { $table }: non hai più un posto. `/table find` ti trova un’altra partita.
closed-conceded = Questa partita è finita per abbandono.
closed-agreed = Questa partita è stata annullata di comune accordo.
ranked-last = Ultimo posto, per aver lasciato la partita: { $players }.
ranked-first = La vittoria va a { $players }.
announce-conceded = { $player } abbandona.
announce-last-standing = Resta solo { $player }, che vince.
announce-ended-at-a-loss = { $player } chiude la partita, e accetta la sconfitta.
announce-would-end = { $player } propone di annullare la partita. Per accettare: `/table call-off`.
announce-removed = { $player } toglie { $subject } dal tavolo. Il suo posto è libero.
announce-deserted = { $player } non è più in questo server. Il suo posto è libero.

## Results

button-post = Pubblica qui
stats-time-live = Tempo tipico per una mossa, in diretta: { $time }
stats-time-slow = Tempo tipico per una mossa, in differita: { $time }
stats-rivals = **Scontri diretti**: partite finite davanti, e dietro
stats-rival = - { $above }–{ $below } contro { $player }{ $level ->
    [0] {""}
   *[other] , { $level } alla pari
}

## Looking back

button-replay = Rivedi
button-secrets = Elenca i segreti
button-hide-secrets = Nascondi l’elenco
button-latest = Più recenti
button-older = Più vecchie
button-archive-mine = Solo le mie
button-archive-server = Tutte
menu-replay = Rivedi una partita
menu-turn = Vai a un turno
archive-server = Le partite concluse di questo server
archive-mine = Le tue partite concluse
archive-empty = Qui non ce ne sono.
archive-finished = { $when } { $table }
archive-closed = { $when } { $table } (interrotta)
archive-winner = { $player } (vittoria)
archive-leaver = { $player } (abbandono)
replay-title = **{ $step }** · { $table }
replay-deal = La distribuzione
replay-turn = Turno { $turn } di { $last }
replay-nothing-told = Il tavolo è pronto.
replay-description = Il tavolo alla fine di questo turno, con tutti i segreti scoperti.
log-replay = Rivedi la partita
log-swipe = Scorri di lato, o usa i link, per passare da un turno all’altro.

## Refusals

refuse-barred = Ti hanno fatto lasciare questo tavolo, quindi non puoi tornarci. `/table find` te ne trova un altro.
refuse-no-people = Per giocare serve almeno una persona. Premi **Unisciti**, o aspetta che arrivi qualcuno.
refuse-not-moderator = Possono farlo solo i moderatori. Se qualcuno non risponde più, il tavolo può usare `/table vote`.
refuse-not-at-table = Questa persona non è a quel tavolo.
refuse-not-member = Non sei più nel server di quel tavolo, quindi il tuo posto è stato liberato.
refuse-title-length = Un nome può avere al massimo { $most } caratteri, e questo ne ha { $length }. Accorcialo.
refuse-title-blank = Questo nome è invisibile. Usa almeno una lettera, una cifra o un segno.
refuse-invite-unread = Non capisco di chi si tratta. Scrivi @ e scegli ogni persona dall’elenco di Discord, oppure usa **Invita** nella lobby. I ruoli non si possono invitare.
refuse-invite-count = Un tavolo può invitare al massimo { $most } persone.
refuse-table-size = Servono da { $least } a { $most } giocatori per tavolo. Scegli un numero tra i due.
refuse-start-time = Non capisco questo orario di inizio. Scrivi per esempio «20:30», «sabato alle 20», «domani alle 19», «tra 2 ore» o «2030-12-31 20:00».
refuse-start-range = L’inizio deve essere nel futuro, e al massimo tra { $most } giorni. Viene letto nel fuso orario mostrato da `/me`.
refuse-call-everyone = Così menzioneresti tutto il server. Crea un ruolo per chi vuole essere chiamato, e scegli quello.
refuse-not-over = Questa partita non è finita, quindi i suoi segreti restano tali. `/history` la mostra come l’hai vista tu.
refuse-never-dealt = Questo tavolo ha chiuso prima che la partita iniziasse, quindi non c’è niente da rivedere.
refuse-cannot-replay = Questa partita non si può rivedere. Per favore, avvisa chi gestisce il bot. La sua prova resta nel **Riepilogo**.

## /help

help-club =
    `/table find` ti fa giocare con chi è in attesa. `/league new` crea un campionato che va avanti da solo.
    `/archive` elenca le vecchie partite e le fa rivedere. `/table concede` abbandona una partita, e `/table call-off` propone di annullarla.
    .title = Gestire un club
