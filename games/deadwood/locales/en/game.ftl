title = Deadwood 1876
    .short = Deadwood
    .detail = Rob safes as a team, then shoot your teammates for the gold.

character-detail = Just a name: characters have no powers

option-edition-rulebook = Early edition
    .detail = The rules of the early rulebook
option-edition-published = Published edition
    .detail = With 2 or 3 players: two establishments and 8 turns each. No change with 4 or more
option-peace_and_love-false = No Peace and Love
    .detail = Finalists fight even if none has a showdown gun
option-peace_and_love-true = Peace and Love
    .detail = If no finalist has a showdown gun, they all win
option-fair_share-false = No Fair Share
    .detail = Finalists fight even if they all have gold
option-fair_share-true = Fair Share
    .detail = If every finalist has gold, they all win. For 6 to 9 players
option-mystery_safes-false = No mystery safes
    .detail = Safes hold gold, showdown guns and badges
option-mystery_safes-true = Mystery safes
    .detail = Adds Bad Sarsaparilla, Cash, a Dagger, Explosives and a Poker Deck
objection-fair-share = Fair Share is for 6 to 9 players. Add players, or turn it off.

order-no-holsters = No Holsters from me until my next turn
    .detail = Pass whenever others fight, so that nobody waits for you
order-never-holsters = No Holsters from me all game
    .detail = Pass whenever others fight, until you cancel this
order-defend-weakest = Defend with my weakest gun
    .detail = In every robbery and duel, until you cancel this
order-defend-strongest = Defend with my strongest gun
    .detail = In every robbery and duel, until you cancel this
order-heist-weakest = Enter heists with my weakest gun
    .detail = Whatever the prize, until you cancel this
order-heist-strongest = Enter heists with my strongest gun
    .detail = Whatever the prize, until you cancel this

## Pieces

stranger = The Stranger
    .inside = the Stranger
    .of = the Stranger's
# For an establishment whose entry gives no `article`.
home-article = {""}
card = { $gun }/{ $item }
gun-on = { $gun } ({ $item })
gun-and-holster = { FORM($gun, "indefinite") } and a { $holster } Holster
spot = { FORM($player, "of") } safe { $place }
empty = Nobody is here.
no-safes = no safes
safes = { $count ->
    [0] no safes
    [one] 1 safe
   *[other] { $count } safes
}
lives = { $count ->
    [0] dead
    [one] 1 life left
   *[other] { $count } lives
}
rolls = its die shows { $faces }

effect-gold = helps its owner's team reach the showdown
effect-gun = adds a { $gun } die to each showdown roll
effect-badge = gives an extra turn after the last round
effect-sarsaparilla = ruins its owner's best showdown gun
effect-cash = takes its owner to the showdown, whatever their team has
effect-dagger = trades { $gold } gold for a { $gun } die in the showdown, or the reverse
effect-explosives = blows up another player's safe, after the badges
effect-poker = adds or subtracts a second roll in the showdown, by luck

## The table

stage-deal = Passing safes
stage-turns = Round { $round } of { $rounds }
stage-heist = Heist after round { $round }
stage-calls = The badge round
stage-showdown = The final showdown
stage-over = The dust settles
title-home = { $home } ({ $room ->
    [0] full
   *[other] room for { $room } more
})
title-home-gold = { $home }: { $gold } gold
title-secrets = The secrets

table-deal = Everyone passes one of their two safes on. Those in one building are a team, for now.
table-turns = { $heists ->
    [0] No heists are left.
    [one] 1 heist is still to come.
   *[other] { $heists } heists are still to come.
} The team with the most gold at the end goes to the showdown.
table-heist = Everyone plays a gun at once, and the highest roll takes the safe.
table-calls = Each badge gives an extra turn. Then all safes are opened.
table-showdown = The lowest roll loses a life. The last one alive wins.
table-next = Still to play this round: { $players }
table-uncalled = Still to be called: { $safes }
table-prize = The prize: **{ $safe }**, which { $effect }.
table-robbery = { $attacker } tries to rob { FORM($defender, "of") } safe { $place } with { $gun }.
table-duel = { $attacker } challenges { $defender } to a duel with { $gun }.
table-defence = { $defender } defends with { $gun }.
table-winners = { $count ->
    [0] The Stranger rides off with the gold. Nobody wins.
    [one] { $players } wins.
   *[other] { $players } win together.
}
table-guest = { $player }: { $facts }
fact-watched = { $count ->
    [one] safe { $places } was
   *[other] safes { $places } were
} seen by another player
fact-safe-holster = a { $gun } Holster guards safe { $place }
fact-holster = wears a { $gun } Holster
fact-called = face up: { $safes }
fact-dagger = { $sold ->
    [yes] sold the Dagger
   *[no] wields the Dagger
}
fact-shown = known to hold { $cards }
fact-spent = has played { $guns }
end-hand = { $player } held { $cards }.
end-wrecked = Blown up: { $safes }.
end-box = Left in the box: { $safes }.

## A player's hand

title-your-cards = Your cards (gun/item)
title-your-safes = Your safes
title-notebook = Safes you have seen
hand-empty = None.
hand-card = **{ $card }** (die: { $faces })
hand-safe = Safe { $place }: **{ $safe }** ({ $effect })
hand-safe-holstered = { hand-safe }, with a { $gun } Holster
note = { $count ->
    [one] **{ $safe }**
   *[other] **{ $safe }** (×{ $count })
}: { $where }
note-unsure = Perhaps another **{ $safe }** (or you saw one twice): { $where }
where-row = one of { FORM($player, "of") } safes
where-wrecked = blown up
where-either = { $others }, or { $last }
where-vague = any of { $count } safes

goal = Players in one building are a team. The team with the most gold in its safes shoots it out, and the last one alive wins.

option-early_holsters-false = Holsters by the rulebook
    .detail = Once both guns are down, the fight waits for every bystander
option-early_holsters-true = Early Holsters (our house rule)
    .detail = Offer one while the defender picks a gun, or plan it. Nobody is waited for

spot-own = your safe { $place }
table-guarded = A { $gun } Holster adds its die to the defence.
end-pile = Prizes to come: { $safes }.

## Under the table's picture

summary-next = Up next: { $players }.
summary-spare = { $player } has a safe too many, and gives one away.
summary-then-heist = A heist comes next.
summary-then-calls = The badges are called next.
summary-team = { $home }, { $gold } gold: { $team }
summary-shot = { $player } (shot)
summary-tied = On equal gold, the smaller team goes through.

summary-offers = { $player } is offered { $count ->
    [one] a Holster
   *[other] { $count } Holsters
}.
