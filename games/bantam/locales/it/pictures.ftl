picture-day = Giorno { $day }
picture-night = Notte { $day }
picture-fight = Un combattimento
picture-brawl = La rissa al saloon
picture-won = { $count ->
    [one] Vince { $player }
   *[other] Vittoria condivisa
}
picture-score = { $points }/{ $goal }

## What a player has. Each caption has room for about ten letters

picture-grit-caption = Grinta
picture-vigor-caption = Vigore
picture-will-caption = Volontà
picture-cash-caption = Soldi
picture-pack-caption = Zaino

## A task's deeds, in one short word

picture-deed-gather-wood = Legna
picture-deed-gather-herbs = Erbe
picture-deed-gather-hides = Pelli
picture-deed-gather-silver = Argento
picture-deed-earn = Vendite
picture-deed-buy-weapon = Arma
picture-deed-buy-mount = Cavallo
picture-deed-hire = Aiutanti
picture-deed-beat = Nemici
picture-deed-sneak = Eludere
picture-deed-chest = Forzieri
picture-deed-build = Costruire
picture-deed-sleep = Dormirci
picture-deed-ignite = Incendiare
picture-deed-face = Affrontarlo

## Fights and cards

picture-range = Distanza { $range }
picture-out-of-sight = Fuori vista
picture-unplayed = Da giocare
picture-reach = { $range ->
    [any] ovunque
   *[other] gittata { $range }
}
picture-cancels = annulla { $icon }
picture-first = { $actions }, agisce prima
picture-special = Speciale: { $power }
picture-enemy = Vigore { $vigor }

## A failed test, and a cabin

picture-bonus = + { $bonus } di { $skill }
picture-short = { $total }, serve { $target }
picture-would-do = Al rilancio serve
picture-cabin = { $locked ->
    [yes] Chiusa
   *[no] Aperta a tutti
}
picture-store = In deposito: { $things }
