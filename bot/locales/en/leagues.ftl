## Slash commands

option-league = Which league. Leave it out in a league's thread, or if there is only one
command-league = Open, enter and run leagues
command-league-new = Open a league in this channel. You need not play in it
    .name = What it is called, in 40 characters at most
    .rounds = How many games each entrant plays, from 1 to 12. 3 if left out
    .pace = How long each player has to move. Daily if left out
    .size = How many players you would like at a table. 4 if left out
    .game_2 = A second game. Rounds take the games in turn
    .game_3 = A third game
    .game_4 = A fourth game
    .all_at_once = Whether to deal all the rounds at the start, which shortens a daily league
    .language = The language of its threads
command-league-join = Enter a league, or come back to one
command-league-leave = Drop out of a league, and concede your games in it
command-league-start = Deal the first round. The rest follow by themselves (organiser)
command-league-standings = Show a league's standings
command-league-end = End a league now, on the standings so far (organiser or moderator)
command-league-move = Take a league to this channel (organiser or moderator)

## The poster

button-standings = Standings
button-my-tables = My tables
league-title = League: { $league }
league-format = { $games }. { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}, at tables of about { $size }.
league-all-at-once = All rounds are dealt at the start.
league-organiser = Organised by { $host }.
league-entrants = Entrants ({ $count }):
league-how-to-start = Press **Join** to play. With { $least } or more, the organiser presses **Start**.
league-dms = -# If you join, Tinstar deals you into each round and sends you DMs about it. `/me` turns them off.

## The standings

league-under-way = The games are under way.
league-round = Round { $turn } of { $rounds }: { $game }.
league-table = - Table { $table }: { $players }
league-tables = { $count } games are being played.
league-held-limit = The next tables wait for room, as this server or its players are at their limit of open tables.
league-held-channel = No more tables are dealt until Tinstar can post in the league's channel, or the organiser uses `/league move`.
league-ended-early = The league ended early.
league-champion = { $count ->
    [one] { $winners } is the champion!
   *[other] { $winners } share the title!
}
league-no-champion = There is no champion.
league-scoring = -# Each game gives { $most } points for first, 0 for last, and even steps between. A bye gives { $bye }. Ties go to most wins, then to opponents' average points.
standings-title = Standings of { $league }
standings-heading = Standings
standings-round = Round
standings-points = Points
standings-description = The standings, with each entrant's points by round. The text gives the same order and totals.
standings-line = **{ $place }.** { $player }: { $count } pts
standings-no-results = No game has ended yet.
standings-wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
standings-opposition = opponents { $mean }
standings-left = dropped out
standings-silent = sitting out

## Messages that are sent once. Each follows the mentions of those that it is for.
## Also given: $count

bulletin-league-started = { $league } has begun. Your games come by DM, and the standings are here.
bulletin-league-won = { $count ->
    [one] You are the champion of { $league }!
   *[other] You share the title of { $league }!
}
bulletin-league-closed = { $league } has closed, with no champion.
bulletin-league-silent = The computer had to finish your game, so you sit out of { $league }. Press **Join** to play the next round.
bulletin-league-busy = You miss a round of { $league }, as you are at your limit of open tables. `/games` lists them.
bulletin-league-lost = Tinstar cannot post in the channel of { $league }, so no more tables are dealt. Nothing is lost. Use `/league move` in another channel of that server.

## Confirmations

done-league-joined = You are in { $league }. { $stage ->
    [running] You play from the next round.
   *[open] Your first game will come by DM when it starts.
}
done-league-left = You have left { $league }. { $stage ->
    [running] Any game that you had there is conceded. `/league join` brings you back.
   *[open] `/league join` brings you back.
}
done-league-started = { $league } has started. It needs nothing more from you. If it loses its channel, its organiser gets a DM.
done-league-ended = { $league } has ended. Games in progress carry on, but do not count towards it.
done-league-moved = { $league } is moving here.

## Refusals

refuse-no-league = There is no league here. `/league new` opens one.
refuse-no-such-league = There is no such league that you can see. Pick one from the list that appears as you type.
refuse-which-league = That could mean { $leagues }. Use the command in the league's thread, or fill in its `league` option.
refuse-not-organiser = Only the organiser, { $organiser }, or a moderator can do that.
refuse-league-in-thread = A league needs a text channel, where each table can have its own thread. Use the command in one.
refuse-league-rounds = A league has { $least } to { $most } rounds.
refuse-league-live-at-once = Nobody can play several live games at once. Pick the daily pace, or leave out `all_at_once`.
refuse-league-rounds-at-once = Each player may be at { $most } open tables, so no more rounds than that can be dealt at once.
refuse-league-limit = This server has { $most } open leagues, which is the limit. Finish or end one first.
refuse-league-joined = You are already in this league.
refuse-league-not-joined = You are not in this league.
refuse-league-full = This league has { $most } entrants, which is the limit.
refuse-league-last-round = This league's last round has been dealt, so it is too late to join.
refuse-league-started = This league has already started.
refuse-league-too-few = A league needs at least { $least } entrants. Wait for more to press **Join**.
refuse-league-no-room = That would deal { $needed } tables, and this server has room for { $free } more of its { $most }. Finish or end some first.
refuse-league-over = That league is over. `/league standings` shows how it ended.
