headline-turn = day { $day }/{ $days }, turn { $turn }/{ $turns }
headline-claim = { $player } claims the { $slot }
headline-dusk = day { $day } is ending
# $deeds is a list of the deed- messages.
news-turn = { $player } { $deeds }.
deed-claim = claims the { $slot }
deed-zero = plays the 0 face up
deed-steal = steals { $safe }
deed-abandon = puts back { $safe }
deed-mark = marks { $safe } as { $number }
deed-hire = hires { $name }
deed-rob = takes ${ $amount } from { $victim }
deed-bribe = bribes the Sheriff
deed-switch = may have switched the card on slot { $slot }
deed-testify = shows the { $card } on slot { $slot }
deed-swap = swaps half a scoundrel to get { $name }
deed-flip = turns a mark on { $safe } to { $other }
deed-rebrand = moves a { $number } mark onto { $onto }
deed-assay = shows that { $safe } is worth { $value }
deed-show-hand = shows a hand of { $cards }
deed-foretell = shows that { whose-card } is the { $card }
deed-lure = lures the henchmen from slot { $slot } to { $onto }
news-gain = You gain ${ $amount }.
news-earned = Your { $name } brings in ${ $amount }.
news-no-hire = You can afford nobody, so you visit the Sheriff.
news-suspected = { $player } { $count ->
    [one] suspects
   *[other] suspect
} your { $slot }.
news-robbed = { $player } takes ${ $amount } from you.
news-jailed = A henchman of yours goes to jail.
news-reputation = Your reputation: { $change }.
news-got-away = You got away with your { $count ->
    [one] bluff
   *[other] bluffs
} on { $cards }.
news-own-true = Your { $cards } proved true: your accusers' henchmen are jailed.
news-own-bluff = You were **caught bluffing** on { $cards }: −{ $count } reputation.
news-called-bluff = You **exposed** { $cards }: +{ $count } reputation.
news-called-true = You wrongly suspected { $cards }: { $count ->
    [one] your henchman is
   *[other] { $count } henchmen are
} jailed.
# Also given: $count
news-shown-bluff = Caught **bluffing**: { $cards }.
# Also given: $count
news-shown-true = Suspected, but **true**: { $cards }.
news-rob = You take ${ $amount } from { $victim }.
headline-dawn = day { $day } is about to begin
news-all-suspect = { $players } **suspect** { whose-card }.
