picture-you = Toi
picture-room = place libre
picture-aim = L’or mène ton équipe à la Confrontation. Les armes la gagnent.
picture-opened = Les coffres sont ouverts. L’équipe la plus riche se qualifie.
picture-heist = Hold-up : { $safe }
picture-robs = vise le n°{ $place }
picture-duels = défie
picture-robbery-over = { $won ->
    [yes] vol réussi
   *[no] vol repoussé
}
picture-duel-over = { $won ->
    [yes] duel gagné
   *[no] duel perdu
}
picture-heist-won = { $you ->
    [yes] Tu remportes
   *[no] { $player } remporte
} : { $safe }
picture-hit = { $you ->
    [yes] { $dead ->
        [yes] Tu t’effondres
       *[no] Tu perds une vie
    }
   *[no] { $dead ->
        [yes] { $player } s’effondre
       *[no] { $player } perd une vie
    }
}
picture-tied = { $line } (départage)
picture-horse = { $you ->
    [yes] Tu changes
   *[no] { $player } change
} d’équipe
picture-duster = { $you ->
    [yes] Tu renouvelles ta main
   *[no] { $player } renouvelle sa main
}
picture-stetson = { $you ->
    [yes] Tu espionnes
   *[no] { $player } espionne
}
picture-holster = { $you ->
    [yes] Tu poses
   *[no] { $player } pose
} un Holster
picture-blast = { $you ->
    [yes] Tu fais
   *[no] { $player } fait
} sauter un coffre
picture-bonus = +{ $pips } par tir
picture-unarmed = aucune arme en réserve
chart-title = L’or de chaque équipe
picture-won = { $count ->
    [0] L’Étranger emporte l’or
    [one] { $player } emporte l’or
   *[other] { $count } finalistes se partagent l’or
}

## What a card does, in the few words that fit on it

gist-gold = compte pour l’équipe
gist-gun = un dé de plus en Confrontation
gist-badge = un tour de plus à la fin
gist-sarsaparilla = enraye ta meilleure arme
gist-cash = une place en Confrontation
gist-dagger = de l’or ou un dé, au choix
gist-explosives = fait sauter un coffre à la fin
gist-poker = un pari à chaque tir final
gist-horse = Va dans une auberge où il reste de la place
gist-duster = Pioche 4 cartes, puis défausses-en 3
gist-stetson = Regarde dans les coffres des autres
gist-holster = Ajoute le dé de son arme à un combat
gist-home = Ses occupants font équipe
gist-stranger = Le troisième occupant d’une partie à deux
