event-took-back = { $player } revient sur son choix.

source-rulebook = le livret de règles
source-reconstructed = une déduction à partir des indices du livret de règles
source-original = une invention de Tinstar
