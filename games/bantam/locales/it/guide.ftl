## Looking things up

kind-character = personaggio
kind-card = carta di combattimento
kind-weapon = arma
kind-item = oggetto
kind-goods = merce
kind-mount = cavalcatura
kind-hand = aiutante
kind-drink = bevanda
kind-enemy = nemico
kind-trade = mestiere
kind-task = incarico
kind-plot = casella
kind-event = evento

colour-red = rosso (continuo)
colour-blue = blu (tratteggiato)
colour-yellow = giallo (puntinato)
colour-green = verde (doppio)

lookup-thing = { $about }.
lookup-card = Nel mazzo di: { $decks }.
lookup-weapon = { $rarity ->
        [legendary] Un’arma leggendaria
        [rare] Un’arma rara
       *[standard] Un’arma comune
    }, { $dollars } $ in Armeria.{ $loot ->
        [no] {" "}Non può essere depredata.
       *[yes] {""}
    }
lookup-item = { $dollars } $ all’Emporio.
lookup-goods = L’Emporio chiede { $dollars } $.
lookup-mount = { $dollars } $ alla Stalla.
lookup-drink = { $dollars } $ al Saloon.
lookup-hand = Si ingaggia al Saloon per { $hides ->
        [one] 1 pelle
       *[other] { $hides } pelli
    }, in modalità Frontiera.
lookup-crafted = Questo oggetto si fabbrica in una capanna. Non occupa spazio e non può essere venduto né depredato.
lookup-task = Da fare: { $goals }.
lookup-plot = Questa casella si trova { $tile }.
lookup-building = Questo posto { $about }.
lookup-resource = Qui puoi lavorare ({ $goods }) o costruire una capanna.
lookup-lair = Qui vive { $enemy }.
lookup-chest = Qui si trova un forziere.
lookup-rest = Una notte qui dà { $rest }.
lookup-cover = Protegge dalle intemperie, e un tiro di { $roll } o più ferma un colpo sparato da un’altra casella.
lookup-entry = Per entrare serve una prova: { $test }.
lookup-sight = Linee di vista: { $colours }.
lookup-plain-sight = Vede solo le caselle vicine.
lookup-hidden = È nascosta: al riparo dagli sguardi e dalle intemperie.
lookup-crossing = Per andare { $place } superando { $way }: { $test }.
lookup-key = Per andare { $place } superando { $way }: serve una { $key ->
        [light] luce
       *[blade] lama
    }.
lookup-event = *{ $text }* Capita { $deck ->
        [town] in città
       *[trail] fuori città
    }, in modalità Frontiera.
lookup-response = **{ $label }**: { $gain }.
lookup-gamble = **{ $label }** ({ $test }): { $gain }. Se fallisci: { $loss }.

## Advice for a first game

tip-day = Cammino e lavoro costano grinta, che torna di notte. Il tasto verde porta avanti un incarico.
tip-move = In oro: la grinta per arrivarci. I passi avanzati vanno persi appena fai qualcos’altro.
tip-shop = Gli acquisti non costano grinta. Contratta prima di quello più caro: fallire non costa nulla.
tip-cabin = Una capanna ti cura e produce merci mentre sei via. Ritirale prima che lo faccia un avversario.
tip-fight = Un agguato costa la stessa grinta di un attacco, e ti dà un colpo senza risposta.
tip-arson = Appicca il fuoco accanto a te, non sotto i tuoi piedi. Finché è piccolo è più facile spegnerlo.
tip-pack = Due merci spese nello studio portano ogni dado dal 33% al 50% per il resto della partita.
tip-browse = Nessun altro vede queste carte. Puoi guardare le due successive.
tip-search = Un aiutante che dà velocità ripaga a ogni movimento.
tip-steal = Se qui non ti serve nulla, prendi ciò che si rivende meglio.
tip-reroll = Tieni la volontà per le prove che feriscono o portano in prigione. L’ultimo punto costa vigore.
tip-enemy = Eludere è gratis, e se fallisci ti tocca solo il combattimento che ti aspettava comunque.
tip-fire = Una prova fallita non ferisce più che tirare dritto, ma chiude anche il tuo movimento.
tip-skirt = Sbuca dal lato più vicino alla tua meta.
tip-stumble = Il tuo movimento è finito: scegli una casella che nessun nemico sorveglia.
tip-spread = Ogni casella rende un incendio più difficile da spegnere, e uno grande può prendere una capanna.
tip-event = L’immagine dice che cosa dà ogni risposta. Le percentuali sono le tue probabilità.
tip-raise = Aumenta l’abilità che usano le tue carte di combattimento, o quella che serve al prossimo incarico.
tip-release = Uscire nella tua capanna può risparmiarti una lunga camminata.
tip-bail = Comincia da ciò che vale meno.
tip-loot = Il denaro è sicuro. Una cavalcatura o un aiutante richiedono una prova, e se fallisci resti a mani vuote.
tip-spoils = Le gemme rendono di più, poi l’argento.
tip-clash = Le due carte si scoprono insieme. Ognuna annulla un tipo, che allora non fa nulla.
tip-use = Uno speciale esaurisce la carta fino al mattino. Uscire dalla sua vista chiude lo scontro.
tip-step = Quasi tutte le carte hanno gittata 0 o 1. Avvicinati per colpire, o esci dalla vista per fuggire.
tip-push = Spingere conviene quando le tue carte arrivano più lontano delle sue.
tip-renew = Tieni le carte che colpiscono forte a questa distanza, e rimescola le altre.
tip-truce = Continua solo se pensi di vincere.
tip-interrupt = Si chiede a chiunque possa avere un’interruzione, quindi passare non rivela nulla.

## The map, and what /stats counts

lookup-trails = I sentieri portano a: { $list }.
tally-enemies-beaten = { $count } { $count ->
    [one] nemico battuto
   *[other] nemici battuti
}
tally-rivals-beaten = { $count } { $count ->
    [one] avversario battuto
   *[other] avversari battuti
}
tally-cabins-built = { $count } { $count ->
    [one] capanna costruita
   *[other] capanne costruite
}
tally-fires-lit = { $count } { $count ->
    [one] incendio appiccato
   *[other] incendi appiccati
}
tally-times-jailed = { $count } { $count ->
    [one] arresto
   *[other] arresti
}
