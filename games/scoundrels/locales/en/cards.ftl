scoundrel = { $trait } { $job }
safe = { $zone } { $letter }
card-rules = { $timing }: { $effects }
card-offer = **{ $name }** ({ cost }{ tech }). { $rules }
# Also given: $name
cost = { $cost ->
    [0] free
   *[other] ${ $cost }
}
tech = { $tech ->
    [0] {""}
   *[other] , worth { $tech } tech
}
slot-empty = No ability of its own.

## When a card is used

when-slot = On slot { $slots }
when-any-slot = On any slot
when-eager = { $moment }, and once when hired
when-zero = When you play your 0 face up
when-arrow = { $count ->
    [4] After you use a scoundrel next to it
   *[other] After you use the scoundrel { $sides }
}
side-left = to its left
side-right = to its right
side-above = above it
side-below = below it
when-hired = Once, when hired
when-start = At the start of your turn
when-end = At the end of your turn
when-dusk = At the end of the day
when-gained-reputation = After you gain reputation
when-lost-reputation = After you lose reputation
when-earned = After another scoundrel gets you money
when-scouted = After you scout a safe
when-fibbed = After you mark a safe with a number its zone lacks
when-recruited = After you hire another scoundrel
when-stole = After you steal a safe
when-rival-stole = After an opponent steals a safe
when-abandoned = After you abandon a safe
when-office = After you use the Sheriff's office
when-suspected = After your card is suspected
when-suspecting = After you suspect a card
when-jailed = After your henchman is jailed
when-if = { $moment }, if { $condition }
needs = Only if { $condition }.
if-broke = you have $0
if-behind = an opponent has more safes
if-clean = you have nobody in jail
if-jailed = you have someone in jail
if-poorer = an opponent has more money
if-respected = no opponent has more reputation
if-watched = a henchman is on one of your cards
if-trusted = no henchman is on your cards
if-watching = you have a henchman on a card
if-copying = an opponent has played on it today
if-rising = it is your highest so far today (A is low)
if-alone = none of your gang has acted this turn
not-at-dusk = At the day's end, played cards are out of reach.

## Prices and modifier icons

price-money = Pay ${ $amount }.
price-reputation = Lose { $amount } reputation.
price-mark = Take back one of your marks.
price-hand = Show everyone your hand.
price-henchman = Jail { $amount } of your henchmen.
price-discard = Then discard this.
icon-bonus = Take a ${ $amount } bonus.
icon-twice = You may do this twice.

## Effects

safes-town = { $count ->
    [one] a safe
   *[other] { $count } safes
}
safes-zone = { safes-town } { FORM($zone, "within") }
safes-unmarked = { safes-town } with no marks
safes-own-mark = { safes-town } that you have marked
safes-rival-mark = { safes-town } that an opponent has marked
safes-unused = { $count ->
    [one] an unused safe
   *[other] { $count } unused safes
}
safes-yours = { safes-town } that you have stolen
safes-rivals = { safes-town } that an opponent has stolen

do-gain = Gain ${ $amount }.
do-gain-per-played = Gain ${ $amount } for each card you have played today.
do-gain-per-safes = Gain ${ $amount } for each safe you hold.
do-gain-per-gang = Gain ${ $amount } for each scoundrel in your gang.
do-gain-per-free = Gain ${ $amount } for each of your free henchmen.
do-gain-per-jailed = Gain ${ $amount } for each henchman your opponents have in jail.
do-gain-per-marks = Gain ${ $amount } for each of your marks, on all the safes.
do-gain-per-suspicions = Gain ${ $amount } for each henchman on your cards.
do-rob = Take ${ $amount } from an opponent.
do-rob-each = Take ${ $amount } from each opponent.
do-rob-half = Take half of an opponent's money, rounded up.
do-repute = Gain { $amount } reputation.
do-smear = An opponent loses { $amount } reputation.
do-upstage = Take 1 reputation from an opponent who has more.
do-scout = Scout and mark { $safes }.
do-look = Look at { $safes }.
do-mark = Mark { $safes }.
do-erase = You may remove a mark from any safe.
do-flip = You may turn any mark over.
do-rebrand = You may move any mark from a safe in a zone onto one of yours.
do-assay = You may show all a safe that an opponent marked. If that is a lie, they lose 1 reputation.
do-steal = Steal { $safes }.
do-mark-steal = Mark { $safes } without looking first, then steal it.
do-peek = Look at a face-down played card.
do-read = Look at an opponent's hand.
do-foresee = Look at the top card of any poker deck. You may shuffle that deck.
do-gamble = Show your deck's top card: a 5 or 6 wins ${ $amount }. Shuffle it into the deck.
do-draw = { $amount ->
    [one] Draw a poker card.
   *[other] Draw { $amount } poker cards.
}
do-switch = You may secretly switch one of your face-down cards with one in your hand.
do-testify = Turn up one of your face-down cards. If it is no bluff, gain { $amount } reputation.
do-foretell = Guess if a rival's unsuspected card is true (win ${ $amount }) or a bluff (win 1 reputation).
do-flaunt = You may show a bluff of yours that escaped suspicion today, to steal a safe.
do-judge = You may judge a suspected card early. If you win the verdict, gain 1 more reputation.
do-jail = Jail an opponent's free henchman.
do-dilemma = Each opponent jails a free henchman or loses 1 reputation.
do-free = { $amount ->
    [one] Get one of your henchmen out of jail.
   *[other] Get { $amount } of your henchmen out of jail.
}
do-brainwash = Get anyone's henchman out of jail. You may put him on an opponent's card.
do-accuse = You may suspect any card played today.
do-recall = You may take one of your henchmen back from a card.
do-lure = You may move the henchmen on one of your cards to another, face down and unsuspected.
do-pardon = You may get anyone's henchman out of jail. If he is an opponent's, gain 1 reputation.
do-burn = Remove all the henchmen on one card from the game.
do-office = Sell information, pay bail or bribe, as at the Sheriff's office.
do-evict = Discard another scoundrel from the Saloon, and gain its cost.
do-sell = Discard another of your scoundrels to gain ${ $amount }.
do-swap-jobs = Swap jobs between another of your scoundrels and one in the Saloon.
do-swap-traits = Swap traits between one of your scoundrels and one in the Saloon.
do-swap-own-job = Swap this job with that of a scoundrel in the Saloon or in any gang.
do-hire-saloon = You may hire a scoundrel from the Saloon, at its full cost.
do-hire-discard = You may hire the top scoundrel of the discard pile, at its full cost.
do-use-gang = Use another of your scoundrels.
do-use-saloon = Use a scoundrel in the Saloon.
do-use-rival = Use an opponent's scoundrel, unless that would discard it.
do-hire-rival = You may hire an opponent's scoundrel, paying them its cost plus ${ $amount }.
do-use-discard = Use the top scoundrel of the discard pile, then put it at the bottom.
gist-scout = Scout
gist-steal = Steal
gist-gain = +${ $amount }
gist-none = Your gang
gist-zero = Face up
gist-other = Ability
when-never = Never on its own, as it needs $0 and then a payment
gist-idle = Nothing
