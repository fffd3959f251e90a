## What the Frontier mode adds to the story

story-mission-posted = New mission: **{ $mission }**, at { $place }.
story-mission = { $player } finishes **{ $subject }**: { $effects }.
story-appeared = { $player } appears at { $place }: 1 notoriety to whoever beats it.
story-claimed = { $player } claims the abandoned cabin at { $place }.
story-withdrew = { $player } draws ${ $dollars } from the bank.
story-trained = { $player } learns a hunter's card: { $things }.
story-wanted = **Wanted:** { $player }. Win that fight to take 1 notoriety.
story-poster-down = The poster of { $player } comes down.
story-rolled-die = { $player } rolls a { $amount }.
story-target-hurt = { $one } points at { $other }, who loses 1 vigor.
story-target-passed = { $one } passes the event on to { $other }.
story-target-note = { $one } empties { $other }'s bank note: ${ $dollars }.
story-target-bounty = { $one } collects the bounty on { $other }: ${ $dollars }.
story-target-faced-down = { $one } faces down { $other }, who came for the bounty.
test-mission = { $player } gets the job done ({ $roll }).
    .failed = { $player } botches the mission ({ $roll }).
    .attempt = do the mission
test-holdup = { $player } holds up the bank ({ $roll }).
    .failed = { $player } is caught holding up the bank ({ $roll }).
    .attempt = hold up the bank (failing means jail)

## Events

effect-restore = full vigor
effect-full-will = full willpower
effect-tired = −{ $amount } grit tomorrow
effect-resource = { $amount } goods of your choice
effect-share = everyone takes { $amount } of any goods
effect-drink = a free drink
effect-hurt = a rival loses 1 vigor
effect-burn = a rival's cabin catches fire
effect-pass = a rival meets this event
effect-reshuffle = it may come again
effect-unhorse = lose your mount, or else 1 vigor
effect-robbed = lose $1, 1 of your goods and a trophy
effect-vault = go to the Bank
effect-card = the card { $what }
any-trade = any trade
event-roll = { $faces }: { $effects }
ask-outcome = { $kind ->
    [resource] **Which goods do you take?**
    [lesson] **In which trade do you rise?**
    [drink] **Which drink?**
    [hurt] **Who loses 1 vigor?**
    [pass] **Who meets this event** on their next day?
   *[burn] **Which cabin burns?**
}
outcome-rival = { $score }, vigor { $vigor }/{ $most }
outcome-cabin = { $place } ({ $owner })
outcome-lesson = { $level ->
    [1] Journeyman
   *[2] Master, for 1 notoriety
}: { $percent }% a die
tip-outcome = Take what your next task or mission needs, and aim any harm at the leader.

## Choices

do-mission = Do the mission (1 grit)
mission-terms = { $needs }. Reward: { $reward }
do-withdraw = Withdraw your ${ $dollars }
    .detail = Free. A hold-up would take it
do-holdup = Hold-up for ${ $dollars } (1 grit)
    .detail = Your rivals' notes and 1 notoriety: { $odds }
do-claim = Claim the cabin (1 grit)
    .detail = 1 notoriety, for no wood. Its door is broken
do-train = Learn { $thing } ({ $cost })
do-bounty = Attack { $target } for the bounty
    .detail = 1 grit. Vigor { $vigor }. If they fall or flee, you take 1 notoriety
warn-bounty-fight = { $player } is wanted, and owes you 1 notoriety if they fall or flee.
warn-bounty-fight-yours = You are wanted: falling or fleeing costs you 1 notoriety.
gist-claim = claim it
gist-train = learn a card
step-train = Learn…
    .prompt = **Which card joins your deck?**
step-saddles = Saddles…
    .prompt = **Which saddle?**
purpose-mission = mission
purpose-claim = free cabin
purpose-beast = legend
purpose-bounty = bounty
purpose-holdup = hold-up
purpose-buy-saddle = saddle
purpose-train = hunter's card

## Tasks and places

deed-mission = do { $count ->
    [one] a mission
   *[other] { $count } missions
}
    .hint = A notice on the map marks each. The first to finish one has it.
deed-buy-saddle = buy a saddle
    .hint = At the Stable, once you have a mount.
deed-train = learn { $count ->
    [one] a hunter's card
   *[other] { $count } hunter's cards
}
    .hint = At the Saloon, for hides.
picture-deed-mission = Missions
picture-deed-buy-saddle = Saddle
picture-deed-train = Learn
feature-mission = a mission ({ $needs })
feature-abandoned = an abandoned cabin
feature-wanted = the wanted rival
title-prizes = For the first to arrive
table-mission = *{ $mission }*, at { $place }: { $terms }
table-abandoned = Abandoned cabins: { $list }
table-wanted = Wanted: { $player }, for ${ $dollars } and 1 notoriety
table-note = ${ $dollars } at the Bank
hand-note = Your bank note holds ${ $dollars }, and gains $1 a night up to ${ $most }.

## Looking things up

kind-saddle = saddle
kind-mission = mission
kind-list = task list
lookup-saddle = ${ $dollars } at the Stable, for a rider in the Frontier mode.
lookup-mission = At { $place }, for 1 grit, once a day: { $terms }.
lookup-hunter-card = Learned at the Saloon for { $cost }, in the Frontier mode.
lookup-won-card = In the Frontier mode, it comes with: { $sources }.
lookup-beast = A legendary beast of the Frontier mode. It appears once, at { $place }, and gives { $loot }.
lookup-legendary = In the Frontier mode, it is worth 1 notoriety while you hold it.
tally-missions-done = { $count } { $count ->
    [one] mission
   *[other] missions
} done
tally-bounties = { $count } { $count ->
    [one] bounty
   *[other] bounties
} collected

## The rules

rules-prizes =
    In the Frontier mode, each of these is worth 1 notoriety to the first player who gets there.
    {""}**Missions:** one is posted each day, until { $open_missions } are open. A notice marks its plot, and shows the goods to bring or the skill that is tested. You have one try a day, for 1 grit.
    {""}**Legendary beasts** appear on days { $beast_days }, under a star. They never attack first. The winner also gets a trophy, and a souvenir for their combat deck.
    {""}**Abandoned cabins:** { $abandoned_cabins } stand empty, each with a chest. Claim one for 1 grit and no wood. Its door is broken.
    {""}**To be ready:** each mount lends you a combat card, the Stable sells riders a saddle, and the Saloon teaches hunters' cards for { $hunter_hides } hides each.
    .title = Frontier: first come, first served
rules-rivals =
    {""}**The wanted poster:** once a day it is redrawn to show who led at dawn, from { $wanted_from } notoriety; of several, the richest. But whoever attacks a rival who is not wanted goes on it at once, and on the next one too. Fight whoever is on it, and if they fall or flee, you take 1 of their notoriety and get ${ $bounty }. The poster then stays down until the next, as it does if they see off a hunter.
    {""}**Bank notes:** yours gains $1 a night, up to ${ $note_limit }, or more for a better miner. Draw it at the Bank for free. It also pays bail.
    {""}**The hold-up:** once your rivals' notes average ${ $holdup_haul }, 1 grit at the Bank tries for all of them and 1 notoriety ({ $holdup }; +{ $holdup_gun } with a gun).
    {""}**A legendary weapon** is worth 1 notoriety while you hold it, and most can be looted.
    {""}**A cabin** that burns down moves 1 notoriety from its owner to the arsonist.
    .title = Frontier: what rivals can take
warn-outlaw = Attack a rival who is not wanted, and you are wanted at once.
