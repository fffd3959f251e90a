goal = Completa al più presto i quattro incarichi sotto la mappa.

## On a lock screen

headline-day = giorno { $day }
headline-night = notte { $day }
headline-fight = uno scontro

## News

news-worked = { $player } lavora. Ricavato: { $things }.
news-cancelled = { $whose ->
    [both] { $lost } e { $other } si annullano.
    [yours] La tua carta { $lost } è annullata da { $other }.
   *[theirs] { $other } annulla la sua carta { $lost }.
}
roll-brief = dado: { $die }
table-reached = { $players } { $count ->
    [one] ha
   *[other] hanno
} raggiunto l’obiettivo. Questo è l’ultimo giorno.

## What the pictures show, in words

fact-place = Sei **{ $place }**, { $tile }.
fact-features = Qui: { $list }.
fact-sight = In vista: { $list }.
fact-ware = **{ $name }** ({ $price }): { $about }
fact-cabin = La capanna di { $owner } è { $locked ->
    [yes] chiusa
   *[no] aperta a tutti
}. In deposito: { $store }.
fact-roll = Il tuo tiro: { $roll }.
fact-their-card = Contro di te, **{ $name }**{ $cancelled ->
    [yes] {" "}(annullata)
   *[no] {""}
}: { $card }.
fact-your-card = Hai giocato **{ $name }**{ $cancelled ->
    [yes] {" "}(annullata)
   *[no] {""}
}: { $card }.
table-route = Il percorso di { $player }: { $list }
end-hand = { $player } ha in mano { $cards }.
trail-key = { $place } (con una { $key ->
    [light] luce
   *[blade] lama
})
trail-test = { $place } ({ $skill } { $target })
goal-mode-frontier = Corri a 10 di notorietà: 1 per incarico, capanna, maestria o premio con la stella.
