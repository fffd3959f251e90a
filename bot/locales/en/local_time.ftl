## Time zones and quiet hours

me-time-zone = Time zone: { $zone }, where it is { $time }
refuse-time-zone = I do not know that time zone. Give a big city near you, such as `Mumbai` or `Dallas`, an offset such as `UTC-5`, or a zone such as `Europe/Paris`.
refuse-time-zone-ambiguous = That can mean several time zones. Give the one that you mean: { $zones }.
refuse-quiet-hours = I cannot read those quiet hours. Type them like `22-8`, `22:30-07:00` or `1-5pm`, or type `off`.

## The question at a first daily game

zone-question = **What time is it where you are?**
zone-why = This game is played over days, and I can keep your nights quiet. If your time is not listed, give `/me` your city.
zone-offer = **Quiet nights?** From { $start } to { $end }, I would not notify you, and no deadline would fall.
zone-skipped = You can set your time zone and quiet hours at any time with `/me`.
menu-zone = Pick your time
button-skip-zone = Not now
button-quiet-nights = Yes, quiet nights
button-no-quiet-nights = No, thanks
