## Fights

news-robbed = { $you ->
    [attacker] Tu voles { $defender }
    [defender] { $attacker } te vole
   *[neither] { $attacker } vole un coffre à { $defender }
}, { $score }.
news-robbery-failed = { $you ->
    [attacker] { CAPITAL($defender) } repousse ton vol
    [defender] Tu repousses le vol { FORM($attacker, "of") }
   *[neither] { CAPITAL($defender) } repousse le vol { FORM($attacker, "of") }
}, { $score }.
news-duel-won = { $you ->
    [attacker] Tu bats { $defender }
    [defender] { $attacker } te bat
   *[neither] { $attacker } bat { $defender }
} en duel, { $score }.
news-duel-lost = { $you ->
    [attacker] Tu perds ton duel contre { $defender }
    [defender] { $attacker } te défie et perd
   *[neither] { $attacker } défie { $defender } et perd
}, { $score }.
news-swapped = { $you ->
    [attacker] Tu bats { $defender }, { $score }, et changes d’équipe : te voilà { FORM($home, "located") }.
    [defender] { $attacker } te bat, { $score }, et prend ta place : tu pars { FORM($home, "located") }.
   *[neither] { $attacker } bat { $defender }, { $score }, et prend sa place.
}
news-banished = { $you ->
    [attacker] Tu gagnes, { $score }, et envoies { $defender }
    [defender] { $attacker } gagne un duel, { $score }, et t’envoie
   *[neither] { $attacker } gagne un duel, { $score }, et envoie { $defender }
} { FORM($home, "located") }.

## Holsters and safes

news-lent = { $you ->
    [giver] Ton Holster aide { $fighter }.
    [fighter] { $giver } te prête un Holster.
   *[neither] { $giver } prête un Holster à { $fighter }.
}
news-returned = Ton Holster te revient.
news-saw-passed = On te passe : **{ $safe }**.
news-saw-robbed = Tu gagnes : **{ $safe }**.
news-saw-lost = Tu perds : **{ $safe }**.
news-saw-given = Il contient : **{ $safe }**.
news-gave = { $you ->
    [yes] { $player } ne peut garder que trois coffres, et t’en cède un.
   *[no] Trois coffres au plus : un va chez { $to }.
}
news-peeked = { $player } espionne { $spots }.
news-peeked-own = { CAPITAL($spot) } contient : **{ $safe }**.

## The rest

news-rode = { $player } galope jusqu’{ FORM($home, "located") }.
news-dusted = { $player } renouvelle sa main.
news-heist = { $you ->
    [yes] Tu remportes
   *[no] { $player } remporte
} le hold-up : **{ $safe }**.
news-hit = { $you ->
    [yes] Tu fais le pire jet, et { $dead ->
        [yes] t’effondres
       *[no] perds une vie
    }
   *[no] { $player } fait le pire jet, et { $dead ->
        [yes] s’effondre
       *[no] perd une vie
    }
}.

## After the game

betrayal-rob = { $player } a braqué { $victim }, de sa propre équipe.
betrayal-duel = { $player } a voulu chasser { $victim } de son équipe.
betrayal-holster = { $player } a proposé un Holster contre { $victim }, de sa propre équipe.
tally-betrayals = { $count ->
    [one] { $count } trahison
   *[other] { $count } trahisons
}
tally-safes-robbed = { $count ->
    [one] { $count } coffre volé
   *[other] { $count } coffres volés
}
tally-safes-defended = { $count ->
    [one] { $count } coffre défendu
   *[other] { $count } coffres défendus
}
tally-duels-won = { $count ->
    [one] { $count } duel gagné
   *[other] { $count } duels gagnés
}
tally-heists-won = { $count ->
    [one] { $count } hold-up réussi
   *[other] { $count } hold-up réussis
}
