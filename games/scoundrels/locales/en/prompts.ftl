## A turn

ask-strategy = **Which strategy card do you take?** You keep it all game. It is shown once everyone has picked.
ask-play =
    Turn { $turn } of { $turns } today. You hold **{ $cards }** and ${ $money }.
    {"**"}Which card do you play face down, and on which slot?** You get the slot's abilities, whatever the card. A bluff that someone suspects costs you 1 reputation at the day's end.
ask-use-start = Before you play a card: **do you use an ability?** You have ${ $money }.
ask-use-slot = { $count ->
    [one] **Do you use this ability?**
   *[other] **Which ability do you use next?** You may use each once, in any order.
} You have ${ $money }.
ask-use-end = Before your turn ends: **do you use an ability?** You have ${ $money }.
ask-use-reaction = Something has set off one of your cards. **Do you use it?** You have ${ $money }.
ask-use-hired = This scoundrel works once, right now, and then leaves. **Do you use it?**
ask-again = This scoundrel can work twice. **Do you use it again?** You have ${ $money }.
ask-using = You are using: **{ $card }**.
ask-saloon = In the Saloon:
ask-hire = You have ${ $money }. **Do you hire a scoundrel, or visit the Sheriff?**
ask-place = **Where does it go?** Places matter only to scoundrels that act after a neighbour.
ask-place-full = Your gang is full. **Who is discarded?** The newcomer takes that place.
ask-rearrange = **Who moves?** You will place the newcomer afterwards.
ask-rearrange-only = This one takes no space, but any hire lets you rearrange. **Do you move anyone?**
ask-top-row = Top row: { $names }
ask-bottom-row = Bottom row: { $names }
ask-office = You have ${ $money }. **What do you do at the Sheriff's office?**
ask-bail = You have ${ $money }. **Whose henchmen do you bail out?**
ask-first = You have the best reputation. **Who goes first today?** Play goes clockwise from there.
ask-order = Several players can react at once, and you took the last turn. **Who goes next?**

## Safes

ask-scout = **Which safe do you scout?** You see its value in secret, then mark it with a number, true or not.
ask-number = { $safe } is worth **{ $value }**. **Which number do you mark it with?** Everyone sees the mark. A true one adds 1 tech for whoever ends up with the safe; a false one may mislead.
ask-number-blind = You have not seen inside { $safe }. **Which number do you mark it with?** A lucky guess adds 1 tech to it.
ask-move-mark = All your marks are on safes. **Do you move one to { $safe }?** You may turn it over.
ask-steal = **Which safe do you steal?** It scores its value, plus 1 for each mark that matches.
ask-mark-steal = **Which safe do you mark and then steal?**
ask-at-limit = You are at today's limit, so you will look inside and then put one safe back.
ask-abandon = You can keep only { $limit } today. **Which safe do you put back?**
ask-look = { $count ->
    [one] **Which safe do you look at?**
   *[other] **Which { $count } safes do you look at?**
} You place no mark.
ask-mark = **Which safe do you mark?** A true mark adds 1 tech to it.
ask-erase = **Which mark do you remove?** It goes back to its owner.

## Suspicion

ask-claim = { $player } claims that the face-down card is their **{ $slot }**. That slot: { $rules }
stakes = At the day's end, a bluff wins you 1 reputation and costs them 1. If the card is true, your henchman is jailed. You have { $free } free.
ask-suspect = **You can send a henchman to suspect it.** { stakes }
ask-suspect-last = **Last chance: do you suspect it?** { stakes }
ask-warning = You are about to lose a free henchman to jail. **Do you put one on that card first?** { stakes }
ask-last-call = The day is ending. **Do you suspect { $count ->
    [one] this last card
   *[other] any of these last cards
}?** { stakes }
clue-seen = You have seen it: it is their { $card }.
clue-elsewhere = You have seen their { $card } on slot { $slot }.
clue-shown = You saw them play their { $card } yesterday, and few of yesterday's cards come back today.
clue-claimed = They claimed their { $card } yesterday too, and few of yesterday's cards come back today.
refuse-late = Too late: a card can be suspected only during the turn in which it is played.
refuse-late-slow = Too late for that button: you can suspect a card until you make the first move of your next turn. The day's last cards get a last call of their own.
refuse-warned = You are being asked about that card right now. Press **Suspect it first** or **Pass**.
refuse-own-card = You can't suspect your own card.
refuse-repeated = You already have a henchman on that card.
refuse-answered = You have already had your say on that card.
refuse-face-up = That card is face up now, so there is nothing to suspect.
refuse-no-henchman = You have no free henchman. You can bail one out at the Sheriff's office on your turn.

## Abilities

ask-rob = **Who do you take money from?**
ask-rob-half = **Who do you take half the money of?**
ask-smear = **Who loses reputation?**
ask-jail = **Whose henchman do you jail?**
ask-dilemma = { $player } makes you choose. **Do you jail a henchman, or lose 1 reputation?**
ask-brainwash = **Whose henchman do you get out of jail?**
ask-plant = The henchman belongs to { $player }. **Do you put him on a card?** It counts as their suspicion.
ask-accuse = **Which card do you suspect?**
ask-recall = **Do you take your henchman back from a card?**
ask-burn = **Which card's henchmen leave the game for good?** The card is then no longer suspected.
ask-peek = **Which card do you look at?**
ask-read = **Whose hand do you look at?**
ask-foresee = **Whose deck do you look at the top of?**
ask-shuffle = The top card of { whose } deck is their **{ $card }**. **Do you shuffle that deck?**
ask-switch = **Which of your cards do you pick up?** You may put the same one back.
ask-replace = **Which card goes on slot { $slot }?** Nobody will know whether it changed.
ask-testify = **Which of your cards do you turn face up?** A true one earns reputation.
ask-evict = **Who is thrown out of the Saloon?** You gain their cost.
ask-sell = **Which of your scoundrels do you discard?**
ask-swap-jobs = **Which of your scoundrels gets which job from the Saloon?**
ask-swap-traits = **Which of your scoundrels gets which trait from the Saloon?**
ask-swap-own-job = **Whose job do you take in exchange for this one?**
ask-hire-saloon = You have ${ $money }. **Do you hire one of these?**
ask-hire-discard = You have ${ $money }. **Do you hire this scoundrel from the discard pile?**
ask-use-gang = **Which of your scoundrels do you use?**
ask-use-saloon = **Which scoundrel in the Saloon do you use?**

## Choices. A message named choice-<question>-<choice> is that choice's whole label.

choice-none = No thanks
choice-true = Slot { $slot } with your { $card } (true)
choice-bluff = Slot { $slot } with your { $card } (bluff)
choice-also = { $rules } Your cards: { $cards }.
choice-zero = Your 0, face up
    .detail = It cannot be suspected. Uses: { $cards }.
choice-leader = Use slot { $slot }
choice-owned = { $name } ({ $player })
choice-rider = { $name }: { $rider }
choice-use-all = Use them all
    .detail = They only give you money.
choice-use-done = Skip
choice-again-again = Use it again
choice-again-done = Once is enough
choice-hire = Hire { $name } ({ cost })
choice-sheriff = Visit the Sheriff
    .detail = Gain ${ $amount }, pay bail or, on the last day, bribe. The last scoundrel listed leaves.
choice-space = Put it { $space }
choice-oust = Discard { $name }
choice-follows = It acts after { $names }.
choice-follows-later = It will act after whoever you put { $spaces }.
choice-follows-nobody = Here it has no neighbour to act after.
choice-leads = It sets off { $names }.
choice-place-none = Discard the newcomer
choice-place-rearrange = Rearrange first
choice-rearrange-none = Leave them as they are
choice-trade = Swap { $name } and { $other }
choice-move = Move { $name } to the { $space }
choice-becomes = { $old } becomes { $new }
choice-information = Sell information
    .detail = Gain ${ $amount }.
choice-own-bail = Bail out { $count } of yours (${ $amount })
    .detail = A free henchman can suspect a card.
choice-office-bail-others = Bail out someone else's
choice-bail = Bail out { $count } (${ $amount })
    .detail = For { $players }
choice-bribe = Bribe (${ $amount }): steal { $safe }
choice-known = You saw that it is worth { $value }.
choice-unknown = Could be { $values }.
# Also given: $count
choice-marked = { $worth } Marked { $marks }.
choice-mark-by = { $number } by { $player }
marks-left = You have { $left } of the { $low }/{ $high } marks left.
choice-mark-true = { $number } (true)
    .detail = { marks-left }
choice-mark-false = { $number } (false)
    .detail = { marks-left }
choice-mark-guess = { $number }
    .detail = { marks-left }
choice-lift = { whose } { $number } on { $safe }
choice-held = Stolen by { $player }
choice-player = ${ $money }, reputation { $reputation }, { henchmen }
choice-spot = { whose } slot { $slot }
choice-is = It is the { $card }.
choice-suspected = Suspected by { $players }.
choice-suspect = Suspect { whose-card }
choice-warning-suspect = Suspect it first
choice-pass = Pass
choice-dilemma-henchman = Jail a henchman
choice-dilemma-reputation = Lose 1 reputation
choice-shuffle-leave = Leave it on top
choice-shuffle-shuffle = Shuffle the deck
