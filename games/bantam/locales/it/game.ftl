title = Bantam West
    .short = Bantam West
    .detail = Percorri la frontiera: lavora, commercia, costruisci, combatti e incendia.

option-mode-welcome = Benvenuto
    .detail = Due terreni e la città. Vince chi completa per primo quattro incarichi. Comincia da qui.
option-mode-frontier = Frontiera (modalità nostra)
    .detail = Tutta la mappa, con eventi, missioni e una taglia su chi è in testa. Si vince a 10 di notorietà.
option-side-a = Lista di incarichi A
    .detail = In Benvenuto: raccogliere, commerciare, equipaggiarsi e combattere.
option-side-b = Lista di incarichi B
    .detail = In Benvenuto: costruire una capanna, muoversi di soppiatto e giocare col fuoco.
option-pvp-true = I giocatori possono combattersi
    .detail = Chi vince depreda chi perde, e un pareggio finisce in una rissa al saloon.
option-pvp-false = Niente combattimenti tra giocatori
    .detail = I nemici attaccano comunque, e in caso di pareggio la vittoria è condivisa.

order-never-reroll = Non propormi mai di ritirare il dado
    .detail = Una prova fallita resta tale, e conservi la tua volontà.
order-reroll = Ritira le mie prove fallite
    .detail = Spende la volontà per te, ma mai l’ultimo punto, che ti ferirebbe.
order-this-fight = Affida questo combattimento al computer
    .detail = Gioca il tuo combattimento in corso, oppure il prossimo, e sceglie il bottino.
order-defend = Difendimi quando un giocatore mi attacca
    .detail = Il computer combatte per te durante la giornata degli altri.
order-every-fight = Affida al computer tutti i miei combattimenti
    .detail = Contro nemici e giocatori, rissa finale compresa.
order-spread = Propaga i miei incendi al posto mio
    .detail = Ogni notte il computer sceglie dove si estendono.

refusal-reroll = Quel tiro è di qualcun altro.
refusal-enemy = Quel nemico ce l’ha con qualcun altro.
refusal-truce = Quella tregua è stata offerta a qualcun altro.
refusal-interrupt = Questa domanda non è per te.

## Pieces

list-separator = {", "}
clause-separator = {"; "}
nothing = niente
no-card = nessuna carta
unknown-card = ?
several = { $thing } ×{ $count }
goods = { $count } { $count ->
    [one] { $goods }
   *[other] { FORM($goods, "plural") }
}
trophy = { $trophy } (trofeo da { $dollars } $)
located-cabin = nella capanna { $plot }
place-cabin = { $plot } (capanna)
sells-for = si vende a { $dollars } $
item-once = { $power }, una sola volta
item-daily = { $power }, 1/giorno
boon-speed = +{ $amount } velocità
boon-slots = +{ $amount } { $amount ->
    [one] spazio
   *[other] spazi
}
boon-skill = +1 { $skill }
trade-in = { $about }. La tua vecchia cavalcatura frutta { $dollars } $

skill-agility = agilità
    .use = Armi da fuoco, fiumi, arrampicate e aggirare un incendio
skill-strength = forza
    .use = Corpo a corpo, nuoto, porte e freddo
skill-malice = malizia
    .use = Appiccare incendi e spegnerli
skill-sneak = furtività
    .use = Eludere i nemici, scassinare e rubare
skill-persuasion = persuasione
    .use = Contrattare, portar via cavalcature e domare un incendio
skill-wisdom = saggezza
skill-luck = fortuna
skill-any = a un’abilità a scelta

printed-test = { $skill } { $target }{ penalty }
odds = { $percent }% ({ $skill }){ penalty }
penalty = { $penalty ->
        [wound] , se no una ferita
        [jail] , se no la prigione
        [faint] , se no svieni
        [stumble] , se no ruzzoli via
       *[none] {""}
    }
rerolls = { $rerolls ->
        [0] {""}
        [one] , dopo un rilancio
       *[other] , dopo { $rerolls } rilanci
    }
roll = { $die } col dado + { $bonus } di { $skill }, serviva { $target }{ rerolls }
roll-plain = { $die } col dado, serviva { $target }{ rerolls }
roll-sure = senza bisogno di tirare

## Effects

sign = { $sign ->
        [loss] −
       *[gain] +
    }
no-effect = niente
effect-cash = { sign }{ $amount } $
effect-vigor = { sign }{ $amount } vigore
effect-will = { sign }{ $amount } volontà
effect-grit = { sign }{ $amount } grinta
effect-notoriety = { sign }{ $amount } notorietà
effect-skill = +1 { $what }
effect-spill = perdita di tutte le merci
effect-weapon = un’arma
effect-mount = una cavalcatura
effect-hand = un aiutante
effect-steps = { $amount ->
        [one] 1 passo gratis
       *[other] { $amount } passi gratis
    }
effect-jail = la prigione
effect-slow = −{ $amount } velocità per oggi
effect-peace = nessun { $what } attacca più
effect-keepsake = { $what } a notte, { $amount ->
        [one] per 1 notte
       *[other] per { $amount } notti
    }
effect-toughen = +{ $amount } vigore massimo
effect-lesson = un livello in { $what }

mastery-wood = le sue capanne costano 1 legna in meno
mastery-herbs = un’erba cura { $healing }
mastery-hides = può ingaggiare qualsiasi aiutante della pila del Saloon
mastery-silver = con un 6 trova una gemma

## Combat cards

icon-brawl = Rissa
    .cancelled = rissa
icon-block = Parata
    .cancelled = parata
icon-tackle = Carica
    .cancelled = carica
icon-melee = Mischia
    .cancelled = mischia
icon-gun = Sparo
    .cancelled = sparo
icon-companion = Compagno
    .cancelled = compagno
icon-throw = Lancio
    .cancelled = lancio
icon-dodge = Schivata
    .cancelled = schivata
icon-count = { $icon } ×{ $count }

card = { $icon }, annulla { $cancels }. { $range ->
        [any] Ogni gittata
       *[other] Gittata { $range }
    }: { $actions }{ $first ->
        [yes] , agisce prima
       *[no] {""}
    }
card-special = { $card }. Speciale: { $special }
card-and = {" e "}
card-or = {" o "}
action-damage = { $amount } { $amount ->
        [one] danno
       *[other] danni
    }
action-block = parata { $amount }
action-move = muovi di { $amount }
action-heal = cura { $amount }
action-odds = { $action } ({ $percent }%)
action-test = { $action } ({ $skill } { $target })

plus = { $amount ->
        [0] {""}
       *[other] {" "}(+{ $amount })
    }
power-damage = +{ $amount } { $amount ->
        [one] danno
       *[other] danni
    }
power-block = parata { $amount }
power-move = muovi di { $amount }
power-heal = cura { $amount }
power-push = spingi via
power-renew = rimescola il mazzo
power-key = { $key ->
        [light] illumina un sentiero
       *[blade] sfronda un sentiero
    }
power-fire = appicca un fuoco{ plus }
power-pick = scassina{ plus }
power-douse = spegni un fuoco{ plus }
power-grit = +{ $amount } grinta
power-boost = +{ $amount } ai danni da sparo per un combattimento
power-after-hit = se colpisci, { $power }
power-interrupt = interruzione, { $power }

## Tasks

deed-gather-wood = raccogliere { $count } legna
    .hint = Lavora su una casella con la legna.
deed-gather-herbs = raccogliere { $count } { $count ->
        [one] erba
       *[other] erbe
    }
    .hint = Lavora su una casella con le erbe, nella Palude.
deed-gather-hides = procurarsi { $count } { $count ->
        [one] pelle
       *[other] pelli
    }
    .hint = Lavora su una casella con le pelli.
deed-gather-silver = estrarre { $count } argento
    .hint = Lavora su una casella con l’argento, in montagna.
deed-earn = guadagnare { $count } $
    .hint = Vendi merci e trofei all’Emporio.
deed-buy-weapon = comprare un’arma
    .hint = In Armeria.
deed-buy-mount = comprare una cavalcatura
    .hint = Alla Stalla.
deed-hire = ingaggiare { $count ->
        [one] un aiutante
       *[other] { $count } aiutanti
    }
    .hint = Al Saloon, in cambio di pelli.
deed-beat = battere { $count ->
    [one] un nemico
   *[other] { $count } nemici
}
    .hint = Vai ad attaccarlo, o tendigli un agguato da lontano.
deed-sneak = eludere un nemico { $count ->
    [one] una volta
   *[other] { $count } volte
}
    .hint = Mettiti a tiro. Ognuno conta una volta al giorno.
deed-chest = aprire { $count ->
    [one] un forziere
   *[other] { $count } forzieri
}
    .hint = Li vedi sulla mappa. Conta anche quello della Banca.
deed-build = costruire una capanna
    .hint = Porta 3 legna (la vende l’Emporio) su una casella con una risorsa.
deed-sleep = dormire nella tua capanna{ $count ->
    [one] {""}
   *[other] {" "}per { $count } notti
}
    .hint = Termina una giornata dentro la tua capanna.
deed-ignite = appiccare un incendio
    .hint = L’Emporio vende fiammiferi, e la Palude brucia facilmente.
deed-face = affrontare un incendio
    .hint = Entra in un incendio e spegnilo, aggiralo o domalo.

## Places

scenery-town = I negozi, la banca e il saloon
scenery-mountains = Argento, forzieri e notti gelide
scenery-wetland = Erbe, e di notte la febbre
scenery-dryland = Legna, forzieri, e di notte la sete
scenery-plains = Pelli, un forziere, e di notte i fulmini
feature-fire = in fiamme (intensità { $intensity })
feature-enemy = { $enemy }
feature-watched = { $enemy } ti ha a tiro
feature-trader = compra merci e trofei, vende legna e oggetti
feature-gunsmith = vende armi
feature-stable = vende cavalcature
feature-saloon = serve da bere
feature-bank = ha un caveau da svaligiare
feature-doctor = rimette in piedi chi sviene
feature-jail = trattiene i criminali per la notte
feature-resource = risorsa: { $goods }
feature-own-cabin = la tua capanna
feature-cabin = una capanna avversaria
feature-chest = un forziere
feature-rest = { $rest } di notte
feature-hidden = casella nascosta
feature-cover = riparo
feature-pile = { $things } a terra
feature-rival = un avversario
hazard-key = { $way } (usa la tua { $key ->
        [light] luce
       *[blade] lama
    })
hazard-test = { $way }: { $odds }
hazard-entry = intrufolarsi: { $odds }
hazard-fire = attraverso il fuoco
hazard-enemy = { $enemy } attacca a vista
tonight-attack = { $enemy } attacca{ $avoidable ->
        [yes] {" "}se non lo eludi
       *[no] {""}
    }
tonight-weather = { $weather }, { $effects }{ $percent ->
    [100] {""}
   *[other] {" "}({ $percent }%)
}

## The table

score = { $race ->
        [tasks] { $points }/{ $goal } incarichi
       *[notoriety] { $points }/{ $goal } di notorietà
    }
title-day = Giorno { $day }: obiettivo { $goal } { $race ->
        [tasks] incarichi
       *[notoriety] di notorietà
    }
title-tasks = Incarichi
title-map = Sulla mappa
title-fight = Un combattimento
title-scores = Dopo il giorno { $day }
title-secrets = I segreti
table-player = { $player } ({ $character }), { $status ->
        [up] { $place }
        [fainted] senza sensi dal dottore
       *[jailed] in prigione
    }: { $score }, vigore { $vigor }/{ $most }, { $cash } $
table-player-with-gear = { table-player }. Ha { $gear }
more-weapons = { $count ->
        [one] un’altra arma
       *[other] altre { $count } armi
    }
table-task = *{ $task }*: { $goals }
table-task-done = { table-task }. Completato da { $players }
table-enemy = { $enemy } { $place } (vigore { $vigor })
table-enemies = Nemici: { $list }
table-chests = Forzieri: { $list }
table-fire = { $places } (intensità { $intensity })
table-fires = Incendi: { $list }
table-piles = Roba a terra: { $list }
table-cabin = { $place } ({ $door ->
        [open] porta aperta
       *[locked] chiusa
    }, { $stored } in deposito)
table-cabins = Capanne di { $player }: { $list }
table-stock = In Armeria: { $list }
table-for-hire = Da ingaggiare al Saloon: { $hand }
fight-side = { $fighter } ({ $side ->
        [0] in attacco
       *[1] in difesa
    }): vigore { $vigor }/{ $most }, { $place }
fight-range = Distanza: { $range }{ $range ->
        [0] {" "}(stessa casella)
       *[other] {""}
    }
fight-brawl = Questa rissa decide la partita. Chi esce dalla vista dell’altro perde.
end-score = { $player } ({ $character }): { $score }
end-chest = Il forziere { $place } conteneva: { $loot }.
end-enemy = { $enemy }, { $place }, valeva { $dollars } $. Il suo bottino: { $loot }.
end-boxed = Armi rimaste nella scatola: { $weapons }.

## A player's own screen

title-you = { $name }, { $role }
title-pack = Il tuo zaino
title-your-tasks = I tuoi progressi: { $score }
title-combat-hand = La tua mano di combattimento
hand-stats = Grinta { $grit }{ $steps ->
    [0] {""}
   *[other] {" "}(passi gratis: { $steps })
}, vigore { $vigor }/{ $most }, volontà { $will }/3, velocità { $speed }
hand-skill = { $skill } { $level }
hand-skills = Abilità: { $skills }
hand-trade = { $trade } a livello { $level ->
        [0] novizio (ancora { $left } per salire)
        [1] esperto (ancora { $left } per salire)
       *[2] maestro
    }
hand-trades = Mestieri: { $trades }
hand-goods = { $cash } $. Merci ({ $count }/{ $slots }): { $goods }
hand-card = **{ $name }**: { $card }
hand-chosen = **{ $name }** (carta coperta): { $card }
hand-trophies = Trofei: { $list }
hand-weapons = Armi: { $list }
hand-exhausted = Carte e oggetti esauriti fino al mattino: { $list }
hand-mounts-seen = La pila della Stalla, dall’alto: { $list }
hand-goal = { $deed }{ $need ->
        [1]
            { $done ->
                [1] {" "}(fatto)
               *[0] {""}
            }
       *[other] {" "}({ $done }/{ $need })
    }
hand-task = **{ $task }**: { $goals }. *{ $hint }*
hand-task-done = **{ $task }**: completato
hand-race = Valgono 1 di notorietà anche: una capanna, la maestria in un mestiere, una capanna avversaria ridotta in cenere, e ogni { $step } $ di trofei appesi al Saloon (sei a { $wall } $).
