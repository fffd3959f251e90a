rules-goal =
    {""}**Welcome:** be the first to finish the four tasks on your screen. **Frontier:** be the first to 10 notoriety.
    Everyone plays the day out before anyone wins, and a goal reached at night wins before the next dawn. If several players have made it, two of them settle it with a brawl in the saloon; with fights between players turned off, they share the win.
    After day { $last_day }, the best score wins.
    .title = The goal
rules-day =
    You have **{ $grit } grit** a day. Spend it in any order, and end the day when you like: what is left goes to reflection. The menu lists only what you can do here and now.
    {""}**1 grit:** move as many plots as your speed, work a plot, reflect (+1 willpower), build a cabin, open a chest, or start a fight.
    {""}**Free:** shop, use an item, pick things up or drop them, study a trade, and go in or out of your cabin.
    To move, pick a destination. Doing anything else ends the move, and its unused steps are lost. "The hard way" is a route with a test or a hidden trail on it. A hidden trail exhausts a light or a blade.
    An exhausted card or item is ready again in the morning.
    .title = Your day
rules-tests =
    For a test, roll a die and add your skill. You pass if you reach the target, and every choice shows your odds first. Failing may cost a wound, a stumble to another plot, all your vigor, or a night in jail.
    {""}**Willpower** runs from 0 to 3. Spend 1 to reroll a failure; in a fight, only when you have all 3. Reaching 0 costs 1 vigor. Below 2, tests of nerve such as haggling and theft get −1.
    Reaching { $squares } notoriety raises a skill of your choice, once each.
    .title = Tests and willpower
rules-work =
    On a plot with a resource, 1 grit rolls two dice. Each die that is high enough gives you one of it. You cannot work at a rival's locked cabin, or in a fire.
    To rise from novice to journeyman to master, give up that trade's own goods (Pack, then Study).
    { $trades }
    You carry { $goods_slots } goods, { $trophy_slots } trophies and { $item_slots } item. With a full pack you cannot work: sell, drop or throw something away first.
    .title = Work and trades
rules-trade = **{ $trade }** ({ $goods }): a novice needs a { $novice }. Give up { $first } to need a { $journeyman }, and { $second } more to need a { $master }. A master gains 1 { $skill }, and { $perk }.
rules-town =
    The **Trader** buys and sells goods (pays/asks): { $prices }. He also buys trophies and sells items.
    The **Gunsmith** has { $stock } weapons out; each joins your combat deck. The **Stable** sells mounts, and you can have one. At either, you may look at two cards of the face-down pile, as often as you like. Shops buy their own wares back at half price.
    The **Saloon** serves you one drink a day. You can haggle once a day in each shop.
    You can try to steal from the Trader, or rob the **Bank** ({ $vault }), once a day. Fail, and you go to jail.
    .title = The town
rules-cabins =
    Build on a plot with a resource, for 1 grit and { $cabin_wood } wood. A novice logger may own one cabin, a journeyman two and a master three.
    A cabin stores 1 of its resource each night, up to { $slots }, and keeps rivals from working the plot. Inside, you have cover, escape the weather, and regain vigor and willpower overnight. Its perk depends on who built it, and serves whoever is inside.
    To get into a rival's: climb in, and later out ({ $climb }); pick the lock with a tool ({ $pick }); or break the door ({ $force }). Then plunder it ({ $plunder }). An open door is open to all, until someone mends it for 1 grit and 1 wood.
    .title = Cabins
rules-fights =
    Attack someone on your plot, or ambush someone in sight with a ranged card, which gets one free shot and is exhausted.
    Each fighter holds { $hand } cards. In each clash, both pick one in secret. Every card cancels one kind of card, at any range, and a cancelled card does nothing. Then the attacker acts, then the defender; a card that "acts first" goes before both.
    A card in range can be used for its actions, for its special (which exhausts it), or for both. Of two actions, use either or both, in any order. Any card can instead move you 1 plot. A block works whoever acts first. An interrupt is played from your hand after both cards are shown. You may use one item a fight.
    When your deck runs out, keep the cards you like and shuffle the rest.
    A fight ends when someone has no vigor, gets out of sight, or both agree to stop. It also ends after { $most_clashes } clashes, or { $most_quiet_clashes } in a row with nobody hurt.
    {""}**Sight:** plots on one tile see each other if their rings share a colour. A plot with a plain ring sees only its neighbours, and a hidden one sees nothing. Range is counted along trails. In cover, a good roll stops a shot from another plot.
    .title = Fights
rules-enemies =
    A standard enemy attacks if you end your day within its range and sight, or try to work on its plot. An aggressive one attacks as soon as you come in range. A neutral one only fights back. Pass its sneak test, and it ignores you until your next day.
    Enemies chase you unless the trail needs a skill they lack. If they fail its test, they fall as you would. They go home at night, and heal 1. Beat one to get its hidden loot and a trophy to sell.
    { $enemies }
    .title = Enemies
rules-enemy = **{ $name }**: vigor { $vigor }, { $temper ->
    [neutral] neutral
    [aggressive] aggressive at range { $range }
   *[standard] standard at range { $range }
}, { $deck } deck{ $stealth ->
    [0] {""}
   *[other] , sneak { $stealth }
}
rules-fainting =
    With no vigor you faint, and drop your goods and trophies where you fell. The doctor gets you up for 1 grit, at full vigor, in the street or in a locked cabin of yours.
    If a player beat you, you drop nothing, and they pick one prize: your goods, up to ${ $loot_cash }, an item or trophy, a weapon, a hired hand or your mount (if they pass a persuasion test), or your bail.
    Faint during a crime, in a rival's cabin or while a fire of yours burns, and you go to **jail**. As your next day begins, you pay ${ $bail } bail, in cash or in kind, and leave. If you cannot pay, it costs 1 notoriety, or 1 grit where that would not set you back.
    .title = Fainting and jail
rules-fire =
    A firestarter sets light to a plot in its range and sight, for no grit. The mountains and hidden plots do not burn. The town takes a malice test, and so does a cabin ({ $burn }).
    Fire wounds whoever it lands on, destroys what lies there, closes shops, and stops work and rest. Each night you must spread one of your fires by one plot, within one colour of sight. A fire with nowhere to go burns out.
    A fire's **intensity** grows by 1 with each token. If you walk into it or wake in it, take a wound or test against that number: malice puts it all out, agility takes you to any side of it, and persuasion makes it harmless for a day. Failing wounds you, unless you have tamed it.
    A fire as intense as a cabin's test can spread into it. A cabin with { $slots } fire tokens burns down the next night, and anyone inside faints.
    .title = Fire
rules-night =
    After everyone's day: fires spread, the weather strikes, cabins produce, kept events act, grit and exhausted cards come back, camps and cabins restore you, and the calendar turns.
    Every few days the calendar brings back enemies and chests, or changes the Gunsmith's stock. The dawn's line in the story says when.
    A cabin, a plot with shelter or a hidden plot keeps off the weather. Otherwise:
    { $weather }
    .title = The night
rules-weather = **{ $tile }**, { $weather }: { $effects }{ $test ->
    [none] {""}
   *[other] , unless you pass { $test }
}
rules-frontier =
    This mode is Tinstar's own. Each game draws one list of tasks for the table. You gain 1 notoriety for each task, each cabin (lost if it burns), each trade mastered, each rival's cabin burned down, and every ${ $wall_dollars } of trophies hung in the Saloon.
    On some days, each player starts by meeting an event; some give notoriety too.
    The Saloon hires out hands for hides. You can have { $most_hands }, and each adds speed, room for goods or a skill.
    .title = The Frontier mode
rules-map =
    Each plot is a disc. Its ring shows its lines of sight: red is solid, blue dashed, yellow dotted and green double. A black disc is a hidden plot. Plots on one terrain see each other if they share a colour.
    The picture in a disc is its resource, or else rocks for a shelter, a bedroll for a place to rest, and a tent for both. Enemies show their vigor, and a fire its intensity. Players stand on their plots as their marks under a hat, and a cabin carries its owner's mark.
    Pale trails are free to walk. A red one, with a die, takes a test, and a black one needs a light (a candle) or a blade.
    .title = Reading the map
rules-price = { $goods } ${ $value }/${ $price }
rules-character = Vigor { $vigor }, speed { $speed }, ${ $cash } to start.
rules-weapons = Weapons
rules-wares = Items, mounts and drinks
rules-ours =
    The mechanisms, the characters' and terrains' names, and the Welcome set-up come from the standard field manual. It prints no map, card, price or task list, so **the map, every card and enemy, the prices, the tasks, the events' text and the whole Frontier mode were made up by Tinstar**. They are not those of the boxed game, whose other four modes are not here.
    So that games end, and are fair to every seat, we added the limits on days and clashes, a few dollars at the start for those who go later, and the return of enemies and chests.
    .title = What is ours
rules-trails = Every trail ({ $part }/2)
rules-trail = **{ $place }**: { $list }
