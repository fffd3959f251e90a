## Prompts

day-grit = **Giorno { $day }.** Hai **{ $grit } di grinta**{ $steps ->
        [0] {""}
        [one] , e 1 passo gratis se ti muovi subito
       *[other] , e { $steps } passi gratis se ti muovi subito
    }.
day-place = Sei **{ $place }**, { $tile }.
day-features = Qui: { $list }.
day-first = La grinta è la tua energia, e torna ogni notte. Muoversi, lavorare e iniziare un combattimento costano grinta; fare acquisti no.
day-last-chance = { $players } { $count ->
        [one] ha
       *[other] hanno
    } raggiunto l’obiettivo: **questo è il tuo ultimo giorno** per arrivarci anche tu.
ask-day = Che cosa fai?
ask-move = Dove vai, **{ $tile }**? Sei { $place } con { $grit } di grinta, e ogni punto ti muove fino a { $speed } { $speed ->
        [one] casella
       *[other] caselle
    }.{ $steps ->
        [0] {""}
        [one] {" "}Hai 1 passo gratis.
       *[other] {" "}Hai { $steps } passi gratis.
    }
ask-shop = Sei { $shop }, con **{ $cash } $**. Vedi solo ciò che puoi pagare e trasportare.{ $discount ->
        [0] {""}
       *[other] {" "}I prezzi includono il tuo sconto di { $discount } $, valido per un acquisto.
    }
shop-too-dear = Fuori dalla tua portata: { $list }.
shop-mounts = Le cavalcature costano da { $least } $ a { $most } $.
ask-build = Una capanna ti ripara e ti cura, produce 1 risorsa di questa casella a notte e impedisce agli avversari di lavorare qui.
ask-cabin = Questa è la capanna di { $owner }. La porta è { $door ->
        [open] aperta a tutti
       *[locked] chiusa
    }. In deposito: { $store }.
ask-fight = Scegli il bersaglio. Un agguato dà un colpo senza risposta, ma esaurisce quella carta fino al mattino.
ask-arson = Dove appicchi il fuoco? Non costa grinta. Il tuo incendio si propaga ogni notte, e se svieni mentre brucia vai in prigione.
ask-pack = Niente di tutto questo costa grinta.
ask-browse = Hai **{ $cash } $** e puoi comprare una di queste carte. Il resto va in fondo alla pila.
browse-card = **{ $name }** ({ $dollars } $): { $card }
browse-too-dear = Non puoi permetterti **{ $name }** ({ $dollars } $): { $card }
ask-search = Ecco gli aiutanti per cui hai abbastanza pelli.
ask-steal = Nessuno guarda. Che cosa prendi?
ask-reroll = Volevi { $attempt }, ma è andata male: { $roll }. Spendi 1 di volontà (ne hai { $will }) per ritirare il dado?
ask-enemy = **{ $enemy }**, { $place }, sta per attaccare. Ha { $theirs } di vigore, e tu { $yours }.
ask-fire = Sei in un incendio di intensità { $intensity }, { $place }. Hai { $vigor } di vigore. Come lo affronti?
ask-skirt = Sfrecci intorno alle fiamme. Dove sbuchi?
ask-stumble = Perdi l’equilibrio. Dove finisci?
ask-spread = È notte, e uno dei tuoi incendi deve propagarsi. Dove? Il fuoco ferisce chiunque raggiunga.
ask-event =
    {""}**{ $title }**
    { $text }
ask-raise = Il tuo nome comincia a girare. Quale abilità sale di 1?
ask-release = Puoi andare. Dove esci?
ask-bail = Devi { $left } $ di cauzione. Come paghi? La prigione non dà resto.
ask-loot = Hai battuto { $rival }. Scegli un solo premio.
ask-spoils = Puoi portarne ancora { $left }. Che cosa prendi?
ask-clash = Scegli una carta. Si scoprono insieme, e una carta annullata non fa nulla. Ogni carta può servire invece a muoversi di 1.
ask-use = Come usi la tua carta **{ $card }**?
ask-use-far = Il bersaglio è troppo lontano per **{ $card }**, ma puoi comunque muoverti di 1.
ask-step = Puoi muoverti { $left ->
        [one] di 1 casella
       *[other] di altre { $left } caselle
    }. Dove vai?
ask-push = Dove spingi il tuo avversario?
ask-renew = Le tue carte di combattimento stanno per essere rimescolate. Quali tieni in mano? Poi peschi fino ad averne quattro.
ask-truce = Ti offrono una tregua. Il combattimento finirebbe qui, senza bottino per nessuno.
ask-interrupt = Le due carte sono scoperte. Se hai in mano un’interruzione, puoi giocarla ora.
fight-unplayed = Deve ancora giocare: { $list }.
fight-their-card = Il tuo avversario ha giocato **{ $name }**: { $card }.
fight-their-cancelled = Hai annullato la sua carta **{ $name }**.

## The day's menus

menu-shop = Negozio
menu-cabin = Capanna
menu-fight = Combatti o eludi
menu-arson = Appicca un incendio
menu-pack = Zaino

gist-buy = compra
gist-sell = vendi
gist-sellall = vendi
gist-browse = guarda la pila
gist-haggle = contratta
gist-steal = ruba
gist-hang = appendi un trofeo
gist-hire = ingaggia
gist-search = ingaggia
gist-build = costruiscine una qui
gist-enter = entra
gist-leave = esci
gist-fetch = preleva merci
gist-store = deposita merci
gist-craft = fabbrica
gist-tunnel = prendi il tunnel
gist-climb = arrampicati
gist-pick = scassina
gist-force = sfonda la porta
gist-mend = ripara la porta
gist-plunder = saccheggia
gist-attack = attacca
gist-ambush = tendi un agguato
gist-sneak = eludi un nemico
gist-ignite = gratis, ma usa un innesco
gist-study = impara un mestiere
gist-use = usa qualcosa
gist-take = raccogli
gist-drop = lascia

grit-cost = { $grit ->
        [0] gratis
       *[other] { $grit } grinta
    }
last-will = { $will ->
        [1] {" "}È l’ultimo punto di volontà: perdi anche 1 di vigore.
       *[other] {""}
    }

do-move = Muoviti
    .detail = 1 grinta per un massimo di { $speed } { $speed ->
            [one] casella
           *[other] caselle
        }
do-go = { $place } ({ grit-cost })
do-cut = { $place }, per la via difficile ({ grit-cost })
do-tile = Direzione: { $tile }…
do-done = Fai qualcos’altro
do-end = Termina la giornata
do-sleep = Termina la giornata nella capanna
do-reflect = Rifletti (1 grinta)
    .detail = +1 volontà, che serve a ritirare i dadi
do-work = Lavora: { $goods } (1 grinta)
    .detail = Due dadi, ognuno riesce al { $percent }%.
do-rework = Ritira un dado fallito (1 volontà)
    .detail = Riesce al { $percent }%.{ last-will }
warn-full = Il tuo zaino è pieno.
warn-squatter = Prima devi affrontare { $enemy }.
warn-own-plot = sei qui, e il fuoco ti ferirà
do-chest = Apri il forziere (1 grinta)
    .detail = Contiene denaro, merci o un’arma
do-vault = Svaligia il caveau (1 grinta)
    .detail = { $odds }
do-vault-with = Svaligia il caveau con { $tool } (1 grinta)
    .detail = { $odds }
do-face = Affronta l’incendio
    .detail = Spegnilo, aggiralo o domalo

do-study = Studia { $trade }: cedi { $goods }
    .detail = { $left ->
            [0] Ti fa salire
           *[other] Poi ancora { $left } per salire
        } a livello { $level ->
            [1] esperto
           *[2] maestro
        }, con { $percent }% a dado
do-use = Usa { $thing }
    .detail = { $about }
do-use-card = Usa { $thing }
    .detail = { $about }. Poi la carta è esaurita fino al mattino
do-use-herbs = Usa 1 erba
    .detail = Cura { $amount }
do-take = Raccogli { $thing }
    .detail = { $about }
do-drop = Lascia { $thing }
    .detail = Ciò che lasci qui può raccoglierlo chiunque

do-buy = Compra { $thing } ({ $cost } $)
do-hire = Ingaggia: { $thing } ({ $cost ->
        [one] 1 pelle
       *[other] { $cost } pelli
    })
do-sell = Vendi { $thing } per { $dollars } $
do-sellall = Vendi tutte le merci e i trofei per { $dollars } $
    .detail = { $things }
do-haggle = Contratta
    .detail = { $odds }: { $dollars } $ di sconto sul prossimo acquisto qui. Gratis, una volta al giorno
do-steal = Ruba (1 grinta)
    .detail = Prendi una cosa a scelta: { $odds }
do-browse-gunsmith = Guarda nel retrobottega
    .detail = Vedi altre due armi e, se vuoi, ne compri una. Una volta al giorno
do-browse-stable = Guarda due cavalcature
    .detail = Se vuoi, ne compri una. Una volta al giorno
do-hang = Appendi { $thing }
    .detail = Ogni { $step } $ sulla tua parete valgono 1 di notorietà. Sei a { $wall } $
do-search = Cerca un aiutante
    .detail = Guarda tutta la pila e ingaggia chi vuoi

do-build = Costruisci una capanna (1 grinta, { $wood } legna)
do-enter = Entra
do-leave = Esci
do-fetch = Prendi { $thing } dalla capanna
do-store = Deposita { $thing } nella capanna
do-craft = Fabbrica { $thing }
    .detail = { $about }. Prendi la scorta, fino a 3
do-tunnel = Prendi il tunnel che sbuca { $place }
    .detail = Gratis, una volta al giorno
do-climb = Arrampicati dentro (1 grinta)
    .detail = { $odds }. La porta resta chiusa: dovrai uscire allo stesso modo
do-climb-out = Arrampicati fuori (1 grinta)
    .detail = { $odds }
do-force = Sfonda la porta (1 grinta)
    .detail = { $odds }. Resta aperta finché non viene riparata
do-pick = Scassina la serratura { $place } con { $tool }
    .detail = { $odds }. Resta aperta finché non viene riparata
do-mend = Ripara la porta (1 grinta, 1 legna)
    .detail = Torna a essere chiusa
do-plunder = Saccheggia la capanna (1 grinta)
    .detail = Prendi tutto ciò che contiene: { $odds }

do-attack = Attacca { $target } (1 grinta)
    .detail = Vigore { $vigor }, { $place }
do-ambush = Sorprendi { $target } con { $card } (1 grinta)
    .detail = Vigore { $vigor }, { $place }. Agguato: { $blow }
do-sneak = Eludi { $enemy }
    .detail = { $odds }: ti ignora fino alla tua prossima giornata. Se fallisci, attacca
do-ignite = Appicca il fuoco { $place } con { $tool }

## Other choices

choice-keep = Accetta il fallimento
choice-reroll = Ritira il dado (1 volontà)
    .detail = Riesce al { $percent }%.{ last-will }
choice-stand = Resta e combatti
choice-none = No, grazie
choice-raise = Porta { $skill } a { $level }
    .detail = { $use }
choice-bail-cash = Paga { $dollars } $ in contanti
choice-bail = Consegna { $thing }
    .detail = Vale { $dollars } $
choice-spread = { $place }, dall’incendio { $origin }
choice-endure = Tira dritto
    .detail = Subisci 1 ferita e prosegui
choice-douse = Spegnilo
    .detail = Sparisce tutto l’incendio: { $odds }
choice-douse-with = Spegnilo con { $tool }
    .detail = Sparisce tutto l’incendio: { $odds }
choice-skirt = Aggiralo
    .detail = Sbuchi dal lato che vuoi: { $odds }
choice-tame = Domalo
    .detail = Innocuo fino alla tua prossima giornata: { $odds }
choice-priced = { $text } ({ $dollars } $)
choice-gamble = { $odds }: { $gain }. Altrimenti: { $loss }

## Fights

fight-out-of-range = { $card } (fuori gittata)
fight-item = Usa { $thing }
    .detail = { $power }. Un oggetto a scontro, oltre alla carta
fight-truce = Offri una tregua
    .detail = Se la rifiuta, giochi comunque una carta
fight-nothing = Non giocare carte
    .detail = Puoi comunque muoverti di 1
fight-use = Usala: { $actions }
fight-exhausts = L’azione speciale esaurisce questa carta fino al mattino
fight-stand = Non fare nulla
fight-stay = Resta qui
fight-step = Vai { $place }
fight-step-range = la distanza diventa { $range }
fight-step-escape = fuori vista: fine dello scontro
fight-step-forfeit = fuori vista: perdi la partita
fight-step-fire = lì il fuoco ti ferisce
fight-step-cover = riparo dagli spari
fight-keep = Tieni { $cards }
fight-none = Non tenerne nessuna
fight-agree = Accetta la tregua
fight-refuse = Continua a combattere
fight-pass = Passa

loot-goods = Prendi le sue merci
    .detail = Tutto ciò che puoi portare tra: { $things }
loot-cash = Prendi { $dollars } $
loot-thing = Prendi { $thing }
loot-lure = Convinci a seguirti: { $thing }
    .detail = { $odds }, altrimenti niente. { $about }
loot-jail = Manda in prigione
    .detail = { $dollars ->
            [0] Non può pagare la cauzione: ti cede 1 di notorietà
           *[other] Intaschi la sua cauzione di { $dollars } $
        }. Resta dentro fino al mattino
loot-spare = Non prendere nulla
