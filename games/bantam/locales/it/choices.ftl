## Prompts

day-first = { $why ->
    [gather] Prima lavora: { $purpose }.
    [sell] Prima vendi all’Emporio.
    [supplies] Prima rifornisciti all’Emporio.
   *[other] Prima: { $purpose }.
}
day-last-chance = **Ultimo giorno:** { $players } { $count ->
    [one] ha
   *[other] hanno
} raggiunto l’obiettivo.
ask-day = **Che cosa fai?**
ask-move = **Dove vai**, { $tile }? Ogni grinta vale { $speed } passi.
ask-shop = **Che cosa desideri?**{ $discount ->
    [0] {""}
   *[other] {" "}I prezzi includono { $discount } $ di sconto su un acquisto.
}
ask-shop-stable = Le cavalcature si vedono due alla volta.
ask-build = Una capanna ti ripara e ti cura, produce 1 risorsa di questa casella a notte e impedisce agli avversari di lavorare qui.
ask-cabin = **Che cosa fai alla capanna?**
ask-fight = **Scegli il bersaglio.** Attacco o agguato costa 1 grinta.
ask-sneak = **Provi a eludere?** È gratis, ma se fallisci combatti.
ask-arson = **Dove appicchi il fuoco?** Se svieni mentre brucia, vai in prigione.
ask-pack = **Che cosa fai?** Niente qui costa grinta.
ask-browse = **Compri?** Il resto va in fondo alla pila.
browse-card = **{ $name }** ({ $dollars } $): { $card }
ask-search = Ecco gli aiutanti per cui hai abbastanza pelli.
ask-steal = Nessuno guarda. Che cosa prendi?
ask-reroll = Non riesci a { $attempt }{ $penalty ->
    [wound] , e ti ferisci
    [faint] , e svieni
    [stumble] , e ruzzoli via
   *[none] {""}
}. **Ritiri il dado?**
ask-reroll-weather = Non riesci a { $attempt }: { $effects }. **Ritiri il dado?**
ask-enemy = **{ $enemy } sta per attaccare.** Se non riesci a eluderlo, combatti comunque.
ask-fire = Sei in un incendio. **Come lo affronti?**
ask-skirt = Sfrecci intorno alle fiamme. Dove sbuchi?
ask-stumble = Perdi l’equilibrio. Dove finisci?
ask-spread = È notte, e uno dei tuoi incendi deve propagarsi. Dove? Il fuoco ferisce chiunque raggiunga.
ask-event = *{ $text }*
ask-raise = **Quale abilità sale?**
ask-release = Puoi andare. Dove esci?
ask-bail = Devi { $left } $ di cauzione. Come paghi? La prigione non dà resto.
ask-loot = Hai battuto { $rival }. Scegli un solo premio.
ask-spoils = Puoi portarne ancora { $left }. Che cosa prendi?
ask-clash = **Gioca una carta.**{ $brawl ->
    [yes] {" "}Chi fugge perde la partita.
   *[no] {""}
}
warn-too-far = Nessuna è a tiro: potrai solo muoverti.
ask-use = Come usi la tua carta **{ $card }**?
ask-use-far = Il bersaglio è troppo lontano per **{ $card }**, ma puoi comunque muoverti di 1.
ask-step = Puoi muoverti { $left ->
        [one] di 1 casella
       *[other] di altre { $left } caselle
    }. Dove vai?
ask-push = Dove spingi il tuo avversario?
ask-renew = Le tue carte stanno per essere rimescolate. **Quali tieni in mano?**
ask-truce = Ti offrono una tregua. Il combattimento finirebbe qui, senza bottino per nessuno.
ask-interrupt = Le due carte sono scoperte. Se hai in mano un’interruzione, puoi giocarla ora.
fight-unplayed = Deve ancora giocare: { $list }.

## The day's menus

menu-shop = Negozio…
menu-cabin = Capanna…
menu-fight = Lotta…
menu-sneak = Eludi…
menu-arson = Incendia…
menu-pack = Zaino…

gist-buy = compra
gist-sell = vendi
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

do-move = Vai…
    .detail = 1 grinta per un massimo di { $speed } { $speed ->
            [one] casella
           *[other] caselle
        }
do-go = { $place } ({ grit-cost }{ $risk })
do-cut = { $place }, scorciatoia ({ grit-cost }{ $risk })
do-tile = Direzione: { $tile }…
do-done = Fatto
do-end = Fine turno
do-sleep = Dormi in capanna
do-reflect = +1 volontà
    .detail = Per 1 di grinta, +1 volontà. La volontà paga i rilanci
do-work = { $work }, { $percent }% (1 grinta)
    .detail = Risorsa: { $goods }. Due dadi, ognuno al { $each }%
do-once = Una volta, { $percent }%
    .detail = 1 grinta. Due dadi, ciascuno al { $each }%: { $goods }
do-rework = Rilancia, { $percent }% ({ will-cost })
    .detail = Un dado fallito
warn-full = Zaino troppo pieno per lavorare.
warn-squatter = Se lavori qui, dovrai eludere o affrontare { $enemy }.
warn-own-plot = sei qui, e il fuoco ti ferirà
do-chest = Apri il forziere (1 grinta)
    .detail = Contiene denaro, merci o un’arma
do-vault = Svaligia (1 grinta)
    .detail = { $odds }
do-vault-with = Svaligia con { $tool } (1 grinta)
    .detail = { $odds }
do-face = Affronta il fuoco
    .detail = Spegnilo, aggiralo o domalo

do-study = { $left ->
    [0] { $level ->
        [1] Esperto
       *[2] Maestro
    } in
   *[other] Studia
} { $trade } (−{ $goods })
    .detail = { $left ->
        [0] Ti dà il
       *[other] Poi ancora { $left } per avere il
    } { $percent }% a dado
do-use = { $thing }: { $about }
do-use-card = { $thing }: { $about }
    .detail = Poi la carta è esaurita fino al mattino
do-use-herbs = 1 erba: cura { $amount }
do-take = Raccogli { $thing }
    .detail = { $about }
do-drop = Lascia qui { $thing }
    .detail = Chiunque può raccoglierlo

do-buy = Compra { $thing } ({ $cost } $)
do-hire = Ingaggia: { $thing } ({ $cost ->
        [one] 1 pelle
       *[other] { $cost } pelli
    })
do-sell = Vendi { $thing } per { $dollars } $
do-sellall = Vendi tutto: { $dollars } $
    .detail = { $things }
do-haggle = Contratta { $dollars } $
    .detail = { $odds }: { $dollars } $ di sconto sul prossimo acquisto qui. Gratis, una volta al giorno
do-steal = Ruba (1 grinta)
    .detail = Prendi una cosa a scelta: { $odds }
do-browse-gunsmith = Vedine altre due
    .detail = Dal retrobottega. Se vuoi, ne compri una
do-browse-stable = Vedi due cavalli
    .detail = Se vuoi, ne compri una
do-hang = Appendi { $thing }
    .detail = Ogni { $step } $ sulla tua parete valgono 1 di notorietà. Sei a { $wall } $
do-search = Cerca un aiutante
    .detail = Guarda tutta la pila e ingaggia chi vuoi

do-build = Costruisci (1 grinta, { $wood } legna)
do-enter = Entra
do-leave = Esci
do-fetch = Prendi { $thing }
do-store = Deposita { $thing }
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
do-ambush = Sorprendi { $target }: { $card }
    .detail = Agguato: { $blow }{ $covered ->
        [yes] , riparo compreso
       *[no] {""}
    }
do-sneak = Eludi { $enemy }
    .detail = { $odds }: ti ignora fino alla tua prossima giornata. Se fallisci, attacca
do-ignite = { $tool }: brucia { $place }

## Other choices

choice-keep = Accetta
choice-reroll = Rilancia, { $percent }% ({ will-cost })
choice-stand = Combatti
choice-none = No, grazie
choice-raise = { $skill } { $level }
    .detail = { $use }
choice-bail-cash = Paga { $dollars } $ in contanti
choice-bail = { $thing }, per { $dollars } $
choice-spread = { $place }
    .origin = dall’incendio { $origin }
choice-endure = Tira dritto (1 vigore)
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
choice-fatal = { $text } (svieni)
choice-gamble = { $odds }: { $gain }. Altrimenti: { $loss }

## Fights

fight-out-of-range = { $card } (lontano)
fight-item = Usa { $thing }
    .detail = { $power }. Un oggetto a scontro, oltre alla carta
fight-truce = Offri tregua
    .detail = Se la rifiuta, giochi comunque una carta
fight-nothing = Non giocare carte
    .detail = Puoi comunque muoverti di 1
fight-exhausts = L’azione speciale esaurisce questa carta fino al mattino
fight-stand = Non fare nulla
fight-stay = Resta qui
fight-step = { $place } ({ $result }{ $risk })
fight-step-range = distanza { $range }
fight-step-escape = fuga
fight-step-forfeit = perdi la partita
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
loot-lure = Porta via: { $thing }
    .detail = { $odds }, altrimenti niente. { $about }
loot-jail = Manda in prigione
    .detail = { $dollars ->
        [0] Non può pagare la cauzione: ti cede 1 di notorietà
       *[other] Intaschi la sua cauzione di { $dollars } $
    }
loot-spare = Non prendere nulla
will-cost = { $will ->
    [1] 1 volontà, 1 vigore
   *[other] 1 volontà
}

## The next task

day-next = Incarico: **{ $deed }**.
day-mission = **{ $mission }**: { $terms }.
day-mission-tried = Potrai ritentare la missione domani.
day-note = Possono rapinarti { $dollars } $ in Banca.
day-leader = { $player } ha { $score }.
day-prize = Per 1 di notorietà: **{ $deed ->
    [mission] fai una missione
    [beast] batti una leggenda
    [bounty] caccia la taglia
    [holdup] rapina la Banca
    [claim] prendi una capanna
    [build] fai una capanna
    [hang] appendi i trofei
   *[master] impara un mestiere
}**.
day-no-grit = **Grinta finita** fino al mattino.
day-goal-reached = **Obiettivo raggiunto.** Termina la giornata per farlo valere.
day-tonight = Stanotte: { $list }.
hint-weakest = { $enemy }, { $place }, è il più debole.
hint-chests = Prova: { $places }.
hint-none-left = Non ne restano, ma tornano a giorni.
do-head = { $arrives ->
    [yes] { $place }
   *[no] Verso { $place }
}: { $purpose } ({ grit-cost }{ $risk })
    .stopover = ti fermi { $place }
route-risk = { $percent ->
    [100] {""}
   *[other] , { $percent }%
}{ $danger ->
    [yes] , rischio
   *[no] {""}
}
purpose-sell = vendere
purpose-supplies = provviste
purpose-buy-weapon = arma
purpose-buy-mount = cavalcatura
purpose-hire = ingaggio
purpose-hang = trofei
purpose-beat = scontro
purpose-sneak = eludere
purpose-chest = forziere
purpose-build = costruire
purpose-sleep = dormire
purpose-ignite = incendiare
purpose-face = incendio
work-silver = Scava
work-herbs = Raccogli
work-wood = Taglia
work-hides = Caccia
do-toil = { $work } { $wanted ->
    [yes] quanto serve
   *[no] a oltranza
}
    .detail = 1 grinta a tiro, finché { $wanted ->
        [yes] l’incarico è fatto, o finisci
       *[no] finisci
    } grinta o spazio

## Second steps

step-other = Azioni…
    .prompt = **Che altro?**
step-buy = Compra…
    .prompt = **Che cosa compri?**
step-sell = Vendi…
    .prompt = **Che cosa vendi?**
step-drop = Lascia…
    .prompt = **Che cosa lasci?** Chiunque potrà raccoglierlo.
step-discard = Butta…
    .prompt = **Che cosa butti?** È per sempre.
step-store = Deposita…
    .prompt = **Che cosa depositi?**
step-fetch = Prendi…
    .prompt = **Che cosa prendi?**
step-take = Raccogli…
    .prompt = **Che cosa raccogli?**
step-study = Studia…
    .prompt = **Che cosa cedi** per imparare il mestiere?
step-ignite = Con { $tool }…
    .prompt = **Dove appicchi il fuoco?**
step-ambush = Sorprendi { $target }…
    .prompt = **Quale carta spara senza risposta?** Sarà esaurita fino al mattino.{ $covered ->
        [yes] {" "}Le probabilità contano il riparo.
       *[no] {""}
    }
    .choice = { $card }: { $blow }
step-later = Muoviti, fuggi…
    .prompt = **Quale carta?** Scoperte le due, scegli: usarla o muoverti di 1.
step-card = { $card }…
    .prompt = **Come la usi**, se non viene annullata? Uno speciale la esaurisce fino al mattino.
    .later = Decidi a carte scoperte
step-step = Muoviti, fuggi…
    .prompt = **Dove vai?**
step-halves = Altri modi…
    .prompt = **Quale parte della carta, e in che ordine?**
step-keep = Tienine { $count }…
    .prompt = **Che cosa tieni?**

## Parts of labels

label-odds = { $text }, { $percent }%{ $jail ->
    [yes] {" "}o prigione
   *[no] {""}
}
dollars = { $dollars } $
fire-site = { $place }{ $here ->
    [yes] {" "}(sotto di te)
   *[no] {""}
}
gist-discard = butta
do-discard = Butta { $thing }
    .detail = Torna nella riserva
fight-later = Muoviti, fuggi ({ $card })
fight-special = Speciale: { $power }
fight-with-special = { $actions } + speciale: { $power }
fight-everything = Le azioni e lo speciale
card-then = {", poi "}
fight-keep-all = Tienile tutte
all-trophies = tutti i trofei
grit-to-will = la grinta avanzata dà +{ $amount } volontà
ask-browse-dear = Non te le puoi permettere. Vanno in fondo alla pila.
