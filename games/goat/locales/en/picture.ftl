## Words in the pictures. There is little room, so keep them short.

picture-count = ×{ $count }
picture-money = ${ $money }
picture-standing = { title-round } · Your coins and tokens: ${ $money }
picture-coins = coins
picture-wealth =
    { $coins } { $coins ->
        [one] coin
       *[other] coins
    }
    { $tokens } { $tokens ->
        [one] token
       *[other] tokens
    }
picture-unseen = The rest may be
picture-passed-on = You passed on
picture-face-up = The dealer’s hand, and the card set aside
picture-winner = { $count ->
    [one] Winner
   *[other] Winners
}

## The latest moment: who did what, and under it the claim or the verdict

picture-dealing = { $reader ->
    [dealer] You deal
   *[others] { $dealer } deals
}
picture-offer = { $reader ->
    [dealer] You offer { $target } a card
    [target] { $dealer } offers you a card
   *[others] { $dealer } offers { $target } a card
}
picture-accepted = { $reader ->
    [dealer] { $target } accepted your card
    [target] You accepted { $dealer }’s card
   *[others] { $target } accepted { $dealer }’s card
}
picture-refused = { $reader ->
    [dealer] { $target } refused your card
    [target] You refused { $dealer }’s card
   *[others] { $target } refused { $dealer }’s card
}
picture-forced = { $reader ->
    [dealer] { $target } had to take your card
    [target] You had to take { $dealer }’s card
   *[others] { $target } had to take { $dealer }’s card
}
picture-claim = “It’s { FORM($card, "definite") }.”
picture-truth = True: { FORM($card, "definite") }
picture-bluff = Bluff! It was { FORM($card, "definite") }
picture-given = It was { FORM($card, "definite") }

## What a character would do now, in two short lines at the foot of its card. $idle is "yes" if
## it would earn nothing.
## Also given: $idle (yes, no)

gist-haul = ${ $money }
gist-outlaw = { $idle ->
    [yes] no Sheriff to shoot
   *[no] ${ $outlaw_bounty } if he shoots
}
gist-sheriff = { $idle ->
    [yes] will be shot
   *[no] ${ $sheriff_wage }, and arrests
}
gist-thief = { $idle ->
    [yes] keeps nothing
   *[no] steals tokens
}
gist-charlatan = ${ $swindle } from rivals
gist-waitress = { $draws ->
    [yes] serves, then draws
   *[no] serves rivals
}
gist-gambler = { $idle ->
    [yes] Waitress gets his draw
   *[no] draws a token
}
gist-goat = nothing
gist-arrested = will be arrested
