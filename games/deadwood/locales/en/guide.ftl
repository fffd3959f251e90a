kind-gun = gun
kind-item = item
kind-safe = safe
kind-mystery = mystery safe
kind-home = establishment
kind-character = character

## Cards to look up

card-gun =
    Its die shows { $faces }. Play it to rob, to duel or to defend, and in heists and the showdown.
    With ties rolled again, it wins { $odds }.
    { $count ->
        [0] It is on no card of the deck.
        [one] It is on 1 card: { $items }.
       *[other] It is on { $count } cards: { $items }.
    }
card-gun-odds = { $percent }% against { FORM($gun, "indefinite") }
card-gun-item = { $count } with a { $item }

in-the-deck = { $count ->
    [one] It is on 1 card.
   *[other] It is on { $count } cards.
}
card-horse = On your turn, move with your safes to another establishment that has room. { in-the-deck }
card-duster = On your turn, draw 4 cards, then discard 3 face down. { in-the-deck }
card-stetson = On your turn, look inside two face-down safes that are not yours. Everyone sees which, but only you see inside. In the published edition with 2 or 3 players, you look inside one. { in-the-deck }
card-holster =
    When two others fight, lend it to either: the die of the gun on its card is added to their roll. A fighter who is offered any must use exactly one. It is no use in a heist or the showdown.
    With two players, you put it on a safe on your own turn instead, for that safe's next defence. The published edition does so with three players too, and also lets you put it on anyone for their next duel.
    { in-the-deck }

in-the-box = { $count ->
    [one] There is one, and it may have been left in the box.
   *[other] There are { $count }, and some may have been left in the box.
}
card-safe-gold = Adds { $gold } gold to your establishment when the safes are opened. The richest establishment goes to the showdown. { in-the-box }
card-safe-gun = Adds a { $gun } die ({ $faces }) to each of your rolls in the showdown. It is worth no gold, and is no help before then. { in-the-box }
card-safe-badge = After the last round the badges are called, and this is number { $call }. If you hold it then, you turn it face up and take an extra turn. Until it is called, it can be robbed. { in-the-box }
card-safe-sarsaparilla = Your best showdown gun does not work. If you have none, it does nothing.
card-safe-cash = It is called after the badges. You go to the showdown, whatever your team has. Your teammates do not come with you.
card-safe-dagger = It is called after the badges, and you must pick. Wield it: −{ $gold } gold, and add a { $gun } die to each showdown roll. Or sell it: +{ $gold } gold, and subtract that die.
card-safe-explosives = They are called after the badges. You must blow up another player's face-down safe, which leaves the game unopened.
card-safe-poker = With each showdown roll, you roll a { $gun } die ({ $faces }). On 2 or more, a second roll of the gun that you played is added. On 0 or 1, it is subtracted.

card-home = Its guests are a team, and add up their gold at the end. It holds 2 guests (3 with 6 to 8 players, and 4 with 9). Get in with a Horse if it has room, or by winning a duel with a guest.
card-character = Just a name: characters have no powers.

## Advice for a first game

tip-pass = Gold passed to a teammate still counts for your team. A showdown gun helps only its holder.
tip-stock = You can rob it back or move in with him, but so can your opponent. His badges do nothing.
tip-play = Each gun rolls the die on its card. Not sure? Rob a rival with a strong one. Finish on the richest team.
tip-target = Each column is a team. Grey safes are shut, and a question mark shows what you have seen, somewhere in that row.
tip-peek = A look lasts until that safe's owner wins another, and shuffles.
tip-defend = Your chances count the Holsters offered so far. Your card is replaced, so spend a weak one on a trifle.
tip-holster = A teammate's gold is yours too, but their guns will be aimed at you. A Holster that is used is replaced.
tip-lend = Everyone sees your offer at once. A fighter uses the strongest Holster offered, and the rest go back.
tip-accept = The strongest gun adds the most. Whoever lent it has to draw a new card, which may be worse.
tip-heist = Only the highest roll wins. If you do not want the prize, use up your weakest gun.
tip-receiver = Give gold to a teammate, and it still counts for your team.
tip-give = Gold given to a teammate still counts for your team. A gun may be turned on you.
tip-banish = They take their safes with them, so their gold will count for the team that they join.
tip-discard = The cards in your hand at the end are your guns in the showdown. Keep the strongest.
tip-dagger = Sell it if your team is short of gold. Wield it if you expect to reach the showdown anyway.
tip-blast = Blow up a rival team's gold, or a teammate's showdown gun.
tip-shoot = You have two lives. Your cards come back only when all are spent.
