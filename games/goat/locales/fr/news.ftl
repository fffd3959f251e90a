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
news-takings = +{ $money } $.
news-discarded = À la défausse : { FORM($card, "definite") }.

news-round = **Manche { $round } sur { $rounds }.**
news-last-active = { $you ->
    [yes] Les autres n’ont plus de chapeau : tu reçois toutes les offres.
   *[no] Plus personne n’a de chapeau, sauf { $player }.
}
news-drew = Tu as pioché { $token } chez { $player }.
news-lost = { $player } a pioché { $token } chez toi.

news-saloon = **Saloon :** { $deeds }.
deed-shot = { $player } abat le Shérif ({ $others }) pour { $money } $
deed-wage = le Shérif ({ $player }) gagne { $money } $
deed-arrest-thief = arrête le Voleur ({ $others }) pour { $money } $
deed-arrest-charlatan = arrête le Charlatan ({ $others }) pour { $money } $
deed-kept = { $player } garde { $money } $ de butin
deed-served = { $player } offre à boire à { $others }
deed-drew = { $player } pioche un jeton chez { $others }
