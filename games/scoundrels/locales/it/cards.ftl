scoundrel = { $job } { FORM($trait, GENDER($job)) }
safe = { $zone } { $letter }
card-rules = { $timing }: { $effects }
card-offer = **{ $name }** ({ cost }{ tech }). { $rules }
cost = { $cost ->
    [0] gratis
   *[other] { $cost } $
}
tech = { $tech ->
    [0] {""}
    [one] , vale 1 punto
   *[other] , vale { $tech } punti
}
slot-empty = Nessuna capacità propria.

## When a card is used

when-slot = Con lo slot { $slots }
when-any-slot = Con qualsiasi slot
when-eager = { $moment }, e una volta all’ingaggio
when-zero = Quando giochi il tuo 0 a faccia in su
when-arrow = { $count ->
    [4] Dopo che usi una canaglia adiacente
   *[other] Dopo che usi la canaglia { $sides }
}
side-left = alla sua sinistra
side-right = alla sua destra
side-above = sopra questa
side-below = sotto questa
when-hired = Una volta, all’ingaggio
when-start = All’inizio del tuo turno
when-end = Alla fine del tuo turno
when-dusk = Alla fine della giornata
when-gained-reputation = Dopo che ottieni reputazione
when-lost-reputation = Dopo che perdi reputazione
when-earned = Dopo che un’altra canaglia ti frutta dollari
when-scouted = Dopo che esplori una cassaforte
when-fibbed = Dopo che metti su una cassaforte un numero assente dalla sua zona
when-recruited = Dopo che ingaggi un’altra canaglia
when-stole = Dopo che rubi una cassaforte
when-rival-stole = Dopo che un avversario ruba una cassaforte
when-abandoned = Dopo che abbandoni una cassaforte
when-office = Dopo che usi l’Ufficio dello Sceriffo
when-suspected = Dopo che qualcuno sospetta di una tua carta
when-suspecting = Dopo che sospetti di una carta
when-jailed = Dopo che un tuo scagnozzo va in prigione
when-if = { $moment }, se { $condition }
needs = Solo se { $condition }.
if-broke = hai 0 $
if-behind = un avversario ha più casseforti di te
if-clean = non hai nessuno in prigione
if-jailed = hai qualcuno in prigione
if-poorer = un avversario ha più dollari di te
if-respected = nessuno ha più reputazione di te
if-watched = c’è uno scagnozzo su una tua carta
if-trusted = non ci sono scagnozzi sulle tue carte
if-watching = hai uno scagnozzo su una carta
if-copying = oggi l’ha già usato un avversario
if-rising = è il tuo più alto di oggi (l’A vale 1)
if-alone = nessuno della tua banda ha agito nel turno
not-at-dusk = A fine giornata le carte giocate non si toccano.

## Prices and modifier icons

price-money = Paga { $amount } $.
price-reputation = Perdi { $amount } reputazione.
price-mark = Riprendi un tuo gettone.
price-hand = Mostra la mano a tutti.
price-henchman = Manda in prigione { $amount ->
    [one] un tuo scagnozzo
   *[other] { $amount } tuoi scagnozzi
}.
price-discard = Poi scarta questa canaglia.
icon-bonus = Incassa { $amount } $ di bonus.
icon-twice = Puoi farlo due volte.

## Effects

safes-town = { $count ->
    [one] una cassaforte
   *[other] { $count } casseforti
}
safes-zone = { safes-town } { FORM($zone, "within") }
safes-unmarked = { safes-town } senza gettoni
safes-own-mark = { safes-town } con un tuo gettone
safes-rival-mark = { safes-town } con un gettone avversario
safes-unused = { $count ->
    [one] una cassaforte inutilizzata
   *[other] { $count } casseforti inutilizzate
}
safes-yours = { safes-town } che hai rubato
safes-rivals = { $count ->
    [one] una cassaforte rubata
   *[other] { $count } casseforti rubate
} da un avversario

do-gain = Ottieni { $amount } $.
do-gain-per-played = Ottieni { $amount } $ per ogni carta che hai giocato oggi.
do-gain-per-safes = Ottieni { $amount } $ per ogni cassaforte che possiedi.
do-gain-per-gang = Ottieni { $amount } $ per ogni canaglia della tua banda.
do-gain-per-free = Ottieni { $amount } $ per ogni tuo scagnozzo libero.
do-gain-per-jailed = Ottieni { $amount } $ per ogni scagnozzo avversario in prigione.
do-gain-per-marks = Ottieni { $amount } $ per ogni tuo gettone, su tutte le casseforti.
do-gain-per-suspicions = Ottieni { $amount } $ per ogni scagnozzo sulle tue carte.
do-rob = Prendi { $amount } $ a un avversario.
do-rob-each = Prendi { $amount } $ a ogni avversario.
do-rob-half = Prendi a un avversario metà dei suoi dollari, arrotondando per eccesso.
do-repute = Ottieni { $amount } reputazione.
do-smear = Un avversario perde { $amount } reputazione.
do-upstage = Prendi 1 reputazione a un avversario che ne ha di più.
do-scout = Esplora e contrassegna { $safes }.
do-look = Guarda in { $safes }.
do-mark = Contrassegna { $safes }.
do-erase = Puoi togliere un gettone da qualsiasi cassaforte.
do-flip = Puoi girare un gettone qualsiasi.
do-rebrand = Puoi spostare un gettone da una cassaforte in una zona a una tua.
do-assay = Puoi rivelare una cassaforte con gettoni altrui: se falsi, costano 1 reputazione.
do-steal = Ruba { $safes }.
do-mark-steal = Contrassegna { $safes } senza guardarci dentro, poi rubala.
do-peek = Guarda una carta giocata a faccia in giù.
do-read = Guarda la mano di un avversario.
do-foresee = Guarda la prima carta di un mazzo da poker. Puoi mescolare quel mazzo.
do-gamble = Mostra la prima carta del tuo mazzo: con un 5 o un 6 vinci { $amount } $. Rimescolala nel mazzo.
do-draw = { $amount ->
    [one] Pesca una carta da poker.
   *[other] Pesca { $amount } carte da poker.
}
do-switch = Puoi scambiare in segreto una tua carta a faccia in giù con una che hai in mano.
do-testify = Rivela una tua carta a faccia in giù. Se non è un bluff, ottieni { $amount } reputazione.
do-foretell = Indovina una carta avversaria non sospettata: vera (+{ $amount } $) o bluff (+1 reputazione).
do-flaunt = Puoi rivelare un tuo bluff di oggi sfuggito ai sospetti, per rubare una cassaforte.
do-judge = Puoi giudicare subito una carta sospettata. Se vinci, ottieni 1 reputazione in più.
do-jail = Imprigiona uno scagnozzo avversario libero.
do-dilemma = Ogni avversario manda in prigione un suo scagnozzo libero o perde 1 reputazione.
do-free = { $amount ->
    [one] Libera un tuo scagnozzo.
   *[other] Libera { $amount } tuoi scagnozzi.
}
do-brainwash = Libera uno scagnozzo di chiunque. Puoi metterlo sulla carta di un avversario.
do-accuse = Puoi sospettare di qualsiasi carta giocata oggi.
do-recall = Puoi riprendere un tuo scagnozzo da una carta.
do-lure = Puoi spostare gli scagnozzi da una tua carta a un’altra, coperta e libera.
do-pardon = Puoi liberare uno scagnozzo. Se è di un avversario, ottieni 1 reputazione.
do-burn = Elimina dal gioco tutti gli scagnozzi che si trovano su una carta.
do-office = Vendi informazioni, paga la cauzione o corrompi, come nell’Ufficio dello Sceriffo.
do-evict = Scarta un’altra canaglia dal Saloon e incassane il costo.
do-sell = Scarta un’altra tua canaglia per ottenere { $amount } $.
do-swap-jobs = Scambia i lavori tra un’altra tua canaglia e una del Saloon.
do-swap-traits = Scambia i tratti tra una tua canaglia e una del Saloon.
do-swap-own-job = Scambia questo lavoro con quello di una canaglia del Saloon o di qualsiasi banda.
do-hire-saloon = Puoi ingaggiare una canaglia del Saloon, a prezzo pieno.
do-hire-discard = Puoi ingaggiare la canaglia in cima agli scarti, a prezzo pieno.
do-use-gang = Usa un’altra tua canaglia.
do-use-saloon = Usa una canaglia del Saloon.
do-use-rival = Usa una canaglia avversaria, purché non si scarti.
do-hire-rival = Puoi ingaggiare una canaglia avversaria, pagando al suo capo il costo più { $amount } $.
do-use-discard = Usa la canaglia in cima agli scarti, poi mettila in fondo.
gist-scout = Esplora
gist-steal = Ruba
gist-gain = +{ $amount } $
gist-none = Banda
gist-zero = Scoperto
gist-other = Capacità
when-never = Mai senza aiuto, perché richiede 0 $ e poi un pagamento
gist-idle = Niente
