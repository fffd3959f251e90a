kind-gun = arma
kind-item = oggetto
kind-safe = cassaforte
kind-mystery = cassaforte misteriosa
kind-home = locanda
kind-character = personaggio

## Cards to look up

card-gun =
    Le facce del suo dado: { $faces }. Quest’arma serve per rubare, duellare o difenderti, e nelle rapine e nella sparatoria.
    Le sue probabilità di vincere, rilanciando in caso di pareggio: { $odds }.
    { $count ->
        [0] Non compare su nessuna carta.
        [one] Compare su 1 carta: { $items }.
       *[other] Compare su { $count } carte: { $items }.
    }
card-gun-odds = { $percent }% contro { FORM($gun, "indefinite") }
card-gun-item = { $count } con l’oggetto { $item }

in-the-deck = { $count ->
    [one] Compare su 1 carta.
   *[other] Compare su { $count } carte.
}
card-horse = Nel tuo turno, spostati con le tue casseforti in un’altra locanda in cui c’è posto. { in-the-deck }
card-duster = Nel tuo turno, pesca 4 carte, poi scartane 3 coperte. { in-the-deck }
card-stetson = Nel tuo turno, guarda dentro due casseforti coperte che non siano tue. Tutti vedono quali, ma solo tu ne vedi il contenuto. Nell’edizione pubblicata, in 2 o 3, ne guardi una sola. { in-the-deck }
card-holster =
    Quando combattono altri due, prestala a uno di loro: il dado dell’arma sulla sua carta si somma al tiro. Chi ne riceve in offerta deve usarne una, e una sola. Non serve nelle rapine né nella sparatoria.
    In due, invece, la metti su una cassaforte nel tuo turno, per la prossima difesa di quella cassaforte. Nell’edizione pubblicata vale anche in tre, e puoi pure farla indossare a chiunque per il suo prossimo duello.
    { in-the-deck }

in-the-box = { $count ->
    [one] Di questa cassaforte c’è una sola copia, che può essere rimasta nella scatola.
   *[other] Di questa cassaforte ci sono { $count } copie, e alcune possono essere rimaste nella scatola.
}
card-safe-gold = Aggiunge { $gold } Oro alla tua locanda quando si aprono le casseforti. La locanda più ricca va alla sparatoria. { in-the-box }
card-safe-gun = Aggiunge un dado { $gun } ({ $faces }) a ogni tuo tiro nella sparatoria. Non vale oro, e prima non serve a nulla. { in-the-box }
card-safe-badge = Dopo l’ultimo round si chiamano i distintivi, e questo è il numero { $call }. Se in quel momento ce l’hai tu, lo scopri e giochi un turno extra. Finché non viene chiamato, te lo possono rubare. { in-the-box }
card-safe-sarsaparilla = La tua migliore arma da sparatoria si inceppa. Se non ne hai, non succede nulla.
card-safe-cash = Si chiama dopo i distintivi. Vai alla sparatoria, qualunque sia l’oro della tua squadra. Il resto della squadra non viene con te.
card-safe-dagger = Si chiama dopo i distintivi, e devi scegliere. Impugnalo: −{ $gold } Oro, e sommi un dado { $gun } a ogni tiro della sparatoria. Oppure vendilo: +{ $gold } Oro, e sottrai quel dado.
card-safe-explosives = Si chiamano dopo i distintivi. Devi far saltare una cassaforte coperta altrui, che esce dal gioco senza essere aperta.
card-safe-poker = A ogni tiro della sparatoria lanci un dado { $gun } ({ $faces }). Con 2 o più, sommi un secondo tiro dell’arma che hai giocato. Con 0 o 1, lo sottrai.

card-home = I suoi ospiti fanno squadra, e alla fine sommano il loro oro. Ha 2 posti (3 da 6 a 8 giocatori, 4 in 9). Ci entri con un Cavallo se c’è posto, o battendo a duello un ospite.
card-character = Solo un nome: i personaggi non hanno poteri.

## Advice for a first game

tip-pass = L’oro passato alla tua squadra conta ancora per lei. Un’arma da sparatoria aiuta solo chi la possiede.
tip-stock = Potrai rubargliela o trasferirti da lui, ma può farlo anche chi gioca contro di te. I suoi distintivi non hanno effetto.
tip-play = Ogni arma tira il dado sulla sua carta. Hai dubbi? Deruba un rivale con un’arma forte. Finisci nella squadra più ricca.
tip-target = Ogni colonna è una squadra. Le casseforti grigie sono chiuse, e un punto interrogativo mostra ciò che hai visto, da qualche parte in quella fila.
tip-peek = Ciò che vedi resta certo finché chi ha quella cassaforte non ne vince un’altra, e le mescola.
tip-defend = Le probabilità contano le Fondine già offerte. La carta viene rimpiazzata: posta bassa, arma debole.
tip-holster = L’oro della tua squadra è anche tuo, ma le sue armi punteranno su di te. Una Fondina usata viene rimpiazzata.
tip-lend = Tutti vedono subito la tua offerta. Chi combatte usa la Fondina più forte fra quelle offerte, e restituisce le altre.
tip-accept = L’arma più forte aggiunge di più. Chi te l’ha prestata deve pescare una nuova carta, che potrebbe essere peggiore.
tip-heist = Vince solo il tiro più alto. Se il bottino non ti interessa, liberati dell’arma più debole.
tip-receiver = Dai l’oro a chi è in squadra con te: conterà ancora per la squadra.
tip-give = L’oro dato a chi è in squadra con te conta ancora per la squadra. Un’arma può ritorcersi contro di te.
tip-banish = Si porta via le sue casseforti, quindi il suo oro conterà per la squadra in cui entra.
tip-discard = Le carte che hai in mano alla fine sono le tue armi nella sparatoria. Tieni le più forti.
tip-dagger = Vendilo se alla tua squadra manca oro. Impugnalo se pensi di arrivare comunque alla sparatoria.
tip-blast = Fai saltare l’oro di una squadra rivale, o l’arma da sparatoria di chi è in squadra con te.
tip-shoot = Hai due vite. Riprendi le carte solo quando le hai giocate tutte.
