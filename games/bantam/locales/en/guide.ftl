## Looking things up

kind-character = character
kind-card = combat card
kind-weapon = weapon
kind-item = item
kind-goods = goods
kind-mount = mount
kind-hand = hired hand
kind-drink = drink
kind-enemy = enemy
kind-trade = trade
kind-task = task
kind-plot = plot
kind-event = event

colour-red = red (solid)
colour-blue = blue (dashed)
colour-yellow = yellow (dotted)
colour-green = green (double)

lookup-thing = { $about }.
lookup-card = In the deck of: { $decks }.
lookup-weapon = { $rarity ->
    [legendary] A legendary weapon
    [rare] A rare weapon
   *[standard] A standard weapon
}, ${ $dollars } at the Gunsmith.{ $loot ->
    [no] {" "}It cannot be looted.
   *[yes] {""}
}
lookup-item = ${ $dollars } at the Trader.
lookup-goods = The Trader asks ${ $dollars }.
lookup-mount = ${ $dollars } at the Stable.
lookup-drink = ${ $dollars } at the Saloon.
lookup-hand = Hired at the Saloon for { $hides ->
    [one] 1 hide
   *[other] { $hides } hides
}, in the Frontier mode.
lookup-crafted = Crafted in a cabin. It takes no item slot, and cannot be sold or looted.
lookup-task = To do: { $goals }.
lookup-plot = In { $tile }.
lookup-building = It { $about }.
lookup-resource = Work here for { $goods }, or build a cabin.
lookup-lair = It is the home of { $enemy }.
lookup-chest = A chest is found here.
lookup-rest = A night here gives { $rest }.
lookup-cover = It keeps off the weather, and a roll of { $roll } or more stops a shot from another plot.
lookup-entry = To enter, take a test: { $test }.
lookup-sight = Lines of sight: { $colours }.
lookup-plain-sight = It sees only its neighbours.
lookup-hidden = It is hidden: out of everyone's sight, and out of the weather.
lookup-crossing = To { $place }, by { $way }: { $test }.
lookup-key = To { $place }, by { $way }: it takes a { $key ->
    [light] light
   *[blade] blade
}.
lookup-event = *{ $text }* Met { $deck ->
    [town] in town
   *[trail] out of town
}, in the Frontier mode.
lookup-response = **{ $label }**: { $gain }.
lookup-gamble = **{ $label }** ({ $test }): { $gain }. If you fail: { $loss }.

## Advice for a first game

tip-day = Moving and working cost grit, which returns each night. The green button gets on with a task.
tip-move = Gold numbers are the grit to get there. Steps left over are lost once you do anything else.
tip-shop = Shopping is free. Haggle before your dearest purchase: failing costs nothing.
tip-cabin = A cabin heals you and makes goods while you are away. Collect them before a rival does.
tip-fight = An ambush costs the same grit as an attack, and gives you one shot that cannot be answered.
tip-arson = Light a fire next to you, not under you. It is easiest to put out while it is small.
tip-pack = Two goods spent on study lift each of your dice from 33% to 50% for the rest of the game.
tip-browse = Nobody else sees these cards. You may look at the next two.
tip-search = A hand who adds speed pays off on every move.
tip-steal = If you need nothing here, take what sells for most.
tip-reroll = Keep willpower for tests that wound or jail you. Spending your last point costs vigor.
tip-enemy = Sneaking is free, and if it fails you only get the fight that was coming anyway.
tip-fire = A failed test wounds you no more than pushing through does, but it also ends your move.
tip-skirt = Come out on the side nearest to where you are going.
tip-stumble = Your move is over, so pick a plot that no enemy is watching.
tip-spread = A fire grows harder to put out with each plot, and a big one can catch a cabin.
tip-event = The picture says what each answer brings. A percentage is your own chance.
tip-raise = Raise the skill that your combat cards test, or the one that your next task needs.
tip-release = Coming out in your own cabin can save a long walk.
tip-bail = Start with whatever is worth least.
tip-loot = Cash is sure. A mount or a hired hand takes a test, and failing it leaves you nothing.
tip-spoils = Gems sell for most, then silver.
tip-clash = Both cards are shown together. Each cancels one kind, and a cancelled card does nothing.
tip-use = A special exhausts its card until morning. Moving out of their sight ends the fight.
tip-step = Most cards need range 0 or 1. Close in to hit, or get out of sight to escape.
tip-push = Pushing helps when your cards reach further than theirs.
tip-renew = Keep the cards that hit hard at this range, and shuffle the rest away.
tip-truce = Fight on only if you expect to win.
tip-interrupt = Everyone who might hold an interrupt is asked, so passing gives nothing away.

## The map, and what /stats counts

lookup-trails = Trails lead to: { $list }.
tally-enemies-beaten = { $count } { $count ->
    [one] enemy
   *[other] enemies
} beaten
tally-rivals-beaten = { $count } { $count ->
    [one] rival
   *[other] rivals
} beaten
tally-cabins-built = { $count } { $count ->
    [one] cabin
   *[other] cabins
} built
tally-fires-lit = { $count } { $count ->
    [one] fire
   *[other] fires
} lit
tally-times-jailed = { $count } { $count ->
    [one] arrest
   *[other] arrests
}
