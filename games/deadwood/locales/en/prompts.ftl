## Prompts

whose = { $side ->
    [team] your teammate
   *[rival] on a rival team
}
ask-pass = You pass one safe to { $player } ({ whose }), keep the other, and are passed one in turn. Gold gets a team to the final showdown. Guns win it. **Which safe do you pass?**
ask-stock = You have drawn a third safe. **Which one do you give to the Stranger?** He is a third guest in town: you can rob him, duel him or join him.
ask-play =
    { $when ->
        [badge] Your badge gives you an extra turn.
        [last] Round { $round } of { $rounds }: your last turn, unless you hold a badge.
       *[early] Round { $round } of { $rounds }.
    } You are in the { $home }{ $count ->
        [0] , alone
       *[other] {" "}with { $team }
    }. At the end, the team with the most gold shoots it out, and its last member alive wins.
    {""}**Play one card:** its gun to rob or duel, or else its item.{ $idle ->
        [holster] {" "}A Holster is for lending when two others fight, so now only its gun can be played.
        [horse] {" "}Every other establishment is full, so a Horse has nowhere to go.
       *[none] {""}
    }
# Also given: $gender (masculine, feminine)
ask-target-rob = **Which safe do you rob with your { $gun }?** Its owner defends with a gun. Roll higher, and it is yours.
# Also given: $gender (masculine, feminine)
ask-target-duel = **Who do you duel with your { $gun }?** Roll higher, and you swap places with a rival, or throw a teammate out of the { $home }.
ask-target-horse = **Where do you ride?** You leave the { $home } with your safes, and join the team there.
ask-target-stetson = { $peeks ->
    [one] **Which safe do you look at?**
   *[other] **Which safe do you look at first?** Then you pick a second.
} Everyone sees which, but only you see inside.
ask-target-holster = **Where do you put your { $gun } Holster?** It adds its die to one fight. A safe with a Holster is never shuffled.
ask-peek = **Which safe do you look at next?**
stake-safe = If you lose, they take your **{ $safe }**.
stake-swapped = If you lose, you swap places, and go to the { $home }.
stake-banished = If you lose, you are thrown out of the { $home }.
stake-stranger = You defend for the Stranger, with a card of your own.
stake-holster = A { $gun } Holster adds its die to yours.
ask-defend = **Which gun do you defend with?** You draw a new card in its place.{ $bystanders ->
    [yes] {" "}Others may then lend either side a Holster, which changes the odds.
   *[no] {""}
}
ask-holster = **Do you lend either of them a Holster?** It adds its gun's die to their roll. If it is used, you draw a new card.
ask-no-holster = You have no Holster to lend, so **pass**. Everyone is asked, so that nobody can tell who has one.
ask-accept = **Which Holster do you use?** You must take one. The rest go back to their owners.
ask-heist = A heist! The prize: **{ $safe }**, which { $effect }. Everyone plays a gun at once, and the highest roll takes it. **Which gun do you play?** You draw a new card in its place.
ask-receiver = You may keep only three safes. One must go to whoever has the fewest, and there is a tie. **Who gets it?**
ask-give = You may keep only three safes. One goes to { $player } ({ whose }). **Which do you give?**
ask-banish = You won the duel, so { $player } must leave. **Where do you send them?**
ask-discard = **Pick { $count } cards to discard.** You keep the rest. Nobody sees what you throw away.
ask-dagger = Your Dagger is called, and the safes are about to be opened. **Do you wield it or sell it?**
ask-blast = Your Explosives are called. **Which safe do you blow up?** It leaves the game unopened.
ask-shoot =
    { $stranger ->
        [yes] You fight as the Stranger ({ $lives }), and win if he does.
       *[no] You have { $lives }.
    } The lowest roll loses a life, and { $rivals ->
        [one] 1 rival is
       *[other] { $rivals } rivals are
    } still standing.{ $count ->
        [0] {""}
       *[other] {" "}With each shot you also roll your showdown { $guns }.
    }
    {""}**Which gun do you fire?** Your last card fires by itself, and only then do you get the others back.
refusal-fighting = You are in this fight. Only bystanders can lend a Holster.

## Choices

choice-rob = Rob with { $card }
    .detail = Try to take a safe. Its die: { $faces }
choice-duel = Duel with { $card }
    .detail = Try to swap places, or to throw out a teammate. Its die: { $faces }
choice-horse = Ride the Horse ({ $card })
    .detail = Move to the { $homes }
choice-duster = Use the Duster ({ $card })
    .detail = Draw 4 cards, then discard 3
choice-stetson = Use the Stetson ({ $card })
    .detail = { $peeks ->
        [one] Look inside one safe
       *[other] Look inside two safes
    }
choice-holster = Attach the Holster ({ $card })
    .detail = { $characters ->
        [yes] Add a { $gun } die to a safe's next defence, or to someone's next duel
       *[no] Add a { $gun } die to a safe's next defence
    }
choice-defend = { $card }
    .detail = wins { $percent }% of the time
choice-pass = Pass
    .detail = lend no Holster
choice-lend = { $gun } Holster for { $fighter }
    .detail = their odds go from { $before }% to { $after }% ({ whose })
choice-accept = { $giver }'s { $gun } Holster
    .detail = the odds go from { $before }% to { $after }%
choice-copy = { $card }{ $number ->
    [1] {""}
   *[other] {" "}(copy { $number })
}
choice-wield = Wield it
    .detail = −{ $gold } gold, and add a { $gun } die to each showdown roll
choice-sell = Sell it
    .detail = +{ $gold } gold, and subtract a { $gun } die from each showdown roll
choice-own-safe = Your safe { $place }: { $safe }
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
