## Words in the picture of the table. There is little room, so keep them short.

picture-round = Round { $round } of { $rounds }
picture-count = ×{ $count }
picture-money = ${ $money }

# Three lines beside the face-down card: "(dealer) offers it", "to (player)", and the claim.
picture-offers = offers it
    .target = to
picture-claim = “It’s { FORM($card, "definite") }.”
# Follows the dealer's name.
picture-dealing = is the dealer, { $cards ->
    [one] with 1 card
   *[other] with { $cards } cards
}
# Follows the name of that character's owner.
picture-acting = chooses for { FORM($card, "definite") }
picture-set-aside = Set aside
picture-out = out

picture-players = Players
picture-dealer = Dealer
picture-coins = Coins
picture-tokens = Tokens
picture-hats = Hats left

picture-winner = { $count ->
    [one] Winner
   *[other] Winners
}
picture-scores = Final scores
