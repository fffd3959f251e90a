event-took-back = { $player } ci ripensa e annulla la scelta.

source-rulebook = il regolamento
source-reconstructed = una ricostruzione dagli indizi del regolamento
source-original = un’invenzione di Tinstar
