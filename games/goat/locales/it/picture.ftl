picture-count = ×{ $count }
picture-money = { $money } $
picture-standing = { title-round } · Monete e gettoni: hai { $money } $
picture-coins = monete
picture-wealth =
    { $coins } { $coins ->
        [one] moneta
       *[other] monete
    }
    { $tokens } { $tokens ->
        [one] gettone
       *[other] gettoni
    }
picture-unseen = Le altre, tra
picture-passed-on = Hai passato
picture-face-up = La mano del mazziere, e la carta da parte
picture-winner = { $count ->
    [one] Vince
   *[other] Vincono
}

picture-dealing = { $reader ->
    [dealer] Tocca a te offrire
   *[others] { $dealer } è il mazziere
}
picture-offer = { $reader ->
    [dealer] Offri una carta a { $target }
    [target] { $dealer } ti offre una carta
   *[others] { $dealer } offre una carta a { $target }
}
picture-accepted = { $reader ->
    [dealer] { $target } ti dice sì
    [target] Dici sì a { $dealer }
   *[others] { $target } dice sì a { $dealer }
}
picture-refused = { $reader ->
    [dealer] { $target } ti dice no
    [target] Dici no a { $dealer }
   *[others] { $target } dice no a { $dealer }
}
picture-forced = { $reader ->
    [dealer] Imponi una carta a { $target }
    [target] { $dealer } ti impone una carta
   *[others] { $dealer } impone una carta a { $target }
}
picture-claim = «È { FORM($card, "definite") }.»
picture-truth = Vero: { FORM($card, "definite") }
picture-bluff = Bluff! Era { FORM($card, "definite") }
picture-given = Era { FORM($card, "definite") }

gist-haul = { $money } $
gist-outlaw = { $idle ->
    [yes] niente Sceriffo
   *[no] { $outlaw_bounty } $ se spara
}
gist-sheriff = { $idle ->
    [yes] sarà ucciso
   *[no] { $sheriff_wage } $, e arresta
}
gist-thief = { $idle ->
    [yes] non tiene nulla
   *[no] ruba gettoni
}
gist-charlatan = spilla { $swindle } $
gist-waitress = { $draws ->
    [yes] serve, poi pesca
   *[no] serve i rivali
}
gist-gambler = { $idle ->
    [yes] cede alla Cameriera
   *[no] pesca un gettone
}
gist-goat = nulla
gist-arrested = sarà arrestato
