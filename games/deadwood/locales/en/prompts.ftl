## Prompts

whose = { $side ->
    [team] your teammate
   *[rival] on a rival team
}
which-safe = { $whose ->
    [yes] Whose safe
   *[no] Which safe
}
ask-pass = You pass a safe to { $player }, { whose }, and are passed one. **Which do you pass?**
ask-stock = You have drawn a third safe. **Which do you give the Stranger?** You can rob him, duel him or join him.
ask-play = **Play one card:** its gun, or its item.
# Also given: $peeks
ask-target-rob = **{ which-safe } do you rob?** Roll higher than its owner, and it is yours.
ask-target-duel = **Who do you duel?** Roll higher to swap places with a rival, or to throw out a teammate.
ask-target-horse = **Which team do you join?** Your safes go with you.
ask-target-stetson = { $peeks ->
    [one] **{ which-safe } do you look inside?**
   *[other] **{ which-safe } do you look inside first?** You get two looks.
}
ask-target-holster = **Where do you put the Holster?** It adds its die to the next fight there.
ask-peek = **{ which-safe } do you look inside next?**
stake-safe = Roll lower, and you lose your **{ $safe }**.
stake-swapped = Roll lower, and you are swapped into the { $home }.
stake-banished = Roll lower, and you are thrown out of the { $home }.
stake-stranger = You defend him with a card of your own.
ask-defend = **Which gun do you use?** Each shows your chance.
ask-holster = **Lend a Holster?** Its die adds to that fighter's roll.
ask-accept = **Which Holster do you use?** The rest go back.
ask-heist = **Which gun do you play?** Everyone picks in secret, and the highest roll takes the safe.
ask-receiver = You may keep only three safes. **Who gets your spare?** These have the fewest.
ask-give = You may keep only three safes. One goes to { $player }, { whose }. **Which?**
ask-banish = { CAPITAL($player) } must leave, with their safes. **Where to?**
ask-discard = **Discard { $count } cards**, and keep the rest.
ask-dagger = **Wield it or sell it?** Wielding costs { $gold } gold and adds a { $gun } die to your showdown rolls. Selling does the reverse.
ask-blast = **{ which-safe } do you blow up?** It leaves the game unopened.
ask-shoot = { $stranger ->
    [yes] You play the Stranger, and win if he does.{" "}
   *[no] {""}
}**Which gun do you fire?** The lowest roll loses a life.
refusal-fighting = You are in this fight. Only bystanders can lend a Holster.

## Choices

choice-rob = Rob with { $card }
    .detail = Try to take a safe. Its die: { $faces }
choice-duel = Duel with { $card }
    .detail = Try to swap places, or to throw out a teammate. Its die: { $faces }
choice-horse = { $count ->
    [one] Horse: to the { $homes }
   *[other] Horse: change team
}
    .detail = Spend the { $card } to move to the { $homes }
choice-duster = Duster: new cards
    .detail = Spend the { $card } to draw 4 cards, then discard 3
choice-stetson = Stetson: peek
    .detail = Spend the { $card } to look inside { $peeks ->
        [one] one safe
       *[other] two safes
    }
choice-holster = Holster: guard
    .detail = { $characters ->
        [yes] Add its die to a safe's next defence, or to someone's next duel
       *[no] Add its die to a safe's next defence
    }
choice-which = { $choice } ({ $gun })
choice-pass = Pass
    .detail = lend no Holster
choice-lend = { $gun } for { $fighter }
    .detail = adds its die to their roll ({ whose })
choice-accept = { FORM($giver, "of") } { $gun }
    .detail = adds its die to the roll
choice-copy = { $card }{ $number ->
    [1] {""}
   *[other] {" "}(copy { $number })
}
choice-wield = Wield it
    .detail = −{ $gold } gold, and add a { $gun } die to each showdown roll
choice-sell = Sell it
    .detail = +{ $gold } gold, and subtract a { $gun } die from each showdown roll
choice-own-safe = { $safe } (safe { $place })
choice-wearer = { $player }
    .detail = adds its die to their next duel
choice-rival = { $side ->
    [team] teammate with { safes }: win to throw them out
   *[rival] has { safes }: win to take their place in the { $home }
}
choice-home = { $guests ->
    [0] empty
    [one] 1 guest, with { safes }
   *[other] { $guests } guests, with { safes }
}
choice-home-named = { $team }, with { safes }
side = { $side ->
    [team] teammate
   *[rival] { $home }
}
guarded = { $gun } Holster
known-not = not seen
known-surely = holds { $safe }
known-maybe = maybe { $safes }{ $more ->
    [yes] …
   *[no] {""}
}

choice-safe = { $player } #{ $place }{ holding }
holding = { $safe ->
    [unknown] {""}
   *[known] : { $safe }
}
odds = { $choice }, { $percent }%
odds-rise = { $choice }, { $before }→{ $after }%

## Bystanders

ask-holster-again = { $attacker } is offered a Holster, and { $defender } may be too. **Do you lend one?**
ask-holster-none = You hold no Holster, so **pass**. Everyone is asked, so that nobody can tell.
ask-lend = **Lend a Holster?** You can offer { $attacker } or { $defender } one until the defender picks a gun.
ask-lend-none = You hold no Holster to lend in this fight, and nobody is waiting for you.

## First steps, and the questions that follow them. Also given: $peeks

step-rob = Rob a safe
    .detail = Aim a gun at another player's safe
    .ask = **Which gun do you rob with?** The card is then replaced.
step-duel = Duel for a place
    .detail = Swap places with a rival, or throw out a teammate
    .ask = **Which gun do you duel with?** The card is then replaced.
step-horse = Horse: change team
    .ask = **Which Horse do you spend?**
step-duster = Duster: new cards
    .ask = **Which Duster do you spend?** You draw 4 cards, then discard 3.
step-stetson = Stetson: peek
    .ask = **Which Stetson do you spend?**
step-holster = Holster: guard
    .ask = **Which Holster do you put down?**
step-safe = Safe { $place }{ holding }
    .ask = { CAPITAL($player) } has several. **Which safe?**
step-wearer = Their next duel
step-help = Help { $fighter }
    .ask = You help { $fighter }. **With which Holster?**

## On a lock screen

headline-play = { $when ->
    [badge] your badge's extra turn
    [last] the last round
   *[early] round { $round } of { $rounds }
}
# Also given: $defender
headline-attacked = { $robbery ->
    [yes] { $attacker } tries to rob you
   *[no] { $attacker } challenges you to a duel
}
headline-fight = { $robbery ->
    [yes] { $attacker } tries to rob { $defender }
   *[no] { $attacker } duels { $defender }
}
headline-heist = a heist for { $safe }
headline-accept = you are offered help
headline-dagger = your Dagger is called
headline-blast = your Explosives are called
headline-shoot = the showdown

## In place of the picture. Also given: $lent (yes, no)

idle-holster = { $lent ->
    [yes] A Holster is for lending when two others fight, so now only its gun can be played.
   *[no] There is nowhere to put a Holster.
}
idle-horse = Every other establishment is full, so a Horse has nowhere to go.
idle-stetson = Nobody else has a safe for a Stetson to look inside.
fact-showdown-guns = With each shot you also roll your showdown { $count ->
    [one] gun
   *[other] guns
}: { $guns }.
