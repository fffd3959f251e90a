picture-you = You
picture-room = room for one
picture-aim = Gold gets your team to the showdown. Guns win it.
picture-opened = The safes are open. The richest team goes through.
picture-heist = Heist: { $safe }
picture-robs = robs safe { $place }
picture-duels = duels
picture-robbery-over = { $won ->
    [yes] robbed
   *[no] fought off
}
picture-duel-over = { $won ->
    [yes] duel won
   *[no] duel lost
}
picture-heist-won = { $you ->
    [yes] You win
   *[no] { $player } wins
} the heist: { $safe }
picture-hit = { $you ->
    [yes] { $dead ->
        [yes] You are shot dead
       *[no] You lose a life
    }
   *[no] { $dead ->
        [yes] { $player } is shot dead
       *[no] { $player } loses a life
    }
}
picture-tied = { $line } (tie-break)
picture-horse = { $you ->
    [yes] You ride
   *[no] { $player } rides
} to another team
picture-duster = { $you ->
    [yes] You draw
   *[no] { $player } draws
} new cards
picture-stetson = { $you ->
    [yes] You peek
   *[no] { $player } peeks
}
picture-holster = { $you ->
    [yes] You put
   *[no] { $player } puts
} down a Holster
picture-blast = { $you ->
    [yes] You blow
   *[no] { $player } blows
} up a safe
picture-bonus = +{ $pips } a shot
picture-unarmed = no showdown gun
chart-title = Each team's gold
picture-won = { $count ->
    [0] The Stranger takes the gold
    [one] { $player } takes the gold
   *[other] { $count } winners share the gold
}

## What a card does, in the few words that fit on it

gist-gold = counts for the team
gist-gun = one more die in the showdown
gist-badge = an extra turn at the end
gist-sarsaparilla = ruins your best showdown gun
gist-cash = a sure place in the showdown
gist-dagger = gold or a die, as you pick
gist-explosives = blows up a safe at the end
gist-poker = a gamble on each showdown roll
gist-horse = Move to an establishment with room
gist-duster = Draw 4 cards, then discard 3
gist-stetson = Look inside other players' safes
gist-holster = Adds its gun's die to a fight
gist-home = Its guests are a team
gist-stranger = The third guest in a game for two
