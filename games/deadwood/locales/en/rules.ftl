rules-die = **{ $gun }**: { $faces }
rules-safe = { $count ->
    [one] **{ $safe }**
   *[other] **{ $safe }** (×{ $count })
} { $effect }.

rules-goal =
    Everyone in your establishment is your team. At the end, the team with the most **gold** in its safes goes to the showdown, and its members shoot it out. The last one alive wins.
    So you need your team's gold to get there, and better **guns** than your teammates to survive.
    You start with two face-down safes, and pass one to the next player. You get 4 turns (3 with 8 or 9 players). Say what you like about your safes and cards: you may lie.
    .title = The goal
rules-turn =
    Each card is both a gun and an item. On your turn, play one card as one or the other.
    {""}**Rob:** aim your gun at someone's safe. They must defend with a gun from their hand, and you both roll. Roll higher, and the safe is yours.
    {""}**Duel:** aim at a player instead. Roll higher, and you swap places. If they are your teammate, you send them to another establishment that has room.
    Ties are rolled again. Whoever played a card draws a new one.
    {""}**Heist:** after each round but the last, a safe is turned face up. Everyone plays a gun at once, and the highest roll takes it.
    .title = Your turn
rules-items =
    {""}**Horse:** move to an establishment that has room. Each holds 2 guests (3 with 6 to 8 players, and 4 with 9).
    {""}**Duster:** draw 4 cards, then discard 3.
    {""}**Stetson:** look inside two safes. Everyone sees which.
    {""}**Holster:** not for your own turn. When two others fight, lend it to either, and its gun's die is added to their roll. A fighter who is offered any must use exactly one. There are none in heists or the showdown.
    .title = Items
rules-safes =
    { $safes }
    You shuffle your safes when you win one, and at no other time. If you win a fourth, you give one to whoever has the fewest, who does not shuffle. That limit ends with the last round.
    Your hand has a notebook, which follows each safe you have seen as far as you could at a real table.
    .title = Safes
rules-end =
    After the last round, the badges are called in order: Tin, Iron, Copper, Silver, Gold. Whoever holds one at that moment takes an extra turn.
    Then all safes are opened, and the establishment with the most gold goes through. On a tie it is the one with the fewest guests, and then all that are still tied. If you go through alone, you win.
    In the **showdown**, everyone plays a gun at once, and rolls it with all their showdown guns. The lowest roll loses a life, and you have two. You draw no cards, but get your hand back when it runs out.
    .title = Badges and the showdown
rules-guns =
    Each gun has its own die, with these faces:
    { $dice }
    .title = Guns
rules-two =
    The **Stranger** is a third guest, with one safe from each of you. He takes no turns, joins no heists, and his badges are ignored. When you attack him, your opponent defends with their own cards.
    You play a **Holster** on your own turn, on any safe. It adds its die to that safe's next defence, and until then the safe is never shuffled.
    If you reach the showdown with the Stranger, your opponent plays him, with their own cards and his showdown guns, and wins if he does. If he gets there alone, you both lose. If you both get there, he steps aside.
    .title = Two players
rules-options =
    {""}**Peace and Love:** if no finalist has a working showdown gun, they all win.
    {""}**Fair Share** (6 to 9 players): if every finalist has at least 1 gold, they all win.
    {""}**Published edition** (it changes only games of 2 or 3): there are two establishments and 8 turns each, with heists after rounds 2, 4 and 6. A Stetson sees one safe. A Holster is played on your own turn, on a safe, or on anyone for their next duel. The Stranger starts with the first player, and nobody has seen his safes.
    {""}**Early Holsters** (our house rule, for slow tables): a fight waits for no bystander. You may offer a Holster, openly, from the attack until the defender picks a gun, or leave a plan that does. Each fighter uses the strongest offered.
    .title = Options
rules-mystery =
    With this option, five more safes are shuffled in. The Stranger's do nothing.
    { $mysteries }
    Cash, the Dagger and Explosives are called after the badges, in that order. The Poker Deck rolls a Colt die with each of your showdown rolls: on 2 or 3 a second roll of the gun you played is added, and on 0 or 1 it is subtracted.
    .title = Mystery safes
rules-ours =
    Our copy of the rulebook lists no components. The dice are worked out from the odds published with a later edition, and the mystery safes and the published rules come from descriptions of that edition.
    Made up by Tinstar: which gun shares a card with which item, the amounts of gold, the mix of showdown guns, when the published edition's heists fall, and the Early Holsters option.
    Our rulings: all bystanders are asked about Holsters at once (and those who passed once more, for the defender, if the attacker is offered one), badges are called automatically, only the tied roll again, an empty establishment never goes through, and the first player is drawn at random.
    .title = What is ours
