title = Deadwood 1876
    .short = Deadwood
    .detail = Ruba casseforti in squadra, poi spara ai tuoi complici per tenerti l’oro.

character-detail = Solo un nome: i personaggi non hanno poteri

option-edition-rulebook = Prima versione
    .detail = Le regole del primo regolamento
option-edition-published = Edizione pubblicata
    .detail = In 2 o 3: due locande e 8 turni a testa. In 4 o più non cambia nulla
option-peace_and_love-false = Senza «Pace e amore»
    .detail = I finalisti si sparano anche se nessuno ha un’arma da sparatoria
option-peace_and_love-true = Pace e amore
    .detail = Se nessun finalista ha un’arma da sparatoria, vincono tutti
option-fair_share-false = Senza «Parti uguali»
    .detail = I finalisti si sparano anche se hanno tutti dell’oro
option-fair_share-true = Parti uguali
    .detail = Se ogni finalista ha dell’oro, vincono tutti. Da 6 a 9 giocatori
option-mystery_safes-false = Senza casseforti misteriose
    .detail = Le casseforti contengono oro, armi da sparatoria e distintivi
option-mystery_safes-true = Casseforti misteriose
    .detail = Aggiunge Salsapariglia avariata, Malloppo, Pugnale, Esplosivi e Mazzo da poker
objection-fair-share = «Parti uguali» richiede da 6 a 9 giocatori. Aggiungi giocatori o disattiva l’opzione.

order-no-holsters = Non presto Fondine fino al mio prossimo turno
    .detail = Passi quando combattono gli altri, così nessuno ti aspetta
order-never-holsters = Non presto Fondine per tutta la partita
    .detail = Passi quando combattono gli altri, fino a nuovo ordine
order-defend-weakest = Mi difendo con l’arma più debole
    .detail = In ogni furto e in ogni duello, fino a nuovo ordine
order-defend-strongest = Mi difendo con l’arma più forte
    .detail = In ogni furto e in ogni duello, fino a nuovo ordine
order-heist-weakest = Nelle rapine gioco l’arma più debole
    .detail = Qualunque sia il bottino, fino a nuovo ordine
order-heist-strongest = Nelle rapine gioco l’arma più forte
    .detail = Qualunque sia il bottino, fino a nuovo ordine

## Pieces

stranger = Lo Straniero
    .inside = lo Straniero
    .of = dello Straniero
home-article = il
card = { $gun }/{ $item }
gun-on = { $gun } ({ $item })
gun-and-holster = { FORM($gun, "indefinite") } e una Fondina { $holster }
spot = la cassaforte { $place } { FORM($player, "of") }
empty = Non c’è nessuno.
no-safes = zero casseforti
safes = { $count ->
    [0] nessuna cassaforte
    [one] 1 cassaforte
   *[other] { $count } casseforti
}
lives = { $count ->
    [0] fuori gioco
    [one] ancora 1 vita
   *[other] ancora { $count } vite
}
rolls = facce del dado: { $faces }

effect-gold = aiuta la squadra di chi la possiede ad arrivare alla sparatoria
effect-gun = aggiunge un dado { $gun } a ogni tiro della sparatoria
effect-badge = dà un turno extra dopo l’ultimo round
effect-sarsaparilla = inceppa la migliore arma da sparatoria di chi la possiede
effect-cash = porta alla sparatoria chi la possiede, qualunque sia l’oro della sua squadra
effect-dagger = scambia { $gold } Oro con un dado { $gun } nella sparatoria, o viceversa
effect-explosives = fa saltare una cassaforte altrui, dopo i distintivi
effect-poker = aggiunge o sottrae un secondo tiro nella sparatoria, secondo la sorte

## The table

stage-deal = Si passano le casseforti
stage-turns = Round { $round } di { $rounds }
stage-heist = Rapina dopo il round { $round }
stage-calls = Il giro dei distintivi
stage-showdown = La sparatoria finale
stage-over = La polvere si posa
title-home = { $home } ({ $room ->
    [0] al completo
    [one] 1 posto libero
   *[other] { $room } posti liberi
})
title-home-gold = { $home }: { $gold } Oro
title-secrets = I segreti

table-deal = Ognuno passa una delle sue due casseforti. Chi sta nella stessa locanda fa squadra, per ora.
table-turns = { $heists ->
    [0] Non ci saranno altre rapine.
    [one] Manca ancora 1 rapina.
   *[other] Mancano ancora { $heists } rapine.
} La squadra che alla fine ha più oro va alla sparatoria.
table-heist = Tutti giocano un’arma insieme, e il tiro più alto prende la cassaforte.
table-calls = Ogni distintivo dà un turno extra. Poi si aprono tutte le casseforti.
table-showdown = Il tiro più basso costa una vita. Vince chi resta in piedi.
table-next = In questo round tocca ancora a: { $players }
table-uncalled = Ancora da chiamare: { $safes }
table-prize = Il bottino: **{ $safe }**, una cassaforte che { $effect }.
table-robbery = { $attacker } attacca { $defender } con { $gun }, per rubare la sua cassaforte { $place }.
table-duel = { $attacker } sfida { $defender } a duello con { $gun }.
table-defence = { $defender } si difende con { $gun }.
table-winners = { $count ->
    [0] Lo Straniero se ne va con l’oro. Non vince nessuno.
    [one] Vince { $players }.
   *[other] { $players } vincono insieme.
}
table-guest = { $player }: { $facts }
fact-watched = qualcun altro ha visto { $count ->
    [one] la cassaforte { $places }
   *[other] le casseforti { $places }
}
fact-safe-holster = una Fondina { $gun } protegge la cassaforte { $place }
fact-holster = indossa una Fondina { $gun }
fact-called = a faccia in su: { $safes }
fact-dagger = { $sold ->
    [yes] ha venduto il Pugnale
   *[no] impugna il Pugnale
}
fact-shown = si sa che ha in mano { $cards }
fact-spent = ha giocato: { $guns }
end-hand = { $player } aveva in mano: { $cards }.
end-wrecked = Saltata in aria: { $safes }.
end-box = Nella scatola restavano: { $safes }.

## A player's hand

title-your-cards = Le tue carte (arma/oggetto)
title-your-safes = Le tue casseforti
title-notebook = Le casseforti che hai visto
hand-empty = Nessuna.
hand-card = **{ $card }** (dado: { $faces })
hand-safe = Cassaforte { $place }: **{ $safe }** ({ $effect })
hand-safe-holstered = { hand-safe }, con una Fondina { $gun }
note = { $count ->
    [one] **{ $safe }**
   *[other] **{ $safe }** (×{ $count })
}: { $where }
note-unsure = Forse un’altra con **{ $safe }** (o la stessa, vista due volte): { $where }
where-row = una delle casseforti { FORM($player, "of") }
where-wrecked = saltata in aria
where-either = { $others }, oppure { $last }
where-vague = una cassaforte fra { $count }

goal = Chi sta nella stessa locanda fa squadra. Nella squadra con più oro alla fine ci si spara, e vince chi resta in piedi.

option-early_holsters-false = Fondine da regolamento
    .detail = Giocate le due armi, lo scontro aspetta chiunque stia a guardare
option-early_holsters-true = Fondine anticipate (nostra regola della casa)
    .detail = Offrine una mentre la difesa sceglie l’arma, o pianificalo. Non si aspetta nessuno

spot-own = la tua cassaforte { $place }
table-guarded = Una Fondina { $gun } aggiunge il suo dado alla difesa.
end-pile = Bottini in arrivo: { $safes }.

## Under the table's picture

summary-next = Poi tocca a: { $players }.
summary-spare = { $player } ha una cassaforte di troppo, e ne cede una.
summary-then-heist = Poi c’è una rapina.
summary-then-calls = Poi si chiamano i distintivi.
summary-team = { $home }, { $gold } Oro: { $team }
summary-shot = { $player } (a terra)
summary-tied = A parità di oro, passa la squadra più piccola.

summary-offers = { $player } si vede offrire { $count ->
    [one] una Fondina
   *[other] { $count } Fondine
}.
