table-name = { $game }, table { $table }
nameless = Nameless
erased-player = Former player
language-en = English
language-fr = Français
language-it = Italiano
explained = { $title }: { $detail }
picture-description = The table. The button More gives the same facts in words.
picture-hand-description = Your hand and your decision. The button More gives the same facts in words.
picture-names = In the picture, { $names }.
picture-name = “{ $drawn }” is { $player }
untold = (Something happened that cannot be shown.)
# One to a line, and at least as many as the largest game has seats.
computer-names =
    Tin Tess
    Rusty
    Clockwork Clem
    Boiler Belle
    Sprocket
    Copper Cal
    Piston Pearl
    Rivet
    Gasket Gus

## Buttons and menus

button-join = Join
button-leave = Leave
button-computer = Add computer player
button-hard = Add hard opponent
button-start = Start
button-settings = Settings
button-character = Pick a character
button-rules = Rules
button-hand = My hand
button-table = Table
button-more = More
button-table-text = Table in words
button-recap = Recap
button-log = Log and record
button-thread = Go to the thread
button-back = Back
button-undo = Undo
button-return = Take my seat back
button-take-over = Take over a seat
button-vote = Vote
button-resume = Resume
button-rematch = Rematch
button-history = History
button-no-tips = Hide tips
button-export = Export my data
button-erase = Delete my data
button-erase-now = Delete it for good
button-keep = Keep it
button-first = First
button-previous = Previous
button-next = Next
button-more-choices = More choices (page { $page } of { $pages })
menu-pick = { $most ->
    [one] Choose one
   *[other] Choose { $most }
}
menu-pick-some = Choose { $least } to { $most }
menu-page = { $pick } (page { $page } of { $pages })
menu-pace = Pace
menu-policy = When time runs out
menu-option = Change an option
menu-remove = Remove a player
menu-invite = Only these people may join
menu-character = Your character
menu-orders = Pick your standing orders
menu-forget = Delete a note
menu-rules = Read the rules of a game
menu-topic = Go to a topic
menu-channels = Only in these channels
menu-roles = Only these roles may open tables
menu-language = Language of new tables
menu-vote = Vote about { $subject } ({ $needed } needed)

## The lobby

lobby-players = Players ({ $count }/{ $most }):
lobby-ready = The host presses **Start** when everyone is in.
lobby-dms = -# If you join, Tinstar sends you DMs about this game. `/me` turns them off.
lobby-started = The game is under way.
lobby-invited = Only for { $people }.
lobby-seal = -# The deal's seal, opened at the end: `{ $hash }`
table-language = { $language }
    .detail = the language of the thread
pack = Cards: { $name }
    .detail = a pack installed by whoever runs this bot
no-pack = Cards: standard
    .detail = those that Tinstar comes with
role-easy = computer, easy
role-hard = computer, hard
role-host = host
role-computer = computer
settings-title = Settings for { $table }
character-title = Your character at { $table }
character-random = Surprise me
    .detail = You get one that nobody has picked
pace-live = Live
    .detail = { $move } a move, { $reaction } to react
pace-daily = Daily
    .detail = { $move } a move, { $reaction } to react
pace-none = No clock
    .detail = take as long as you like
policy-computer = Computer steps in
    .detail = it plays a missed move, and keeps the seat after two in a row
policy-wait = Table waits
    .detail = after a missed deadline, the others can vote on what to do

## The table

thread-welcome = Take your seats, { $players }.
waiting-for = Waiting for { $players }.
waiting-hint = If that is you, press **My hand** or see your DMs.
clock-running = Due { $when }.
clock-overdue = Time ran out { $when }. The others can **Vote**.
stand-ins = The computer is playing for { $players }.
votes-cast = Votes about { $subject }: { $count }. It takes { $needed } that agree.
game-over = { $count ->
    [0] Game over. Nobody wins.
    [one] Game over. { $winners } wins!
   *[other] Game over. { $winners } share the win!
}
closed-ended = This table was ended early.
closed-voted = The players voted to end this table.
closed-idle = This table was closed, as nobody was using it.
closed-empty = Everyone left, so this table is closed.
paused-asked = Paused, with the clocks stopped. Any player can `/table resume`.
paused-rules = Paused at the last good move, because Tinstar hit a bug in this game. Please tell whoever runs the bot. `/table resume` tries again.
paused-save = Paused, because this table's save is damaged. Whoever runs the bot can restore it from a backup; otherwise the host can `/table end`.
paused-thread = Paused, because the thread was deleted, locked or closed to Tinstar. Nothing is lost. The game goes on once the thread is open again, or any player can use `/table move table:{ $table }` in another channel of that server.
paused-permissions = Paused, because Tinstar lacks these permissions in the game's channel: { $permissions }. Nothing is lost. The game goes on once a moderator has granted them, or you can go elsewhere with `/table move table:{ $table }`.
idle-lobby = This lobby has gone quiet, and closes { $when } unless someone joins or starts it.
idle-playing = This table has gone quiet, and closes { $when } unless someone moves or uses `/table resume`.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-create_public_threads = Create Public Threads
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-read_message_history = Read Message History

## A player's screen

hand-title = Your hand at { $table }.
hand-nothing-to-do = Nothing to do until your next move.
goal = *Goal:* { $goal }
news-left-out = *(+{ $count } in `/history`)*
tip = -# *Tip:* { $tip }
hand-deadline = -# Due { $when }.
hand-overdue = Your time ran out { $when }, but the table is still waiting for you.
hand-stand-in = The computer is playing your seat. You can take it back at any time.
notice-move = **Your move** at { $table }.
notice-reminder = **Time is running out** for your move at { $table }.
notice-missed = Your time ran out at { $table }, so the computer moved for you.
notice-replaced = You missed two moves in a row at { $table }, so the computer is keeping your seat warm.
notice-trouble = { $table } has had to pause.
notice-idle = { $table } will close soon, unless someone plays.
notice-vote = A vote about a silent player is open at { $table }. Have your say with `/table vote`, or it is settled without you.
notice-over = { $table } is over.
notice-dms-closed = I cannot DM you. That is fine: **My hand** or `/hand` shows your hand here, to you alone.

## Standing orders and votes

orders-help = An order answers for you at once, so that the table need not wait. The others may notice that you have one, but it never depends on what you hold. Untick an order to cancel it.
orders-held = { $count ->
    [0] You have none.
   *[other] You have set:
}
ballot-title = A vote at { $table }
ballot-help = It takes more than half of the players who are still here, voting for the same thing.
ballot-empty = Nobody can be voted on. A player can be once their deadline has passed or the computer has their seat, or after 12 hours at a table with no clock.
motion-skip = Skip
    .detail = The computer makes this one move for them
motion-computer = Give the seat to the computer
    .detail = They are out of the game for good
motion-newcomer = Offer the seat to a newcomer
    .detail = They are out. The computer plays until someone takes over
motion-end = End the table
    .detail = The game stops, and they are ranked last
motion-wait = Keep waiting
    .detail = Your vote counts against the other choices

## What the referee adds to the story

announce-missed = { $player } ran out of time. The computer makes this move.
announce-lapsed = { $player } did not react in time.
announce-overdue = { $player } is out of time. The table waits, unless the others vote otherwise.
announce-replaced = The computer keeps { $player }'s seat until they come back.
announce-resigned = { $player } hands their seat to the computer.
announce-returned = { $player } is back.
announce-took-over = { $player } takes over from { $subject }.
announce-new-host = { $player } is now the host.
announce-vote-skip = { $player } votes to skip { $subject }'s move.
announce-vote-computer = { $player } votes to give { $subject }'s seat to the computer.
announce-vote-newcomer = { $player } votes to offer { $subject }'s seat to a newcomer.
announce-vote-end = { $player } votes to end the table, as { $subject } has gone quiet.
announce-vote-wait = { $player } votes to keep waiting for { $subject }.
announce-carried-skip = Agreed: the computer makes this move for { $subject }.
announce-carried-computer = Agreed: the computer takes { $subject }'s seat.
announce-carried-newcomer = Agreed: { $subject }'s seat is open to a newcomer.
announce-carried-end = Agreed: the table ends here.
announce-paused = { $player } pauses the game.
announce-resumed = { $player } resumes the game.
announce-moved = { $player } has moved the game here. `/history` has the story so far.
announce-ended = { $player } ends the game.
announce-idle = Nobody has moved for a long time.
announce-abandoned = The table is abandoned.

## Lists and pages

rules-title = Rules of { $game } (page { $page } of { $pages })
rules-which = Which game's rules?
card-title = **{ $name }** ({ $kind }, { $game })
source = *Source: { $source }.*
source-in-pack = *Source: { $source }, according to the pack “{ $pack }”.*
history-title = { $table }, as you saw it (page { $page } of { $pages })
history-private = *(secret)* { $line }
history-empty = Nothing has happened yet.
list-title = Open tables in this server
list-empty = There are none. `/table new` opens one.
games-title = Your tables
games-empty = You are not at any. `/table new` opens one.
standing-lobby = in the lobby, with { $count } seated.
standing-paused = paused.
standing-stand-in = the computer has your seat.
standing-yours = **your move.**
notes-title = Your notes on { $table }
notes-empty = You have none. `/note text:` adds one, which only you can read.
me-title = Your settings, for every table
me-quiet = Quiet hours: { $start } to { $end }. You are not notified then, and no daily deadline falls in them.
me-no-quiet = Quiet hours: none
me-notify-dm = Notifications: by DM
me-notify-mention = Notifications: by a mention in the thread, with no DMs
me-away = Away until { $when }. Your daily clocks are stopped.
me-here = Days away: none
me-tips = Tips: on, once for each kind of decision
me-no-tips = Tips: off
me-text-only = Text only: on. Your screens say everything in words
me-pictures = Text only: off. Your screens have pictures
me-help = To change one, type `/me` and pick it.
