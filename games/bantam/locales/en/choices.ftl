## Prompts

day-grit = **Day { $day }.** You have **{ $grit } grit**{ $steps ->
    [0] {""}
    [one] , and 1 free step if you move next
   *[other] , and { $steps } free steps if you move next
}.
day-place = You are at **{ $place }**, in { $tile }.
day-features = Here: { $list }.
day-first = Grit is your energy, and comes back each night. Moving, working and starting a fight cost grit; shopping is free.
day-last-chance = { $players } { $count ->
    [one] has
   *[other] have
} reached the goal, so **this is your last day** to reach it too.
ask-day = What next?
ask-move = Where to in **{ $tile }**? You are at { $place } with { $grit } grit, and each grit moves you up to { $speed } plots.{ $steps ->
    [0] {""}
    [one] {" "}You have 1 free step.
   *[other] {" "}You have { $steps } free steps.
}
ask-shop = You are in the { $shop }, with **${ $cash }**. Only what you can afford and carry is listed.{ $discount ->
    [0] {""}
   *[other] {" "}Prices include your ${ $discount } off, good for one purchase.
}
shop-too-dear = Beyond your means: { $list }.
shop-mounts = Mounts cost ${ $least } to ${ $most }.
ask-build = A cabin shelters and heals you, makes 1 of this plot's resource a night, and keeps rivals from working here.
ask-cabin = This is { $owner }'s cabin. Its door is { $door ->
    [open] open to all
   *[locked] locked
}, and it holds { $store }.
ask-fight = Pick your target. An ambush gets one free shot, but exhausts that card until morning.
ask-arson = What do you set alight? It costs no grit. Your fire spreads each night, and if you faint while it burns, you go to jail.
ask-pack = None of this costs grit.
ask-browse = You have **${ $cash }**, and may buy one of these. The rest go to the bottom of the pile.
browse-card = **{ $name }** (${ $dollars }): { $card }
browse-too-dear = You cannot afford **{ $name }** (${ $dollars }): { $card }
ask-search = These are the hands that you have enough hides for.
ask-steal = Nobody is looking. What do you take?
ask-reroll = You tried to { $attempt }, but { $roll }. Spend 1 of your { $will } willpower to roll again?
ask-enemy = **{ $enemy }** at { $place } is about to attack. It has { $theirs } vigor, and you have { $yours }.
ask-fire = You are in a fire at { $place }, of intensity { $intensity }. You have { $vigor } vigor. How do you face it?
ask-skirt = You dart round the flames. Where do you come out?
ask-stumble = You lose your footing. Where do you end up?
ask-spread = It is night, and one of your fires must spread. Where to? A fire wounds whoever it reaches.
ask-event = **{ $title }**
    { $text }
ask-raise = Your name is getting about. Which skill goes up by 1?
ask-release = You are free to go. Where do you come out?
ask-bail = You owe ${ $left } in bail. How do you pay? The jail gives no change.
ask-loot = You have beaten { $rival }. Pick one prize.
ask-spoils = You have room for { $left } more. Which do you take?
ask-clash = Pick a card. Both are turned over together, and a cancelled card does nothing. Any card can be used to move 1 instead.
ask-use = How do you use your **{ $card }**?
ask-use-far = Your **{ $card }** is out of range, but you can still move 1.
ask-step = You may move { $left ->
    [one] 1 plot
   *[other] { $left } more plots
}. Where to?
ask-push = Where do you push them?
ask-renew = Your combat cards are about to be shuffled together. Which do you keep in hand? You then draw back up to four.
ask-truce = You are offered a truce. The fight would end here, with nobody looted.
ask-interrupt = Both cards are face up. If you hold an interrupt, you may play it now.
fight-unplayed = They have yet to play: { $list }.
fight-their-card = They played **{ $name }**: { $card }.
fight-their-cancelled = You cancelled their **{ $name }**.

## The day's menus

menu-shop = Shop
menu-cabin = Cabin
menu-fight = Fight or sneak
menu-arson = Start a fire
menu-pack = Pack

gist-buy = buy
gist-sell = sell
gist-sellall = sell
gist-browse = browse
gist-haggle = haggle
gist-steal = steal
gist-hang = hang a trophy
gist-hire = hire
gist-search = hire
gist-build = build one here
gist-enter = go in
gist-leave = go out
gist-fetch = fetch goods
gist-store = store goods
gist-craft = craft
gist-tunnel = take the tunnel
gist-climb = climb
gist-pick = pick the lock
gist-force = break the door
gist-mend = mend the door
gist-plunder = plunder
gist-attack = attack
gist-ambush = ambush
gist-sneak = sneak past an enemy
gist-ignite = free, but it uses a firestarter
gist-study = learn a trade
gist-use = use something
gist-take = pick up
gist-drop = drop

grit-cost = { $grit ->
    [0] free
   *[other] { $grit } grit
}
last-will = { $will ->
    [1] {" "}It is your last willpower, so it also costs 1 vigor.
   *[other] {""}
}

do-move = Move
    .detail = 1 grit for up to { $speed } plots
do-go = { $place } ({ grit-cost })
do-cut = { $place }, the hard way ({ grit-cost })
do-tile = To { $tile }…
do-done = Do something else
do-end = End the day
do-sleep = End the day in the cabin
do-reflect = Reflect (1 grit)
    .detail = +1 willpower, which pays for rerolls
do-work = Work for { $goods } (1 grit)
    .detail = Two dice, each with a { $percent }% chance.
do-rework = Reroll a miss (1 willpower)
    .detail = A { $percent }% chance.{ last-will }
warn-full = Your pack is full.
warn-squatter = Deal with { $enemy } first.
warn-own-plot = you are standing here, and will be wounded
do-chest = Open the chest (1 grit)
    .detail = It holds cash, goods or a weapon
do-vault = Rob the vault (1 grit)
    .detail = { $odds }
do-vault-with = Rob the vault with { $tool } (1 grit)
    .detail = { $odds }
do-face = Face the fire
    .detail = Put it out, skirt it or tame it

do-study = Study { $trade }: give up { $goods }
    .detail = { $left ->
        [0] Makes you
       *[other] { $left } more after this to be
    } a { $level ->
        [1] journeyman
       *[2] master
    }, with { $percent }% a die
do-use = Use { $thing }
    .detail = { $about }
do-use-card = Use { $thing }
    .detail = { $about }. The card is then exhausted until morning
do-use-herbs = Use 1 herb
    .detail = Heal { $amount }
do-take = Pick up { $thing }
    .detail = { $about }
do-drop = Drop { $thing }
    .detail = It stays here for anyone to pick up

do-buy = Buy { $thing } (${ $cost })
do-hire = Hire: { $thing } ({ $cost ->
    [one] 1 hide
   *[other] { $cost } hides
})
do-sell = Sell { $thing } for ${ $dollars }
do-sellall = Sell all goods and trophies for ${ $dollars }
    .detail = { $things }
do-haggle = Haggle
    .detail = { $odds } to get ${ $dollars } off your next purchase here. Free, once a day
do-steal = Steal (1 grit)
    .detail = Take any one thing: { $odds }
do-browse-gunsmith = Look in the back room
    .detail = See two more weapons, and buy one if you like. Once a day
do-browse-stable = See two mounts
    .detail = Buy one if you like. Once a day
do-hang = Hang { $thing }
    .detail = Every ${ $step } on your wall is 1 notoriety. You have hung ${ $wall }
do-search = Search for a hand
    .detail = Look through the whole pile, and hire anyone in it

do-build = Build a cabin (1 grit, { $wood } wood)
do-enter = Go inside
do-leave = Go outside
do-fetch = Take { $thing } from the cabin
do-store = Store { $thing } in the cabin
do-craft = Craft { $thing }
    .detail = { $about }. You get all that are left, up to three
do-tunnel = Take the tunnel to { $place }
    .detail = Free, once a day
do-climb = Climb in (1 grit)
    .detail = { $odds }. The door stays locked, so you must climb out too
do-climb-out = Climb out (1 grit)
    .detail = { $odds }
do-force = Break the door (1 grit)
    .detail = { $odds }. It stays open until mended
do-pick = Pick the lock at { $place } with { $tool }
    .detail = { $odds }. It stays open until mended
do-mend = Mend the door (1 grit, 1 wood)
    .detail = Locks it again
do-plunder = Plunder the cabin (1 grit)
    .detail = Take all that it holds: { $odds }

do-attack = Attack { $target } (1 grit)
    .detail = Vigor { $vigor }, at { $place }
do-ambush = Ambush { $target } with { $card } (1 grit)
    .detail = Vigor { $vigor }, at { $place }. Opens with { $blow }
do-sneak = Sneak past { $enemy }
    .detail = { $odds } to go unseen until your next day. If you fail, it attacks
do-ignite = Burn { $place } with { $tool }

## Other choices

choice-keep = Accept the failure
choice-reroll = Reroll (1 willpower)
    .detail = A { $percent }% chance.{ last-will }
choice-stand = Stand and fight
choice-none = No, thanks
choice-raise = Raise { $skill } to { $level }
    .detail = { $use }
choice-bail-cash = Pay ${ $dollars } in cash
choice-bail = Hand over { $thing }
    .detail = Counts as ${ $dollars }
choice-spread = To { $place }, from the fire at { $origin }
choice-endure = Push through
    .detail = Take 1 wound, and carry on
choice-douse = Put it out
    .detail = The whole fire goes: { $odds }
choice-douse-with = Put it out with { $tool }
    .detail = The whole fire goes: { $odds }
choice-skirt = Skirt it
    .detail = Come out on any side of it: { $odds }
choice-tame = Tame it
    .detail = It cannot hurt you until your next day: { $odds }
choice-priced = { $text } (${ $dollars })
choice-gamble = { $odds }: { $gain }. Else: { $loss }

## Fights

fight-out-of-range = { $card } (out of range)
fight-item = Use { $thing }
    .detail = { $power }. One item a fight, and you still play a card
fight-truce = Offer a truce
    .detail = If they refuse, you still play a card
fight-nothing = Play no card
    .detail = You can still move 1
fight-use = Use it: { $actions }
fight-exhausts = The special exhausts this card until morning
fight-stand = Do nothing
fight-stay = Stay here
fight-step = Move to { $place }
fight-step-range = range becomes { $range }
fight-step-escape = out of sight, which ends the fight
fight-step-forfeit = out of sight, which loses the game
fight-step-fire = the fire there wounds you
fight-step-cover = cover from shots
fight-keep = Keep { $cards }
fight-none = Keep none
fight-agree = Agree to the truce
fight-refuse = Fight on
fight-pass = Pass

loot-goods = Take their goods
    .detail = As many as you can carry of: { $things }
loot-cash = Take ${ $dollars }
loot-thing = Take { $thing }
loot-lure = Lure away their { $thing }
    .detail = { $odds }, else you get nothing. { $about }
loot-jail = Send them to jail
    .detail = { $dollars ->
        [0] They cannot pay bail, so you gain 1 notoriety and they lose 1
       *[other] You pocket their ${ $dollars } bail
    }. They are held until morning
loot-spare = Take nothing
