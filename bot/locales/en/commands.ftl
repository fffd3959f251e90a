## Slash commands. Discord allows 100 characters for each description.

option-table = Which table. Leave it out in a table's thread, or if you have only one
option-game = Which game
command-table = Open, join and run game tables
command-table-new = Open a table, and invite this channel to join
    .pace = How long each player has to move
    .language = The language of the thread. Private screens follow each player's Discord
    .name = A name for the table, in 40 characters at most
    .invite = People to invite: type @ and pick each one
    .start_time = When it starts, such as 20:30, sat 8pm or in 2 hours. /me sets your time zone
    .players = How many seats it has. As many as the game takes if left out
    .when_full = What happens when the last seat is taken
    .play = Whether you take a seat yourself. You are the host either way
command-table-join = Join a table, or take your seat back from the computer
command-table-leave = Leave a lobby, or hand your seat to the computer
command-table-start = Deal and start the game (host)
command-table-list = List the open tables in this server
command-table-status = Show a table as it stands
command-table-end = End a table for good (host or moderator). If you play in a rated game, you take the loss
command-table-pause = Stop the game and its clocks (host or moderator)
command-table-resume = Carry on with a paused table
command-table-move = Take a table to this thread, or to a new thread in this channel
command-table-vote = Vote on what to do about a silent player
command-hand = Show your hand and your choices, to you alone
command-play = Make a move, or see your choices
    .move = Start typing, then pick a move from the list
command-undo = Take back your last choice, if nobody has acted or learned anything since
command-orders = Make plans and leave standing orders, so that the game need not wait for you
command-history = Page through the game as you saw it
command-note = Keep a private note on a table, or read your notes
    .text = What to note down. Leave it out to read your notes
command-help = How to start and play a game
command-games = List your tables, with those waiting for you first
command-me = Set your time zone, quiet hours, notifications, days away and tips
    .time_zone = Start typing your nearest big city
    .quiet_hours = When not to notify you, such as 22-8. Type off to clear them
    .notify = How to tell you that it is your move
    .days_away = Stop your clock in daily games for this many days. 0 means you are back
    .tips = Whether to explain each kind of decision the first time you meet it
    .text_only = Whether to have everything in words and no pictures, for a screen reader or a slow link
command-rules = Read the rules, or look up one topic
    .topic = Start typing what you want to know about
command-card = Look up a card, a character, an item or a place
    .name = Start typing its name, in English, French or Italian
command-stats = Show someone's games, wins and ratings in this server
    .player = Whose. Leave it out for your own
command-leaderboard = Post this server's best players of a game
command-setup = Choose where tables are played, in what language, and who may open them
command-privacy = See, export or delete what Tinstar stores about you
notify-dm = By DM
notify-mention = By a mention in the thread, with no DMs

## Confirmations

done = Done: { $table }.
done-joined = You are seated at { $table }. { $stage ->
    [game] Use `/hand` to see where you stand.
   *[lobby] Your hand will come by DM when the game starts.
}
done-left = { $stage ->
    [game] The computer now plays your seat at { $table }. `/table join` takes it back. If you are not back by the end, you are ranked last.
   *[lobby] You have left { $table }.
}
done-started = { $table } has started.
done-ended = { $table } has ended.
done-paused = { $table } is paused. Any player can `/table resume`.
done-resumed = { $table } carries on.
done-moved = { $table } is moving here.
done-voted = Your vote is in.
done-exported = Here is what Tinstar stores about you. A game's moves are added once it is over.
done-erased = Your data is deleted. Joining a table would start a new record.
done-rematch = The rematch is [{ $table }]({ $link }).

## /help

help-title = Tinstar referees Wild West board games. You need not know the rules: every prompt says what you can do.
help-start =
    `/table new` opens a lobby. Friends press **Join**, or you add computer players. Then the host presses **Start**.
    .title = Start a game
help-game = - **{ $title }** ({ $least }–{ $most } players). { $pitch }
help-play =
    The game is told in its own thread. Your hand and your choices come by DM.
    The **My hand** button, `/hand` and `/play` show the same screen in the channel, to you alone, so you can play with DMs closed.
    The **Back** button and `/undo` take a choice back until someone else acts or a secret is seen.
    .title = Play
help-learn =
    The **Rules** button explains the choice at hand. `/rules` and `/card` look anything up.
    `/stats` and `/leaderboard` show results. `/privacy` shows, exports or deletes your data.
    .title = Look things up
help-slow =
    `/games` lists your tables. `/history` catches you up, and `/note` keeps private notes.
    `/me` sets quiet hours and days away. `/orders` answers routine questions for you.
    `/table leave` hands your seat to the computer, and `/table join` takes it back.
    .title = Over days
help-host =
    `/table list` and `/table status` show what is going on. `/table vote` deals with a silent player.
    The host or a moderator can `/table pause`, `/table move` and `/table end`. A server's managers have `/setup`.
    .title = Run a table
