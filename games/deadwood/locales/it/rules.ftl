rules-die = **{ $gun }**: { $faces }
rules-safe = { $count ->
    [one] **{ $safe }**
   *[other] **{ $safe }** (×{ $count })
}: { $effect }.

rules-goal =
    Chi sta nella tua locanda è in squadra con te. Alla fine, la squadra con più **oro** nelle casseforti va alla sparatoria, dove i suoi membri si affrontano. Vince chi resta in piedi.
    Ti serve quindi l’oro della squadra per arrivarci, e ti servono **armi** migliori di quelle dei tuoi complici per sopravvivere.
    Inizi con due casseforti coperte, e ne passi una al giocatore successivo. Hai 4 turni (3 in 8 o 9). Racconta quel che vuoi delle tue casseforti e delle tue carte: puoi mentire.
    .title = Lo scopo
rules-turn =
    Ogni carta è sia un’arma sia un oggetto. Nel tuo turno giochi una carta, in un modo o nell’altro.
    {""}**Furto:** punta l’arma sulla cassaforte di qualcuno, che deve difenderla con un’arma della sua mano. Tirate i dadi: se fai di più, la cassaforte è tua.
    {""}**Duello:** punta invece a un giocatore. Se fai di più, vi scambiate di posto. Se è della tua squadra, lo mandi in un’altra locanda in cui c’è posto.
    In caso di pareggio si tira di nuovo. Chi ha giocato una carta ne pesca una nuova.
    {""}**Rapina:** dopo ogni round tranne l’ultimo si scopre una cassaforte. Tutti giocano un’arma insieme, e la prende il tiro più alto.
    .title = Il tuo turno
rules-items =
    {""}**Cavallo:** spostati in una locanda in cui c’è posto. Ognuna ha 2 posti (3 da 6 a 8 giocatori, 4 in 9).
    {""}**Spolverino:** pesca 4 carte, poi scartane 3.
    {""}**Stetson:** guarda dentro due casseforti. Tutti vedono quali.
    {""}**Fondina:** non si gioca nel tuo turno. Quando combattono altri due, prestala a uno di loro, e il dado della sua arma si somma al tiro. Chi ne riceve in offerta deve usarne una, e una sola. Non si usa nelle rapine né nella sparatoria.
    .title = Gli oggetti
rules-safes =
    { $safes }
    Mescoli le tue casseforti quando ne vinci una, e in nessun altro momento. Se ne vinci una quarta, ne dai una a chi ne ha meno, che non mescola. Il limite cade alla fine dell’ultimo round.
    La tua mano ha un taccuino, che segue ogni cassaforte che hai visto fin dove potresti seguirla a un tavolo vero.
    .title = Le casseforti
rules-end =
    Dopo l’ultimo round si chiamano i distintivi in ordine: latta, ferro, rame, argento, oro. Chi in quel momento ha il distintivo chiamato gioca un turno extra.
    Poi si aprono tutte le casseforti, e passa la locanda con più oro. A parità passa quella con meno ospiti, e poi tutte quelle ancora pari. Se passi soltanto tu, vinci.
    Nella **sparatoria** tutti giocano un’arma insieme, e ne tirano il dado con quelli di tutte le loro armi da sparatoria. Il tiro più basso costa una vita, e ne hai due. Non peschi più, ma riprendi la tua mano quando finisce.
    .title = I distintivi e la sparatoria
rules-guns =
    Ogni arma ha il suo dado, con queste facce:
    { $dice }
    .title = Le armi
rules-two =
    Lo **Straniero** è un terzo ospite, a cui date una cassaforte a testa. Non gioca turni, non partecipa alle rapine, e i suoi distintivi non contano. Quando lo attacchi, lo difende l’altro giocatore con le proprie carte.
    La **Fondina** si gioca nel tuo turno, su qualsiasi cassaforte. Aggiunge il suo dado alla prossima difesa di quella cassaforte, che fino ad allora non viene mai mescolata.
    Se arrivi alla sparatoria con lo Straniero, l’altro giocatore ne veste i panni, con le proprie carte e le armi da sparatoria dello Straniero, e vince se vince lui. Se lo Straniero ci arriva da solo, perdete tutti e due. Se ci arrivate voi due, lui si fa da parte.
    .title = In due
rules-options =
    {""}**Pace e amore:** se nessun finalista ha un’arma da sparatoria funzionante, vincono tutti.
    {""}**Parti uguali** (da 6 a 9 giocatori): se ogni finalista ha almeno 1 Oro, vincono tutti.
    {""}**Edizione pubblicata** (cambia solo le partite in 2 o 3): ci sono due locande e 8 turni a testa, con una rapina dopo i round 2, 4 e 6. Lo Stetson mostra una sola cassaforte. La Fondina si gioca nel tuo turno, su una cassaforte, oppure su chiunque per il suo prossimo duello. Lo Straniero inizia nella locanda del primo giocatore, e nessuno ha visto le sue casseforti.
    {""}**Fondine anticipate** (nostra regola della casa, per i tavoli lenti): uno scontro non aspetta chi sta a guardare. Puoi offrire una Fondina, a carte scoperte, dall’attacco finché la difesa non sceglie l’arma, oppure pianificarlo. Chi combatte usa la più forte fra quelle offerte.
    .title = Le opzioni
rules-mystery =
    Con questa opzione si mescolano altre cinque casseforti. Quelle dello Straniero non hanno effetto.
    { $mysteries }
    Il Malloppo, il Pugnale e gli Esplosivi si chiamano dopo i distintivi, in quest’ordine. Il Mazzo da poker ti fa lanciare un dado Colt a ogni tiro della sparatoria: con 2 o 3 sommi un secondo tiro dell’arma che hai giocato, con 0 o 1 lo sottrai.
    .title = Le casseforti misteriose
rules-ours =
    La nostra copia del regolamento non elenca i componenti. I dadi sono ricostruiti dalle probabilità uscite con un’edizione successiva, e le casseforti misteriose e le regole dell’edizione pubblicata vengono da descrizioni di quell’edizione.
    Invenzioni di Tinstar: gli abbinamenti tra armi e oggetti sulle carte, le quantità d’oro, l’assortimento delle armi da sparatoria, quando cadono le rapine dell’edizione pubblicata, e l’opzione Fondine anticipate.
    Le nostre decisioni: chi assiste a uno scontro decide sulle Fondine in contemporanea con gli altri (chi ha passato può ancora aiutare la difesa, se ne viene offerta una all’attacco), i distintivi sono chiamati in automatico, tira di nuovo solo chi ha pareggiato, una locanda vuota non passa mai, e il primo giocatore è estratto a sorte.
    .title = Che cosa è nostro
