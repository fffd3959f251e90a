rules-goal =
    Un viaggiatore del futuro ha lasciato in giro per la città casseforti piene di congegni. Vince chi ha più **punti tecnologia** (in breve, punti) alla fine dell’ultima giornata. Giochi quattro turni al giorno.
    Conti le casseforti che hai rubato, 1 punto per ogni gettone che ne indica il vero valore, i punti delle tue canaglie e la tua reputazione: da { $lowest } a { $highest }, vale { $track }.
    A pari punti vince chi ha più dollari, poi chi ha giocato il turno più recente.
    .title = Lo scopo
rules-turn =
    Inizi con { $starting_money } $. Il tuo mazzo contiene 0, A, 2, 3, 4, 5 e 6, e ogni giorno hai in mano quattro di queste carte.
    {"**"}1. Gioca una carta** a faccia in giù in uno slot vuoto. Se non corrisponde allo slot, è un bluff. Lo 0 non corrisponde a nessuno.
    {"**"}2. Usa la capacità dello slot** e le tue canaglie con quel numero, nell’ordine che vuoi. Puoi saltare quelle che non ti servono.
    { $slots }
    {"**"}3. Ingaggia una canaglia, o vai dallo Sceriffo.** La visita fa scartare la canaglia che è nel Saloon da più tempo. Poi, a scelta: ottieni { $information } $; liberi uno o due scagnozzi, con { $bail } $ di cauzione l’uno; oppure, nell’ultima giornata, paghi { $bribe } $ per rubare una cassaforte.
    .title = Il tuo turno
rules-suspicion =
    Hai tre scagnozzi, e uno inizia in prigione. In qualsiasi momento del turno di un avversario, **Sospetta** ne manda uno libero sulla carta che ha giocato.
    A fine giornata si rivelano le carte sospette. Chi ha bluffato perde 1 reputazione, e chi ha sospettato ne ottiene 1 e riprende lo scagnozzo. Se la carta era vera, gli scagnozzi vanno in prigione. Le altre carte restano segrete fino al termine della partita.
    Poi le carte del giorno vanno **sotto** il loro mazzo, quindi le prime ad arrivare sono le tre che non hai pescato. Chi dichiara lo stesso numero per due giorni di fila spesso mente.
    Chi ha la reputazione migliore decide chi inizia la giornata seguente. In caso di parità, l’ordine resta lo stesso.
    .title = Il sospetto
rules-safes =
    Ogni zona ospita cinque delle sue sei casseforti. La sesta è messa da parte, inutilizzata. { $zones }.
    Per **esplorare** una cassaforte, guardaci dentro e contrassegnala con uno dei tuoi { $marks } gettoni, scegliendo un numero tra quelli che ti restano. Se li hai finiti puoi spostarne uno, ma non dalla cassaforte di un avversario.
    Per **rubare** una cassaforte, prendila da una zona con tutti i suoi gettoni. Nessuno può portartela via. Puoi tenerne una nella giornata 1, due nella giornata 2 e tre nella giornata 3. Oltre il limite, guardi in quella nuova e ne abbandoni una a scelta.
    .title = Le casseforti
rules-scoundrels =
    Una canaglia è fatta di un **tratto**, che dice quando agisce, e di un **lavoro**, che dice che cosa fa. Ognuna funziona una volta in ogni turno, tuo o altrui, e una volta a fine giornata. Se la usi, paghi tutto il prezzo della capacità e fai tutto quello che puoi.
    La tua banda ha cinque caselle: tre in alto e due in basso. Quando ingaggi puoi riorganizzarla. Se è al completo, scarti qualcuno. Una canaglia che agisce «all’ingaggio» non occupa caselle e viene scartata subito.
    Quando una canaglia ne usa un’altra, di quest’ultima si ignorano la tempistica, il bonus e il secondo uso, ma non il prezzo della capacità. A fine giornata nessuna capacità può toccare una carta giocata o gli scagnozzi che ci sono sopra.
    .title = Le canaglie
rules-options =
    {"**"}Tre giornate** è la partita estesa. Con le **carte strategia**, ogni leader sceglie in segreto uno tra due poteri, che funziona una volta in ogni turno, suo o altrui.
    Il **sospetto tardivo** è la nostra regola della casa per le partite lente. Nessun turno aspetta nessuno, e puoi sospettare di una carta fino alla prima mossa del tuo turno successivo. Per le ultime carte della giornata hai tempo finché non passi.
    .title = Le opzioni
rules-ours =
    Le nostre copie del regolamento non mostrano quasi nessuna carta. Negli elenchi che seguono, una carta segnata con † è { source-reconstructed }, e una segnata con ‡ è { source-original }. Tutti i costi, e l’ordine in cui arrivano le carte, sono nostri.
    Lo sono anche i valori del Deposito e del Laboratorio, quanto vale la reputazione, l’assortimento dei gettoni e la disposizione di una banda. La somma dello slot 4 viene da una recensione pubblicata.
    .title = Che cosa è nostro

rules-slot = - Slot { $slot }: { $rules }
rules-zone = { $zone }: { $values }
rules-timing = { $timing }.
rules-tech = Vale { $tech ->
    [one] 1 punto
   *[other] { $tech } punti
} tecnologia.
rules-card = **{ $name }**{ $source ->
    [reconstructed] †
    [original] ‡
   *[rulebook] {""}
}: { $rules }
rules-jobs-green = Lavori di inizio partita
rules-jobs-purple = Lavori di metà partita
rules-jobs-black = Lavori di fine partita
rules-traits-1 = Tratti di inizio partita
rules-traits-2 = Tratti di fine partita
rules-strategies = Carte strategia
leader-cards = Carte strategia, se sono in gioco: { $cards }
