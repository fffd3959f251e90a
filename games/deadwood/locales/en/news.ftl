## Fights. The score begins with the roll of the sentence's subject. Also given: $home

news-robbed = { $you ->
    [attacker] You rob { $defender }
    [defender] { $attacker } robs you
   *[neither] { $attacker } steals a safe from { $defender }
}, { $score }.
news-robbery-failed = { $you ->
    [attacker] { CAPITAL($defender) } fights off your robbery
    [defender] You fight off { FORM($attacker, "of") } robbery
   *[neither] { CAPITAL($defender) } fights off { FORM($attacker, "of") } robbery
}, { $score }.
news-duel-won = { $you ->
    [attacker] You beat { $defender }
    [defender] { $attacker } beats you
   *[neither] { $attacker } beats { $defender }
} in a duel, { $score }.
news-duel-lost = { $you ->
    [attacker] You lose your duel with { $defender }
    [defender] { $attacker } duels you and loses
   *[neither] { $attacker } duels { $defender } and loses
}, { $score }.
news-swapped = { $you ->
    [attacker] You beat { $defender }, { $score }, and swap: your team is now the { $home }.
    [defender] { $attacker } wins a duel, { $score }, and takes your place: your team is now the { $home }.
   *[neither] { $attacker } beats { $defender }, { $score }: they swap teams.
}
news-banished = { $you ->
    [attacker] You win, { $score }, and send { $defender }
    [defender] { $attacker } wins a duel, { $score }, and sends you
   *[neither] { $attacker } wins a duel, { $score }, and sends { $defender }
} to the { $home }.

## Holsters and safes

news-lent = { $you ->
    [giver] Your Holster helped { $fighter }.
    [fighter] { $giver } lent you a Holster.
   *[neither] { $giver } lent { $fighter } a Holster.
}
news-returned = Your Holster comes back unused.
news-saw-passed = You are passed **{ $safe }**.
news-saw-robbed = You get **{ $safe }**.
news-saw-lost = You lose **{ $safe }**.
news-saw-given = It holds **{ $safe }**.
news-gave = { $you ->
    [yes] { $player } may keep only three safes, and gives you one.
   *[no] Only three safes may be kept, so one goes to { $to }.
}
news-peeked = { $player } peeks at { $spots }.
news-peeked-own = { CAPITAL($spot) } holds **{ $safe }**.

## The rest

news-rode = { $player } rides to the { $home }.
news-dusted = { $player } draws new cards.
news-heist = { $you ->
    [yes] You win
   *[no] { $player } wins
} the heist: **{ $safe }**.
news-hit = { $you ->
    [yes] You roll lowest, and { $dead ->
        [yes] are shot dead
       *[no] lose a life
    }
   *[no] { $player } rolls lowest, and { $dead ->
        [yes] is shot dead
       *[no] loses a life
    }
}.

## After the game

betrayal-rob = { $player } tried to rob a teammate, { $victim }.
betrayal-duel = { $player } tried to throw out a teammate, { $victim }.
betrayal-holster = { $player } offered a Holster against a teammate, { $victim }.
tally-betrayals = { $count ->
    [one] { $count } betrayal
   *[other] { $count } betrayals
}
tally-safes-robbed = { $count ->
    [one] { $count } safe robbed
   *[other] { $count } safes robbed
}
tally-safes-defended = { $count ->
    [one] { $count } safe defended
   *[other] { $count } safes defended
}
tally-duels-won = { $count ->
    [one] { $count } duel won
   *[other] { $count } duels won
}
tally-heists-won = { $count ->
    [one] { $count } heist won
   *[other] { $count } heists won
}
