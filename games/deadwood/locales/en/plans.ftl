plan-defence = If you are attacked, which gun defends?
    .short = Defence
plan-holster = When others fight, do you lend a Holster?
    .short = Holsters
plan-heist = In a heist, which gun for each prize?
    .short = Heists
plan-showdown = In the showdown, which gun do you fire?
    .short = Showdown

case-safe = Safe with { $safe }
case-other = Any other safe
case-duel = A duel
case-stranger = The Stranger
case-which = Lend
case-for = To
case-against = Against
case-gold = Gold
case-gun = Showdown gun
case-badge = Badge
case-mystery = Mystery safe
case-shot = Shot { $shot }

## A gun, by its place in the hand when the time comes

rank-strongest = My strongest
rank-second = My second best
rank-third = My third best
rank-weakest = My weakest
rank-now = of the guns that you then hold. Now: { $card }
rank-left = of the guns that you have left
lend-strongest = My strongest
lend-weakest = My weakest
lend-none = None
