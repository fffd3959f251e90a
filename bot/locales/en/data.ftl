## /setup

setup-title = Tinstar in this server
setup-summary =
    Tables are played in: { $channels }
    They can be opened by: { $roles }
    Language of new tables: { $language }
setup-anywhere = any channel
setup-anyone = anyone
setup-hosts-language = That of the host's Discord
setup-permitted = Tinstar has all the permissions that it needs in { $channels }.
setup-missing = **Missing** in { $channel }: { $permissions }.

## /privacy

privacy-title = Your data
privacy =
    Tinstar stores:
    - your Discord id, and the id of your DM channel with it
    - at each table: your name, language, seat, moves and notes
    - your `/me` settings
    - your results, ratings and statistics in each server
    - your places in queues and leagues, and the tables that invited or removed you
    It does not read your messages, and shares nothing with anyone. Whoever runs the bot can read its database.
    A table or a league is deleted { $days } days after it ends. All of a server's data is deleted { $server_days } days after it removes the bot. Your settings and results stay until you delete them.
erase-title = Delete your data?
erase-warning =
    Your settings, notes, results and ratings are deleted, and your name and id are removed from every table, queue and league. This cannot be undone.
    { $count ->
        [0] You are not at an open table.
        [one] You are at 1 open table. You leave it, and if the game has begun the computer takes your seat for good.
       *[other] You are at { $count } open tables. You leave them, and where a game has begun the computer takes your seat for good.
    }
    Messages that were already posted stay on Discord.
