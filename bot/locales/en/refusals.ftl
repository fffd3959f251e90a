## Each says what went wrong and what to do instead.

refuse-no-table = You are not at a table here. `/table new` opens one, and `/table list` shows those you can join.
refuse-no-such-table = There is no table { $table } that you can see. `/table list` shows the open ones.
refuse-which-table = That could mean { $tables }. Use the command in the table's thread, or fill in its `table` option.
refuse-not-in-server = Tables are played in a server. Use this command in one of its channels.
refuse-other-server = A table cannot leave its server. Use this command in a channel there.
refuse-already-here = The table is here already. To carry on after a pause, use `/table resume`.
refuse-permissions = Tinstar lacks these permissions in this channel: { $permissions }. Ask a moderator to grant them, or use another channel.
refuse-channel = In this server, tables are played in { $channels }. Use the command there.
refuse-role = In this server, only members with one of these roles may open a table: { $roles }. You can still join one.
refuse-not-manager = That takes the Manage Server permission. Ask one of the server's managers.
refuse-no-such-cards = No card has a name like that. Type a few letters, and pick from the list.
refuse-no-such-rules = The rules have nothing like that. Type a few letters and pick from the list, or use `/rules` alone.
refuse-not-seated = You are not playing at this table. You can watch with `/table status`, or open your own with `/table new`.
refuse-already-seated = You already have a seat at this table.
refuse-not-invited = This table is only for people whom the host has named. Ask { $host } to add you.
refuse-full = The table is full: it has { $most } seats. `/table new` opens another.
refuse-too-few = This game needs at least { $least } players. Wait for someone to join, or press **Add computer player**.
refuse-options = { $reason } The host can change that in **Settings**.
refuse-not-host = Only the host, { $host }, can do that.
refuse-not-in-charge = Only the host, { $host }, or a moderator can do that. If the host has gone quiet, use `/table vote`.
refuse-started = That game has already started. `/table new` opens another.
refuse-not-started = That game has not started yet. The host starts it with **Start**.
refuse-over = That table is closed. `/table new` opens another.
refuse-already-gone = They have already left the table.
refuse-bad-setting = That is not one of the choices. Pick one from the list.
refuse-character-taken = Someone has just taken that character. Pick another.

refuse-stale = The game has moved on since that was shown, so nothing has changed. Here is where it stands.
refuse-answered-by-player = You have already answered that, and it counted once. Here is where the game stands.
refuse-answered-by-clock = Too late: your time ran out, and that was answered for you. Here is where the game stands.
refuse-answered-by-computer = The computer answered that while it had your seat. Here is where the game stands.
refuse-answered-by-order = Your plan or standing order has already answered that. Here is where the game stands.
refuse-not-yours = That button is for { $players }. You will be told when it is your move.
refuse-by-rule = { $reason }
refuse-illegal = That is not one of your choices, so nothing has changed. Pick from these.
refuse-unknown-move = That is not one of your moves. Pick one from the list that appears as you type, or use `/hand`.
refuse-cannot-undo = There is nothing that you can take back. A choice stands once someone else has acted, a secret has been seen, a die has rolled or the turn has ended.
refuse-orders-conflict = Two of those orders contradict each other. Pick only one of them.
refuse-paused = This table is paused, so nothing has changed. Any player can `/table resume`.
refuse-not-paused = This table is not paused.
refuse-stand-in = The computer is playing your seat. `/table join` takes it back.

refuse-vote-subject = You can only vote about another player at the table.
refuse-not-silent = That player has not gone quiet. You can vote once their deadline has passed, or after { $hours } hours at a table with no clock.
refuse-vote-absent = You can vote once you are back in your own seat and have made your own move.
refuse-voted = You have already voted for that.
refuse-vote-moot = The computer is already playing that seat.
refuse-knows-secrets = You have seen another seat's secrets in this game, so you cannot take this one.

refuse-quiet-length = Quiet hours must end after they start, and last { $most } hours at most. Use the 24-hour clock, like `22-8`.
refuse-away-limit = You can be away for { $most } days in any { $period }, and have { $left } left. For longer, hand your seat to the computer with `/table leave`.
refuse-note-length = A note holds { $most } characters, and that one has { $length }. Split it in two.
refuse-note-count = You can keep { $most } notes on a table. Delete one with `/note` first.
refuse-user-limit = You are at { $most } open tables, which is the limit. Finish one, or leave a lobby: `/games` lists them.
refuse-server-limit = This server has { $most } open tables, which is the limit. Finish or end one first.
refuse-too-fast = That is more than { $most } clicks a second, so this one did not count. Wait a moment and try again.

refuse-halted-rules = Tinstar hit a bug in this game, so the table is paused at its last good move. Please tell whoever runs the bot. `/table resume` tries again.
refuse-halted-save = This table's save is damaged, so it is paused. Whoever runs the bot can restore it from a backup; otherwise the host can `/table end`.
refuse-damaged = This table's record is damaged. Whoever runs the bot can restore it from a backup.
refuse-storage = Tinstar cannot use its database just now. Try again in a moment: no move is ever counted twice.
refuse-outdated = Tinstar does not know that control. Use `/hand` for your current choices, or `/help`.
refuse-bug = Something went wrong in Tinstar. Use `/hand` to see where the game stands, and please tell whoever runs the bot.
