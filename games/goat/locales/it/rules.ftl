rules-goal =
    Vince chi ha più denaro dopo 3 round (4 in due). Una moneta vale 1 $. I gettoni si tengono coperti, ed ecco quanto valgono: { $values }.
    Inizi con { $starting_coins } $ in monete e una bottiglia. A parità vince chi ha più monete, poi chi ha più gettoni; altrimenti la vittoria è condivisa.
    .title = Lo scopo
rules-offer =
    Hai 2 cappelli a round (3 in due), e ogni personaggio che ottieni te ne costa uno.
    Il mazziere ha { $hand } carte in mano. Ne offre una, coperta, a qualcuno che ha ancora un cappello, e dichiara che cos’è. Deve nominare una carta della sua mano, ma non per forza quella.
    Se **accetti**, la carta è tua. Se **rifiuti**, va al mazziere. Poi le altre carte passano al prossimo giocatore con un cappello, che ne pesca una e diventa il mazziere.
    .title = Un’offerta
rules-last =
    Quando un solo giocatore ha ancora cappelli, gli altri gli fanno un’offerta a turno, con tutto il mazzo in mano. Una carta rifiutata viene scartata. Quando le carte sono tante quanti i cappelli, non può più rifiutarle. Sarà il primo mazziere del round successivo.
    .title = L’ultimo giocatore
rules-town =
    A ogni round ciascun luogo riceve un gettone e, tranne il Saloon, delle monete. Ciò che nessuno prende si accumula. Due carte restano fuori dal round: una scoperta, che non è mai la Capra, e una coperta.
    Il **Bottegaio**, il **Banchiere**, la **Contadina** e il **Minatore** prendono subito i gettoni del loro luogo. Il **Monello**, la **Vedova**, il **Cowboy** e il **Cercatore** ne prendono le monete. La **Capra** non fa nulla.
    .title = La città
rules-saloon =
    Finiti tutti i cappelli, questi personaggi agiscono in ordine, che ti piaccia o no.
    1. Il **Bandito** uccide lo Sceriffo, anche se è tuo, per { $outlaw_bounty } $.
    2. Lo **Sceriffo** incassa { $sheriff_wage } $ e arresta il Ladro (+{ $thief_reward } $) e il Ciarlatano (+{ $charlatan_reward } $). Il loro bottino viene restituito.
    3. Il **Ladro** tiene i gettoni che ha rubato in un luogo entrando in gioco.
    4. Il **Ciarlatano** tiene la somma di { $swindle } $ che ha spillato agli avversari entrando in gioco.
    5. La **Cameriera** offre le bottiglie del Saloon ai tuoi avversari. Se il Baro è in gioco, poi peschi al posto suo.
    6. Il **Baro** pesca un gettone a caso da un avversario.
    .title = Il Saloon
rules-ours =
    La nostra copia del regolamento non ha immagini. Le monete che un luogo riceve le abbiamo decise noi, e il valore dei gettoni è ricostruito dagli indizi del testo. Il primo mazziere è estratto a sorte, e le monete non finiscono mai.
    .title = Che cosa è nostro
