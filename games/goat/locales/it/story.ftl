story-round = **Round { $round } di { $rounds }.** La città si rifornisce, { FORM($card, "definite") } resta fuori, e { $dealer } fa il mazziere.
story-goat-shown = La Capra, uscita per prima, è tornata nel mazzo.
story-hand = Hai in mano: { $cards }.
story-offer = { $dealer } offre una carta a { $target }: «È { FORM($claim, "definite") }».
story-truth = È davvero { FORM($card, "definite") }
story-bluff = Un bluff! È { FORM($card, "definite") }
story-accepted = { $target } accetta. { $shown }.
story-refused = { $target } rifiuta. { $shown }, e la carta va a { $dealer }.
story-discarded = { $target } rifiuta. { $shown }, e la carta viene scartata.
story-forced = { $target } non può rifiutare, e riceve { FORM($card, "definite") } da { $dealer }.
story-last-active = Solo { $player } ha ancora cappelli, e d’ora in poi riceve tutte le offerte.
story-took-tokens = { $count ->
    [0] { $player } non trova gettoni { FORM($site, "site") }.
   *[other] { $player } prende { $loot } { FORM($site, "site") }.
}
story-took-coins = { $count ->
    [0] { $player } non trova monete { FORM($site, "site") }.
   *[other] { $player } prende { coins } { FORM($site, "site") }.
}
story-robbed = Il Ladro di { $player } ruba { $loot } { FORM($site, "site") }.
story-swindled = Il Ciarlatano di { $player } spilla { $coins }.
coins-from = { coins } a { $player }
story-idle-thief = Il Ladro di { $player } non trova nulla da rubare.
story-idle-charlatan = Il Ciarlatano di { $player } non trova nessuno che abbia una moneta.
story-idle-outlaw = Il Bandito di { $player } non trova nessuno Sceriffo a cui sparare.
story-idle-gambler = { $player } non trova nessun avversario con un gettone da pescare.
story-saloon = **Apre il Saloon.**
story-shot = Il Bandito di { $player } uccide lo Sceriffo di { $sheriff } e incassa { coins }.
story-wage = Lo Sceriffo di { $player } incassa { coins }.
story-arrest-thief = Lo Sceriffo di { $player } arresta il Ladro di { $owner } e incassa { coins } in più. L’eventuale bottino viene restituito.
story-arrest-charlatan = Lo Sceriffo di { $player } arresta il Ciarlatano di { $owner } e incassa { coins } in più. Le eventuali vittime sono rimborsate.
story-kept-tokens = Il Ladro di { $player } la fa franca con { $loot }.
story-kept-coins = Il Ciarlatano di { $player } la fa franca con { coins }.
story-served = La Cameriera di { $player } serve { $bottles }.
bottles-to = { $count ->
    [one] 1 bottiglia
   *[other] { $count } bottiglie
} a { $player }
story-draw-gambler = Il Baro di { $player } pesca un gettone da { $victim }.
story-draw-waitress = La Cameriera di { $player } prende il posto del Baro e pesca un gettone da { $victim }.
story-token-drawn = Gettone pescato: { $token }.
story-won = { $count ->
    [one] { $players } vince con { $money } $!
   *[other] { $players } vincono a pari merito, con { $money } $ a testa!
}
