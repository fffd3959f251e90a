announce-recovered = Tinstar can post here again, so the game goes on.
announce-unreachable = Tinstar has long been unable to reach { $player }, so their clock starts now.
paused-removed = Paused, because Tinstar is no longer in the game's server. Nothing is lost: the game goes on once it is invited back, with `/table move table:{ $table }` if its thread has gone meanwhile.
refuse-private-thread = Tinstar is not in this private thread. Mention { $bot } here to add it, and try again.
refuse-discord = Discord is not answering Tinstar just now. Try again in a moment.
