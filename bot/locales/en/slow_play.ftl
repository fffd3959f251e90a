## Time limits

limits = Set the times
    .detail = for a move, and for a reaction
limits-help = A reaction is a question that you may be asked in someone else's turn. If its time runs out, it takes its default.
limit-move = A move: { $time }
limit-reaction = A reaction: { $time }
button-more-time = +2 min
announce-more-time = { $player } asks for more time: two minutes are added.
refuse-no-time-left = You have asked for more time { $most } times in this game, which is the limit. Another player can ask, or the host can use `/table pause`.
refuse-no-clock-running = No clock is running, so no time was added.
refuse-time-just-added = Time has just been added, so this request was not counted.

## How long a game takes

length-days = It takes about { $count ->
    [one] a day
   *[other] { $count } days
}, if all look twice a day.
length-days-range = It takes about { $least } to { $most } days, depending on how many play.
length-minutes = It takes about { $count } minutes.
length-minutes-range = It takes about { $least } to { $most } minutes, depending on how many play.
length-alone = Against the computer alone, it can be played in one sitting.
length-other-options = { $length } That is with the usual options.

## One visit for all of a player's tables

button-next-table = Next table
refuse-no-next-table = No other table is waiting for you.
