## The news, told to the player who acted. Each stands in for the message without `you-`.

you-test-cross = You make it across to { $subject } ({ $roll }).
    .failed = You fail the crossing to { $subject } ({ $roll }).
you-test-creep = You creep in unharmed ({ $roll }).
    .failed = You blunder in ({ $roll }).
you-test-sneak = You sneak past { $subject } ({ $roll }).
    .failed = You are spotted by { $subject } ({ $roll }).
you-test-haggle = You haggle the price down ({ $roll }).
    .failed = You haggle in vain ({ $roll }).
you-test-steal = You wait until the trader looks away ({ $roll }).
    .failed = You are caught stealing ({ $roll }).
you-test-vault = You crack the vault ({ $roll }).
    .failed = You are caught at the vault ({ $roll }).
you-test-climb = You scale the cabin wall at { $subject } ({ $roll }).
    .failed = You slide off the cabin wall at { $subject } ({ $roll }).
you-test-pick = You pick the lock of the { $subject } cabin ({ $roll }).
    .failed = You cannot pick the lock of the { $subject } cabin ({ $roll }).
you-test-force = You break the door of the { $subject } cabin ({ $roll }).
    .failed = You bounce off the door of the { $subject } cabin ({ $roll }).
you-test-plunder = You find the cabin's store ({ $roll }).
    .failed = You set off a trap in the cabin ({ $roll }).
you-test-ignite = You get a flame to catch ({ $roll }).
    .failed = You fail to start a fire at { $subject } ({ $roll }).
you-test-douse = You put out the fire at { $subject } ({ $roll }).
    .failed = You fail to put out the fire at { $subject } ({ $roll }).
you-test-skirt = You skirt the fire at { $subject } ({ $roll }).
    .failed = You fail to skirt the fire at { $subject } ({ $roll }).
you-test-tame = You tame the fire at { $subject } ({ $roll }).
    .failed = You fail to tame the fire at { $subject } ({ $roll }).
you-test-event = You pull it off ({ $roll }).
    .failed = You make a mess of it ({ $roll }).
you-test-lure = You are persuasive ({ $roll }).
    .failed = You persuade nobody, and get nothing ({ $roll }).
you-story-reflected = You reflect: willpower { $total }.
you-story-wounded = You lose { $amount } vigor, and have { $total } left.
you-story-spent = You run out of willpower, and lose 1 vigor.
you-story-healed = You heal { $amount }, to vigor { $total }.
you-story-slept = You sleep well: { $amount ->
    [0] +{ $total } willpower
   *[other] +{ $amount } vigor{ $total ->
        [0] {""}
       *[other] , +{ $total } willpower
    }
}.
you-story-fainted = You faint, and are carried to the doctor. Getting up costs 1 grit.
you-story-jailed = You are thrown in jail until your next turn.
you-story-loan = You cannot pay bail, and beg a loan from the bank.
you-story-famed = You gain { $amount } notoriety, and have { $total }.
you-story-shamed = You lose { $amount } notoriety, and have { $total }.
you-story-task = You complete a task: **{ $task }**.
you-story-skill = You gain 1 { $skill }.
you-story-journeyman = You are now a journeyman at { $trade }.
you-story-master = You master { $trade } as { $title }: +1 { $skill }, and { $perk }.
you-story-moved = You go to { $place }.
you-story-swept = You are swept down to { $place }.
you-story-stumbled = You stumble to { $place }.
you-story-skirted = You come out at { $place }.
you-story-released = You are let out at { $place }.
you-story-entered = You go into the { $place } cabin.
you-story-left = You come out of the { $place } cabin.
you-story-tunnelled = You take a tunnel to { $place }.
you-story-built = You build a cabin at { $place }.
you-story-mended = You mend the door of the { $place } cabin.
you-story-lit = You set fire to { $place }.
you-story-studied = You give up { $things } to learn the trade.
you-story-bought = You buy { $things } for ${ $dollars }.
you-story-sold = You sell { $things } for ${ $dollars }.
you-story-stole = You steal { $things }.
you-story-drank = You drink { $things } for ${ $dollars }.
you-story-hired = You hire a hand: { $things }.
you-story-hung = You hang { $things } in the saloon, making ${ $dollars } on the wall.
you-story-received = You gain: { $things }.
you-story-dropped = You drop { $things }.
you-story-discarded = You drop { $things } into the fire.
you-story-took = You pick up { $things }.
you-story-stored = You store { $things } in the cabin.
you-story-used = You use { $things }.
you-story-crafted = You craft { $things }.
you-story-lost = You drop { $things } on falling.
you-story-plundered = You plunder { $things }.
you-story-bail = You pay bail with { $count ->
    [0] ${ $dollars }
   *[other] { $things }{ $dollars ->
        [0] {""}
       *[other] , plus ${ $dollars }
    }
}.
you-story-chest = You open { $subject }: { $effects }.
you-story-loot = You take { $subject }{ $count ->
    [0] {""}
   *[other] . Loot: { $effects }
}.
you-story-weather = You suffer from { $subject }: { $effects }.
you-story-event = You chose “{ $subject }”: { $effects }.
you-story-attack = You attack { $other } at { $place }!
you-story-ambush = You ambush { $other } at { $place } with { $card }!
you-story-hit = You hit { $other } for { $damage }, leaving { $left }
you-story-missed = You miss
you-story-interrupted = You interrupt with { $things }.
you-story-stepped = You move to { $place }.
you-story-pushed = You are pushed to { $place }.
you-story-truce-refused = You refuse it.
you-story-end-beaten = You beat { $other }.
you-story-end-escaped = You get out of sight of { $other }, and the fight is over.
you-story-end-outrun = You are beyond the reach of { $other }, and the fight is over.
you-story-loot-goods = You take { $things } from { $other }.
you-story-loot-cash = You take ${ $dollars } from { $other }.
you-story-loot-thing = You take { $things } from { $other }.
you-story-loot-card = You take { $other }'s { $things }.
you-story-loot-hand = You lure away { $other }'s { $things }.
you-story-loot-mount = You ride off on { $other }'s { $things }.
you-story-loot-jail = You turn { $other } in{ $dollars ->
    [0] {""}
   *[other] , for ${ $dollars } bail
}.
you-story-loot-spare = You take nothing from { $other }.
you-story-worked-off = You cannot pay bail, and work it off for 1 grit.
you-story-returned = You throw away { $things }.
you-story-mission = You finish **{ $subject }**: { $effects }.
you-story-claimed = You claim the abandoned cabin at { $place }.
you-story-withdrew = You draw ${ $dollars } from the bank.
you-story-trained = You learn a hunter's card: { $things }.
you-story-target-hurt = You point at { $other }, who loses 1 vigor.
you-story-target-passed = You pass the event on to { $other }.
you-story-target-note = You empty { $other }'s bank note: ${ $dollars }.
you-story-target-bounty = You collect the bounty on { $other }: ${ $dollars }.
you-story-target-faced-down = You face down { $other }, who came for the bounty.
you-test-mission = You get the job done ({ $roll }).
    .failed = You botch the mission ({ $roll }).
you-test-holdup = You hold up the bank ({ $roll }).
    .failed = You are caught holding up the bank ({ $roll }).
you-news-worked = You work, and get { $things }.
you-story-spread = Your fire spreads to { $place }.
you-story-burned-out = Your fire at { $place } burns itself out.
you-story-burned-down = Your cabin at { $place } burns to the ground.
you-story-yielded = Overnight, your cabins store { $things }.
you-story-spilled = You have no room for { $things }, now on the ground.
you-story-keepsake = { $subject }: { $effects }.
you-story-wanted = **You are wanted.** If a rival attacks, falling or fleeing costs you 1 notoriety.
you-story-blocked = Your blow is blocked
you-story-covered = Your shot is stopped by cover

## The same, told to the player whom it was done to

at-you-story-attack = { $one } attacks you at { $place }!
at-you-story-ambush = { $one } ambushes you at { $place } with { $card }!
at-you-story-hit = { $one } hits you for { $damage }, leaving { $left }
at-you-story-end-beaten = { $one } beats you.
at-you-story-end-escaped = { $one } gets out of your sight, and the fight is over.
at-you-story-loot-goods = { $one } takes { $things } from you.
at-you-story-loot-cash = { $one } takes ${ $dollars } from you.
at-you-story-loot-thing = { at-you-story-loot-goods }
at-you-story-loot-card = { $one } takes your { $things }.
at-you-story-loot-hand = { $one } lures away your { $things }.
at-you-story-loot-mount = { $one } rides off on your { $things }.
at-you-story-loot-jail = { $one } turns you in.
at-you-story-loot-spare = { $one } takes nothing from you.
at-you-story-target-hurt = { $one } points at you, and you lose 1 vigor.
at-you-story-target-passed = { $one } passes an event on to you.
at-you-story-target-note = { $one } holds up the Bank, and takes your ${ $dollars } there.
at-you-story-target-bounty = { $one } collects the bounty on you.
at-you-story-target-faced-down = { $one } faces you down.
