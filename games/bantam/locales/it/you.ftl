## The news, told to the player who acted. Each stands in for the message without `you-`.

you-test-cross = Riesci a passare e arrivi { $subject } ({ $roll }).
    .failed = Fallisci il passaggio per andare { $subject } ({ $roll }).
you-test-creep = Ti intrufoli senza un graffio ({ $roll }).
    .failed = Entri rovinosamente ({ $roll }).
you-test-sneak = Eludi { $subject } ({ $roll }).
    .failed = Non riesci a eludere { $subject } ({ $roll }).
you-test-haggle = Strappi uno sconto ({ $roll }).
    .failed = Contratti invano ({ $roll }).
you-test-steal = Aspetti che il negoziante guardi altrove ({ $roll }).
    .failed = Ti fai cogliere con le mani nel sacco ({ $roll }).
you-test-vault = Apri il caveau ({ $roll }).
    .failed = Ti fai sorprendere davanti al caveau ({ $roll }).
you-test-climb = Scali la parete della capanna { $subject } ({ $roll }).
    .failed = Scivoli dalla parete della capanna { $subject } ({ $roll }).
you-test-pick = Scassini la serratura della capanna { $subject } ({ $roll }).
    .failed = Non riesci a scassinare la serratura della capanna { $subject } ({ $roll }).
you-test-force = Sfondi la porta della capanna { $subject } ({ $roll }).
    .failed = Rimbalzi sulla porta della capanna { $subject } ({ $roll }).
you-test-plunder = Trovi le scorte della capanna ({ $roll }).
    .failed = Fai scattare una trappola nella capanna ({ $roll }).
you-test-ignite = Fai attecchire la fiamma ({ $roll }).
    .failed = Non riesci ad appiccare il fuoco { $subject } ({ $roll }).
you-test-douse = Spegni l’incendio { $subject } ({ $roll }).
    .failed = Non riesci a spegnere l’incendio { $subject } ({ $roll }).
you-test-skirt = Aggiri l’incendio { $subject } ({ $roll }).
    .failed = Non riesci ad aggirare l’incendio { $subject } ({ $roll }).
you-test-tame = Domi l’incendio { $subject } ({ $roll }).
    .failed = Non riesci a domare l’incendio { $subject } ({ $roll }).
you-test-event = Ce la fai ({ $roll }).
    .failed = Combini un pasticcio ({ $roll }).
you-test-lure = Trovi le parole giuste ({ $roll }).
    .failed = Non convinci nessuno e non ottieni nulla ({ $roll }).
you-story-reflected = Rifletti: volontà { $total }.
you-story-wounded = Perdi { $amount } di vigore e scendi a { $total }.
you-story-spent = Esaurisci la volontà e perdi 1 di vigore.
you-story-healed = Recuperi { $amount } di vigore e risali a { $total }.
you-story-slept = Dormi bene: { $amount ->
        [0] +{ $total } volontà
       *[other]
            +{ $amount } vigore{ $total ->
                [0] {""}
               *[other] , +{ $total } volontà
            }
    }.
you-story-fainted = Svieni e finisci dal dottore. Rialzarsi costa 1 di grinta.
you-story-jailed = Finisci in prigione fino al prossimo turno.
you-story-loan = Non puoi pagare la cauzione ed elemosini un prestito in banca.
you-story-famed = Guadagni { $amount } di notorietà e sali a { $total }.
you-story-shamed = Perdi { $amount } di notorietà e scendi a { $total }.
you-story-task = Completi un incarico: **{ $task }**.
you-story-skill = Guadagni 1 in { $skill }.
you-story-journeyman = Sali a livello esperto in { $trade }.
you-story-master = Sali a livello maestro in { $trade } (titolo: { $title }), guadagni 1 in { $skill }, e { $perk }.
you-story-moved = Vai { $place }.
you-story-swept = Precipiti e ti ritrovi { $place }.
you-story-stumbled = Ruzzoli e finisci { $place }.
you-story-skirted = Sbuchi { $place }.
you-story-released = Esci e ti ritrovi { $place }.
you-story-entered = Entri nella capanna { $place }.
you-story-left = Esci dalla capanna { $place }.
you-story-tunnelled = Prendi un tunnel e sbuchi { $place }.
you-story-built = Costruisci una capanna { $place }.
you-story-mended = Ripari la porta della capanna { $place }.
you-story-lit = Appicchi il fuoco { $place }.
you-story-studied = Cedi { $things } per imparare il mestiere.
you-story-bought = Compri { $things } per { $dollars } $.
you-story-sold = Vendi { $things } per { $dollars } $.
you-story-stole = Rubi { $things }.
you-story-drank = Bevi qualcosa per { $dollars } $: { $things }.
you-story-hired = Ingaggi un aiutante: { $things }.
you-story-hung = Appendi { $things } al saloon, e la tua parete arriva a { $dollars } $.
you-story-received = Ottieni: { $things }.
you-story-dropped = Lasci { $things }.
you-story-discarded = Getti { $things } nel fuoco.
you-story-took = Raccogli { $things }.
you-story-stored = Depositi { $things } nella capanna.
you-story-used = Usi { $things }.
you-story-crafted = Fabbrichi { $things }.
you-story-lost = Perdi { $things } cadendo.
you-story-plundered = Saccheggi la capanna. Bottino: { $things }.
you-story-bail = Paghi la cauzione con { $count ->
        [0] { $dollars } $
       *[other]
            { $things }{ $dollars ->
                [0] {""}
               *[other] , più { $dollars } $
            }
    }.
you-story-chest = Trovi { $subject }: { $effects }.
you-story-loot = Prendi { $subject }{ $count ->
        [0] {""}
       *[other] . Bottino: { $effects }
    }.
you-story-weather = Subisci { $subject }: { $effects }.
you-story-event = Hai scelto «{ $subject }»: { $effects }.
you-story-attack = Attacchi { $other } { $place }!
you-story-ambush = Cogli { $other } in un agguato { $place }, con { $card }!
you-story-hit = Colpisci { $other }, che perde { $damage } di vigore e scende a { $left }
you-story-missed = Manchi il colpo
you-story-interrupted = Interrompi con { $things }.
you-story-stepped = Ti sposti { $place }.
you-story-pushed = Arretri per la spinta e finisci { $place }.
you-story-truce-refused = Rifiuti la tregua.
you-story-end-beaten = Batti { $other }.
you-story-end-escaped = Semini { $other }, e il combattimento finisce.
you-story-end-outrun = Sei ormai irraggiungibile per { $other }, e il combattimento finisce.
you-story-loot-goods = Prendi { $things } a { $other }.
you-story-loot-cash = Prendi { $dollars } $ a { $other }.
you-story-loot-thing = Prendi { $things } a { $other }.
you-story-loot-card = Prendi una carta a { $other }: { $things }.
you-story-loot-hand = Soffi un aiutante a { $other }: { $things }.
you-story-loot-mount = Te ne vai sulla cavalcatura di { $other }: { $things }.
you-story-loot-jail = Consegni { $other } alla giustizia{ $dollars ->
        [0] {""}
       *[other] , e intaschi { $dollars } $ di cauzione
    }.
you-story-loot-spare = Non prendi nulla a { $other }.
you-story-worked-off = Non puoi pagare la cauzione, e la sconti lavorando: 1 grinta.
you-story-returned = Butti { $things }.
you-story-mission = Porti a termine **{ $subject }**: { $effects }.
you-story-claimed = Occupi la capanna abbandonata { $place }.
you-story-withdrew = Ritiri { $dollars } $ in banca.
you-story-trained = Impari una carta da cacciatore: { $things }.
you-story-target-hurt = Indichi { $other }, che perde 1 di vigore.
you-story-target-passed = Passi l’evento a { $other }.
you-story-target-note = Svuoti il conto di { $other }: { $dollars } $.
you-story-target-bounty = Incassi la taglia su { $other }: { $dollars } $.
you-story-target-faced-down = Tieni testa a { $other }, che voleva la taglia.
you-test-mission = Fai il lavoro come si deve ({ $roll }).
    .failed = Fallisci la missione ({ $roll }).
you-test-holdup = Rapini la banca ({ $roll }).
    .failed = Ti fai prendere durante la rapina ({ $roll }).
you-news-worked = Lavori. Ricavato: { $things }.
you-story-spread = Il tuo incendio si propaga { $place }.
you-story-burned-out = Il tuo incendio { $place } si spegne da solo.
you-story-burned-down = La tua capanna { $place } va in cenere.
you-story-yielded = Di notte, le tue capanne producono { $things }.
you-story-spilled = Non hai spazio e lasci a terra { $things }.
you-story-keepsake = { $subject }: { $effects }.
you-story-wanted = **C’è una taglia su di te.** Se ti attaccano, cadere o fuggire ti costa 1 di notorietà.
you-story-blocked = Il tuo colpo viene parato
you-story-covered = Il riparo ferma il tuo colpo

## The same, told to the player whom it was done to

at-you-story-attack = { $one } ti attacca { $place }!
at-you-story-ambush = { $one } ti coglie in un agguato { $place }, con { $card }!
at-you-story-hit = { $one } ti colpisce: perdi { $damage } di vigore e scendi a { $left }
at-you-story-end-beaten = { $one } ti batte.
at-you-story-end-escaped = { $one } ti semina, e il combattimento finisce.
at-you-story-loot-goods = { $one } ti prende { $things }.
at-you-story-loot-cash = { $one } ti prende { $dollars } $.
at-you-story-loot-thing = { at-you-story-loot-goods }
at-you-story-loot-card = { $one } ti prende una carta: { $things }.
at-you-story-loot-hand = { $one } ti soffia un aiutante: { $things }.
at-you-story-loot-mount = { $one } se ne va sulla tua cavalcatura: { $things }.
at-you-story-loot-jail = { $one } ti consegna alla giustizia.
at-you-story-loot-spare = { $one } non ti prende nulla.
at-you-story-target-hurt = { $one } ti indica, e perdi 1 di vigore.
at-you-story-target-passed = { $one } ti passa un evento.
at-you-story-target-note = { $one } rapina la banca e ti svuota il conto: { $dollars } $.
at-you-story-target-bounty = { $one } incassa la taglia su di te.
at-you-story-target-faced-down = { $one } ti tiene testa.
