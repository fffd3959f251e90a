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
news-takings = +${ $money }.
news-discarded = Discarded: { FORM($card, "definite") }.

news-round = **Round { $round } of { $rounds }.**
news-last-active = { $you ->
    [yes] Only you have hats left, so you get every offer.
   *[no] Only { $player } has hats left.
}
news-drew = You drew { $token } from { $player }.
news-lost = { $player } drew { $token } from you.

## The Saloon in one line

news-saloon = **Saloon:** { $deeds }.
deed-shot = { $player } shot { $others }'s Sheriff (${ $money })
deed-wage = { $player }'s Sheriff earned ${ $money }
deed-arrest-thief = arrested { $others }'s Thief (${ $money })
deed-arrest-charlatan = arrested { $others }'s Charlatan (${ $money })
deed-kept = { $player } kept ${ $money } of loot
deed-served = { $others } got a drink from { $player }
deed-drew = { $player } drew a token from { $others }
