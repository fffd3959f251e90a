## A turn

ask-strategy = **Which power do you take?** You keep it all game.
ask-play = **On which slot do you play a card?**
ask-use-start = Before you play a card: **use an ability?**
ask-use-slot = { $count ->
    [one] **Do you use it?**
   *[other] **Which do you use next?** Each works once.
}
ask-use-end = Before your turn ends: **use an ability?**
ask-use-reaction = A card of yours is set off. **Do you use it?**
ask-use-hired = This scoundrel works once, right now, and then leaves. **Do you use it?**
ask-again = **Use it a second time?**
ask-using = { $card }: { $question }
ask-hire = **Hire a scoundrel, or visit the Sheriff?**
ask-place = **Where does it go?** Places matter only to scoundrels that act after a neighbour.
ask-place-full = Your gang is full. **Who is discarded?** The newcomer takes that place.
ask-rearrange = **Who moves?** You will place the newcomer afterwards.
ask-rearrange-only = This one takes no space, but any hire lets you rearrange. **Do you move anyone?**
ask-office = **What do you do at the Sheriff's?**
ask-bail = **Whose henchmen do you bail out?**
ask-first = You have the best reputation. **Who starts the new day?**
ask-order = Several players can react at once, and you took the last turn. **Who goes next?**

## Safes

ask-scout = **Which safe do you scout?** Only you will see inside.
ask-number = { $safe } is worth **{ $value }**. **Which number do you show the others?** A true mark adds 1 tech to the safe; a false one misleads.
ask-number-blind = You have not seen inside { $safe }. **Which number do you mark it with?** A lucky guess adds 1 tech to it.
ask-move-mark = All your marks are on safes. **Do you move one to { $safe }?** You may turn it over.
ask-steal = **Which safe do you steal?** It scores its value, plus 1 for each mark that matches.
ask-mark-steal = **Which safe do you mark and then steal?**
ask-at-limit = You are at today's limit, so one goes back.
ask-abandon = You can keep only { $limit } today. **Which safe do you put back?**
ask-look = { $count ->
    [one] **Which safe do you look at?**
   *[other] **Which { $count } safes do you look at?**
} You place no mark.
ask-mark = **Which safe do you mark?** A true mark adds 1 tech to it.
ask-erase = **Which mark do you remove?** It goes back to its owner.
ask-spend-mark = **Which of your marks do you take back?**
ask-flip = **Which mark do you turn over?** 2 and 3 share a mark, as do 4 and 5, and 6 and 7.
ask-rebrand = **Which mark do you move onto a safe of yours?** It adds 1 tech if it matches.
ask-onto = **Which of your safes gets the { $number }?**
ask-assay = **Which safe do you show everyone?** An opponent with a false mark on it loses 1 reputation.

## Suspicion

stakes = If you are right, you gain 1 reputation and they lose 1. If not, your henchman is jailed.
ask-suspect = **Is it a bluff?** { stakes }
ask-warning = A henchman of yours is about to be jailed. **Send one to suspect that card first?**
ask-last-call = **Last chance: is any a bluff?** { stakes }
clue-seen = You have seen it: it is their { $card }.
clue-elsewhere = You have seen their { $card } on slot { $slot }.
clue-hand = What you saw of their hand rules it out.
clue-shown = They played their { $card } yesterday, and few cards come back.
clue-claimed = They claimed it yesterday too, and few cards come back.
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
ask-foretell = **Which card do you guess about?**
ask-call = **Is { whose-card } true, or a bluff?** A wrong guess costs nothing.
ask-flaunt = **Which of your cards do you turn up?** A bluff lets you steal a safe.
ask-judge = **Which card is judged now?** Gain 1 reputation on top for a true card of yours, or a bluff that you suspect.
ask-lure = **From which of your cards do you lure the henchmen?**
ask-decoy = **Onto which card?** If it is true, they go to jail at the day's end.
ask-pardon = **Whose henchman do you get out of jail?** An opponent's earns you 1 reputation.
ask-upstage = **Who do you take 1 reputation from?**
ask-evict = **Who is thrown out of the Saloon?** You gain their cost.
ask-sell = **Which of your scoundrels do you discard?**
ask-swap-jobs = **Which job do you swap with the Saloon?**
ask-swap-traits = **Which trait do you swap with the Saloon?**
ask-swap-own-job = **Whose job do you take in exchange for this one?**
ask-hire-saloon = **Do you hire one of these?**
ask-hire-discard = **Do you hire this one from the discard pile?**
ask-use-gang = **Which of your scoundrels do you use?**
ask-use-rival = **Which opponent's scoundrel do you use?**
ask-hire-rival = **Do you hire one of these away?** The money goes to its owner.
ask-use-saloon = **Which scoundrel in the Saloon do you use?**

## Choices. A message named choice-<question>-<choice> is that choice's whole label.

choice-none = No thanks
choice-true = { $card } on slot { $slot }: { $gist } (true)
choice-bluff = { $card } on slot { $slot }: { $gist } (bluff)
choice-also = { $rules } Your cards: { $cards }.
choice-zero = Your 0, face up
    .detail = It cannot be suspected. Uses: { $cards }.
choice-owned = { $name } ({ $player })
choice-use-all = Use them all
    .detail = They only give you money.
choice-use-done = Skip
choice-again-again = Use it again
choice-again-done = Once is enough
choice-hire = { $name }, { cost }
choice-sheriff = Sheriff: +${ $amount }
    .detail = You sell information. The last scoundrel listed leaves.
choice-follows = It acts after { $names }.
choice-follows-later = It will act after whoever you put { $spaces }.
choice-follows-nobody = Here it has no neighbour to act after.
choice-leads = It sets off { $names }.
choice-place-none = Discard the newcomer
choice-place-rearrange = Rearrange first
choice-rearrange-none = Leave them as they are
choice-trade = { $name } ↔ { $other }
choice-move = { $name } → { $space }
choice-information = Take ${ $amount }
    .detail = You sell information.
choice-own-bail = Bail out { $count } of yours (${ $amount })
    .detail = A free henchman can suspect a card.
choice-office-bail-others = Bail out a rival's
choice-bail = { $players } (${ $amount })
choice-bribe = Bribe (${ $amount }): steal { $safe }
choice-known = You saw that it is worth { $value }.
choice-unknown = Could be { $values }.
# Also given: $count
choice-marked = { $worth } Marked { $marks }.
choice-mark-by = { $number } by { $player }
marks-left = You have { $left } of the { $low }/{ $high } marks left.
choice-mark-true = { $number } (true)
    .detail = { marks-left }
choice-mark-false = { $number }
    .detail = { marks-left }
choice-mark-guess = { $number }
    .detail = { marks-left }
choice-lift = { whose } { $number } on { $safe }
choice-flip = { $safe }: { $number } → { $other }
choice-call-true = It is true
choice-call-bluff = It is a bluff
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
ask-window = Is { whose-card } a bluff?{ $first ->
    [yes] {" "}Right: +1 reputation. Wrong: your henchman is jailed.
   *[no] {""}
}
choice-safe = { $safe }, worth { $value }
step-slot = { $slot }: { $gist }
step-card = Slot { $slot }: { $rules }
    {"**"}Which card goes there, face down?** A bluff costs 1 reputation if someone suspects it.
step-allies = It sets off { $cards }.
step-true = { $card } (true)
step-bluff = { $card } (bluff)
step-safe = **Which safe { FORM($zone, "within") }?**
step-mark = **Which mark?**
step-played = **Which card?**
step-space = **Where to?**
step-swap = **With which scoundrel?**
step-scoundrel = **Which scoundrel?**
step-saloon = Saloon
step-bribe = Bribe, ${ $amount }: { $zone }
step-bail = Free { $count } (${ $amount })
ask-showing = { whose-card } is about to be turned up. **Is it a bluff?** { stakes }
choice-own-true = Slot { $slot } (true)
choice-own-bluff = Slot { $slot } (bluff)
choice-bail-or-bribe = { $bribing ->
    [yes] Bail or bribe…
   *[no] Bail…
}
    .detail = Visit the Sheriff, and choose there.
