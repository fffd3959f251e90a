## Fights

news-robbed = { $you ->
    [attacker] Derubi { $defender }
    [defender] { $attacker } ti deruba
   *[neither] { $attacker } ruba una cassaforte { FORM($defender, "of") }
}, { $score }.
news-robbery-failed = { $you ->
    [attacker] { CAPITAL($defender) } sventa il tuo furto
    [defender] Sventi il furto { FORM($attacker, "of") }
   *[neither] { CAPITAL($defender) } sventa il furto { FORM($attacker, "of") }
}, { $score }.
news-duel-won = { $you ->
    [attacker] Batti { $defender }
    [defender] { $attacker } ti batte
   *[neither] { $attacker } batte { $defender }
} in duello, { $score }.
news-duel-lost = { $you ->
    [attacker] Perdi il duello contro { $defender }
    [defender] { $attacker } ti sfida e perde
   *[neither] { $attacker } sfida { $defender } e perde
}, { $score }.
news-swapped = { $you ->
    [attacker] Batti { $defender }, { $score }, e cambi squadra: ora sei { FORM($home, "located") }.
    [defender] { $attacker } ti batte, { $score }, e prende il tuo posto: vai { FORM($home, "located") }.
   *[neither] { $attacker } batte { $defender }, { $score }, e ne prende il posto.
}
news-banished = { $you ->
    [attacker] Vinci, { $score }, e mandi { $defender }
    [defender] { $attacker } vince un duello, { $score }, e ti manda
   *[neither] { $attacker } vince un duello, { $score }, e manda { $defender }
} { FORM($home, "located") }.

## Holsters and safes

news-lent = { $you ->
    [giver] La tua Fondina aiuta { $fighter }.
    [fighter] { $giver } ti presta una Fondina.
   *[neither] { $giver } presta una Fondina a { $fighter }.
}
news-returned = La tua Fondina torna a te.
news-saw-passed = Ti passano: **{ $safe }**.
news-saw-robbed = Ottieni: **{ $safe }**.
news-saw-lost = Perdi: **{ $safe }**.
news-saw-given = Contiene: **{ $safe }**.
news-gave = { $you ->
    [yes] { $player } può tenere solo tre casseforti, e te ne cede una.
   *[no] Al massimo tre casseforti: una la riceve { $to }.
}
news-peeked = { $player } spia { $spots }.
news-peeked-own = { CAPITAL($spot) } contiene: **{ $safe }**.

## The rest

news-rode = { $player } cavalca fino { FORM($home, "located") }.
news-dusted = { $player } pesca carte nuove.
news-heist = { $you ->
    [yes] Vinci
   *[no] { $player } vince
} la rapina: **{ $safe }**.
news-hit = { $you ->
    [yes] Fai il tiro più basso, e { $dead ->
        [yes] cadi a terra
       *[no] perdi una vita
    }
   *[no] { $player } fa il tiro più basso, e { $dead ->
        [yes] cade a terra
       *[no] perde una vita
    }
}.

## After the game

betrayal-rob = { $player } ha provato a derubare { $victim }, della sua squadra.
betrayal-duel = { $player } ha provato a cacciare { $victim } dalla sua squadra.
betrayal-holster = { $player } ha offerto una Fondina contro { $victim }, della sua squadra.
tally-betrayals = { $count ->
    [one] { $count } tradimento
   *[other] { $count } tradimenti
}
tally-safes-robbed = { $count ->
    [one] { $count } cassaforte rubata
   *[other] { $count } casseforti rubate
}
tally-safes-defended = { $count ->
    [one] { $count } cassaforte difesa
   *[other] { $count } casseforti difese
}
tally-duels-won = { $count ->
    [one] { $count } duello vinto
   *[other] { $count } duelli vinti
}
tally-heists-won = { $count ->
    [one] { $count } rapina vinta
   *[other] { $count } rapine vinte
}
