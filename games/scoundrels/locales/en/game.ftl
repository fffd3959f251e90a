title = 3000 Scoundrels
    .short = 3000 Scoundrels
    .detail = Bluff with poker cards, hire a gang and steal the best safes.

option-days-2 = Two days
    .detail = Eight turns each. Best for a first game
option-days-3 = Three days
    .detail = The extended game: twelve turns each. Good with 2 or 3 players
option-strategy_cards-false = No strategy cards
    .detail = All the leaders play alike
option-strategy_cards-true = Strategy cards
    .detail = Each leader picks one of two special powers
option-late_suspicion-false = Suspect during the turn
    .detail = Each turn ends with a last chance to suspect, as in the rulebook
option-late_suspicion-true = Late suspicion (house rule)
    .detail = Ours, for slow games: no turn waits, and you can suspect a card until you start your turn

order-suspect-next-steal = Suspect the next steal
    .detail = Once: the next card played on slot 5, or in a turn that steals a safe
order-no-suspicion-today = Don't suspect today
    .detail = Pass on every card until the day ends, so that nobody waits for you
order-take-free-money = Always take free money
    .detail = Use abilities that only give you money, without being asked

# Between the items of a list that have commas of their own.
semicolon = ;{" "}
whose = { FORM($owner, "of") }
# A card in play, by the slot that it lies on.
# Also given: $slot (A)
whose-card = { whose } { $slot }

empty = empty
space-0 = top left
space-1 = top middle
space-2 = top right
space-3 = bottom left
space-4 = bottom middle

## The table

title-safes = Safes
title-saloon = For hire in the Saloon
title-scores = Final scores
title-opened = The safes, opened
status-setup = Everyone is picking a strategy card.
status-start = Day { $day } of { $days }, turn { $turn } of { $turns }. Each may keep { $limit ->
    [one] 1 safe
   *[other] { $limit } safes
} today.
status-played = { status-start }
status-dusk = The day is ending.
# Also given: $count
safe-marked = { $safe } (marked { $marks })
table-zone = **{ $zone }** (values { $values }): { $safes }
saloon-empty = Nobody is left to hire.
table-discard = Top of the discard pile: { $name }
table-player = { $player }: ${ $money }, reputation { $reputation } ({ $tech } tech), { henchmen }
henchmen = { $free ->
    [one] 1 henchman
   *[other] { $free } henchmen
} free, { $jailed } in jail
table-played = Claimed today: { $items }
table-shown = Claimed yesterday: { $items }
table-stolen = Safes: { $items }
table-scouted = Has marked: { $items }
table-gang = Gang: { $items }
table-scoundrel = { $name } ({ $timing })
table-strategy = Strategy: **{ $name }**. { $rules }
claim-zero = 0 (face up)
claim-shown = { $slot } (shown: { $card })
claim-suspected = { $claim } (suspected by { $players })
end-score = { $player }: **{ $total } tech**. Safes { $safes }, true marks { $marks }, reputation { $reputation }, scoundrels { $icons }. ${ $money } left.
end-tie = A tie goes to the most money, then to whoever took the latest turn.
end-safe = { $safe } = **{ $value }**
end-held = { $player }: { $safes }
end-left = Left behind: { $safes }

## A player's hand

title-your-cards = Your poker cards
title-your-gang = Your gang
title-safes-seen = Safes you have seen
title-cards-seen = Cards you have seen
hand-cards = In hand: **{ $cards }**
hand-true = Slot { $slot }: your { $card }, true
hand-bluff = Slot { $slot }: your { $card }, a **bluff**
hand-zero = Face up: your 0
hand-deck = In your deck: { $cards }
hand-earlier = Earlier: { $seen }
hand-scoundrel = **{ $name }** ({ $space }{ tech }). { $rules }
hand-safe = { $safe }: worth **{ $value }**{ $place ->
    [yours] , and yours
    [stolen] , but an opponent has it
    [unused] , but set aside unused
   *[town] {""}
}
hand-seen = { $player }: { $seen }
seen-today = { $card } on slot { $slot } today
seen-own-play = you played { $cards } on day { $day }
seen-play = day { $day }'s cards included { $cards }
seen-replaced = had { $cards } on slot { $slot } on day { $day }, before a switch
seen-hand = held { $cards } on day { $day }
seen-top = { $cards } is on top of the deck
seen-top-stale = { $cards } was on top of the deck on day { $day }
goal = Steal the safes worth the most tech, which is your score. Bluff with your cards, and hire scoundrels.
title-table = The table
title-cards = Poker cards
status-active = It is { FORM($player, "of") } turn.
table-mark = { $safe } as { $number }
end-total = { $player }: **{ $total } tech**
secret-cards = { $player }. In hand: { $hand }. Played: { $played }.
