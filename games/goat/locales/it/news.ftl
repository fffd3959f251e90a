news-answer-dealer = { $target } ha { $accepted ->
    [yes] accettato
   *[no] rifiutato
} { $bluff ->
    [yes] il tuo bluff.
   *[no] la tua offerta sincera.
}
news-answer-target = Hai { $accepted ->
    [yes] accettato
   *[no] rifiutato
} «{ $claim }» da { $dealer }: { $bluff ->
    [yes] un bluff!
   *[no] era vero.
}
news-answer-others = { $target } ha { $accepted ->
    [yes] accettato
   *[no] rifiutato
} «{ $claim }» da { $dealer }: { $bluff ->
    [yes] un bluff!
   *[no] era vero.
}
news-gets = { $you ->
    [yes] Ricevi
   *[no] { $player } riceve
} { FORM($card, "definite") }{ $money ->
    [0] {"."}
   *[other] {" "}({ $money } $).
}
news-takings = { $you ->
    [yes] +{ $money } $.
   *[no] +{ $money } $ per { $player }.
}
news-discarded = Negli scarti: { FORM($card, "definite") }.

news-round = **Round { $round } di { $rounds }.**
news-last-active = { $you ->
    [yes] Solo tu hai ancora cappelli: ricevi tutte le offerte.
   *[no] Solo { $player } ha ancora cappelli.
}
news-swindled = Il Ciarlatano di { $player } ti spilla { $money } $.
news-drew = Hai pescato { $token } da { $player }.
news-lost = { $player } ha pescato { $token } da te.

news-saloon = **Saloon:** { $deeds }.
deed-shot = { $reader ->
    [player] uccidi lo Sceriffo di { $others }
    [other] { $player } uccide il tuo Sceriffo
   *[neither] { $player } uccide lo Sceriffo di { $others }
} ({ $money } $)
deed-wage = { $reader ->
    [player] il tuo Sceriffo
   *[neither] lo Sceriffo di { $player }
} incassa { $money } $
deed-arrest-thief = arresta { $reader ->
    [other] il tuo Ladro
   *[neither] il Ladro di { $others }
} ({ $money } $)
deed-arrest-charlatan = arresta { $reader ->
    [other] il tuo Ciarlatano
   *[neither] il Ciarlatano di { $others }
} ({ $money } $)
deed-served = { $reader ->
    [player] offri da bere a { $others }
    [other] { $player } ti offre da bere
   *[neither] { $player } offre da bere a { $others }
}
deed-drew = { $player } pesca un gettone da { $others }
deed-shot-own = { $reader ->
    [player] uccidi il tuo stesso Sceriffo
   *[neither] { $player } uccide il proprio Sceriffo
} ({ $money } $)
deed-kept-thief = { $reader ->
    [player] il tuo Ladro
   *[neither] il Ladro di { $player }
} tiene { $money } $
deed-kept-charlatan = { $reader ->
    [player] il tuo Ciarlatano
   *[neither] il Ciarlatano di { $player }
} tiene { $money } $
