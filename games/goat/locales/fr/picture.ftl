picture-count = ×{ $count }
picture-money = { $money } $
picture-standing = { title-round } · Tes pièces et jetons : { $money } $
picture-coins = pièces
picture-wealth =
    { $coins } { $coins ->
        [one] pièce
       *[other] pièces
    }
    { $tokens } { $tokens ->
        [one] jeton
       *[other] jetons
    }
picture-unseen = Les autres, parmi
picture-passed-on = Tu as passé
picture-face-up = La main du Donneur, et la carte écartée
picture-winner = { $count ->
    [one] Victoire
   *[other] Ex æquo
}

picture-dealing = { $reader ->
    [dealer] Tu donnes
   *[others] { $dealer } donne
}
picture-offer = { $reader ->
    [dealer] Tu proposes une carte à { $target }
    [target] { $dealer } te propose une carte
   *[others] { $dealer } propose une carte à { $target }
}
picture-accepted = { $reader ->
    [dealer] { $target } te dit oui
    [target] Tu dis oui à { $dealer }
   *[others] { $target } dit oui à { $dealer }
}
picture-refused = { $reader ->
    [dealer] { $target } te dit non
    [target] Tu dis non à { $dealer }
   *[others] { $target } dit non à { $dealer }
}
picture-forced = { $reader ->
    [dealer] Tu imposes une carte à { $target }
    [target] { $dealer } t’impose une carte
   *[others] { $dealer } impose une carte à { $target }
}
picture-claim = « C’est { FORM($card, "definite") }. »
picture-truth = Vrai : { FORM($card, "definite") }
picture-bluff = Bluff ! C’était { FORM($card, "definite") }
picture-given = C’était { FORM($card, "definite") }

gist-haul = { $money } $
gist-outlaw = { $idle ->
    [yes] pas de Shérif
   *[no] { $outlaw_bounty } $ s’il tire
}
gist-sheriff = { $idle ->
    [yes] sera abattu
   *[no] { $sheriff_wage } $, et arrête
}
gist-thief = { $idle ->
    [yes] ne garde rien
   *[no] vole des jetons
}
gist-charlatan = soutire { $swindle } $
gist-waitress = { $draws ->
    [yes] sert, puis pioche
   *[no] sert les rivaux
}
gist-gambler = { $idle ->
    [yes] cède à la Serveuse
   *[no] pioche un jeton
}
gist-goat = rien
gist-arrested = sera arrêté
