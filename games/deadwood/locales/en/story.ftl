story-home = At the { $home }: { $team }.
story-passed = Everyone passes a safe to the next player, and shuffles their own.
story-stocked = Both players give the Stranger a safe, and his two are shuffled.
story-saw-passed = The safe passed to you holds: **{ $safe }**.
story-saw-drawn = The safe you draw holds: **{ $safe }**.
story-saw-robbed = The safe you took holds: **{ $safe }**.
story-saw-given = The safe you are given holds: **{ $safe }**.
story-saw-peeked = It holds: **{ $safe }**.
story-round = **Round { $round } of { $rounds }{ $last ->
    [yes] , the last
   *[no] {""}
}.** { $player } goes first.

## Fights

story-defended = { $stranger ->
    [yes] { $player } defends for the Stranger with { FORM($gun, "indefinite") }.
   *[no] { $player } defends with { FORM($gun, "indefinite") }.
}
holster-from = a { $gun } Holster from { $giver }
story-offered = { $count ->
    [one] { $player } gets { $offers }.
   *[other] { $player } is offered { $offers }.
}
story-chosen = { $player } takes { $giver }'s { $gun } Holster, and returns the rest.
die = { $gun } { $face }
die-added = + { die }
die-subtracted = − { die }
die-poker = [Poker Deck: { die }]
throw = { $player } { $total } ({ $dice })
story-fought = { $ties ->
    [0] Dice:
    [one] Dice, after a tie at { $totals }:
   *[other] Dice, after ties at { $totals }:
} { $attack }, { $defence }.
story-repelled = { $robbery ->
    [yes] { $player } keeps the safe.
   *[no] { $player } wins, and nobody moves.
}
story-robbed = { $player } takes the safe, and shuffles it in with their own.
story-gave = { $player } has too many safes, and gives one to { $to }, as their safe { $place }.
story-swapped = { $winner } wins and moves to the { $here }. { $loser } goes to the { $there }.
story-banished = { $winner } wins, and sends { $loser } to the { $home }.
story-heist = **A heist!** The prize: **{ $safe }**, which { $effect }.
story-rolled = { $again ->
    [yes] The tied roll again:
   *[no] Dice:
} { $rolls }.
story-heist-won = { $player } wins the heist, and shuffles the prize (**{ $safe }**) in with their safes.

## Items

story-rode = { $player } plays a { $card }, and rides to the { $home }.
story-dusted = { $player } plays a { $card }, to draw 4 cards and discard 3.
story-peeked = { $player } plays a { $card }, and looks inside { $spot }.
story-again = { $player } also looks inside { $spot }.
story-attached = { $player } puts a { $gun } Holster on { $target }, to guard it.
story-worn = { $player } puts a { $gun } Holster on { $target }, for their next duel.

## The end

story-calls = **The badge round.** Each badge gives an extra turn, and there is no limit on safes now.
story-unanswered = No player shows the { $safes }.
story-called = { $player } shows the **{ $safe }**{ $kind ->
    [badge] , and takes an extra turn
    [cash] , which buys a place in the showdown
   *[other] {""}
}.
story-wielded = { $player } wields the Dagger: −{ $gold } gold, and a { $gun } die more in the showdown.
story-sold = { $player } sells the Dagger: +{ $gold } gold, and a { $gun } die subtracted in the showdown.
story-blasted = { $player } blows up { $spot }.
story-dud = { $player } finds no safe to blow up.
holds = { $player } has { $safes }
    .between = ;{" "}
story-opened = **The { $home } opens its safes: { $gold } gold.** { $holdings }.
story-qualified-gold = The { $homes } has the most gold.
story-qualified-fewest = The gold is tied, and the { $homes } goes through with the fewest guests.
story-qualified-tied = The { $homes } tie on gold and on guests, so they all go through.
story-bought-in = { $player } buys in with Cash.
story-stranger-left = Both players are in, so the Stranger steps aside.
story-showdown = **The final showdown:** { $players }, with two lives each.
story-stand-in = { $player } plays the Stranger.
story-wounded = { $player } is wounded.
story-dead = { $player } is shot dead.
story-hands-returned = Every card is spent, so the living take their hands back.
story-end-alone = { $players } has nobody to share it with, and **wins**!
story-end-survived = { $players } is the last one standing, and **wins** all the gold!
story-end-as-stranger = The Stranger is the last one standing, so { $players } **wins**!
story-end-stranger = The Stranger rides off alone with the gold. **Both players lose.**
story-end-peace = Peace and Love: no finalist has a showdown gun, so { $players } { $count ->
    [one] **wins**
   *[other] **win together**
}!
story-end-share = Fair Share: every finalist has gold, so { $players } **win together**!

story-saw-lost = The safe you lose holds: **{ $safe }**.
