goal = Finis au plus vite les quatre tâches sous ta carte.

## On a lock screen

headline-day = jour { $day }
headline-night = nuit { $day }
headline-fight = un combat

## News

news-worked = { $player } travaille. Gain : { $things }.
news-cancelled = { $whose ->
    [both] { $lost } et { $other } s’annulent.
    [yours] Ta carte { $lost } est annulée par { $other }.
   *[theirs] { $other } annule sa carte { $lost }.
}
roll-brief = dé : { $die }
table-reached = { $players } { $count ->
    [one] a
   *[other] ont
} atteint l’objectif. Ce jour est le dernier.

## What the pictures show, in words

fact-place = Tu es **{ $place }**, { $tile }.
fact-features = Ici : { $list }.
fact-sight = En vue : { $list }.
fact-ware = **{ $name }** ({ $price }) : { $about }
fact-cabin = Cette cabane appartient à { $owner }. Elle est { $locked ->
    [yes] fermée
   *[no] ouverte à tous
}. En stock : { $store }.
fact-roll = Ton jet : { $roll }.
fact-their-card = En face, **{ $name }**{ $cancelled ->
    [yes] {" "}(annulée)
   *[no] {""}
} : { $card }.
fact-your-card = Tu as joué **{ $name }**{ $cancelled ->
    [yes] {" "}(annulée)
   *[no] {""}
} : { $card }.
table-route = Trajet suivi par { $player } : { $list }
end-hand = { $player } a en main { $cards }.
trail-key = { $place } (avec une { $key ->
    [light] lumière
   *[blade] lame
})
trail-test = { $place } ({ $skill } { $target })
goal-mode-frontier = Vise 10 de notoriété : 1 par tâche, cabane, entreprise maîtrisée ou prix étoilé.
