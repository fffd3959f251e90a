## Looking up a card

kind-job = lavoro
kind-trait = tratto
kind-strategy = carta strategia
kind-leader = leader
kind-zone = zona
kind-slot = slot
card-job =
    { $rules }
    Il lavoro è la metà di una canaglia che dice che cosa fa. Il tratto dice quando. { $colour ->
        [green] Questo arriva a inizio partita.
        [purple] Questo arriva a metà partita.
       *[black] Questo arriva verso la fine della partita.
    }{ $holes ->
        [0] {""}
       *[other] {" "}Riduce di { $holes } $ il costo del tratto.
    }
card-trait =
    { $rules }
    Il tratto è la metà di una canaglia che dice quando agisce. Il lavoro dice che cosa fa. Questo costa { $cost } $, meno l’eventuale sconto del lavoro. { $level ->
        [1] Arriva a inizio partita.
       *[2] Arriva verso la fine della partita.
    }
card-strategy =
    { $rules }
    { $leader } può sceglierla in una partita con le carte strategia. Funziona una volta in ogni turno, tuo o altrui, e non è una canaglia.
card-leader = Tutti i leader si giocano allo stesso modo, tranne che in una partita con le carte strategia. In quel caso, qui la scelta è tra { $cards }.
card-zone = Le sue sei casseforti valgono { $values }. Cinque sono lì da esplorare e rubare, e una viene messa da parte senza che nessuno la veda.
card-slot =
    { $rules }
    Gioca qui una carta qualsiasi, una volta al giorno. Attiva anche le tue canaglie che agiscono con lo slot { $slot }.
    .name = Slot { $slot }

## The recap

recap-got-away = Giornata { $day }: { $player } ha spacciato il suo { $card } per un { $slot }, e l’ha fatta franca.
recap-caught = Giornata { $day }: { $player } ha provato a spacciare il suo { $card } per un { $slot }, un bluff scoperto da { $accusers }.
recap-false-mark = Giornata { $day }: { $liar } ha messo un { $number } sulla cassaforte { $safe }, sapendo che valeva { $value }.
recap-lured = Giornata { $day }: { $player } ha abboccato al { $number } di { $liar } e ha rubato la cassaforte { $safe }, che valeva { $value }.

## One line of advice for each kind of decision

tip-strategy = Prendi quella che pensi di usare più spesso. Per una prima partita vanno bene entrambe.
tip-play = Uno slot funziona con qualsiasi carta. Esplora una cassaforte, poi rubane una ogni giornata, anche bluffando.
tip-use = Le capacità sono facoltative, ma quasi sempre conviene usarle. Incassa ed esplora prima di rubare.
tip-again = Il secondo uso ha lo stesso prezzo del primo.
tip-hire = Una canaglia resta con te e agisce ogni volta che arriva il suo momento. All’inizio, ingaggia quelle che agiscono spesso.
tip-place = Metti una canaglia che agisce dopo una vicina accanto a quella che usi di più.
tip-rearrange = La disposizione conta solo per le canaglie che agiscono dopo una vicina.
tip-office = Di solito si prendono i dollari. Paga la cauzione se non hai scagnozzi liberi e ci sono bluff da scoprire.
tip-bail = Lo scagnozzo di un avversario può sospettare anche di te: liberalo solo in cambio di qualcosa.
tip-first = Chi inizia sceglie le casseforti prima degli altri. Chi chiude vince a parità di punti e di dollari.
tip-order = Agisci prima tu, se potresti volere la stessa cassaforte o la stessa canaglia di qualcun altro.
tip-scout = I numeri piccoli sono i sei valori di una zona, di cui uno fuori gioco. Esplora dove differiscono di più.
tip-number = Di’ la verità su una cassaforte che vuoi rubare. Un numero alto su una cassaforte scarsa può fare da esca.
tip-move-mark = Sposta un gettone falso, o uno che sta su una cassaforte che non avrai mai.
tip-look = Potrai tornare più tardi a prendere una buona cassaforte, e nessun gettone dice agli altri che cosa hai visto.
tip-mark = Ogni gettone uguale al valore di una cassaforte dà 1 punto a chi la possiede alla fine.
tip-erase = Togliere un gettone esatto dalla cassaforte di un avversario gli costa 1 punto.
tip-spend-mark = Riprendi un gettone falso, o su una cassaforte che non avrai mai.
tip-flip = Rendi esatto un gettone di una tua cassaforte, o falsane uno di un avversario.
tip-rebrand = Cerca un gettone pari al valore di una tua cassaforte. Chi l’ha messo vedrà dentro.
tip-onto = Scegli la cassaforte che ha il valore del gettone.
tip-assay = Un gettone su una cassaforte che il suo autore ha lasciato lì è spesso una bugia.
tip-steal = Una cassaforte qualsiasi è meglio di niente, e potrai cambiarla più avanti. Il gettone di un avversario può mentire.
tip-mark-steal = Scegli una cassaforte che hai già visto: il tuo gettone sarà esatto di sicuro.
tip-abandon = Tieni più punti che puoi: il valore di ogni cassaforte, più 1 per ogni gettone esatto.
tip-suspect = Una carta diversa dal suo slot è un bluff. Ognuno ha in mano quattro delle sue sette carte: un 5 lo è spesso.
tip-warning = Se è il tuo ultimo scagnozzo libero, rischia meno sulla carta: se è un bluff, evita la prigione.
tip-last-call = Nell’ultima giornata uno scagnozzo in prigione non ti costa quasi nulla: sospetta pure.
tip-accuse = Cerca un numero che la stessa persona ha dichiarato anche ieri.
tip-plant = Metti un tuo scagnozzo su un probabile bluff, e quello di un avversario su una carta che sembra vera.
tip-brainwash = Liberare un tuo scagnozzo è la scelta più sicura.
tip-recall = Riprendilo se ora credi che la carta sia vera: a fine giornata andrebbe in prigione.
tip-burn = Bruciare gli scagnozzi su un tuo bluff ti salva la reputazione.
tip-jail = Un avversario senza scagnozzi liberi non può sospettare dei tuoi bluff.
tip-dilemma = La reputazione dà punti alla fine, mentre uno scagnozzo può uscire su cauzione.
tip-peek = Guarda una carta di cui puoi ancora sospettare. Le altre ti dicono solo che cosa non ha più in mano chi le ha giocate.
tip-read = Fino alla fine della giornata saprai quali sue dichiarazioni non possono essere vere.
tip-foresee = La carta in cima a un mazzo è la prima che verrà pescata domani.
tip-shuffle = Mescolare rimette in circolo le carte vecchie: la sua prossima mano sarà più difficile da indovinare.
tip-switch = Riprendi un bluff sospettato se hai in mano la carta vera: gli scagnozzi che ci sono sopra andranno in prigione.
tip-replace = La carta che corrisponde allo slot non teme sospetti.
tip-testify = Scegli una carta vera. Un bluff non frutta nulla.
tip-foretell = Scegli la carta su cui hai meno dubbi.
tip-call = Il primo giorno quasi tutte le dichiarazioni sono vere, poi meno.
tip-flaunt = Rivelare il bluff non costa reputazione. Una carta vera non ruba nulla.
tip-judge = Una tua carta vera vince di sicuro, e imprigiona subito chi l’accusa.
tip-lure = Distoglili da un bluff. Lasciali su una carta vera.
tip-decoy = Scegli una carta vera.
tip-pardon = La reputazione dà punti, ma lo scagnozzo liberato può scoprire il tuo prossimo bluff.
tip-upstage = Scegli chi è in testa.
tip-rob = Non puoi prendere a qualcuno più di quello che ha.
tip-rob-half = L’avversario più ricco è quello che rende di più.
tip-smear = Scegli chi è in testa. Il tavolo mostra quanto vale la reputazione di ognuno.
tip-evict = La più cara rende di più, e nessuno potrà più ingaggiarla dal Saloon.
tip-sell = Scarta quella che usi meno. I suoi punti tecnologia se ne vanno con lei.
tip-swap-jobs = Dai il lavoro più forte al tuo tratto con la tempistica migliore.
tip-swap-traits = Dai al tuo lavoro migliore un tratto che agisce spesso. Uno che agisce «all’ingaggio» non si attiverà mai nella tua banda.
tip-swap-own-job = Se prendi il lavoro migliore di un avversario, gli resta questo.
tip-hire-saloon = È un ingaggio in più: ingaggi o vai dallo Sceriffo come al solito.
tip-hire-discard = È un ingaggio in più: ingaggi o vai dallo Sceriffo come al solito.
tip-use-gang = La sua tempistica non conta, ma paghi comunque il prezzo della capacità.
tip-use-rival = Agisce per te e resta al suo capo. Paghi tu il prezzo della capacità.
tip-hire-rival = Una canaglia porta con sé i suoi punti: il suo capo perde quanto ottieni tu.
tip-use-saloon = Non serve ingaggiarla, ma paghi comunque l’eventuale prezzo della capacità.
kind-scoundrel = canaglia
card-scoundrel = { $rules }
    Costa { $cost } ${ tech }.
tally-bluffs-unpunished = { $count } { $count ->
    [one] bluff impunito
   *[other] bluff impuniti
}
tally-bluffs-caught = { $count } { $count ->
    [one] bluff fallito
   *[other] bluff falliti
}
tally-bluffs-called = { $count } { $count ->
    [one] bluff altrui smascherato
   *[other] bluff altrui smascherati
}
tally-safes-stolen = { $count } { $count ->
    [one] cassaforte rubata
   *[other] casseforti rubate
}
tally-scoundrels-hired = { $count } { $count ->
    [one] canaglia ingaggiata
   *[other] canaglie ingaggiate
}
tip-showing = Solo una carta vera dà reputazione a chi la mostra, quindi probabilmente lo è.
