event-took-back = { $player } takes that back.

source-rulebook = from the rulebook
source-reconstructed = worked out from the rulebook's hints
source-original = made up by Tinstar
