story-home = { CAPITAL(FORM($home, "located")) }: { $team }.
story-passed = Ognuno passa una cassaforte al giocatore successivo, poi mescola le proprie.
story-stocked = Lo Straniero riceve una cassaforte da ciascuno, e le due vengono mescolate.
story-saw-passed = La cassaforte che ti passano contiene: **{ $safe }**.
story-saw-drawn = La cassaforte che peschi contiene: **{ $safe }**.
story-saw-robbed = La cassaforte che hai preso contiene: **{ $safe }**.
story-saw-given = La cassaforte che ricevi contiene: **{ $safe }**.
story-saw-peeked = Contiene: **{ $safe }**.
story-round = **Round { $round } di { $rounds }{ $last ->
    [yes] , l’ultimo
   *[no] {""}
}.** Comincia { $player }.

## Fights

story-defended = { $stranger ->
    [yes] { $player } difende lo Straniero con { FORM($gun, "indefinite") }.
   *[no] { $player } si difende con { FORM($gun, "indefinite") }.
}
holster-from = una Fondina { $gun } da { $giver }
story-offered = { $count ->
    [one] { $player } riceve { $offers }.
   *[other] { $player } si vede offrire { $offers }.
}
story-chosen = { $player } prende la Fondina { $gun } di { $giver } e restituisce il resto.
die = { $gun } { $face }
die-added = + { die }
die-subtracted = − { die }
die-poker = [Mazzo da poker: { die }]
throw = { $player } { $total } ({ $dice })
story-fought = { $ties ->
    [0] Dadi:
    [one] Dadi, dopo un pareggio per { $totals }:
   *[other] Dadi, dopo i pareggi per { $totals }:
} { $attack }, { $defence }.
story-repelled = { $robbery ->
    [yes] { $player } tiene la cassaforte.
   *[no] { $player } vince, e nessuno si sposta.
}
story-robbed = { $player } prende la cassaforte e la mescola con le sue.
story-gave = { $player } ha troppe casseforti e ne cede una: la riceve { $to }, come cassaforte { $place }.
story-swapped = { $winner } vince e si trasferisce al { $here }. { $loser } va al { $there }.
story-banished = { $winner } vince e manda { $loser } { FORM($home, "located") }.
story-heist = **Una rapina!** Il bottino: **{ $safe }**, una cassaforte che { $effect }.
story-rolled = { $again ->
    [yes] Chi ha pareggiato tira di nuovo:
   *[no] Dadi:
} { $rolls }.
story-heist-won = { $player } mette a segno la rapina e mescola il bottino (**{ $safe }**) con le sue casseforti.

## Items

story-rode = { $player } gioca una carta { $card } e cavalca fino { FORM($home, "located") }.
story-dusted = { $player } gioca una carta { $card }, per pescare 4 carte e scartarne 3.
story-peeked = { $player } gioca una carta { $card } e guarda dentro { $spot }.
story-again = { $player } guarda anche dentro { $spot }.
story-attached = { $player } protegge { $target } con una Fondina { $gun }.
story-worn = { $player } equipaggia { $target } con una Fondina { $gun }, per il suo prossimo duello.

## The end

story-calls = **Il giro dei distintivi.** Ogni distintivo dà un turno extra, e non c’è più limite alle casseforti.
story-unanswered = Nessuno mostra la carta { $safes }.
story-called = { $player } mostra la carta **{ $safe }**{ $kind ->
    [badge] {" "}e gioca un turno extra
    [cash] , che vale un posto nella sparatoria
   *[other] {""}
}.
story-wielded = { $player } impugna il Pugnale: −{ $gold } Oro, e un dado { $gun } in più nella sparatoria.
story-sold = { $player } vende il Pugnale: +{ $gold } Oro, e un dado { $gun } da sottrarre nella sparatoria.
story-blasted = { $player } fa saltare { $spot }.
story-dud = { $player } non trova casseforti da far saltare.
holds = { $player } ha { $safes }
    .between = ;{" "}
story-opened = **{ CAPITAL(FORM($home, "definite")) } apre le casseforti: { $gold } Oro.** { $holdings }.
story-qualified-gold = È { FORM($homes, "definite") } ad avere più oro.
story-qualified-fewest = L’oro è pari: passa { FORM($homes, "definite") }, che ha meno ospiti.
story-qualified-tied = A parità di oro e di ospiti, passano insieme queste locande: { $homes }.
story-bought-in = { $player } si compra un posto con il Malloppo.
story-stranger-left = Sono passati entrambi i giocatori, quindi lo Straniero si fa da parte.
story-showdown = **La sparatoria finale:** { $players }, con due vite a testa.
story-stand-in = { $player } veste i panni dello Straniero.
story-wounded = { $player } si becca una pallottola e perde una vita.
story-dead = { $player } cade a terra senza vita.
story-hands-returned = Le carte sono finite: chi è ancora in piedi riprende la sua mano.
story-end-alone = { $players } non ha nessuno con cui spartire, e **vince**!
story-end-survived = Resta in piedi solo { $players }, che **vince** tutto l’oro!
story-end-as-stranger = Resta in piedi solo lo Straniero, quindi **vince** { $players }!
story-end-stranger = Lo Straniero se ne va da solo con l’oro. **Perdono entrambi i giocatori.**
story-end-peace = Pace e amore: nessun finalista ha un’arma da sparatoria, quindi { $players } { $count ->
    [one] **vince**
   *[other] **vincono insieme**
}!
story-end-share = Parti uguali: ogni finalista ha dell’oro, quindi { $players } **vincono insieme**!

story-saw-lost = La cassaforte che perdi contiene: **{ $safe }**.
