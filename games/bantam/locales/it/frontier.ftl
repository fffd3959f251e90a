## What the Frontier mode adds to the story

story-mission-posted = Nuova missione: **{ $mission }**, { $place }.
story-mission = { $player } porta a termine **{ $subject }**: { $effects }.
story-appeared = { $player } compare { $place }: 1 di notorietà a chi vince lo scontro.
story-claimed = { $player } occupa la capanna abbandonata { $place }.
story-withdrew = { $player } ritira { $dollars } $ in banca.
story-trained = { $player } impara una carta da cacciatore: { $things }.
story-wanted = **Taglia** su { $player }. Chi vince la caccia prende 1 di notorietà.
story-poster-down = La taglia su { $player } viene ritirata.
story-rolled-die = { $player } tira un { $amount }.
story-target-hurt = { $one } indica { $other }, che perde 1 di vigore.
story-target-passed = { $one } passa l’evento a { $other }.
story-target-note = { $one } svuota il conto di { $other }: { $dollars } $.
story-target-bounty = { $one } incassa la taglia su { $other }: { $dollars } $.
story-target-faced-down = { $one } tiene testa a { $other }, che voleva la taglia.
test-mission = { $player } fa il lavoro come si deve ({ $roll }).
    .failed = { $player } fallisce la missione ({ $roll }).
    .attempt = compiere la missione
test-holdup = { $player } rapina la banca ({ $roll }).
    .failed = { $player } si fa prendere durante la rapina ({ $roll }).
    .attempt = rapinare la banca (se fallisci, prigione)

## Events

effect-restore = vigore al massimo
effect-full-will = volontà al massimo
effect-tired = −{ $amount } grinta domani
effect-resource = { $amount } di merce a scelta
effect-share = tutti prendono { $amount } merce a scelta
effect-drink = una bevanda gratis
effect-hurt = un avversario perde 1 di vigore
effect-burn = una capanna avversaria prende fuoco
effect-pass = l’evento passa a un avversario
effect-reshuffle = può ricapitare
effect-unhorse = perdi la cavalcatura, o se no 1 vigore
effect-robbed = −1 $, −1 merce, −1 trofeo
effect-vault = vai in Banca
effect-card = la carta { $what }
any-trade = un mestiere a scelta
event-roll = { $faces }: { $effects }
ask-outcome = { $kind ->
    [resource] **Quale merce prendi?**
    [lesson] **In quale mestiere sali di livello?**
    [drink] **Quale bevanda?**
    [hurt] **Chi perde 1 di vigore?**
    [pass] **A chi tocca questo evento** nella sua prossima giornata?
   *[burn] **Quale capanna brucia?**
}
outcome-rival = { $score }, vigore { $vigor }/{ $most }
outcome-cabin = { $place } ({ $owner })
outcome-lesson = { $level ->
    [1] Esperto
   *[2] Maestro, per 1 di notorietà
}: { $percent }% a dado
tip-outcome = Prendi ciò che serve al prossimo incarico o missione, e colpisci chi è in testa.

## Choices

do-mission = Compi la missione (1 grinta)
mission-terms = { $needs }. Premio: { $reward }
do-withdraw = Ritira i tuoi { $dollars } $
    .detail = Gratis. Una rapina te li toglierebbe
do-holdup = Rapina da { $dollars } $ (1 grinta)
    .detail = I conti avversari e 1 di notorietà: { $odds }
do-claim = Occupa la capanna (1 grinta)
    .detail = 1 di notorietà, senza legna. La porta è rotta
do-train = Impara { $thing } ({ $cost })
do-bounty = Attacca { $target } per la taglia
    .detail = 1 grinta. Vigore { $vigor }. Se cade o fugge, ti cede 1 di notorietà
warn-bounty-fight = Se { $player } cade o fugge, ti cede 1 di notorietà.
warn-bounty-fight-yours = Hai una taglia: cadere o fuggire ti costa 1 di notorietà.
gist-claim = occuparla
gist-train = imparare una carta
step-train = Impara…
    .prompt = **Quale carta entra nel tuo mazzo?**
step-saddles = Selle…
    .prompt = **Quale sella?**
purpose-mission = missione
purpose-claim = capanna libera
purpose-beast = leggenda
purpose-bounty = taglia
purpose-holdup = rapina
purpose-buy-saddle = sella
purpose-train = carta da cacciatore

## Tasks and places

deed-mission = compiere { $count ->
    [one] una missione
   *[other] { $count } missioni
}
    .hint = Un avviso le segna sulla mappa. Ognuna va a chi la finisce per primo.
deed-buy-saddle = comprare una sella
    .hint = Alla Stalla, quando hai una cavalcatura.
deed-train = imparare { $count ->
    [one] una carta da cacciatore
   *[other] { $count } carte da cacciatore
}
    .hint = Al Saloon, in cambio di pelli.
picture-deed-mission = Missioni
picture-deed-buy-saddle = Sella
picture-deed-train = Imparare
feature-mission = una missione ({ $needs })
feature-abandoned = una capanna abbandonata
feature-wanted = l’avversario ricercato
title-prizes = A chi arriva primo
table-mission = *{ $mission }*, { $place }: { $terms }
table-abandoned = Capanne abbandonate: { $list }
table-wanted = Taglia su { $player }: { $dollars } $ e 1 di notorietà
table-note = { $dollars } $ in Banca
hand-note = Il tuo conto in banca ha { $dollars } $, e cresce di 1 $ a notte fino a { $most } $.

## Looking things up

kind-saddle = sella
kind-mission = missione
kind-list = lista di incarichi
lookup-saddle = { $dollars } $ alla Stalla, per chi ha una cavalcatura, in modalità Frontiera.
lookup-mission = Si compie { $place }, per 1 di grinta, una volta al giorno: { $terms }.
lookup-hunter-card = Si impara al Saloon per { $cost }, in modalità Frontiera.
lookup-won-card = In modalità Frontiera si ottiene con: { $sources }.
lookup-beast = Una bestia leggendaria della modalità Frontiera. Compare una volta, { $place }, e vale { $loot }.
lookup-legendary = In modalità Frontiera vale 1 di notorietà finché la possiedi.
tally-missions-done = { $count } { $count ->
    [one] missione compiuta
   *[other] missioni compiute
}
tally-bounties = { $count } { $count ->
    [one] taglia incassata
   *[other] taglie incassate
}

## The rules

rules-prizes =
    In modalità Frontiera, ognuna di queste occasioni vale 1 di notorietà per chi arriva primo.
    {""}**Missioni:** ne esce una al giorno, finché ce ne sono { $open_missions } aperte. Un avviso ne segna la casella, e mostra le merci da portare o l’abilità messa alla prova. Hai un tentativo al giorno, per 1 di grinta.
    {""}**Le bestie leggendarie** compaiono nei giorni { $beast_days }, sotto una stella. Non attaccano mai per prime. Batterle dà anche un trofeo, e un ricordo per il mazzo di combattimento.
    {""}**Capanne abbandonate:** ce ne sono { $abandoned_cabins }, ognuna con un forziere. Occupane una per 1 di grinta, senza legna. La porta è rotta.
    {""}**Per prepararti:** ogni cavalcatura ti presta una carta di combattimento, la Stalla vende una sella a chi cavalca, e al Saloon si imparano carte da cacciatore per { $hunter_hides } pelli l’una.
    .title = Frontiera: a chi arriva primo
rules-rivals =
    {""}**La taglia:** una volta al giorno va su chi era in testa all’alba, da { $wanted_from } di notorietà; a pari punti, sul più ricco. Ma va subito su chi attacca un avversario senza taglia, e così pure la successiva. Se affronti il ricercato e lui cade o fugge, ti cede 1 di notorietà. La taglia vale anche { $bounty } $. Poi viene ritirata fino alla prossima, anche quando il ricercato respinge chi voleva incassarla.
    {""}**Conti in banca:** il tuo cresce di 1 $ a notte, fino a { $note_limit } $, o di più se migliori nell’estrazione. Ritiralo gratis in Banca. Paga anche la cauzione.
    {""}**La rapina:** quando i conti avversari hanno in media { $holdup_haul } $, con 1 di grinta in Banca provi a prenderli tutti, più 1 di notorietà ({ $holdup }; +{ $holdup_gun } con un’arma da fuoco).
    {""}**Un’arma leggendaria** vale 1 di notorietà finché la possiedi, e quasi tutte si possono depredare.
    {""}**Una capanna** ridotta in cenere sposta 1 di notorietà da chi la possiede a chi l’ha incendiata.
    .title = Frontiera: ciò che ti possono togliere
warn-outlaw = Attacca un avversario senza taglia, e la taglia passa subito su di te.
