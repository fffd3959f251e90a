button-plans = Plans
button-plan-use = Use this plan
button-plans-use = Use these plans
button-plan-change = Change…
button-plan-skip = Skip
button-plan-stop = Stop this plan
button-plan-page = More ({ $page }/{ $pages })
button-plans-stop = Stop all plans

plan-first-time = Answer ahead, and nobody waits for you. Here is a suggestion, which stays secret.
plan-offer = While you wait, answer ahead.
plan-ready = Your plans are set, under **More**. You are asked whatever they leave open.
plan-answered = Your plan answered for you: { $answers }.
plan-line = { $case }: { $answers }
plan-ask = ask me
plan-empty = Nothing is picked.
plan-state = { $state ->
    [on] *In force. You are asked whatever it leaves open.*
    [lapsed] *The table has moved on, so part of this is not in force yet.*
   *[off] *Not in force yet. Use it as it is, or change an answer.*
}

plans-title = Your plans at { $table }
plans-help = A plan is a decision made ahead, so that the table need not wait for you. Nobody else sees it.
plan-listed = **{ $plan }**: { $state ->
    [on] in force
    [lapsed] partly lapsed
   *[off] not in force
}

refuse-plan-outdated = The table has moved on, so that plan was not saved. Here it is as things stand now.

# Follows a game's option in the lobby.
lobby-slow-default = { $option } *(ours, for slow tables; see **Settings**)*
