title = The Good, the Bad and the Goat
    .short = The Goat
    .detail = Offer a face-down card and say what it is. You may be lying.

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
   *[other] takes ${ $count } from { FORM($site, "site") }
}
effect-outlaw = shoots the Sheriff at the round's end, for ${ $outlaw_bounty }
effect-sheriff = earns ${ $sheriff_wage } at the round's end, unless shot, and arrests the Thief (+${ $thief_reward }) and Charlatan (+${ $charlatan_reward })
effect-thief = steals one location's tokens, and keeps them unless the Sheriff arrests him
effect-charlatan = takes ${ $swindle } from opponents, and keeps it unless the Sheriff arrests him
effect-waitress = gives opponents the Saloon's bottles at the round's end, and takes the Gambler's draw
effect-gambler = draws an opponent's token at the round's end, unless the Waitress is in play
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
table-offer = { $dealer } tells { $target } it is { FORM($claim, "definite") }, who { $effect }.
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

ask-target = **Who do you offer a card to?** It is theirs if they accept, and yours if they refuse.
ask-card-open = **Which card do you offer?** If { $target } refuses, it is yours. Next you name it, and may lie.
ask-card-last = **Which card do you offer?** If { $target } refuses, it is discarded.
ask-card-forced = { $target } must take every card that is left. **Which do they get first?**
ask-claim = { $target } cannot see your card. **What do you say it is?**
ask-accept =
    { $dealer } says it is { FORM($claim, "definite") }, who { $effect }.
    {""}**Accept**, and it is yours, whatever it is. **Refuse**, and { $last ->
        [yes] it is discarded.
       *[no] { $dealer } gets it.
    }
ask-rob = **Where does your Thief steal the tokens?** You keep them unless the Sheriff arrests him.
ask-swindle = **Who does your Charlatan take { $left ->
    [one] the last coin
   *[other] coins
} from?** You keep them unless the Sheriff arrests him.
    .split = **Who pays the first coin?**
ask-serve = **Who gets { $left ->
    [one] your Waitress's bottle
   *[other] your Waitress's { $left } bottles
}?** Bottles add to their score.
    .split = **Who gets the first bottle?**
ask-gamble = { $card ->
    [waitress] Your Waitress takes the Gambler's draw.
   *[gambler] Your Gambler takes one token at random.
} **From whom?**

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

order-accept-next = Accept the next offer
    .detail = Once, this round, whatever the dealer claims
order-refuse-next = Refuse the next offer
    .detail = Once, this round, whatever the dealer claims

goal = Be the richest at the end. Characters bring money, and each uses one of your hats. The dealer offers them face down, and may lie.

choice-amount = { $name }, ${ $money }
choice-first = all that they have; you then pick who pays the rest
choice-one-bottle = { $player }, 1 bottle
choice-split = Split…
    .detail = one at a time, among several players

fact-known = The dealer holds { $size } cards, and you know of: { $known }.
end-total = { $player }: **${ $money }**
secret-hand = The dealer holds: { $cards }.
secret-deck = The deck, from the top: { $cards }.

## For a lock screen

headline-deal = You deal
headline-offer = { $dealer } offers you a card
headline-acting = Your { $card } acts
