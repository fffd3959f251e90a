story-dawn = **Sorge il giorno { $day }.**
calendar-respawn = Tornano i nemici battuti e i forzieri svuotati.
calendar-restock = L’Armeria ha nuova merce.
calendar-event = Oggi c’è un evento per tutti.
calendar-last = È l’ultimo giorno.

## Tests

test-cross = { $player } riesce a passare e arriva { $subject } ({ $roll }).
    .failed = { $player } fallisce il passaggio per andare { $subject } ({ $roll }).
    .attempt = passare per andare { $subject }
test-creep = { $player } si intrufola senza un graffio ({ $roll }).
    .failed = { $player } entra rovinosamente ({ $roll }).
    .attempt = intrufolarti { $subject }
test-sneak = { $player } elude { $subject } ({ $roll }).
    .failed = { $player } non riesce a eludere { $subject } ({ $roll }).
    .attempt = eludere { $subject }
test-haggle = { $player } strappa uno sconto ({ $roll }).
    .failed = { $player } contratta invano ({ $roll }).
    .attempt = contrattare
test-steal = { $player } aspetta che il negoziante guardi altrove ({ $roll }).
    .failed = { $player } si fa cogliere con le mani nel sacco ({ $roll }).
    .attempt = rubare (se fallisci vai in prigione)
test-vault = { $player } apre il caveau ({ $roll }).
    .failed = { $player } si fa sorprendere davanti al caveau ({ $roll }).
    .attempt = aprire il caveau (se fallisci vai in prigione)
test-climb = { $player } scala la parete della capanna { $subject } ({ $roll }).
    .failed = { $player } scivola dalla parete della capanna { $subject } ({ $roll }).
    .attempt = scalare la parete della capanna
test-pick = { $player } scassina la serratura della capanna { $subject } ({ $roll }).
    .failed = { $player } non riesce a scassinare la serratura della capanna { $subject } ({ $roll }).
    .attempt = scassinare la serratura
test-force = { $player } sfonda la porta della capanna { $subject } ({ $roll }).
    .failed = { $player } rimbalza sulla porta della capanna { $subject } ({ $roll }).
    .attempt = sfondare la porta
test-plunder = { $player } trova le scorte della capanna ({ $roll }).
    .failed = { $player } fa scattare una trappola nella capanna ({ $roll }).
    .attempt = saccheggiare la capanna
test-ignite = { $player } fa attecchire la fiamma ({ $roll }).
    .failed = { $player } non riesce ad appiccare il fuoco { $subject } ({ $roll }).
    .attempt = appiccare il fuoco
test-douse = { $player } spegne l’incendio { $subject } ({ $roll }).
    .failed = { $player } non riesce a spegnere l’incendio { $subject } ({ $roll }).
    .attempt = spegnere l’incendio
test-skirt = { $player } aggira l’incendio { $subject } ({ $roll }).
    .failed = { $player } non riesce ad aggirare l’incendio { $subject } ({ $roll }).
    .attempt = aggirare l’incendio
test-tame = { $player } doma l’incendio { $subject } ({ $roll }).
    .failed = { $player } non riesce a domare l’incendio { $subject } ({ $roll }).
    .attempt = domare l’incendio
test-weather = { $player } evita { $subject } ({ $roll }).
    .failed = { $player } passa una brutta notte all’aperto ({ $roll }).
    .attempt = evitare { $subject } stanotte
test-event = { $player } ce la fa ({ $roll }).
    .failed = { $player } combina un pasticcio ({ $roll }).
    .attempt = tentare la sorte
test-lure = { $player } trova le parole giuste ({ $roll }).
    .failed = { $player } non convince nessuno e non ottiene nulla ({ $roll }).
    .attempt = farti seguire
test-pursue = { $player } trova un passaggio ({ $roll }).
    .failed = { $player } non trova un passaggio per andare { $subject } ({ $roll }).
test-hit =
    .attempt = colpire
test-cover =
    .attempt = metterti al riparo

## A player's condition

story-reflected = { $player } riflette: volontà { $total }.
story-wounded = { $player } perde { $amount } di vigore e scende a { $total }.
story-spent = { $player } esaurisce la volontà e perde 1 di vigore.
story-healed = { $player } recupera { $amount } di vigore e risale a { $total }.
story-slept = { $player } dorme bene: { $amount ->
        [0] +{ $total } volontà
       *[other]
            +{ $amount } vigore{ $total ->
                [0] {""}
               *[other] , +{ $total } volontà
            }
    }.
story-fainted = { $player } sviene e finisce dal dottore. Rialzarsi costa 1 di grinta.
story-jailed = { $player } finisce in prigione fino al prossimo turno.
story-missed-day = { $player } passa la giornata in prigione.
story-loan = { $player } non può pagare la cauzione ed elemosina un prestito in banca.
story-famed = { $player } guadagna { $amount } di notorietà e sale a { $total }.
story-shamed = { $player } perde { $amount } di notorietà e scende a { $total }.
story-task = { $player } completa un incarico: **{ $task }**.
story-skill = { $player } guadagna 1 in { $skill }.
story-journeyman = { $player } sale a livello esperto in { $trade }.
story-master = { $player } sale a livello maestro in { $trade } (titolo: { $title }), guadagna 1 in { $skill }, e { $perk }.

## Getting about

story-moved = { $player } va { $place }.
story-swept = { $player } precipita e si ritrova { $place }.
story-stumbled = { $player } ruzzola e finisce { $place }.
story-skirted = { $player } sbuca { $place }.
story-released = { $player } esce e si ritrova { $place }.
story-entered = { $player } entra nella capanna { $place }.
story-left = { $player } esce dalla capanna { $place }.
story-tunnelled = { $player } prende un tunnel e sbuca { $place }.
story-built = { $player } costruisce una capanna { $place }.
story-mended = { $player } ripara la porta della capanna { $place }.
story-lit = { $player } appicca il fuoco { $place }.
story-spread = L’incendio di { $player } si propaga { $place }.
story-burned-down = La capanna di { $player } { $place } va in cenere.
story-burned-out = L’incendio di { $player } { $place } si spegne da solo.
story-perished = { $player } muore tra le fiamme { $place }.

## Work and belongings

story-worked = { $player } lavora e tira { $dice }. Ricavato: { $things }.
story-reworked = { $player } spende volontà e tira { $dice }. Ricavato: { $things }.
story-studied = { $player } cede { $things } per imparare il mestiere.
story-bought = { $player } compra { $things } per { $dollars } $.
story-sold = { $player } vende { $things } per { $dollars } $.
story-stole = { $player } ruba { $things }.
story-drank = { $player } beve qualcosa per { $dollars } $: { $things }.
story-hired = { $player } ingaggia un aiutante: { $things }.
story-hung = { $player } appende { $things } al saloon, e la sua parete arriva a { $dollars } $.
story-browsed = { $player } guarda le prime carte della pila del negozio.
story-searched = { $player } passa in rassegna tutti gli aiutanti disponibili.
story-saw = Vedi: { $things }.
story-stocked = L’Armeria mette in vendita: { $things }.
story-for-hire = Ora si può ingaggiare: { $things }.
story-received = { $player } ottiene: { $things }.
story-dropped = { $player } lascia { $things }.
story-discarded = { $player } getta { $things } nel fuoco.
story-took = { $player } raccoglie { $things }.
story-stored = { $player } deposita { $things } nella capanna.
story-used = { $player } usa { $things }.
story-crafted = { $player } fabbrica { $things }.
story-spilled = { $player } non ha spazio e lascia a terra { $things }.
story-lost = { $player } perde { $things } cadendo.
story-plundered = { $player } saccheggia la capanna. Bottino: { $things }.
story-yielded = { $count ->
        [one] La capanna di { $player } produce
       *[other] Le capanne di { $player } producono
    } { $things }.
story-bail = { $player } paga la cauzione con { $count ->
        [0] { $dollars } $
       *[other]
            { $things }{ $dollars ->
                [0] {""}
               *[other] , più { $dollars } $
            }
    }.
story-chest = { $player } trova { $subject }: { $effects }.
story-loot = { $player } prende { $subject }{ $count ->
        [0] {""}
       *[other] . Bottino: { $effects }
    }.
story-weather = { $player } subisce { $subject }: { $effects }.
story-keepsake = { $player } ({ $subject }): { $effects }.
story-drawn = Un evento per { $player }, **{ $title }** · *{ $text }*
story-event = { $player } ha scelto «{ $subject }»: { $effects }.

## Fights

story-attack = { $one } attacca { $other } { $place }!
story-ambush = { $one } coglie { $other } in un agguato { $place }, con { $card }!
story-brawl = Pareggio! { $one } e { $other } la risolvono con una rissa al saloon.
story-roll-off = { $player } fa il tiro più basso, un { $amount }, e resta fuori dalla rissa.
story-clash = { $one } gioca { $first }, e { $other } gioca { $second }.
story-cancelled = { $card } (carta annullata)
story-hit = { $one } colpisce { $other }, che perde { $damage } di vigore e scende a { $left }
story-missed = { $one } manca il colpo
story-blocked = { $one } attacca, ma il colpo viene parato
story-covered = { $one } tira, ma il riparo ferma il colpo
story-rolled = { $line } ({ $roll }).
story-unrolled = { $line }.
story-interrupted = { $player } interrompe con { $things }.
story-stepped = { $player } si sposta { $place }.
story-pursued = { $player } si avvicina e arriva { $place }.
story-pushed = { $player } arretra per la spinta e finisce { $place }.
story-renewed = { $player } rimescola le sue carte di combattimento.
story-truce-offered = { $player } offre una tregua.
story-truce-refused = { $player } rifiuta la tregua.
story-end-beaten = { $one } batte { $other }.
story-end-escaped = { $one } semina { $other }, e il combattimento finisce.
story-end-outrun = { $one } è ormai irraggiungibile per { $other }, e il combattimento finisce.
story-end-truce = { $one } e { $other } si accordano per una tregua.
story-end-stalemate = { $one } e { $other } non concludono nulla e lasciano perdere.
story-end-both-down = { $one } e { $other } crollano insieme.
story-loot-goods = { $one } prende { $things } a { $other }.
story-loot-cash = { $one } prende { $dollars } $ a { $other }.
story-loot-thing = { $one } prende { $things } a { $other }.
story-loot-card = { $one } prende una carta a { $other }: { $things }.
story-loot-hand = { $one } soffia un aiutante a { $other }: { $things }.
story-loot-mount = { $one } se ne va sulla cavalcatura di { $other }: { $things }.
story-loot-jail = { $one } consegna { $other } alla giustizia{ $dollars ->
        [0] {""}
       *[other] , e intasca { $dollars } $ di cauzione
    }.
story-loot-spare = { $one } non prende nulla a { $other }.

story-won-goal = { $players } vince!
story-won-last-day = L’ultimo giorno è finito, e { $players } vince con il punteggio migliore!
story-won-brawl = { $players } vince la rissa, e la partita!
story-won-shared = { $players } condividono la vittoria!

## Jail, and the supply

story-worked-off = { $player } non può pagare la cauzione, e la sconta lavorando: 1 grinta.
story-returned = { $player } butta { $things }.
