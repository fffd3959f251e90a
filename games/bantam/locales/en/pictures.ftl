picture-day = Day { $day }
picture-night = Night { $day }
picture-fight = A fight
picture-brawl = The saloon brawl
picture-won = { $count ->
    [one] { $player } wins
   *[other] A shared win
}
picture-score = { $points }/{ $goal }

## What a player has. Each caption has room for about ten letters

picture-grit-caption = Grit
picture-vigor-caption = Vigor
picture-will-caption = Willpower
picture-cash-caption = Cash
picture-pack-caption = Pack

## A task's deeds, in one short word

picture-deed-gather-wood = Wood
picture-deed-gather-herbs = Herbs
picture-deed-gather-hides = Hides
picture-deed-gather-silver = Silver
picture-deed-earn = Earn $
picture-deed-buy-weapon = Weapon
picture-deed-buy-mount = Mount
picture-deed-hire = Hire hands
picture-deed-beat = Beat enemies
picture-deed-sneak = Sneak past
picture-deed-chest = Open chests
picture-deed-build = Build
picture-deed-sleep = Sleep in it
picture-deed-ignite = Start a fire
picture-deed-face = Face it

## Fights and cards

picture-range = Range { $range }
picture-out-of-sight = Out of sight
picture-unplayed = Yet to play
picture-reach = { $range ->
    [any] any range
   *[other] range { $range }
}
picture-cancels = cancels { $icon }
picture-first = { $actions }, acts first
picture-special = Special: { $power }
picture-enemy = Vigor { $vigor }

## A failed test, and a cabin

picture-bonus = + { $bonus } { $skill }
picture-short = { $total }, short of { $target }
picture-would-do = A reroll needs
picture-cabin = { $locked ->
    [yes] Locked
   *[no] Open to all
}
picture-store = It holds { $things }
