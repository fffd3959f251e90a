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
news-takings = +{ $money } $.
news-discarded = Negli scarti: { FORM($card, "definite") }.

news-round = **Round { $round } di { $rounds }.**
news-last-active = { $you ->
    [yes] Solo tu hai ancora cappelli: ricevi tutte le offerte.
   *[no] Solo { $player } ha ancora cappelli.
}
news-drew = Hai pescato { $token } da { $player }.
news-lost = { $player } ha pescato { $token } da te.

news-saloon = **Saloon:** { $deeds }.
deed-shot = { $player } uccide lo Sceriffo di { $others } ({ $money } $)
deed-wage = lo Sceriffo di { $player } incassa { $money } $
deed-arrest-thief = arresta il Ladro di { $others } ({ $money } $)
deed-arrest-charlatan = arresta il Ciarlatano di { $others } ({ $money } $)
deed-kept = { $player } tiene { $money } $ di bottino
deed-served = { $player } offre da bere a { $others }
deed-drew = { $player } pesca un gettone da { $others }
