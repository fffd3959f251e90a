story-dawn = **Day { $day } dawns.**
calendar-respawn = Beaten enemies and emptied chests are back.
calendar-restock = The Gunsmith has new stock.
calendar-event = Everyone meets an event today.
calendar-last = It is the last day.

## Tests. Each has a line for passing, one for failing, and what is being attempted.

test-cross = { $player } makes it across to { $subject } ({ $roll }).
    .failed = { $player } fails the crossing to { $subject } ({ $roll }).
    .attempt = cross to { $subject }
test-creep = { $player } creeps in unharmed ({ $roll }).
    .failed = { $player } blunders in ({ $roll }).
    .attempt = creep into { $subject }
test-sneak = { $player } sneaks past { $subject } ({ $roll }).
    .failed = { $player } is spotted by { $subject } ({ $roll }).
    .attempt = sneak past { $subject }
test-haggle = { $player } haggles the price down ({ $roll }).
    .failed = { $player } haggles in vain ({ $roll }).
    .attempt = haggle
test-steal = { $player } waits until the trader looks away ({ $roll }).
    .failed = { $player } is caught stealing ({ $roll }).
    .attempt = steal (failing means jail)
test-vault = { $player } cracks the vault ({ $roll }).
    .failed = { $player } is caught at the vault ({ $roll }).
    .attempt = crack the vault (failing means jail)
test-climb = { $player } scales the cabin wall at { $subject } ({ $roll }).
    .failed = { $player } slides off the cabin wall at { $subject } ({ $roll }).
    .attempt = climb the cabin wall
test-pick = { $player } picks the lock of the { $subject } cabin ({ $roll }).
    .failed = { $player } cannot pick the lock of the { $subject } cabin ({ $roll }).
    .attempt = pick the lock
test-force = { $player } breaks the door of the { $subject } cabin ({ $roll }).
    .failed = { $player } bounces off the door of the { $subject } cabin ({ $roll }).
    .attempt = break the door
test-plunder = { $player } finds the cabin's store ({ $roll }).
    .failed = { $player } sets off a trap in the cabin ({ $roll }).
    .attempt = plunder the cabin
test-ignite = { $player } gets a flame to catch ({ $roll }).
    .failed = { $player } fails to start a fire at { $subject } ({ $roll }).
    .attempt = start the fire
test-douse = { $player } puts out the fire at { $subject } ({ $roll }).
    .failed = { $player } fails to put out the fire at { $subject } ({ $roll }).
    .attempt = put out the fire
test-skirt = { $player } skirts the fire at { $subject } ({ $roll }).
    .failed = { $player } fails to skirt the fire at { $subject } ({ $roll }).
    .attempt = skirt the fire
test-tame = { $player } tames the fire at { $subject } ({ $roll }).
    .failed = { $player } fails to tame the fire at { $subject } ({ $roll }).
    .attempt = tame the fire
test-weather = { $player } escapes the { $subject } ({ $roll }).
    .failed = { $player } has a bad night in the open ({ $roll }).
    .attempt = escape the { $subject } tonight
test-event = { $player } pulls it off ({ $roll }).
    .failed = { $player } makes a mess of it ({ $roll }).
    .attempt = pull it off
test-lure = { $player } is persuasive ({ $roll }).
    .failed = { $player } persuades nobody, and gets nothing ({ $roll }).
    .attempt = lure them away
test-pursue = { $player } finds a way across ({ $roll }).
    .failed = { $player } cannot get across to { $subject } ({ $roll }).
# These two are told as part of the blow.
test-hit =
    .attempt = hit
test-cover =
    .attempt = take cover

## A player's condition

story-reflected = { $player } reflects: willpower { $total }.
story-wounded = { $player } loses { $amount } vigor, and has { $total } left.
story-spent = { $player } runs out of willpower, and loses 1 vigor.
story-healed = { $player } heals { $amount }, to vigor { $total }.
story-slept = { $player } sleeps well: { $amount ->
    [0] +{ $total } willpower
   *[other] +{ $amount } vigor{ $total ->
        [0] {""}
       *[other] , +{ $total } willpower
    }
}.
story-fainted = { $player } faints, and is carried to the doctor. Getting up costs 1 grit.
story-jailed = { $player } is thrown in jail until their next turn.
story-missed-day = { $player } spends the day in jail.
story-loan = { $player } cannot pay bail, and begs a loan from the bank.
story-famed = { $player } gains { $amount } notoriety, and has { $total }.
story-shamed = { $player } loses { $amount } notoriety, and has { $total }.
story-task = { $player } completes a task: **{ $task }**.
story-skill = { $player } gains 1 { $skill }.
story-journeyman = { $player } is now a journeyman at { $trade }.
story-master = { $player } masters { $trade } as { $title }: +1 { $skill }, and { $perk }.

## Getting about

story-moved = { $player } goes to { $place }.
story-swept = { $player } is swept down to { $place }.
story-stumbled = { $player } stumbles to { $place }.
story-skirted = { $player } comes out at { $place }.
story-released = { $player } is let out at { $place }.
story-entered = { $player } goes into the { $place } cabin.
story-left = { $player } comes out of the { $place } cabin.
story-tunnelled = { $player } takes a tunnel to { $place }.
story-built = { $player } builds a cabin at { $place }.
story-mended = { $player } mends the door of the { $place } cabin.
story-lit = { $player } sets fire to { $place }.
story-spread = { $player }'s fire spreads to { $place }.
story-burned-down = { $player }'s cabin at { $place } burns to the ground.
story-burned-out = { $player }'s fire at { $place } burns itself out.
story-perished = { $player } dies in the fire at { $place }.

## Work and belongings

story-worked = { $player } works, rolls { $dice }, and gets { $things }.
story-reworked = { $player } spends willpower, rolls { $dice }, and gets { $things }.
story-studied = { $player } gives up { $things } to learn the trade.
story-bought = { $player } buys { $things } for ${ $dollars }.
story-sold = { $player } sells { $things } for ${ $dollars }.
story-stole = { $player } steals { $things }.
story-drank = { $player } drinks { $things } for ${ $dollars }.
story-hired = { $player } hires a hand: { $things }.
story-hung = { $player } hangs { $things } in the saloon, making ${ $dollars } on the wall.
story-browsed = { $player } looks at the top of the shop's pile.
story-searched = { $player } looks over every hand for hire.
story-saw = You see { $things }.
story-stocked = The Gunsmith puts out { $things }.
story-for-hire = Now for hire: { $things }.
story-received = { $player } gains: { $things }.
story-dropped = { $player } drops { $things }.
story-discarded = { $player } drops { $things } into the fire.
story-took = { $player } picks up { $things }.
story-stored = { $player } stores { $things } in the cabin.
story-used = { $player } uses { $things }.
story-crafted = { $player } crafts { $things }.
story-spilled = { $player } has no room for { $things }, and leaves { $count ->
    [one] it
   *[other] them
} on the ground.
story-lost = { $player } drops { $things } on falling.
story-plundered = { $player } plunders { $things }.
story-yielded = { $player }'s { $count ->
    [one] cabin stores
   *[other] cabins store
} { $things }.
story-bail = { $player } pays bail with { $count ->
    [0] ${ $dollars }
   *[other] { $things }{ $dollars ->
        [0] {""}
       *[other] , plus ${ $dollars }
    }
}.
story-chest = { $player } opens { $subject }: { $effects }.
story-loot = { $player } takes { $subject }{ $count ->
    [0] {""}
   *[other] . Loot: { $effects }
}.
story-weather = { $player } suffers from { $subject }: { $effects }.
story-keepsake = { $player } ({ $subject }): { $effects }.
story-drawn = { $player } meets an event, **{ $title }** · *{ $text }*
story-event = { $player } chose “{ $subject }”: { $effects }.

## Fights

story-attack = { $one } attacks { $other } at { $place }!
story-ambush = { $one } ambushes { $other } at { $place } with { $card }!
story-brawl = It is a tie! { $one } and { $other } settle it with a brawl in the saloon.
story-roll-off = { $player } rolls lowest, a { $amount }, and is left out of the brawl.
story-clash = { $one } plays { $first }, and { $other } plays { $second }.
story-cancelled = { $card } (cancelled)
story-hit = { $one } hits { $other } for { $damage }, leaving { $left }
story-missed = { $one } misses
story-blocked = { $one }'s blow is blocked
story-covered = { $one }'s shot is stopped by cover
story-rolled = { $line } ({ $roll }).
story-unrolled = { $line }.
story-interrupted = { $player } interrupts with { $things }.
story-stepped = { $player } moves to { $place }.
story-pursued = { $player } closes in, to { $place }.
story-pushed = { $player } is pushed to { $place }.
story-renewed = { $player } shuffles their combat cards.
story-truce-offered = { $player } offers a truce.
story-truce-refused = { $player } refuses it.
story-end-beaten = { $one } beats { $other }.
story-end-escaped = { $one } gets out of sight of { $other }, and the fight is over.
story-end-outrun = { $one } is beyond the reach of { $other }, and the fight is over.
story-end-truce = { $one } and { $other } agree to a truce.
story-end-stalemate = { $one } and { $other } are getting nowhere, and call it a truce.
story-end-both-down = { $one } and { $other } both go down.
story-loot-goods = { $one } takes { $things } from { $other }.
story-loot-cash = { $one } takes ${ $dollars } from { $other }.
story-loot-thing = { $one } takes { $things } from { $other }.
story-loot-card = { $one } takes { $other }'s { $things }.
story-loot-hand = { $one } lures away { $other }'s { $things }.
story-loot-mount = { $one } rides off on { $other }'s { $things }.
story-loot-jail = { $one } turns { $other } in{ $dollars ->
    [0] {""}
   *[other] , for ${ $dollars } bail
}.
story-loot-spare = { $one } takes nothing from { $other }.

story-won-goal = { $players } wins!
story-won-last-day = The last day is over, and { $players } wins with the best score!
story-won-brawl = { $players } wins the brawl, and the game!
story-won-shared = { $players } share the win!

## Jail, and the supply

story-worked-off = { $player } cannot pay bail, and works it off for 1 grit.
story-returned = { $player } throws away { $things }.
