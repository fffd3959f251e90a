story-round = **Round { $round } of { $rounds }.** The town restocks, { FORM($card, "definite") } sits this round out, and { $dealer } deals.
story-goat-shown = The Goat turned up first and went back in the deck.
story-hand = You hold: { $cards }.
story-offer = { $dealer } offers { $target } a card: “It's { FORM($claim, "definite") }.”
story-truth = It really is { FORM($card, "definite") }
story-bluff = A bluff! It is { FORM($card, "definite") }
story-accepted = { $target } accepts. { $shown }.
story-refused = { $target } refuses. { $shown }, and { $dealer } gets it.
story-discarded = { $target } refuses. { $shown }, and it is discarded.
story-forced = { $target } cannot refuse, and gets { FORM($card, "definite") } from { $dealer }.
story-last-active = Only { $player } has hats left, and now gets every offer.
story-took-tokens = { $count ->
    [0] { $player } finds no tokens at { FORM($site, "site") }.
   *[other] { $player } takes { $loot } from { FORM($site, "site") }.
}
story-took-coins = { $count ->
    [0] { $player } finds no coins at { FORM($site, "site") }.
   *[other] { $player } takes { coins } from { FORM($site, "site") }.
}
story-robbed = { $player }'s Thief steals { $loot } from { FORM($site, "site") }.
story-swindled = { $player }'s Charlatan talks { $coins }.
coins-from = { coins } out of { $player }
story-idle-thief = { $player }'s Thief finds nothing to steal.
story-idle-charlatan = { $player }'s Charlatan finds nobody with a coin.
story-idle-outlaw = { $player }'s Outlaw finds no Sheriff to shoot.
story-idle-gambler = { $player } finds no opponent with a token to draw.
story-saloon = **The Saloon opens.**
story-shot = { $player }'s Outlaw shoots { $sheriff }'s Sheriff, and earns { coins }.
story-wage = { $player }'s Sheriff earns { coins }.
story-arrest-thief = { $player }'s Sheriff arrests { $owner }'s Thief for { coins } more. Any loot goes back.
story-arrest-charlatan = { $player }'s Sheriff arrests { $owner }'s Charlatan for { coins } more. Any victims are repaid.
story-kept-tokens = { $player }'s Thief gets away with { $loot }.
story-kept-coins = { $player }'s Charlatan gets away with { coins }.
story-served = { $player }'s Waitress serves { $bottles }.
bottles-to = { $count ->
    [one] 1 bottle
   *[other] { $count } bottles
} to { $player }
story-draw-gambler = { $player }'s Gambler draws a token from { $victim }.
story-draw-waitress = { $player }'s Waitress takes the Gambler's place, and draws a token from { $victim }.
story-token-drawn = The draw was { $token }.
story-won = { $count ->
    [one] { $players } wins with ${ $money }!
   *[other] { $players } share the win with ${ $money } each!
}
