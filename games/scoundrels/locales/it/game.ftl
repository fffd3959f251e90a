title = 3000 Canaglie
    .short = 3000 Canaglie
    .detail = Bluffa con le carte da poker, ingaggia una banda e ruba le casseforti migliori.

option-days-2 = Due giornate
    .detail = Otto turni a testa. L’ideale per la prima partita
option-days-3 = Tre giornate
    .detail = La partita estesa: dodici turni a testa. Ottima in 2 o in 3
option-strategy_cards-false = Senza carte strategia
    .detail = Tutti i leader si giocano allo stesso modo
option-strategy_cards-true = Carte strategia
    .detail = Ogni leader sceglie uno tra due poteri speciali
option-late_suspicion-false = Sospetto durante il turno
    .detail = Ogni turno finisce con un’ultima occasione per sospettare, come da regolamento
option-late_suspicion-true = Sospetto tardivo (regola della casa)
    .detail = Per le partite lente: nessun turno aspetta, e puoi sospettare finché non inizi il tuo

order-suspect-next-steal = Sospetta del prossimo furto
    .detail = Una volta: la prossima carta giocata nello slot 5, o in un turno in cui si ruba una cassaforte
order-no-suspicion-today = Niente sospetti per oggi
    .detail = Passa su ogni carta fino alla fine della giornata, così nessuno ti aspetta
order-take-free-money = Prendi sempre i dollari gratis
    .detail = Usa in automatico le capacità che ti danno soltanto dollari

semicolon = ;{" "}
whose = { FORM($owner, "of") }
whose-card = { $slot ->
    [A] l’A
   *[other] il { $slot }
} { whose }

empty = vuoto
space-0 = in alto a sinistra
space-1 = in alto al centro
space-2 = in alto a destra
space-3 = in basso a sinistra
space-4 = in basso al centro

## The table

title-safes = Casseforti
title-saloon = Da ingaggiare nel Saloon
title-scores = Punteggi finali
title-opened = Le casseforti, aperte
status-setup = Tutti stanno scegliendo una carta strategia.
status-start = Giornata { $day } di { $days }, turno { $turn } di { $turns }. Limite di oggi: { $limit ->
    [one] 1 cassaforte
   *[other] { $limit } casseforti
}.
status-played = { status-start }
status-dusk = La giornata sta finendo.
safe-marked = { $safe } ({ $count ->
    [one] gettone
   *[other] gettoni
} { $marks })
table-zone = **{ $zone }** (valori { $values }): { $safes }
saloon-empty = Non c’è più nessuno da ingaggiare.
table-discard = In cima agli scarti: { $name }
table-player = { $player }: { $money } $, reputazione { $reputation } ({ $tech ->
    [one] { $tech } punto
   *[other] { $tech } punti
}), { henchmen }
henchmen = { $free ->
    [one] 1 scagnozzo libero
   *[other] { $free } scagnozzi liberi
}, { $jailed } in prigione
table-played = Oggi ha dichiarato: { $items }
table-shown = Ieri ha dichiarato: { $items }
table-stolen = Casseforti: { $items }
table-scouted = Ha contrassegnato: { $items }
table-gang = Banda: { $items }
table-scoundrel = { $name } ({ $timing })
table-strategy = Strategia: **{ $name }**. { $rules }
claim-zero = 0 (a faccia in su)
claim-shown = { $slot } (carta rivelata: { $card })
claim-suspected = { $claim } (sospettato da { $players })
end-score = { $player }: **{ $total ->
    [one] { $total } punto
   *[other] { $total } punti
} tecnologia**. Casseforti { $safes }, gettoni esatti { $marks }, reputazione { $reputation }, canaglie { $icons }. Chiude con { $money } $.
end-tie = A pari punti vince chi ha più dollari, poi chi ha giocato il turno più recente.
end-safe = { $safe } = **{ $value }**
end-held = { $player }: { $safes }
end-left = Rimaste sul posto: { $safes }

## A player's hand

title-your-cards = Le tue carte da poker
title-your-gang = La tua banda
title-safes-seen = Le casseforti che hai visto
title-cards-seen = Le carte che hai visto
hand-cards = In mano: **{ $cards }**
hand-true = Slot { $slot }: il tuo { $card }, vero
hand-bluff = Slot { $slot }: il tuo { $card }, un **bluff**
hand-zero = A faccia in su: il tuo 0
hand-deck = Nel tuo mazzo: { $cards }
hand-earlier = In precedenza: { $seen }
hand-scoundrel = **{ $name }** ({ $space }{ tech }). { $rules }
hand-safe = { $safe }: vale **{ $value }**{ $place ->
    [yours] , ed è tua
    [stolen] , ma ce l’ha un avversario
    [unused] , ma è inutilizzata
   *[town] {""}
}
hand-seen = { $player }: { $seen }
seen-today = oggi ha il suo { $card } nello slot { $slot }
seen-own-play = il giorno { $day } hai giocato { $cards }
seen-play = il giorno { $day } ha giocato, tra le altre, { $cards }
seen-replaced = il giorno { $day } aveva il suo { $cards } nello slot { $slot }, prima di uno scambio
seen-hand = il giorno { $day } aveva in mano { $cards }
seen-top = la carta { $cards } è in cima al mazzo
seen-top-stale = il giorno { $day } la carta { $cards } era in cima al mazzo
goal = Ruba le casseforti che valgono più punti. Bluffa con le tue carte e ingaggia canaglie.
title-table = Il tavolo
title-cards = Carte da poker
status-active = Tocca a { $player }.
table-mark = { $safe } con un { $number }
end-total = { $player }: **{ $total } { $total ->
    [one] punto
   *[other] punti
}**
secret-cards = { $player }. In mano: { $hand }. Giocate: { $played }.
