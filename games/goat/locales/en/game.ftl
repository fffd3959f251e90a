title = The Good, the Bad and the Goat
    .short = The Goat
    .detail = Offer a face-down card and say what it is. You may be lying. About 20 minutes.

coins = { $count ->
    [one] 1 coin
   *[other] { $count } coins
}
tokens = { $count } { $count ->
    [one] { $token }
   *[other] { FORM($token, "plural") }
} (${ $worth })
no-tokens = no tokens
empty = empty
card-line = **{ $card }**: { $effect }

# A location as the place where something is found.
form-site = { form-definite }

## What a character would do now

effect-tokens = { $count ->
    [0] takes { FORM($site, "site") }'s tokens, but there are none
   *[other] takes { $loot } from { FORM($site, "site") }
}
effect-coins = { $count ->
    [0] takes { FORM($site, "site") }'s coins, but there are none
   *[other] takes { coins } (${ $count }) from { FORM($site, "site") }
}
effect-outlaw = at the round's end, shoots the Sheriff for ${ $outlaw_bounty }, if he is in play
effect-sheriff = at the round's end, earns ${ $sheriff_wage } and arrests the Thief (+${ $thief_reward }) and Charlatan (+${ $charlatan_reward }), unless shot
effect-thief = steals one location's tokens, and keeps them unless the Sheriff arrests him
effect-charlatan = takes ${ $swindle } from opponents, and keeps it unless the Sheriff arrests him
effect-waitress = at the round's end, gives the Saloon's bottles to opponents and takes the Gambler's draw
effect-gambler = at the round's end, draws a token from an opponent, unless the Waitress is in play
effect-goat = does nothing at all, and wastes a hat

## The table

title-round = Round { $round } of { $rounds }
title-town = Up for grabs
title-cards = Characters
title-offer = On offer
title-scores = Final scores
title-secrets = The secrets
table-player = { $player }{ $dealer ->
    [yes] {" "}(dealer)
   *[no] {""}
}: { choice-player }, { hats-left }
hats-left = { $hats ->
    [0] no hats left
    [one] 1 hat left
   *[other] { $hats } hats left
}
table-site = { $site }: { $goods }
table-owned = { $player } has: { $cards }
table-thief = The Thief is holding { $loot }.
table-charlatan = The Charlatan is holding { coins } from { $victims }.
table-out = Out of this round: { $cards }
table-unseen = Not seen yet: { $cards }
table-claimed = Named by a dealer, so still in the hand: { $cards }
table-offer =
    { $dealer } tells { $target } that the face-down card is { FORM($claim, "definite") }, who { $effect }.
    Accept, and you get the card, whatever it really is.
end-score = { $player }: **${ $money }**, from { $coins ->
    [one] 1 coin
   *[other] { $coins } coins
} plus { $tokens }
end-tie = A tie goes to the most coins, then to the most tokens, and is otherwise shared.
end-face-down = The card set aside face down was { FORM($card, "definite") }.
end-hand = Never played: { $cards }.
end-draw = { $player } drew { $token } from { $victim }.

## A player's hand

title-your-tokens = Your tokens
title-your-cards = Your cards
title-passed-on = Cards you passed on this round
hand-offered = Face down on offer: **{ $card }**

## Prompts and choices

ask-target-cards = You are the dealer, and these are your cards:
ask-target = You will offer one face down. If it is refused, you get it yourself. **Who gets the offer?**
ask-card-open = **Which card do you offer, face down?** If { $target } accepts, it is theirs. If they refuse, it is yours. Next you say what it is, and you may lie.
ask-card-last = **Which card do you offer, face down?** Only { $target } has hats left. If they accept, it is theirs. If they refuse, it is discarded.
ask-card-forced = { $target } must take every card that is left. **Which do they get first?**
ask-claim = You are offering { $target } { FORM($card, "definite") }. **What do you say it is?** You may name any card in your hand.
ask-accept =
    { $dealer } offers you a face-down card and says it is { FORM($claim, "definite") }, who { $effect }.
    They may be lying: it could be any of their { $size } cards, which you know include: { $known }.
    You have { hats-left }, and each character you get uses one. **Do you take it?**
ask-rob = **Where does your Thief steal?** He takes all the tokens there. You keep them at the round's end, unless the Sheriff arrests him.
ask-swindle = **Who does your Charlatan take a coin from?** { $left ->
    [one] This is the last one.
   *[other] There are { $left } to take, one at a time.
} You keep them at the round's end, unless the Sheriff arrests him.
ask-serve = Your Waitress must give the Saloon's bottles to your opponents. **Who gets { $left ->
    [one] this one
   *[other] the next of { $left }
}?** It adds to their score.
ask-gamble = { $card ->
    [waitress] Your Waitress takes the Gambler's draw.
   *[gambler] Your Gambler draws one token at random, for you to keep.
} **Who do you draw a token from?**

choice-truth = { $card } (true)
choice-bluff = { $card } (bluff)
choice-accept = Accept
    .detail = the card is yours, whatever it really is
choice-refuse = Refuse
    .detail = { $dealer } gets the card instead
choice-refuse-last = Refuse
    .detail = the card is shown and discarded
choice-player = { $coins ->
    [one] 1 coin
   *[other] { $coins } coins
}, { $tokens ->
    [one] 1 token
   *[other] { $tokens } tokens
}
choice-target = { $wealth }, { hats-left }

order-accept-next = Accept the next offer
    .detail = Once, this round, whatever the dealer claims
order-refuse-next = Refuse the next offer
    .detail = Once, this round, whatever the dealer claims
