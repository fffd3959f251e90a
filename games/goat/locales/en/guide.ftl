kind-character = character
kind-location = location
kind-token = token

card-tokens = At once takes all the tokens at { FORM($site, "site") }.
card-coins = At once takes all the coins at { FORM($site, "site") }.
card-outlaw = Acts first when the Saloon opens: shoots the Sheriff, even your own, and earns ${ $outlaw_bounty }. With no Sheriff in play, he earns nothing.
card-sheriff = When the Saloon opens, unless he is shot: earns ${ $sheriff_wage }, and arrests the Thief (+${ $thief_reward }) and the Charlatan (+${ $charlatan_reward }), even your own. Their loot goes back.
card-thief = At once steals the tokens at one location other than the Saloon. You keep them when the Saloon opens, unless the Sheriff arrests him.
card-charlatan = At once takes ${ $swindle } in coins from your opponents, split as you like. You keep it when the Saloon opens, unless the Sheriff arrests him.
card-waitress = When the Saloon opens: gives its bottles to your opponents, split as you like. If the Gambler is in play, you then make his draw in his place, and keep the token.
card-gambler = Acts last when the Saloon opens: draws a token at random from an opponent. If the Waitress is in play, her owner draws and keeps it instead.
card-goat = Does nothing, and still uses up a hat.
card-location =
    Each round it gains { $token }{ $coins ->
        [0] { "" }
       *[other] { " " }and ${ $coins }
    }. What nobody takes piles up. It is in play with { $seats } players.
card-token = Worth ${ $value } at the end. Kept face down.

tip-target = Anyone who has dealt this round has seen some of your cards.
tip-card = Pass off a bad card as a good one, or a good one as bad, so that it comes back to you.
tip-claim = Tell the truth now and then, or nobody will believe your lies.
tip-accept = Ask yourself why the dealer would give that card away.
tip-rob = If the Outlaw is in play, he shoots the Sheriff first.
tip-swindle = Coins are public, but tokens are not: the richest player may not look it.
tip-serve = Pick whoever is furthest behind.
tip-gamble = You draw blind. Everyone began with a cheap bottle, so pick someone who has taken better since.

recap-bluff-accepted = Round { $round }: { $dealer } called { FORM($card, "definite") } { FORM($claim, "definite") }, and { $target } took it.
recap-bluff-refused = Round { $round }: { $dealer } called { FORM($card, "definite") } { FORM($claim, "definite") }, and { $target } refused it.

tally-bluffs-made = { $count } { $count ->
    [one] bluff made
   *[other] bluffs made
}
tally-bluffs-caught = { $count } { $count ->
    [one] time caught bluffing
   *[other] times caught bluffing
}
tally-bluffs-called = { $count } { $count ->
    [one] bluff called
   *[other] bluffs called
}
tally-goats-given = { $count } { $count ->
    [one] Goat passed off
   *[other] Goats passed off
}
tally-goats-taken = { $count } { $count ->
    [one] Goat accepted
   *[other] Goats accepted
}
tally-sheriffs-shot = { $count } { $count ->
    [one] Sheriff shot
   *[other] Sheriffs shot
}
