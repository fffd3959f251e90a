title = Il Buono, il Brutto e la Capra
    .short = La Capra
    .detail = Offri una carta coperta e dichiara che cos’è. Puoi mentire. Circa 20 minuti.

coins = { $count ->
    [one] 1 moneta
   *[other] { $count } monete
}
tokens = { $count } { $count ->
    [one] { $token }
   *[other] { FORM($token, "plural") }
} ({ $worth } $)
no-tokens = nessun gettone
empty = niente
card-line = **{ $card }**: { $effect }

# A location as the place where something is found.
form-site = { form-within }

## What a character would do now

effect-tokens = { $count ->
    [0] prende i gettoni { FORM($site, "site") }, ma non ce ne sono
   *[other] prende { $loot } { FORM($site, "site") }
}
effect-coins = { $count ->
    [0] prende le monete { FORM($site, "site") }, ma non ce ne sono
   *[other] prende { coins } ({ $count } $) { FORM($site, "site") }
}
effect-outlaw = a fine round uccide lo Sceriffo, se è in gioco, per { $outlaw_bounty } $
effect-sheriff = a fine round, se è vivo, incassa { $sheriff_wage } $ e arresta il Ladro (+{ $thief_reward } $) e il Ciarlatano (+{ $charlatan_reward } $)
effect-thief = ruba i gettoni di un luogo e li tiene, se lo Sceriffo non lo arresta
effect-charlatan = spilla { $swindle } $ agli avversari e tiene il bottino, se lo Sceriffo non lo arresta
effect-waitress = a fine round offre le bottiglie del Saloon agli avversari e pesca al posto del Baro
effect-gambler = a fine round pesca un gettone da un avversario, se la Cameriera non è in gioco
effect-goat = non fa proprio nulla e spreca un cappello

## The table

title-round = Round { $round } di { $rounds }
title-town = In palio
title-cards = Personaggi
title-offer = Offerta in corso
title-scores = Punteggi finali
title-secrets = I segreti
table-player = { $player }{ $dealer ->
    [yes] {" "}(mazziere)
   *[no] {""}
}: { choice-player }, { hats-left }
hats-left = { $hats ->
    [0] cappelli finiti
    [one] ancora 1 cappello
   *[other] ancora { $hats } cappelli
}
table-site = { $site }: { $goods }
table-owned = { $player } ha: { $cards }
table-thief = Il Ladro ha con sé { $loot }.
table-charlatan = Il Ciarlatano ha con sé { coins } di { $victims }.
table-out = Fuori da questo round: { $cards }
table-unseen = Carte non ancora viste: { $cards }
table-claimed = Carte dichiarate, quindi ancora in mano al mazziere: { $cards }
table-offer =
    { $dealer } dice a { $target } che la carta coperta è { FORM($claim, "definite") }, che { $effect }.
    Chi accetta prende la carta, qualunque essa sia.
end-score = { $player }: **{ $money } $**, con { $coins ->
    [one] 1 moneta
   *[other] { $coins } monete
} e { $tokens }
end-tie = A parità vince chi ha più monete, poi chi ha più gettoni; altrimenti la vittoria è condivisa.
end-face-down = La carta messa da parte coperta era { FORM($card, "definite") }.
end-hand = Carte mai giocate: { $cards }.
end-draw = { $player } ha pescato { $token } da { $victim }.

## A player's hand

title-your-tokens = I tuoi gettoni
title-your-cards = Le tue carte
title-passed-on = Le carte che hai passato in questo round
hand-offered = Carta offerta coperta: **{ $card }**

## Prompts and choices

ask-target-cards = Sei il mazziere, e queste sono le tue carte:
ask-target = Ne offrirai una coperta. Se viene rifiutata, la prendi tu. **A chi fai l’offerta?**
ask-card-open = **Quale carta offri, coperta?** Se { $target } accetta, è sua. Se rifiuta, è tua. Poi dichiari che cos’è, e puoi mentire.
ask-card-last = **Quale carta offri, coperta?** Solo { $target } ha ancora cappelli. Se accetta, è sua. Se rifiuta, la carta viene scartata.
ask-card-forced = { $target } deve prendere tutte le carte rimaste. **Quale riceve per prima?**
ask-claim = Stai offrendo { FORM($card, "definite") } a { $target }. **Che cosa dichiari?** Puoi nominare qualsiasi carta della tua mano.
ask-accept =
    { $dealer } ti offre una carta coperta e dice che è { FORM($claim, "definite") }, che { $effect }.
    Forse mente: può essere una qualsiasi delle sue { $size } carte. Sai che ha in mano: { $known }.
    Hai { hats-left }, e ogni personaggio che ottieni te ne costa uno. **Prendi la carta?**
ask-rob = **Dove ruba il tuo Ladro?** Prende tutti i gettoni di quel luogo. A fine round li tieni, se lo Sceriffo non lo arresta.
ask-swindle = **A chi spilla una moneta il tuo Ciarlatano?** { $left ->
    [one] È l’ultima.
   *[other] Ne restano { $left } da prendere, una alla volta.
} A fine round le tieni, se lo Sceriffo non lo arresta.
ask-serve = La tua Cameriera deve offrire le bottiglie del Saloon ai tuoi avversari. **Chi riceve { $left ->
    [one] questa
   *[other] la prossima (ne restano { $left })
}?** Si aggiunge al suo punteggio.
ask-gamble = { $card ->
    [waitress] La tua Cameriera pesca al posto del Baro.
   *[gambler] Il tuo Baro pesca un gettone a caso, e lo tieni tu.
} **Da chi peschi un gettone?**

choice-truth = { $card } (verità)
choice-bluff = { $card } (bluff)
choice-accept = Accetta
    .detail = la carta è tua, qualunque essa sia
choice-refuse = Rifiuta
    .detail = la carta va a { $dealer }
choice-refuse-last = Rifiuta
    .detail = la carta viene mostrata e scartata
choice-player = { $coins ->
    [one] 1 moneta
   *[other] { $coins } monete
}, { $tokens ->
    [one] 1 gettone
   *[other] { $tokens } gettoni
}
choice-target = { $wealth }, { hats-left }

order-accept-next = Accetta la prossima offerta
    .detail = Una volta, in questo round, qualunque cosa dichiari il mazziere
order-refuse-next = Rifiuta la prossima offerta
    .detail = Una volta, in questo round, qualunque cosa dichiari il mazziere
