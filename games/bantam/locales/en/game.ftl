title = Bantam West
    .short = Bantam West
    .detail = Roam an open frontier: work, trade, build, fight and burn.

option-mode-welcome = Welcome
    .detail = Two terrains and the town. The first to finish four tasks wins. Start here.
option-mode-frontier = Frontier (our own mode)
    .detail = The whole map, with events, missions and a bounty on the leader. First to 10 notoriety.
option-side-a = Task list A
    .detail = In Welcome: gather, trade, gear up and fight.
option-side-b = Task list B
    .detail = In Welcome: build a cabin, sneak about and play with fire.
option-pvp-true = Players may fight each other
    .detail = The winner loots the loser, and a tie ends in a saloon brawl.
option-pvp-false = No fights between players
    .detail = Enemies still attack, and a tie is a shared win.

order-never-reroll = Never offer me a reroll
    .detail = A failed test stands, and you keep your willpower.
order-reroll = Reroll my failed tests
    .detail = Spends willpower for you, but never the last point, which would wound you.
order-this-fight = Hand this fight to the computer
    .detail = It plays your current fight, or else your next one, and any looting.
order-defend = Defend me when a player attacks
    .detail = The computer fights for you whenever it is somebody else's day.
order-every-fight = Hand all my fights to the computer
    .detail = Against enemies and players alike, the final brawl included.
order-spread = Spread my fires for me
    .detail = The computer picks where they go each night.

refusal-reroll = That is somebody else's roll.
refusal-enemy = That enemy is after somebody else.
refusal-truce = That truce was offered to somebody else.
refusal-interrupt = This question is not for you.

## Pieces

list-separator = {", "}
clause-separator = {"; "}
nothing = nothing
no-card = no card
unknown-card = ?
several = { $thing } ×{ $count }
goods = { $count } { $count ->
    [one] { $goods }
   *[other] { FORM($goods, "plural") }
}
trophy = { $trophy } (${ $dollars } trophy)
# In French and Italian, a plot, a terrain or a shop comes with its preposition, from `located` in
# the content, wherever English puts "at", "to" or "in" before it. Labels get the name alone.
located-cabin = the { $plot } cabin
place-cabin = the { $plot } cabin
sells-for = sells for ${ $dollars }
item-once = { $power }, once
item-daily = { $power }, once a day
boon-speed = +{ $amount } speed
boon-slots = +{ $amount } pack
boon-skill = +1 { $skill }
trade-in = { $about }. Your old mount fetches ${ $dollars }

skill-agility = agility
    .use = Guns, rivers, climbing, and skirting a fire
skill-strength = strength
    .use = Close combat, swimming, doors and the cold
skill-malice = malice
    .use = Starting fires and putting them out
skill-sneak = sneak
    .use = Slipping past enemies, locks and theft
skill-persuasion = persuasion
    .use = Haggling, luring away mounts, and taming a fire
skill-wisdom = wisdom
skill-luck = luck
skill-any = to a skill of your choice

printed-test = { $skill } { $target }{ penalty }
odds = { $percent }% ({ $skill }){ penalty }
penalty = { $penalty ->
    [wound] , else a wound
    [jail] , else jail
    [faint] , else you faint
    [stumble] , else you stumble away
   *[none] {""}
}
rerolls = { $rerolls ->
    [0] {""}
    [one] , after a reroll
   *[other] , after { $rerolls } rerolls
}
roll = rolled { $die } + { $bonus } { $skill }, needing { $target }{ rerolls }
roll-plain = rolled { $die }, needing { $target }{ rerolls }
roll-sure = no roll needed

## Effects

sign = { $sign ->
    [loss] −
   *[gain] +
}
no-effect = nothing
effect-cash = { sign }${ $amount }
effect-vigor = { sign }{ $amount } vigor
effect-will = { sign }{ $amount } willpower
effect-grit = { sign }{ $amount } grit
effect-notoriety = { sign }{ $amount } notoriety
effect-skill = +1 { $what }
effect-spill = all your goods are lost
effect-weapon = a weapon
effect-mount = a mount
effect-hand = a hired hand
effect-steps = { $amount ->
    [one] 1 free step
   *[other] { $amount } free steps
}
effect-jail = jail
effect-slow = −{ $amount } speed today
effect-peace = no { $what } attacks again
effect-keepsake = { $what } a night, { $amount ->
    [one] for 1 night
   *[other] for { $amount } nights
}
effect-toughen = +{ $amount } to full vigor
effect-lesson = a level in { $what }

mastery-wood = cabins cost 1 wood less
mastery-herbs = a herb heals { $healing }
mastery-hides = any hand in the Saloon's pile can be hired
mastery-silver = a 6 digs up a gem

## Combat cards

icon-brawl = Brawl
    .cancelled = brawl
icon-block = Block
    .cancelled = block
icon-tackle = Tackle
    .cancelled = tackle
icon-melee = Melee
    .cancelled = melee
icon-gun = Gun
    .cancelled = gun
icon-companion = Companion
    .cancelled = companion
icon-throw = Throw
    .cancelled = throw
icon-dodge = Dodge
    .cancelled = dodge
icon-count = { $count } { $icon }

card = { $icon }, cancels { $cancels }. { $range ->
    [any] Any range
   *[other] Range { $range }
}: { $actions }{ $first ->
    [yes] , acts first
   *[no] {""}
}
card-special = { $card }. Special: { $special }
card-and = {" and "}
card-or = {" or "}
action-damage = { $amount } damage
action-block = block { $amount }
action-move = move { $amount }
action-heal = heal { $amount }
action-odds = { $action } ({ $percent }%)
action-test = { $action } ({ $skill } { $target })

plus = { $amount ->
    [0] {""}
   *[other] {" "}(+{ $amount })
}
power-damage = { $amount } more damage
power-block = block { $amount }
power-move = move { $amount }
power-heal = heal { $amount }
power-push = push them away
power-renew = renew your deck
power-key = { $key ->
    [light] light a dark trail
   *[blade] cut an overgrown trail
}
power-fire = start a fire{ plus }
power-pick = pick a lock{ plus }
power-douse = put out a fire{ plus }
power-grit = +{ $amount } grit
power-boost = +{ $amount } gun damage for a fight
power-after-hit = on a hit, { $power }
power-interrupt = interrupt for { $power }

## Tasks

deed-gather-wood = gather { $count } wood
    .hint = Work a wood plot.
deed-gather-herbs = gather { $count } { $count ->
    [one] herb
   *[other] herbs
}
    .hint = Work a herb plot, in the Wetland.
deed-gather-hides = gather { $count } { $count ->
    [one] hide
   *[other] hides
}
    .hint = Work a hide plot.
deed-gather-silver = gather { $count } silver
    .hint = Work a silver plot, in the mountains.
deed-earn = earn ${ $count }
    .hint = Sell goods and trophies at the Trader.
deed-buy-weapon = buy a weapon
    .hint = At the Gunsmith.
deed-buy-mount = buy a mount
    .hint = At the Stable.
deed-hire = take on { $count ->
        [one] a hand
       *[other] { $count } hands
    }
    .hint = At the Saloon, for hides.
deed-beat = beat { $count ->
    [one] an enemy
   *[other] { $count } enemies
}
    .hint = Go up to one and attack it, or ambush it from afar.
deed-sneak = sneak past an enemy { $count ->
    [one] once
   *[other] { $count } times
}
    .hint = Go within its range. Each counts once a day.
deed-chest = open { $count ->
    [one] a chest
   *[other] { $count } chests
}
    .hint = The map shows them. The Bank's counts too.
deed-build = build a cabin
    .hint = Take 3 wood (the Trader sells it) to a plot with a resource.
deed-sleep = sleep in your cabin{ $count ->
    [one] {""}
   *[other] {" "}for { $count } nights
}
    .hint = End a day inside your cabin.
deed-ignite = start a fire
    .hint = The Trader sells matches, and the Wetland burns easily.
deed-face = face a fire
    .hint = Walk into a fire, and put it out, skirt it or tame it.

## Places

scenery-town = Shops, the bank and the saloon
scenery-mountains = Silver, chests, and cold nights
scenery-wetland = Herbs, and fever at night
scenery-dryland = Wood, chests, and thirst at night
scenery-plains = Hides, a chest, and lightning at night
feature-fire = on fire (intensity { $intensity })
feature-enemy = { $enemy }
feature-watched = within range of { $enemy }
feature-trader = buys goods and trophies, and sells wood and items
feature-gunsmith = sells weapons
feature-stable = sells mounts
feature-saloon = serves drinks
feature-bank = has a vault to rob
feature-doctor = patches up those who faint
feature-jail = holds criminals overnight
feature-resource = { $goods } to gather
feature-own-cabin = your cabin
feature-cabin = a rival's cabin
feature-chest = a chest
feature-rest = { $rest } overnight
feature-hidden = hidden
feature-cover = shelter
feature-pile = { $things } on the ground
feature-rival = a rival
hazard-key = { $way } (uses your { $key ->
    [light] light
   *[blade] blade
})
hazard-test = { $way }: { $odds }
hazard-entry = creeping in: { $odds }
hazard-fire = through fire
hazard-enemy = { $enemy } attacks on sight
tonight-attack = { $enemy } will attack{ $avoidable ->
    [yes] {" "}unless you sneak
   *[no] {""}
}
tonight-weather = { $weather }, { $effects }{ $percent ->
    [100] {""}
   *[other] {" "}({ $percent }%)
}

## The table

score = { $race ->
    [tasks] { $points }/{ $goal } tasks
   *[notoriety] { $points }/{ $goal } notoriety
}
title-day = Day { $day }: first to { $goal } { $race ->
    [tasks] tasks
   *[notoriety] notoriety
}
title-tasks = Tasks
title-map = On the map
title-fight = A fight
title-scores = After day { $day }
title-secrets = The secrets
table-player = { $player } ({ $character }), { $status ->
    [up] at { $place }
    [fainted] out cold at the doctor's
   *[jailed] in jail
}: { $score }, vigor { $vigor }/{ $most }, ${ $cash }
table-player-with-gear = { table-player }. Has { $gear }
more-weapons = { $count ->
    [one] 1 more weapon
   *[other] { $count } more weapons
}
table-task = *{ $task }*: { $goals }
table-task-done = { table-task }. Done by { $players }
table-enemy = { $enemy } at { $place } (vigor { $vigor })
table-enemies = Enemies: { $list }
table-chests = Chests: { $list }
table-fire = { $places } (intensity { $intensity })
table-fires = Fires: { $list }
table-piles = Things on the ground: { $list }
table-cabin = { $place } ({ $door ->
    [open] door open
   *[locked] locked
}, { $stored } stored)
table-cabins = Cabins of { $player }: { $list }
table-stock = The Gunsmith has: { $list }
table-for-hire = For hire at the Saloon: { $hand }
fight-side = { $fighter } ({ $side ->
    [0] attacker
   *[1] defender
}): vigor { $vigor }/{ $most }, at { $place }
fight-range = Range: { $range }{ $range ->
    [0] {" "}(the same plot)
   *[other] {""}
}
fight-brawl = This brawl decides the game. Whoever leaves the other's sight loses.
end-score = { $player } ({ $character }): { $score }
end-chest = The chest at { $place } held { $loot }.
end-enemy = { $enemy } of { $place } was worth ${ $dollars }, and carried { $loot }.
end-boxed = Left in the box: { $weapons }.

## A player's own screen

title-you = { $name }, the { $role }
title-pack = Your pack
title-your-tasks = Your progress: { $score }
title-combat-hand = Your combat hand
hand-stats = Grit { $grit }{ $steps ->
    [0] {""}
   *[other] {" "}(free steps: { $steps })
}, vigor { $vigor }/{ $most }, willpower { $will }/3, speed { $speed }
hand-skill = { $skill } { $level }
hand-skills = Skills: { $skills }
hand-trade = { $trade } { $level ->
    [0] novice ({ $left } more to rise)
    [1] journeyman ({ $left } more to rise)
   *[2] master
}
hand-trades = Trades: { $trades }
hand-goods = ${ $cash }. Goods ({ $count }/{ $slots }): { $goods }
hand-card = **{ $name }**: { $card }
hand-chosen = **{ $name }** (face down): { $card }
hand-trophies = Trophies: { $list }
hand-weapons = Weapons: { $list }
hand-exhausted = Exhausted until morning: { $list }
hand-mounts-seen = The Stable's pile, from the top: { $list }
hand-goal = { $deed }{ $need ->
    [1] { $done ->
        [1] {" "}(done)
       *[0] {""}
    }
   *[other] {" "}({ $done }/{ $need })
}
hand-task = **{ $task }**: { $goals }. *{ $hint }*
hand-task-done = **{ $task }**: done
hand-race = Also worth 1 notoriety each: a cabin, mastering a trade, burning down a rival's cabin, and every ${ $step } of trophies hung in the Saloon (you have hung ${ $wall }).
