title = Il Buono, il Brutto e la Capra
    .short = La Capra
    .detail = Offri una carta coperta e dichiara che cos’è. Puoi mentire.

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
   *[other] prende { $count } $ { FORM($site, "site") }
}
effect-outlaw = a fine round uccide lo Sceriffo, per { $outlaw_bounty } $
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
table-offer = { $dealer } offre una carta a { $target } e dichiara { FORM($claim, "definite") }, che { $effect }.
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

ask-target = **A chi offri una carta?** Se accetta è sua, se rifiuta è tua.
ask-card-open = **Quale carta offri?** Se { $target } rifiuta, è tua. Poi la dichiari, e puoi mentire.
ask-card-last = **Quale carta offri?** Se { $target } rifiuta, viene scartata.
ask-card-forced = { $target } deve prendere tutte le carte rimaste. **Quale riceve per prima?**
ask-claim = { $target } non vede la tua carta. **Che cosa dichiari?**
ask-accept =
    { $dealer } dice che è { FORM($claim, "definite") }, che { $effect }.
    Se **accetti** è tua, qualunque carta sia. Se **rifiuti**, { $last ->
        [yes] viene scartata.
       *[no] va a { $dealer }.
    }
ask-rob = **Dove ruba i gettoni il tuo Ladro?** Li tieni, se lo Sceriffo non lo arresta.
ask-swindle = **A chi spilla { $left ->
    [one] l’ultima moneta
   *[other] le monete
} il tuo Ciarlatano?** Le tieni, se lo Sceriffo non lo arresta.
    .split = **Chi paga la prima moneta?**
ask-serve = **A chi offre { $left ->
    [one] la bottiglia
   *[other] le { $left } bottiglie
} la tua Cameriera?** Le bottiglie alzano il suo punteggio.
    .split = **Chi riceve la prima bottiglia?**
ask-gamble = { $card ->
    [waitress] La tua Cameriera pesca al posto del Baro.
   *[gambler] Il tuo Baro prende un gettone a caso.
} **Da chi?**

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

order-accept-next = Accetta la prossima offerta
    .detail = Una volta, in questo round, qualunque cosa dichiari il mazziere
order-refuse-next = Rifiuta la prossima offerta
    .detail = Una volta, in questo round, qualunque cosa dichiari il mazziere

goal = Vince chi alla fine ha più denaro. I personaggi fruttano denaro, e ognuno costa un cappello. Il mazziere li offre coperti, e può mentire.

choice-amount = { $name }, { $money } $
choice-first = tutte le sue monete; poi scegli chi paga il resto
choice-one-bottle = { $player }, 1 bottiglia
choice-split = Dividi…
    .detail = una alla volta, tra più giocatori

fact-known = Il mazziere ha { $size } carte, tra cui: { $known }.
end-total = { $player }: **{ $money } $**
secret-hand = Mano del mazziere: { $cards }.
secret-deck = Il mazzo, dalla cima: { $cards }.

## For a lock screen

headline-deal = Sei il mazziere
headline-offer = { $dealer } ti offre una carta
headline-acting = Fai agire { FORM($card, "definite") }
