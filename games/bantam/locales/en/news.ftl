goal = Finish the four tasks under your map, as fast as you can.

## On a lock screen

headline-day = day { $day }
headline-night = night { $day }
headline-fight = a fight

## News

news-worked = { $player } works, and gets { $things }.
news-cancelled = { $whose ->
    [both] { $lost } and { $other } cancel each other.
    [yours] Your { $lost } is cancelled by { $other }.
   *[theirs] { $other } cancels their { $lost }.
}
roll-brief = die: { $die }
table-reached = { $players } { $count ->
    [one] has
   *[other] have
} reached the goal. This day is the last.

## What the pictures show, in words

fact-place = You are at **{ $place }**, in { $tile }.
fact-features = Here: { $list }.
fact-sight = In sight: { $list }.
fact-ware = **{ $name }** ({ $price }): { $about }
fact-cabin = { $owner }'s cabin is { $locked ->
    [yes] locked
   *[no] open to all
}, and holds { $store }.
fact-roll = You { $roll }.
fact-their-card = They played **{ $name }**{ $cancelled ->
    [yes] {" "}(cancelled)
   *[no] {""}
}: { $card }.
fact-your-card = You played **{ $name }**{ $cancelled ->
    [yes] {" "}(cancelled)
   *[no] {""}
}: { $card }.
table-route = The route of { $player }: { $list }
end-hand = { $player } holds { $cards }.
trail-key = { $place } (with a { $key ->
    [light] light
   *[blade] blade
})
trail-test = { $place } ({ $skill } { $target })
goal-mode-frontier = Race to 10 notoriety: 1 for each task, cabin, mastered trade or starred prize.
