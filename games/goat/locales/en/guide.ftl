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

tip-target = Anyone who has dealt this round has seen some of your cards, and is harder to fool.
tip-card = Give a bad card a good name, so that they take it. While you have a hat, also try the reverse: if they refuse a good card, it is yours.
tip-claim = Tell the truth now and then, or nobody will believe your lies.
tip-accept = Ask yourself why the dealer would give that card away.
tip-rob = The Sheriff sends your loot back, unless the Outlaw shoots him first.
tip-swindle = Coins are public, but tokens are not: the richest player may not look it.
tip-serve = Each bottle adds to a rival's score, so give them to whoever is furthest behind.
tip-gamble = Draw from the player with the best tokens and the fewest bottles.

recap-bluff-accepted = Round { $round }: { $dealer } called { FORM($card, "definite") } { FORM($claim, "definite") }, and { $target } took it.
recap-bluff-refused = Round { $round }: { $dealer } called { FORM($card, "definite") } { FORM($claim, "definite") }, and { $target } refused it.
