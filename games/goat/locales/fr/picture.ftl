picture-count = ×{ $count }
picture-money = { $money } $
picture-standing = { title-round } · Tu as { $money } $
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

picture-dealing = { $dealer } donne
picture-offer = { $dealer } propose une carte à { $target }
picture-accepted = { $target } dit oui à { $dealer }
picture-refused = { $target } dit non à { $dealer }
picture-forced = { $dealer } impose une carte à { $target }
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
gist-charlatan = { $idle ->
    [yes] ne garde rien
   *[no] soutire { $swindle } $
}
gist-waitress = { $draws ->
    [yes] sert, puis pioche
   *[no] sert les rivaux
}
gist-gambler = { $idle ->
    [yes] ne pioche pas
   *[no] pioche un jeton
}
gist-goat = rien
