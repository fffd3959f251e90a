story-day = **Day { $day } of { $days }** begins. { $player } goes first.
story-strategies = Strategy cards: { $picks }.
story-pick = { $player } takes { $card }
story-gained = { $player } gains ${ $amount }.
story-robbed = { $player } takes ${ $amount } from { $victim }.
story-rises = { $player }'s reputation rises to { $now }.
story-falls = { $player }'s reputation falls to { $now }.
story-stays = { $player }'s reputation is at the end of the track, and stays at { $now }.
story-sold = { $player } sells information for ${ $amount }.
story-bribed = { $player } bribes the Sheriff with ${ $amount }.
story-dusk = **Day { $day } ends.** { $count ->
    [0] No card is under suspicion.
    [one] The suspected card is turned up.
   *[other] The { $count } suspected cards are turned up.
}
story-won = The federal agents ride in. { $player } wins with **{ $tech } tech**!

# Also given: $count
story-looked = { $player } looks inside { $safes }.
story-saw-safe = You see that { $safe } is worth **{ $value }**.
story-scouted = { $player } scouts { $safe } and marks it { $number }.
story-marked = { $player } marks { $safe } with a { $number }.
story-unmarked = { $player } takes a { $number } mark off { $safe }.
story-flipped = { $player } turns a { $number } on { $safe } over to { $other }.
story-rebranded = { $player } moves a { $number } mark from { $safe } onto { $onto }.
story-assayed = { $player } shows everyone { $safe }: it is worth **{ $value }**.
story-stole = { $player } steals { $safe }.
story-abandoned = { $player } is over the limit, and puts { $safe } back.
story-set-aside = { $player } is over the limit. { $safe } has no room in its zone, and joins the unused safes.

story-drew = You draw **{ $cards }**.
story-played = { $player } plays a card face down and claims it is the **{ $slot }**.
story-zero = { $player } plays the **0** face up.
# Also given: $own (yes, no)
story-peeked-slot = { $player } looks at the card on { whose } slot { $slot }.
story-peeked-hand = { $player } looks at { whose } hand.
# Also given: $own (yes, no)
story-peeked-top = { $player } looks at the top of { whose } deck.
story-saw-slot = You see that { whose } slot { $slot } holds the **{ $cards }**.
story-saw-hand = You see that { $owner } holds **{ $cards }**.
story-saw-top = You see the **{ $cards }** on top of { whose } deck.
# Also given: $own (yes, no)
story-shuffled = { $player } shuffles { whose } deck.
story-gambled = { $player } turns up the { $card }, { $amount ->
    [0] wins nothing
   *[other] wins ${ $amount }
} and shuffles it back in.
story-drew-extra = { $player } draws { $count ->
    [one] a card
   *[other] { $count } cards
}.
story-switched = { $player } picks up the card on slot { $slot } and puts one down. Is it the same?
story-testified = { $player } turns up the card on slot { $slot }: it is the **{ $card }**.
story-showed-hand = { $player } shows a hand of **{ $cards }**.
story-foretold = { $player } guesses { $right ->
    [yes] right
   *[no] wrong
} about { whose-card }: it is the **{ $card }**.

story-suspected = { $player } **suspects** { whose-card }.
story-jailed = One of { whose } henchmen goes to jail.
freed = { $count ->
    [one] a henchman
   *[other] { $count } henchmen
} out of jail
bail = { $paid ->
    [0] {""}
   *[other] , paying ${ $paid }
}
story-freed-own = { $player } gets { freed }{ bail }.
story-freed = { $player } gets { freed } for { $owners }{ bail }.
story-planted = { $player } puts { $henchman }'s henchman on { whose-card }.
story-planted-own = { $player } puts that henchman on { whose-card }.
story-recalled = { $player } takes a henchman back from { whose-card }.
story-lured = { $player } lures the henchmen from slot { $slot } onto slot { $onto }.
story-burned = Fire on { whose } slot { $slot }! { $victims } { $count ->
    [one] loses
   *[other] each lose
} a henchman for good.
story-true = { whose-card } was **true**. { $accusers } { $count ->
    [one] loses a henchman
   *[other] each lose a henchman
} to jail.
story-bluff = { whose-card } was a **bluff**: it is the { $card }. Reputation: { $changes }.
story-got-away = Your bluff with the { $card } on slot { $slot } goes unpunished.
story-change = { $player } { $change }
story-no-change = no change

story-used = { $player } uses { $name }{ $paid ->
    [0] {""}
   *[other] {" "}for ${ $paid }
}{ $gained ->
    [0] {""}
   *[other] {" "}and gains ${ $gained }
}.
story-strategy = { story-used }
story-hired = { $player } hires **{ $name }** ({ cost }).
story-hired-away = { $player } hires **{ $name }** away from { $owner }, who gets ${ $cost }.
story-discarded = { $name } is discarded.
story-swapped = { $player }'s swap makes { $names }.
story-sheriff = { $player } visits the Sheriff, and { $name } leaves the Saloon.
story-sheriff-forced = { $player } can afford nobody and visits the Sheriff. { $name } leaves the Saloon.
story-sheriff-alone = { $player } visits the Sheriff.
