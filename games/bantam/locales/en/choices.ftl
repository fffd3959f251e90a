## Prompts

day-first = { $why ->
    [gather] Work for { $purpose } first.
    [sell] Sell at the Trader first.
    [supplies] Buy supplies at the Trader first.
   *[other] First: { $purpose }.
}
day-last-chance = **Last day:** { $players } { $count ->
    [one] has
   *[other] have
} reached the goal.
ask-day = **What next?**
ask-move = **Where to**, in { $tile }? Each grit walks { $speed } plots.
ask-shop = **What will it be?**{ $discount ->
    [0] {""}
   *[other] {" "}Prices include ${ $discount } off one purchase.
}
ask-shop-stable = Mounts are shown two at a time.
ask-build = A cabin shelters and heals you, makes 1 of this plot's resource a night, and keeps rivals from working here.
ask-cabin = **What do you do at the cabin?**
ask-fight = **Pick your target.** Attacking or ambushing costs 1 grit.
ask-sneak = **Sneak past?** It is free, but if you fail, you fight.
ask-arson = **What do you set alight?** Faint while it burns, and you go to jail.
ask-pack = **What do you do?** None of this costs grit.
ask-browse = **Buy one?** The rest go under the pile.
browse-card = **{ $name }** (${ $dollars }): { $card }
ask-search = These are the hands that you have enough hides for.
ask-steal = Nobody is looking. What do you take?
ask-reroll = You failed to { $attempt }{ $penalty ->
    [wound] , which wounds you
    [faint] , which knocks you out
    [stumble] , and will stumble away
   *[none] {""}
}. **Roll again?**
ask-reroll-weather = You failed to { $attempt }: { $effects }. **Roll again?**
ask-enemy = **{ $enemy } is about to attack.** Fail to sneak past, and you fight anyway.
ask-fire = You are in a fire. **How do you face it?**
ask-skirt = You dart round the flames. Where do you come out?
ask-stumble = You lose your footing. Where do you end up?
ask-spread = It is night, and one of your fires must spread. Where to? A fire wounds whoever it reaches.
ask-event = *{ $text }*
ask-raise = **Which skill goes up?**
ask-release = You are free to go. Where do you come out?
ask-bail = You owe ${ $left } in bail. How do you pay? The jail gives no change.
ask-loot = You have beaten { $rival }. Pick one prize.
ask-spoils = You have room for { $left } more. Which do you take?
ask-clash = **Play a card.**{ $brawl ->
    [yes] {" "}Fleeing loses the game.
   *[no] {""}
}
warn-too-far = None is in range, so you can only move.
ask-use = How do you use your **{ $card }**?
ask-use-far = Your **{ $card }** is out of range, but you can still move 1.
ask-step = You may move { $left ->
    [one] 1 plot
   *[other] { $left } more plots
}. Where to?
ask-push = Where do you push them?
ask-renew = Your cards are about to be shuffled. **Which do you keep in hand?**
ask-truce = You are offered a truce. The fight would end here, with nobody looted.
ask-interrupt = Both cards are face up. If you hold an interrupt, you may play it now.
fight-unplayed = They have yet to play: { $list }.

## The day's menus

menu-shop = Shop…
menu-cabin = Cabin…
menu-fight = Fight…
menu-sneak = Sneak…
menu-arson = Start a fire…
menu-pack = Pack…

gist-buy = buy
gist-sell = sell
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

do-move = Move…
    .detail = 1 grit for up to { $speed } plots
do-go = { $place } ({ grit-cost }{ $risk })
do-cut = { $place }, hard way ({ grit-cost }{ $risk })
do-tile = To { $tile }…
do-done = Done
do-end = End the day
do-sleep = Sleep in the cabin
do-reflect = +1 willpower (1 grit)
    .detail = Reflect. Willpower pays for rerolls
do-work = { $work }, { $percent }% (1 grit)
    .detail = For { $goods }: two dice, each with a { $each }% chance
do-once = Once, { $percent }%
    .detail = 1 grit, for { $goods }: two dice, each with a { $each }% chance
do-rework = Reroll, { $percent }% ({ will-cost })
    .detail = One die that missed
warn-full = Your pack is too full to work here.
warn-squatter = Work here, and { $enemy } attacks unless you sneak past.
warn-own-plot = you are standing here, and will be wounded
do-chest = Open the chest (1 grit)
    .detail = It holds cash, goods or a weapon
do-vault = Rob the vault (1 grit)
    .detail = { $odds }
do-vault-with = Rob it with { $tool } (1 grit)
    .detail = { $odds }
do-face = Face the fire
    .detail = Put it out, skirt it or tame it

do-study = { $left ->
    [0] { $level ->
        [1] Journeyman
       *[2] Master
    } at { $trade }
   *[other] Study { $trade }
} (−{ $goods })
    .detail = { $left ->
        [0] Gives you
       *[other] { $left } more after this, and you have
    } { $percent }% a die
do-use = { $thing }: { $about }
do-use-card = { $thing }: { $about }
    .detail = The card is then exhausted until morning
do-use-herbs = 1 herb: heal { $amount }
do-take = Pick up { $thing }
    .detail = { $about }
do-drop = Leave { $thing } here
    .detail = Anyone can pick it up

do-buy = Buy { $thing } (${ $cost })
do-hire = Hire: { $thing } ({ $cost ->
    [one] 1 hide
   *[other] { $cost } hides
})
do-sell = Sell { $thing } for ${ $dollars }
do-sellall = Sell all for ${ $dollars }
    .detail = { $things }
do-haggle = Haggle ${ $dollars } off
    .detail = { $odds } to get ${ $dollars } off your next purchase here. Free, once a day
do-steal = Steal (1 grit)
    .detail = Take any one thing: { $odds }
do-browse-gunsmith = See two more
    .detail = From the back room. Buy one if you like
do-browse-stable = See two mounts
    .detail = Buy one if you like
do-hang = Hang { $thing }
    .detail = Every ${ $step } on your wall is 1 notoriety. You have hung ${ $wall }
do-search = Search for a hand
    .detail = Look through the whole pile, and hire anyone in it

do-build = Build a cabin (1 grit, { $wood } wood)
do-enter = Go inside
do-leave = Go outside
do-fetch = Take { $thing }
do-store = Store { $thing }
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
do-ambush = Ambush { $target }: { $card }
    .detail = Opens with { $blow }{ $covered ->
        [yes] , counting their cover
       *[no] {""}
    }
do-sneak = Sneak past { $enemy }
    .detail = { $odds } to go unseen until your next day. If you fail, it attacks
do-ignite = { $tool }: burn { $place }

## Other choices

choice-keep = Accept it
choice-reroll = Reroll, { $percent }% ({ will-cost })
choice-stand = Fight
choice-none = No, thanks
choice-raise = { $skill } { $level }
    .detail = { $use }
choice-bail-cash = Pay ${ $dollars } in cash
choice-bail = { $thing }, for ${ $dollars }
choice-spread = To { $place }
    .origin = from the fire at { $origin }
choice-endure = Push through (1 vigor)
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
choice-fatal = { $text } (you faint)
choice-gamble = { $odds }: { $gain }. Else: { $loss }

## Fights

fight-out-of-range = { $card } (too far)
fight-item = Use { $thing }
    .detail = { $power }. One item a fight, and you still play a card
fight-truce = Offer a truce
    .detail = If they refuse, you still play a card
fight-nothing = Play no card
    .detail = You can still move 1
fight-exhausts = The special exhausts this card until morning
fight-stand = Do nothing
fight-stay = Stay here
fight-step = To { $place } ({ $result }{ $risk })
fight-step-range = range { $range }
fight-step-escape = escape
fight-step-forfeit = lose the game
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
loot-lure = Lure away { $thing }
    .detail = { $odds }, else you get nothing. { $about }
loot-jail = Send them to jail
    .detail = { $dollars ->
        [0] They cannot pay bail, so you gain 1 notoriety and they lose 1
       *[other] You pocket their ${ $dollars } bail
    }
loot-spare = Take nothing
will-cost = { $will ->
    [1] 1 willpower, 1 vigor
   *[other] 1 willpower
}

## The next task

day-next = Next task: **{ $deed }**.
day-mission = **{ $mission }**: { $terms }.
day-mission-tried = You can try the mission again tomorrow.
day-note = Rivals could rob your ${ $dollars } at the Bank.
day-leader = { $player } has { $score }.
day-prize = For 1 notoriety: **{ $deed ->
    [mission] do a mission
    [beast] beat a legend
    [bounty] hunt the wanted rival
    [holdup] hold up the Bank
    [claim] claim a cabin
    [build] build a cabin
    [hang] hang your trophies
   *[master] master a trade
}**.
day-no-grit = **You are out of grit** until morning.
day-goal-reached = **You have reached the goal.** End the day to claim it.
day-tonight = Tonight: { $list }.
hint-weakest = { $enemy }, at { $place }, is the weakest.
hint-chests = Try { $places }.
hint-none-left = None is left, but they come back within days.
do-head = { $arrives ->
    [yes] To
   *[no] Towards
} { $place }: { $purpose } ({ grit-cost }{ $risk })
    .stopover = you stop at { $place }
route-risk = { $percent ->
    [100] {""}
   *[other] , { $percent }%
}{ $danger ->
    [yes] , danger
   *[no] {""}
}
purpose-sell = sell
purpose-supplies = supplies
purpose-buy-weapon = weapon
purpose-buy-mount = mount
purpose-hire = hire
purpose-hang = trophies
purpose-beat = fight
purpose-sneak = sneak
purpose-chest = chest
purpose-build = build
purpose-sleep = sleep
purpose-ignite = start a fire
purpose-face = fire
work-silver = Mine
work-herbs = Pick
work-wood = Chop
work-hides = Hunt
do-toil = { $work } { $wanted ->
    [yes] until done
   *[no] all day
}
    .detail = 1 grit a roll, until { $wanted ->
        [yes] the task is done, or you have
       *[no] you have
    } no grit or room left

## Second steps

step-other = Other…
    .prompt = **What else?**
step-buy = Buy…
    .prompt = **What do you buy?**
step-sell = Sell…
    .prompt = **What do you sell?**
step-drop = Drop…
    .prompt = **What do you drop?** Anyone can pick it up.
step-discard = Throw away…
    .prompt = **What do you throw away?** It is gone for good.
step-store = Store…
    .prompt = **What do you store?**
step-fetch = Take…
    .prompt = **What do you take?**
step-take = Pick up…
    .prompt = **What do you pick up?**
step-study = Study…
    .prompt = **What do you give up** to learn its trade?
step-ignite = With { $tool }…
    .prompt = **What do you set alight?**
step-ambush = Ambush { $target }…
    .prompt = **Which card takes the free shot?** It is then exhausted until morning.{ $covered ->
        [yes] {" "}The odds count their cover.
       *[no] {""}
    }
    .choice = { $card }: { $blow }
step-later = Move or flee…
    .prompt = **Which card?** Once both are shown, you choose: use it, or move 1 plot.
step-card = { $card }…
    .prompt = **How do you use it**, unless it is cancelled? A special exhausts it until morning.
    .later = Decide once both are shown
step-step = Move or flee…
    .prompt = **Where to?**
step-halves = Other ways…
    .prompt = **Which part of the card, and in what order?**
step-keep = Keep { $count }…
    .prompt = **Which do you keep?**

## Parts of labels

label-odds = { $text }, { $percent }%{ $jail ->
    [yes] {" "}or jail
   *[no] {""}
}
dollars = ${ $dollars }
fire-site = { $place }{ $here ->
    [yes] {" "}(under you)
   *[no] {""}
}
gist-discard = throw away
do-discard = Throw away { $thing }
    .detail = It goes back to the supply
fight-later = Move or flee ({ $card })
fight-special = Special: { $power }
fight-with-special = { $actions } + special: { $power }
fight-everything = Its actions and its special
card-then = {", then "}
fight-keep-all = Keep them all
all-trophies = all your trophies
grit-to-will = spare grit gives +{ $amount } willpower
ask-browse-dear = You cannot afford these. They go under the pile.
