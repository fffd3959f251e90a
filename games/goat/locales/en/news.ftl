## An offer in one line: the answer, as its reader took part in it, then where the card went

news-answer-dealer = { $target } { $accepted ->
    [yes] accepted
   *[no] refused
} your { $bluff ->
    [yes] bluff.
   *[no] true claim.
}
news-answer-target = You { $accepted ->
    [yes] accepted
   *[no] refused
} { $dealer }'s “{ $claim }”: { $bluff ->
    [yes] a bluff!
   *[no] true.
}
news-answer-others = { $target } { $accepted ->
    [yes] accepted
   *[no] refused
} { $dealer }'s “{ $claim }”: { $bluff ->
    [yes] a bluff!
   *[no] true.
}
news-gets = { $you ->
    [yes] You got
   *[no] { $player } got
} { FORM($card, "definite") }{ $money ->
    [0] {"."}
   *[other] {" "}(${ $money }).
}
news-takings = { $you ->
    [yes] +${ $money }.
   *[no] +${ $money } for { $player }.
}
news-discarded = Discarded: { FORM($card, "definite") }.

news-round = **Round { $round } of { $rounds }.**
news-last-active = { $you ->
    [yes] Only you have hats left, so you get every offer.
   *[no] Only { $player } has hats left.
}
news-swindled = { $player }'s Charlatan took ${ $money } from you.
news-drew = You drew { $token } from { $player }.
news-lost = { $player } drew { $token } from you.

## The Saloon in one line. $reader is the player, the other, or neither

news-saloon = **Saloon:** { $deeds }.
deed-shot = { $reader ->
    [player] you shot { $others }'s Sheriff
    [other] { $player } shot your Sheriff
   *[neither] { $player } shot { $others }'s Sheriff
} (${ $money })
deed-wage = { $reader ->
    [player] your
   *[neither] { $player }'s
} Sheriff earned ${ $money }
deed-arrest-thief = arrested { $reader ->
    [other] your
   *[neither] { $others }'s
} Thief (${ $money })
deed-arrest-charlatan = arrested { $reader ->
    [other] your
   *[neither] { $others }'s
} Charlatan (${ $money })
deed-served = { $reader ->
    [player] { $others } got a drink from you
    [other] you got a drink from { $player }
   *[neither] { $others } got a drink from { $player }
}
deed-drew = { $player } drew a token from { $others }
deed-shot-own = { $reader ->
    [player] you shot your own Sheriff
   *[neither] { $player } shot their own Sheriff
} (${ $money })
deed-kept-thief = { $reader ->
    [player] your
   *[neither] { $player }'s
} Thief kept ${ $money }
deed-kept-charlatan = { $reader ->
    [player] your
   *[neither] { $player }'s
} Charlatan kept ${ $money }
