picture-title = Day { $day } of { $days }
picture-cost = ${ $cost }
picture-reputation = { $reputation }
    reputation
picture-tech = +{ $tech } tech
picture-money = ${ $money }
picture-henchmen = { $free } free
    { $free ->
    [one] henchman
   *[other] henchmen
}
picture-no-safe = No safe yet
picture-sums = Safes { $safes } · True marks { $marks } · Reputation { $reputation } · Gang { $icons }
picture-hand = Your hand
picture-deck = In your deck
picture-played = Played today
picture-yesterday = Played yesterday
picture-earlier = Yesterday { $cards }
picture-claim = “It's my { $slot }.”
picture-zero = plays the 0
picture-suspected = suspects { whose-card }!
picture-stole = steals { $subject }!
picture-marked = marks { $subject }: { $number }
picture-hired = hires { $subject }
picture-won = wins!
picture-verdict = { $true ->
    [yes] True
   *[no] Bluff!
}
picture-information = Sell information:
    gain ${ $amount }
picture-bail = Free a henchman:
    ${ $amount } each
picture-bribe = Last day: steal
    a safe for ${ $amount }
picture-when-start = start
picture-when-end = end
picture-when-dusk = dusk
picture-slot = Face down on slot { $slot }: { $rules }
