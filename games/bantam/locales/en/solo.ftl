## One player against the calendar

solo-title = Day { $day } of { $last }: reach { $goal } { $race ->
    [tasks] tasks
   *[notoriety] notoriety
}
solo-headline = day { $day } of { $last }
solo-aim = To beat **{ $par } points**, finish by day { $day }.
solo-result = **Score: { $score }**{ $spare ->
    [0] {""}
    [one] , with { $bonus } for a day to spare
   *[other] , with { $bonus } for { $spare } days to spare
}.
solo-beaten = That beats { $par }!
solo-after-welcome-a = Next lesson: **Rematch**, and pick **Task list B** under Settings.
solo-after-welcome-b = Next: **Rematch**, and pick **Frontier** under Settings.
story-won-too-late = The last day is over, and the calendar wins.
picture-solo-day = Day { $day }/{ $last }
picture-solo-score = Score: { $score }
rules-solo =
    Start a table with nobody else, and you play against the calendar. It is the way to learn the game: the buttons lead you from task to task, and nobody is waiting.
    You win by reaching the goal in time. You score { $solo_point } for each task in Welcome or point of notoriety in Frontier, and { $solo_day } for each day to spare.
    { $solo_marks }
    The manual names a solo mode and gives no rules for it, so these are Tinstar's.
    .title = Playing alone
rules-solo-mark = **{ $mode }**: { $last } days, and { $par } to beat.
