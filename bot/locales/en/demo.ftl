## The demo: what its server says

demo-player = Greenhorn
demo-guests =
    Annie
    Butch
    Cora
    Dutch
    Etta
    Flint
    Goldie
    Hank
demo-seats = { $least } to { $most } players
demo-level-easy = Easy
demo-level-hard = Hard
demo-pace-live = Live
demo-pace-daily = A move a day
demo-pace-none = No clock
demo-usual-rules = The usual ones
demo-yes = Yes
demo-no = No
demo-declined-gone = That message changed before your press arrived, so nothing was done.
demo-declined-restarted = The demo was restarted, and it keeps nothing. Deal a new game.
demo-declined-taken = Another tab has taken that seat.
demo-declined-unreadable = The demo could not read that request, so nothing was done.
demo-declined-command = That command is not offered here.
demo-declined-option = The option “{ $option }” needs another value.

## Its page, which is sent every message that begins with "page-"

page-demo = Demo
page-not-discord = This is not Discord: all of it runs on your computer.
page-hosting = Put Tinstar on Discord
page-hosting-application = Create an application, and copy the token from its Bot page:
page-hosting-token = Save it in a file named .env, as:
page-hosting-run = From that folder, start the bot:
page-hosting-invite = Open the invite link that this prints:
page-hosting-play = In a channel of your server, type:
page-hosting-more = For Docker, backups and settings, read:
page-other-seat = Another seat
page-skip = Skip a day
page-skipped = A day has passed.
page-again = New game
page-headline = Pull up a chair, stranger.
page-pitch = Tinstar referees games of bluff on Discord: the table goes to a thread, and your hand comes by DM. Try the real bot here, with no account.
page-small-print = A demo on a stand-in for Discord. Nothing leaves this computer, and nothing is kept once it stops.
page-unplayed = Take a seat that is waiting
page-guests = The others take their seats in tabs of their own: press “Another seat”.
page-game = Game
page-name = Your name
page-players = Players
page-people = People among them
page-level = Opponents
page-pace = Pace
page-variant = Rules
page-language = Language
page-deal = Deal
page-look = or just look around
page-back = or go back
page-server = The table
page-dms = Your DMs
page-write-channel = Write in the channel
page-write-thread = Write in the thread
page-write-dm = Type / for commands
page-commands = Commands
page-no-command = There is no such command here. These are the ones that you can use.
page-no-channel = That channel is not in this demo.
page-send = Send
page-confirm = Confirm
page-close = Close
page-bot = bot
page-edited = edited
page-silent = silent
page-thinking = Tinstar is thinking…
page-only-you = Only you can see this
page-dismiss = Dismiss
page-enlarge = Enlarge
page-to-controls = Back to the buttons
page-one-press = That counted as one press.
page-disconnected = The demo is not answering. If it was stopped, its games are gone. This page keeps trying.
page-reconnected = Connected again, and up to date.
page-not-sent = That was not sent: the demo is not answering.
page-unsure = The connection broke before the answer came. Once it is back, the page shows whether that counted.
