## A turn

ask-strategy = **Quale potere prendi?** Lo tieni per tutta la partita.
ask-play = **In quale slot giochi una carta?**
ask-use-start = Prima di giocare una carta: **usi una capacità?**
ask-use-slot = { $count ->
    [one] **Usi questa capacità?**
   *[other] **Quale usi adesso?** Ognuna vale una volta.
}
ask-use-end = Prima di finire il turno: **usi una capacità?**
ask-use-reaction = Una tua carta si attiva. **La usi?**
ask-use-hired = Questa canaglia agisce una volta, subito, e poi se ne va. **La usi?**
ask-again = **La usi una seconda volta?**
ask-using = { $card }: { $question }
ask-hire = **Ingaggi una canaglia o vai dallo Sceriffo?**
ask-place = **Dove metti la nuova canaglia?** Le caselle contano solo per le canaglie che agiscono dopo una vicina.
ask-place-full = La tua banda è al completo. **Chi scarti?** La nuova canaglia prende il suo posto.
ask-rearrange = **Chi sposti o scambi di posto?** Dopo sistemerai la nuova canaglia.
ask-rearrange-only = Questa canaglia non occupa caselle, ma ogni ingaggio ti permette di riorganizzare la banda. **Sposti qualcuno?**
ask-office = **Che cosa fai dallo Sceriffo?**
ask-bail = **Di chi sono gli scagnozzi che liberi?**
ask-first = Hai la reputazione migliore. **Chi inizia la nuova giornata?**
ask-order = Più persone possono reagire insieme, e l’ultimo turno è stato il tuo. **A chi tocca?**

## Safes

ask-scout = **Quale cassaforte esplori?** Solo tu ne vedrai il valore.
ask-number = { $safe } vale **{ $value }**. **Quale gettone mostri agli altri?** Se è esatto aggiunge 1 punto alla cassaforte. Se è falso, inganna.
ask-number-blind = Non hai guardato nella cassaforte { $safe }. **Con quale numero la contrassegni?** Se indovini, vale 1 punto in più.
ask-move-mark = Tutti i tuoi gettoni sono sulle casseforti. **Ne sposti uno sulla cassaforte { $safe }?** Puoi anche girarlo.
ask-steal = **Quale cassaforte rubi?** Dà punti pari al suo valore, più 1 per ogni gettone esatto.
ask-mark-steal = **Quale cassaforte contrassegni e poi rubi?**
ask-at-limit = Sei al limite di oggi: poi ne abbandoni una.
ask-abandon = Oggi puoi tenere solo { $limit ->
    [one] una cassaforte
   *[other] { $limit } casseforti
}. **Quale abbandoni?**
ask-look = { $count ->
    [one] **In quale cassaforte guardi?**
   *[other] **In quali { $count } casseforti guardi?**
} Non metti gettoni.
ask-mark = **Quale cassaforte contrassegni?** Con un gettone esatto vale 1 punto in più.
ask-erase = **Quale gettone togli?** Torna a chi l’ha messo.
ask-spend-mark = **Quale dei tuoi gettoni riprendi?**
ask-flip = **Quale gettone giri?** Le facce sono 2 e 3, 4 e 5, 6 e 7.
ask-rebrand = **Quale gettone sposti su una tua cassaforte?** Se è esatto vale 1 punto.
ask-onto = **Su quale tua cassaforte va il { $number }?**
ask-assay = **Quale cassaforte mostri a tutti?** Un avversario che vi ha mentito perde 1 reputazione.

## Suspicion

stakes = Se hai ragione, ottieni 1 reputazione e chi bluffa ne perde 1. Altrimenti il tuo scagnozzo va in prigione.
ask-suspect = **È un bluff?** { stakes }
ask-warning = Un tuo scagnozzo sta per finire in prigione. **Prima ne mandi uno su quella carta?**
ask-last-call = **Ultima occasione: c’è un bluff?** { stakes }
clue-seen = L’hai vista: è il suo { $card }.
clue-elsewhere = Hai visto il suo { $card } nello slot { $slot }.
clue-hand = Quello che hai visto della sua mano lo esclude.
clue-shown = Ha giocato il suo { $card } ieri, e poche carte tornano.
clue-claimed = Stessa dichiarazione di ieri, e poche carte tornano.
refuse-late = Troppo tardi: si può sospettare di una carta solo nel turno in cui viene giocata.
refuse-late-slow = Troppo tardi per quel pulsante: puoi sospettare di una carta fino alla prima mossa del tuo turno successivo. Per le ultime carte della giornata c’è un’occasione a parte.
refuse-warned = Hai già una domanda in sospeso su quella carta. Premi **Prima sospetta** o **Passa**.
refuse-own-card = Non puoi sospettare di una tua carta.
refuse-repeated = Hai già uno scagnozzo su quella carta.
refuse-answered = Hai già detto la tua su quella carta.
refuse-face-up = Ora quella carta è a faccia in su: non c’è niente da sospettare.
refuse-no-henchman = Non hai scagnozzi liberi. Nel tuo turno puoi pagare la cauzione nell’Ufficio dello Sceriffo.

## Abilities

ask-rob = **A chi prendi i dollari?**
ask-rob-half = **A chi prendi metà dei dollari?**
ask-smear = **Chi perde reputazione?**
ask-jail = **Di chi è lo scagnozzo che mandi in prigione?**
ask-dilemma = { $player } ti costringe a scegliere. **Mandi in prigione uno scagnozzo o perdi 1 reputazione?**
ask-brainwash = **Di chi è lo scagnozzo che liberi?**
ask-plant = Lo scagnozzo è di { $player }. **Lo metti su una carta?** Conta come un suo sospetto.
ask-accuse = **Di quale carta sospetti?**
ask-recall = **Riprendi un tuo scagnozzo da una carta?**
ask-burn = **Da quale carta elimini per sempre gli scagnozzi?** La carta non sarà più sospetta.
ask-peek = **Quale carta guardi?**
ask-read = **Di chi guardi la mano?**
ask-foresee = **Di quale mazzo guardi la prima carta?**
ask-shuffle = In cima al mazzo { whose } c’è la carta **{ $card }**. **Mescoli quel mazzo?**
ask-switch = **Quale delle tue carte riprendi?** Puoi rimettere la stessa.
ask-replace = **Quale carta metti nello slot { $slot }?** Nessuno saprà se è cambiata.
ask-testify = **Quale delle tue carte riveli?** Una carta vera dà reputazione.
ask-foretell = **Quale carta provi a indovinare?**
ask-call = **È vero o è un bluff { whose-card }?** Sbagliare non costa nulla.
ask-flaunt = **Quale delle tue carte riveli?** Un bluff ti fa rubare una cassaforte.
ask-judge = **Quale carta giudichi?** Ottieni 1 reputazione in più per una tua carta vera, o un bluff di cui sospetti.
ask-lure = **Da quale tua carta distogli gli scagnozzi?**
ask-decoy = **Verso quale carta?** Se è vera, a fine giornata vanno in prigione.
ask-pardon = **Di chi è lo scagnozzo che liberi?** Quello di un avversario ti dà 1 reputazione.
ask-upstage = **A chi prendi 1 reputazione?**
ask-evict = **Chi butti fuori dal Saloon?** Ne incassi il costo.
ask-sell = **Quale delle tue canaglie scarti?**
ask-swap-jobs = **Scambia un lavoro con il Saloon: quale?**
ask-swap-traits = **Scambia un tratto con il Saloon: quale?**
ask-swap-own-job = **A chi prendi il lavoro in cambio di questo?**
ask-hire-saloon = **Ingaggi una di queste canaglie?**
ask-hire-discard = **Ingaggi questa canaglia dagli scarti?**
ask-use-gang = **Quale delle tue canaglie usi?**
ask-use-rival = **Quale canaglia avversaria usi?**
ask-hire-rival = **Ingaggi una di queste?** I dollari vanno al suo capo.
ask-use-saloon = **Quale canaglia del Saloon usi?**

## Choices

choice-none = No, grazie
choice-true = { $card } nello slot { $slot }: { $gist } (vero)
choice-bluff = { $card } nello slot { $slot }: { $gist } (bluff)
choice-also = { $rules } In più: { $cards }.
choice-zero = Il tuo 0, a faccia in su
    .detail = Nessuno può sospettarne. Attiva: { $cards }.
choice-owned = { $name } ({ $player })
choice-use-all = Usale tutte
    .detail = Ti danno soltanto dollari.
choice-use-done = Salta
choice-again-again = Usala di nuovo
choice-again-done = Una volta basta
choice-hire = { $name }, { cost }
choice-sheriff = Sceriffo: +{ $amount } $
    .detail = Vendi informazioni. L’ultima canaglia dell’elenco se ne va.
choice-follows = Agirà dopo { $names }.
choice-follows-later = Agirà dopo la canaglia che metterai { $spaces }.
choice-follows-nobody = Qui non ha vicine che possano attivarla.
choice-leads = Attiverà { $names }.
choice-place-none = Scarta la nuova canaglia
choice-place-rearrange = Prima riorganizza
choice-rearrange-none = Lasciale come sono
choice-trade = { $name } ↔ { $other }
choice-move = { $name } → { $space }
choice-information = Prendi { $amount } $
    .detail = Vendi informazioni.
choice-own-bail = Libera { $count ->
    [one] 1 tuo scagnozzo
   *[other] { $count } tuoi scagnozzi
} ({ $amount } $)
    .detail = Uno scagnozzo libero ti permette di sospettare di una carta.
choice-office-bail-others = Libera per un rivale
choice-bail = { $players } ({ $amount } $)
choice-bribe = Corrompi ({ $amount } $): ruba { $safe }
choice-known = Hai visto che vale { $value }.
choice-unknown = Può valere { $values }.
choice-marked = { $worth } { $count ->
    [one] Gettone
   *[other] Gettoni
}: { $marks }.
choice-mark-by = { $number } di { $player }
marks-left = { $left ->
    [one] Ti resta 1 gettone
   *[other] Ti restano { $left } gettoni
} { $low }/{ $high }.
choice-mark-true = { $number } (esatto)
    .detail = { marks-left }
choice-mark-false = { $number }
    .detail = { marks-left }
choice-mark-guess = { $number }
    .detail = { marks-left }
choice-lift = Il { $number } { whose } su { $safe }
choice-flip = { $safe }: { $number } → { $other }
choice-call-true = È vero
choice-call-bluff = È un bluff
choice-held = Cassaforte rubata da { $player }
choice-player = { $money } $, reputazione { $reputation }, { henchmen }
choice-spot = Slot { $slot } { whose }
choice-is = È la carta { $card }.
choice-suspected = Sospettata da { $players }.
choice-suspect = Sospetta { $slot ->
    [A] dell’A
   *[other] del { $slot }
} { whose }
choice-warning-suspect = Prima sospetta
choice-pass = Passa
choice-dilemma-henchman = Manda in prigione uno scagnozzo
choice-dilemma-reputation = Perdi 1 reputazione
choice-shuffle-leave = Lasciala in cima
choice-shuffle-shuffle = Mescola il mazzo
ask-window = Sarà un bluff { whose-card }?{ $first ->
    [yes] {" "}Se sì: +1 reputazione. Se no: scagnozzo in prigione.
   *[no] {""}
}
choice-safe = { $safe }, vale { $value }
step-slot = { $slot }: { $gist }
step-card = Slot { $slot }: { $rules }
    {"**"}Quale carta ci metti, coperta?** Un bluff sospettato costa 1 reputazione.
step-allies = Attiva { $cards }.
step-true = { $card } (vero)
step-bluff = { $card } (bluff)
step-safe = **Quale cassaforte { FORM($zone, "within") }?**
step-mark = **Quale gettone?**
step-played = **Quale carta?**
step-space = **Dove?**
step-swap = **Con quale canaglia?**
step-scoundrel = **Quale canaglia?**
step-saloon = Saloon
step-bribe = Corrompi, { $amount } $: { $zone }
step-bail = Liberane { $count } ({ $amount } $)
ask-showing = Si sta per rivelare { whose-card }. **È un bluff?** { stakes }
choice-own-true = Slot { $slot } (vero)
choice-own-bluff = Slot { $slot } (bluff)
choice-bail-or-bribe = { $bribing ->
    [yes] Cauzione o tangente…
   *[no] Cauzione…
}
    .detail = Vai dallo Sceriffo e scegli lì.
