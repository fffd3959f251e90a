## Looking up a card

kind-job = job
kind-trait = trait
kind-strategy = strategy card
kind-leader = leader
kind-zone = zone
kind-slot = slot
card-job =
    { $rules }
    A job is the half of a scoundrel that says what it does. Its trait says when. { $colour ->
        [green] This one comes early in the game.
        [purple] This one comes in the middle of the game.
       *[black] This one comes late in the game.
    }{ $holes ->
        [0] {""}
       *[other] {" "}It takes ${ $holes } off the trait's cost.
    }
card-trait =
    { $rules }
    A trait is the half of a scoundrel that says when it acts. Its job says what it does. This one costs ${ $cost }, less any discount from the job. { $level ->
        [1] It comes early in the game.
       *[2] It comes late in the game.
    }
card-strategy =
    { $rules }
    { $leader } can pick it in a game with strategy cards. It works once in any player's turn, and is not a scoundrel.
card-leader = All the leaders play alike, except in a game with strategy cards. This one then picks between { $cards }.
card-zone = Its six safes are worth { $values }. Five are there to be scouted and stolen, and one is set aside unseen.
card-slot =
    { $rules }
    Play any card here, once a day. It also sets off your scoundrels that act on slot { $slot }.
    .name = Slot { $slot }

## The recap

recap-got-away = Day { $day }: { $player } passed off the { $card } as the { $slot }, and got away with it.
recap-caught = Day { $day }: { $player } played the { $card } as the { $slot }, and { $accusers } caught the bluff.
recap-false-mark = Day { $day }: { $liar } marked { $safe } as { $number }, knowing that it was worth { $value }.
recap-lured = Day { $day }: { $player } fell for { $liar }'s { $number } and stole { $safe }, which was worth { $value }.

## One line of advice for each kind of decision

tip-strategy = Pick the one that you can see yourself using often. Either is fine for a first game.
tip-play = A slot works whatever card you put there. Scout a safe, then steal one each day, even if that takes a bluff.
tip-use = Abilities are optional, but most are worth using. Gain money and scout before you steal.
tip-again = The second use has the same price as the first.
tip-hire = A scoundrel stays with you, and acts whenever its moment comes. Early on, hire those that act often.
tip-place = Put a scoundrel that acts after a neighbour beside the one that you use most.
tip-rearrange = Only scoundrels that act after a neighbour care where anyone stands.
tip-office = Money is the usual pick. Pay bail if you have no free henchman and there are bluffs to catch.
tip-bail = An opponent's henchman can suspect you too, so free one only as part of a deal.
tip-first = Going first gets you the first pick of the safes. Going last wins a tie in tech and money.
tip-order = Go first if you might want the same safe or scoundrel as someone else.
tip-scout = The small numbers are a zone's six values. One of the six is out of play. Scout where they differ most.
tip-number = Mark the truth on a safe that you mean to steal. A high number on a poor safe may lure someone to it.
tip-move-mark = Move a mark that is false, or one on a safe that you will never hold.
tip-look = You can come back for a good safe later, and no mark tells the others what you saw.
tip-mark = Each mark that matches a safe's value adds 1 tech for whoever holds it at the end.
tip-erase = Taking a true mark off an opponent's safe costs them 1 tech.
tip-spend-mark = Take back a false mark, or one on a safe that you will never hold.
tip-flip = Make a mark on your own safe true, or spoil a true one on an opponent's.
tip-rebrand = Look for a mark that shows what one of your safes is worth. Its owner will see inside.
tip-onto = Pick the safe whose value the mark matches.
tip-assay = A mark on a safe that its owner left behind is often a lie.
tip-steal = Any safe beats none, and you can trade up later. An opponent's mark may be a lie.
tip-mark-steal = Pick a safe that you have seen, and your mark is sure to be true.
tip-abandon = Keep the most tech: each safe's value, plus 1 for each mark that matches it.
tip-suspect = A card that does not match its slot is a bluff. Each player holds four of their own seven, so a 5 often is.
tip-warning = If this is your last free henchman, he is safer on the card: he stays out of jail if it is a bluff.
tip-last-call = On the last day a jailed henchman costs you next to nothing, so suspect freely.
tip-accuse = Look for a number that the same player also claimed yesterday.
tip-plant = Put your own henchman on a likely bluff, and an opponent's on a card that looks true.
tip-brainwash = Freeing your own henchman is the safe pick.
tip-recall = Take him back if you now believe the card: he would go to jail at the day's end.
tip-burn = Burning the henchmen on your own bluff saves your reputation.
tip-jail = An opponent with no free henchman cannot suspect your bluffs.
tip-dilemma = Reputation scores at the end, while a henchman can be bailed out.
tip-peek = Look at a card that you can still suspect. Any other tells you what its owner no longer holds.
tip-read = Until the day ends, you will know which of their claims cannot be true.
tip-foresee = The top card of a deck is the first that its owner draws tomorrow.
tip-shuffle = Shuffling mixes old cards back in, which makes that player's next hand harder to guess.
tip-switch = Pick up a suspected bluff if you hold the true card: its accusers then go to jail.
tip-replace = The card that matches the slot is safe from suspicion.
tip-testify = Pick a true card. A bluff earns nothing.
tip-foretell = Pick the card that you are surest of, one way or the other.
tip-call = Most claims are true on the first day, and fewer after that.
tip-flaunt = Showing the bluff costs no reputation. A true card steals nothing.
tip-judge = A true card of your own is a sure win, and jails its accusers at once.
tip-lure = Lure them off a bluff. Leave them on a true card.
tip-decoy = Pick a true card.
tip-pardon = Reputation scores, but a henchman that you free can catch your next bluff.
tip-upstage = Pick whoever is ahead.
tip-rob = You can take only what they have.
tip-rob-half = The richest opponent pays best.
tip-smear = Pick whoever is ahead. The table shows what each reputation is worth.
tip-evict = The dearest pays best, and nobody else gets to hire it from the Saloon.
tip-sell = Discard the one that you use least. Its tech leaves with it.
tip-swap-jobs = Give your best-timed trait the strongest job.
tip-swap-traits = Give your best job a trait that acts often. One that acts "when hired" never will in your gang.
tip-swap-own-job = Taking an opponent's best job leaves them with this one.
tip-hire-saloon = This is an extra hire: you still hire or visit the Sheriff as usual.
tip-hire-discard = This is an extra hire: you still hire or visit the Sheriff as usual.
tip-use-gang = Its timing does not matter, but you still pay its price.
tip-use-rival = It works for you, and stays with its owner. You pay any price of using it.
tip-hire-rival = A scoundrel's tech comes with it, so its owner loses as much as you gain.
tip-use-saloon = You need not hire it, but you still pay any price of using it.
kind-scoundrel = scoundrel
card-scoundrel = { $rules }
    It costs ${ $cost }{ tech }.
tally-bluffs-unpunished = { $count } { $count ->
    [one] bluff
   *[other] bluffs
} got away with
tally-bluffs-caught = caught bluffing { $count ->
    [one] once
   *[other] { $count } times
}
tally-bluffs-called = { $count } { $count ->
    [one] bluff
   *[other] bluffs
} exposed
tally-safes-stolen = { $count } { $count ->
    [one] safe
   *[other] safes
} stolen
tally-scoundrels-hired = { $count } { $count ->
    [one] scoundrel
   *[other] scoundrels
} hired
tip-showing = They gain reputation only by showing a true card, so this one is probably true.
