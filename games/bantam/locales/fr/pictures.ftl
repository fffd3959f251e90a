picture-day = Jour { $day }
picture-night = Nuit { $day }
picture-fight = Un combat
picture-brawl = La bagarre de saloon
picture-won = { $count ->
    [one] { $player } gagne
   *[other] Victoire partagée
}
picture-score = { $points }/{ $goal }

## What a player has. Each caption has room for about ten letters

picture-grit-caption = Cran
picture-vigor-caption = Vigueur
picture-will-caption = Volonté
picture-cash-caption = Bourse
picture-pack-caption = Inventaire

## A task's deeds, in one short word

picture-deed-gather-wood = Bois
picture-deed-gather-herbs = Plantes
picture-deed-gather-hides = Peaux
picture-deed-gather-silver = Argent
picture-deed-earn = Ventes
picture-deed-buy-weapon = Arme
picture-deed-buy-mount = Monture
picture-deed-hire = Acolytes
picture-deed-beat = Ennemis
picture-deed-sneak = Déjouer
picture-deed-chest = Coffres
picture-deed-build = Bâtir
picture-deed-sleep = Y dormir
picture-deed-ignite = Incendier
picture-deed-face = L’affronter

## Fights and cards

picture-range = Distance { $range }
picture-out-of-sight = Hors de vue
picture-unplayed = Reste à jouer
picture-reach = { $range ->
    [any] partout
   *[other] portée { $range }
}
picture-cancels = annule { $icon }
picture-first = { $actions }, agit d’abord
picture-special = Spécial : { $power }
picture-enemy = Vigueur { $vigor }

## A failed test, and a cabin

picture-bonus = + { $bonus } en { $skill }
picture-short = { $total }, il faut { $target }
picture-would-do = Une relance demande
picture-cabin = { $locked ->
    [yes] Fermée
   *[no] Ouverte à tous
}
picture-store = En stock : { $things }
