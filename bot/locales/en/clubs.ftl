## Slash commands

command-table-find = Join this server's queue, and be dealt in when enough people want the same game
    .pace = How long each player has to move
command-table-concede = Give up a game for good. You are ranked last, and the others play on
command-table-call-off = Offer to end a game unrated. It ends once every player has agreed
command-table-remove = Take one player off a table, for good (moderator)
    .player = Who
command-archive = List the games that are over, and replay one
    .mine = Whether to list only your own
command-replay = Step through a game that is over, with every secret face up
when-full-tell = When full, tell the host
when-full-start = When full, start

## The lobby

button-invite = Invite
button-agree = Agree
menu-ask-in = Who to invite
menu-call-role = A role to mention when a table wants players
ask-in-title = { $table }: those you pick are mentioned in the channel, and join with one tap.
lobby-host = Hosted by { $host }, who is not playing.
lobby-starts-at = It starts { $date } ({ $when }).
lobby-starts-full = It starts as soon as it is full.
start-in-utc = That time was read as UTC, so for you it is { $date }. If that is wrong, use `/table end` and open the table again with a time like “20:30 London”, or after setting your zone with `/me`.
setup-call-role = Mentioned when a table wants players: { $role }
setup-nobody = nobody
setup-role-silent = **Nobody will be notified**: in that role's settings, allow anyone to mention it.
# How people type a start time. Accents and case do not matter.
time-words =
    .fillers = at, on, this, next, and, the, of
    .within = in
    .today = today
    .evening = tonight, evening, night
    .noon = noon, midday
    .places = in, time
    .tomorrow = tomorrow, tmrw
    .days = d, day, days
    .hours = h, hr, hrs, hour, hours
    .minutes = m, min, mins, minute, minutes

## Messages that are sent once. Each follows the mentions of those that it is for.
## Also given: $table, $host

bulletin-invited = You are invited to { $table }, by { $host }.
bulletin-wanted = Players wanted at { $table }.
bulletin-full = { $table } is full, and waits for you to start it.
bulletin-late = { $table } could not start on time. The lobby stays open, and says what is missing.
bulletin-closed = { $table } has closed without a game. `/table find` gets you another.
bulletin-found = You have a table: { $table }.
bulletin-would-end = Someone would like to call off { $table }. It ends with no winner if you all agree.

## The queue

bulletin-queue = Someone is waiting to play { $games }.
bulletin-queue-lapsed = Your place in the queue for { $games } has lapsed, with no table found. `/table find` in the server takes another.
button-queue = Find me a table
button-queue-change = Change
button-queue-leave = Leave the queue
menu-queue-games = Games that you would play
menu-queue-paces = Paces that suit you
menu-queue-least = The smallest table
queue-title = Tick what you would play.{ $count ->
    [0] {""}
    [one] {" "}1 person is waiting.
   *[other] {" "}{ $count } people are waiting.
}
queue-others = { $count } waiting
queue-least = At least { $least } players
queue-terms = The game is dealt as soon as enough people match, and comes by DM. Your place lapses after { $hours } hour for live games, and { $days } days for others.
queue-waiting = You are in the queue. You will be told when your game is dealt.
queue-wants = { $games }, with at least { $least } players.
queue-lapses = { $pace }: your place lapses { $when }.
queue-found = You have a table: [{ $table }]({ $link }).
done-queue-left = You have left the queue.

## Leaving and ending

done-conceded = You have conceded { $table }.
done-would-end = { $table } ends with no winner once every player has agreed. Your offer stands until your next move.
done-called-off = Everyone has agreed: { $table } is called off.
done-ended-at-a-loss = { $table } has ended, and counts as your loss.
done-removed = They are off { $table }, and cannot join it again.
done-invited = They have been invited.
done-unseated = You have given up your seat at { $table }, and are still its host. Leave again to hand that over.
done-deserted = A player has left this server, so no vote is needed: the computer has their seat until a newcomer takes it.
seat-lost = You have no seat at { $table } any more. `/table find` gets you another game.
closed-conceded = This game was conceded.
closed-agreed = The players agreed to call this game off.
ranked-last = Ranked last for leaving: { $players }.
ranked-first = The win goes to { $players }.
announce-conceded = { $player } concedes.
announce-last-standing = { $player } is the last one standing.
announce-ended-at-a-loss = { $player } ends the game, and takes the loss.
announce-would-end = { $player } would call the game off. `/table call-off` agrees.
announce-removed = { $player } takes { $subject } off the table. A newcomer may take the seat.
announce-deserted = { $player } is not in this server any more. A newcomer may take the seat.

## Results

button-post = Post here
stats-time-live = Typical time to move, live: { $time }
stats-time-slow = Typical time to move, over days: { $time }
stats-rivals = **Head to head**: games finished ahead, and behind
stats-rival = - { $above }–{ $below } against { $player }{ $level ->
    [0] {""}
   *[other] , { $level } level
}

## Looking back

button-replay = Replay
button-secrets = List secrets
button-hide-secrets = Hide list
button-latest = Latest
button-older = Older
button-archive-mine = Only mine
button-archive-server = Everyone's
menu-replay = Replay a game
menu-turn = Go to a turn
archive-server = This server's games that are over
archive-mine = Your games that are over
archive-empty = There are none here.
archive-finished = { $when } { $table }
archive-closed = { $when } { $table } (ended early)
archive-winner = { $player } (won)
archive-leaver = { $player } (left)
replay-title = **{ $step }** · { $table }
replay-deal = The deal
replay-turn = Turn { $turn } of { $last }
replay-nothing-told = The table is laid.
replay-description = The table at the end of this turn, with every secret face up.
log-replay = Replay
log-swipe = Swipe sideways, or use the links, to go from turn to turn.

## Refusals

refuse-barred = You were taken off this table, so you cannot join it again. `/table find` gets you another.
refuse-no-people = A game needs at least one person. Press **Join**, or wait for someone to.
refuse-not-moderator = Only a moderator can do that. Players can use `/table vote` on someone who has gone quiet.
refuse-not-at-table = They are not at that table.
refuse-not-member = You are not in that table's server any more, so your seat there has been given up.
refuse-title-length = A name holds { $most } characters, and that one has { $length }. Shorten it.
refuse-title-blank = That name shows nothing. Use at least one letter, digit or sign.
refuse-invite-unread = I cannot tell who that is. Type @ and pick each person from Discord's list, or use **Invite** in the lobby. Roles cannot be invited.
refuse-invite-count = A table can invite { $most } people at most.
refuse-table-size = That takes { $least } to { $most } players at a table. Pick a number between them.
refuse-start-time = I cannot read that start time. Type it like “20:30”, “sat 8pm”, “tomorrow 19:00”, “28 March 8pm EST”, “in 2 hours” or “2030-12-31 20:00”.
refuse-start-range = A start time must be in the future, and { $most } days away at most. It is read in the time zone that `/me` shows.
refuse-call-everyone = That would mention the whole server. Make a role for those who want to be called, and pick that.
refuse-not-over = That game is not over, so its secrets stay secret. `/history` shows it as you saw it.
refuse-never-dealt = That table closed before its game began, so there is nothing to look back on.
refuse-cannot-replay = That game cannot be replayed. Please tell whoever runs the bot. **Recap** still has its record.

## /help

help-club =
    `/table find` deals you in with whoever else is waiting. `/league new` runs a league by itself.
    `/archive` lists and replays old games. `/table concede` gives a game up, and `/table call-off` offers to end it unrated.
    .title = Run a club
