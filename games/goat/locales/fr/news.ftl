news-answer-dealer = { $target } a { $accepted ->
    [yes] accepté
   *[no] refusé
} { $bluff ->
    [yes] ton bluff.
   *[no] ton offre sincère.
}
news-answer-target = Tu as { $accepted ->
    [yes] accepté
   *[no] refusé
} l’offre « { $claim } » ({ $dealer }) : { $bluff ->
    [yes] du bluff !
   *[no] c’était vrai.
}
news-answer-others = { $target } a { $accepted ->
    [yes] accepté
   *[no] refusé
} l’offre « { $claim } » ({ $dealer }) : { $bluff ->
    [yes] du bluff !
   *[no] c’était vrai.
}
news-gets = { $you ->
    [yes] Tu reçois
   *[no] { $player } reçoit
} { FORM($card, "definite") }{ $money ->
    [0] {"."}
   *[other] {" "}({ $money } $).
}
news-takings = { $you ->
    [yes] +{ $money } $.
   *[no] +{ $money } $ pour { $player }.
}
news-discarded = À la défausse : { FORM($card, "definite") }.

news-round = **Manche { $round } sur { $rounds }.**
news-last-active = { $you ->
    [yes] Les autres n’ont plus de chapeau : tu reçois toutes les offres.
   *[no] Plus personne n’a de chapeau, sauf { $player }.
}
news-swindled = Avec son Charlatan, { $player } te soutire { $money } $.
news-drew = Tu as pioché { $token } chez { $player }.
news-lost = { $player } a pioché { $token } chez toi.

news-saloon = **Saloon :** { $deeds }.
deed-shot = { $reader ->
    [player] tu abats le Shérif ({ $others })
    [other] { $player } abat ton Shérif
   *[neither] { $player } abat le Shérif ({ $others })
} pour { $money } $
deed-wage = { $reader ->
    [player] ton Shérif
   *[neither] le Shérif ({ $player })
} gagne { $money } $
deed-arrest-thief = arrête { $reader ->
    [other] ton Voleur
   *[neither] le Voleur ({ $others })
} pour { $money } $
deed-arrest-charlatan = arrête { $reader ->
    [other] ton Charlatan
   *[neither] le Charlatan ({ $others })
} pour { $money } $
deed-served = { $reader ->
    [player] tu offres à boire à { $others }
    [other] { $player } t’offre à boire
   *[neither] { $player } offre à boire à { $others }
}
deed-drew = { $player } pioche un jeton chez { $others }
deed-shot-own = { $reader ->
    [player] tu abats ton propre Shérif
   *[neither] { $player } abat son propre Shérif
} pour { $money } $
deed-kept-thief = { $reader ->
    [player] ton Voleur
   *[neither] le Voleur ({ $player })
} garde { $money } $
deed-kept-charlatan = { $reader ->
    [player] ton Charlatan
   *[neither] le Charlatan ({ $player })
} garde { $money } $
