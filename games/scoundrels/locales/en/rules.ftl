rules-goal =
    A traveler from the future has left safes full of gadgets around town. Have the most **tech** when the last day ends. You take four turns a day.
    You score your stolen safes, 1 for each mark on them that shows the true value, the tech on your scoundrels, and your reputation: from { $lowest } to { $highest }, it is worth { $track }.
    A tie goes to the most money, then to whoever took the latest turn.
    .title = The goal
rules-turn =
    You start with ${ $starting_money }. Your deck is 0, A, 2, 3, 4, 5 and 6, and each day you hold four of them.
    {"**"}1. Play a card** face down on an empty slot. If it does not match the slot, that is a bluff. The 0 matches none.
    {"**"}2. Use the slot's ability**, and your scoundrels with that number, in any order. You may skip any.
    { $slots }
    {"**"}3. Hire a scoundrel, or visit the Sheriff.** A visit discards the Saloon's oldest scoundrel. Then you gain ${ $information }; or bail out one or two henchmen at ${ $bail } each; or, on the last day, pay ${ $bribe } to steal a safe.
    .title = Your turn
rules-suspicion =
    You have three henchmen, and one starts in jail. At any moment of an opponent's turn, **Suspect** puts a free one on the card they played.
    At the day's end, suspected cards are turned up. A bluffer loses 1 reputation, and each accuser gains 1 and gets the henchman back. If the card was true, the henchmen go to jail. Other cards stay secret until the game is over.
    The day's cards then go **under** their deck, so the three you did not draw come next. Someone who claims the same number two days running is often lying.
    The player with the best reputation picks who starts the next day. If that is tied, the order stays.
    .title = Suspicion
rules-safes =
    Each zone has five of its six safes, and the sixth is set aside unused. { $zones }.
    To **scout**, look inside a safe and put one of your { $marks } marks on it, with any number you have. With none left, you may move one, but not off an opponent's safe.
    To **steal**, take a safe from a zone, marks and all. Nobody can take it from you. You can keep one safe on day 1, two on day 2 and three on day 3. Over that, you look at the new one and put any one back.
    .title = Safes
rules-scoundrels =
    A scoundrel is a **trait**, which says when it acts, and a **job**, which says what it does. Each works once in any player's turn, and once at the day's end. If you use one, you pay its whole price and do as much as you can.
    Your gang has five spaces: three on top, and two below. When you hire, you may rearrange them; if they are full, you discard someone. A scoundrel that works "when hired" takes no space, and is discarded at once.
    When one scoundrel uses another, the other's timing, bonus and second use are ignored. Its price is not. At the day's end, no ability can touch a played card or the henchmen on it.
    .title = Scoundrels
rules-options =
    {"**"}Three days** is the extended game. With **strategy cards**, each leader secretly picks one of two powers, which works once in any player's turn.
    {"**"}Late suspicion** is our house rule for slow games. No turn waits for anyone, and you can suspect a card until you make the first move of your next turn. The day's last cards stay open to you until you pass.
    .title = Options
rules-ours =
    Our copies of the rulebook show almost no cards. In the lists that follow, a card marked † is { source-reconstructed }, and one marked ‡ is { source-original }. All costs, and the order in which cards appear, are ours.
    So are the values in the Depot and the Lab, what reputation is worth, the mix of marks and the layout of a gang. Slot 4's money comes from a published review.
    .title = What is ours

rules-slot = - Slot { $slot }: { $rules }
rules-zone = { $zone }: { $values }
rules-timing = { $timing }.
rules-tech = Worth { $tech } tech.
rules-card = **{ $name }**{ $source ->
    [reconstructed] †
    [original] ‡
   *[rulebook] {""}
}: { $rules }
rules-jobs-green = Early jobs
rules-jobs-purple = Middle jobs
rules-jobs-black = Late jobs
rules-traits-1 = Early traits
rules-traits-2 = Late traits
rules-strategies = Strategy cards
leader-cards = Strategy cards, if they are in play: { $cards }
