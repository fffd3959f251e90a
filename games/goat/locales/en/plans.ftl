plan-offers = If you are offered a card, what do you say to each claim?
    .short = Offers
    .accept = Accept
    .refuse = Refuse
plan-saloon = If you get a Saloon card, what should it do?
    .short = Saloon cards
    .rob = Thief robs
    .swindle = Charlatan swindles
    .serve = Waitress serves
    .gamble = Gambler draws from

obvious-rob = the richest place
obvious-swindle = the richest
    .detail = By the coins and tokens that everyone can count
obvious-serve = the poorest
    .detail = By the coins and tokens that everyone can count
obvious-gamble = { obvious-swindle }
    .detail = By the coins and tokens that everyone can count
