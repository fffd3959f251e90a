rules-goal =
    Be the richest after 3 rounds (4 with two players). A coin is worth $1. Tokens are kept face down, and are worth: { $values }.
    You start with ${ $starting_coins } in coins and a bottle. A tie goes to the most coins, then to the most tokens, and is otherwise shared.
    .title = The goal
rules-offer =
    You have 2 hats a round (3 with two players), and each character you get uses one.
    The dealer holds { $hand } cards, offers one face down to a player who has a hat, and says what it is. They must name a card in their hand, but it need not be that one.
    If you **accept**, the card is yours. If you **refuse**, it is the dealer's. Then the other cards pass to the next player with a hat, who draws one and deals.
    .title = An offer
rules-last =
    When only one player has hats left, the others take turns to deal to them, holding the whole deck. A refused card is discarded. Once there are as many cards as hats, they cannot be refused. That player deals first in the next round.
    .title = The last player
rules-town =
    Each round, every location gains a token, and all but the Saloon gain coins. What nobody takes piles up. Two cards sit the round out: one face up, which is never the Goat, and one face down.
    The **Shopkeeper, Banker, Farmer** and **Miner** at once take the tokens at their location. The **Kid, Widow, Cowboy** and **Prospector** take its coins. The **Goat** does nothing.
    .title = The town
rules-saloon =
    When every hat is used, these act in order, whether you like it or not.
    1. The **Outlaw** shoots the Sheriff, even your own, for ${ $outlaw_bounty }.
    2. The **Sheriff** earns ${ $sheriff_wage }, and arrests the Thief (+${ $thief_reward }) and the Charlatan (+${ $charlatan_reward }). Their loot goes back.
    3. The **Thief** keeps the tokens that he stole from one location when he was played.
    4. The **Charlatan** keeps the ${ $swindle } that he took from opponents when he was played.
    5. The **Waitress** gives the Saloon's bottles to your opponents. If the Gambler is in play, you then make his draw in his place.
    6. The **Gambler** draws a token at random from an opponent.
    .title = The Saloon
rules-ours =
    Our copy of the rulebook has no pictures. The coins that a location gains are our own figure, and the tokens' values are worked out from its hints. The first dealer is drawn at random, and the coins never run out.
    .title = What is ours
