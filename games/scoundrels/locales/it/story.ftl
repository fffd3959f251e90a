story-day = Comincia la **giornata { $day } di { $days }**. Inizia { $player }.
story-strategies = Carte strategia: { $picks }.
story-pick = { $player } prende { $card }
story-gained = { $player } ottiene { $amount } $.
story-robbed = { $player } prende { $amount } $ da { $victim }.
story-rises = La reputazione di { $player } sale a { $now }.
story-falls = La reputazione di { $player } scende a { $now }.
story-stays = La reputazione di { $player } è al limite del tracciato e resta a { $now }.
story-sold = { $player } vende informazioni per { $amount } $.
story-bribed = { $player } corrompe lo Sceriffo con { $amount } $.
story-dusk = **Finisce la giornata { $day }.** { $count ->
    [0] Non ci sono carte sospette.
    [one] Si rivela la carta sospetta.
   *[other] Si rivelano le { $count } carte sospette.
}
story-won = I federali entrano in città. { $player } vince con **{ $tech ->
    [one] { $tech } punto
   *[other] { $tech } punti
} tecnologia**!

story-looked = { $player } guarda { $count ->
    [one] nella cassaforte
   *[other] nelle casseforti
} { $safes }.
story-saw-safe = Vedi che la cassaforte { $safe } vale **{ $value }**.
story-scouted = { $player } esplora la cassaforte { $safe } e la contrassegna con un { $number }.
story-marked = { $player } contrassegna la cassaforte { $safe } con un { $number }.
story-unmarked = { $player } toglie un gettone { $number } dalla cassaforte { $safe }.
story-flipped = { $player } gira un gettone { $number } della cassaforte { $safe }, che ora mostra { $other }.
story-rebranded = { $player } sposta un gettone { $number } da { $safe } a { $onto }.
story-assayed = { $player } mostra a tutti la cassaforte { $safe }: vale **{ $value }**.
story-stole = { $player } ruba la cassaforte { $safe }.
story-abandoned = { $player } supera il limite e abbandona la cassaforte { $safe }.
story-set-aside = { $player } supera il limite. La cassaforte { $safe } non ha posto nella sua zona e finisce tra quelle inutilizzate.

story-drew = Peschi **{ $cards }**.
story-played = { $player } gioca una carta a faccia in giù e dichiara un **{ $slot }**.
story-zero = { $player } gioca lo **0** a faccia in su.
story-peeked-slot = { $player } guarda la carta { $own ->
    [yes] nel suo slot { $slot }
   *[no] nello slot { $slot } { whose }
}.
story-peeked-hand = { $player } guarda la mano { whose }.
story-peeked-top = { $player } guarda la prima carta del { $own ->
    [yes] suo mazzo
   *[no] mazzo { whose }
}.
story-saw-slot = Vedi che nello slot { $slot } { whose } c’è la carta **{ $cards }**.
story-saw-hand = Vedi che { $owner } ha in mano **{ $cards }**.
story-saw-top = Vedi la carta **{ $cards }** in cima al mazzo { whose }.
story-shuffled = { $player } mescola il { $own ->
    [yes] suo mazzo
   *[no] mazzo { whose }
}.
story-gambled = { $player } rivela il suo { $card }, { $amount ->
    [0] non vince nulla
   *[other] vince { $amount } $
} e lo rimescola nel mazzo.
story-drew-extra = { $player } pesca { $count ->
    [one] una carta
   *[other] { $count } carte
}.
story-switched = { $player } riprende la carta dallo slot { $slot } e ne rimette una. Sarà la stessa?
story-testified = { $player } rivela la carta nello slot { $slot }: è il suo **{ $card }**.
story-showed-hand = { $player } mostra la mano: **{ $cards }**.
story-foretold = { $player } { $right ->
    [yes] indovina
   *[no] non indovina
} { whose-card }: è un **{ $card }**.

story-suspected = { $player } **sospetta** { $slot ->
    [A] dell’A
   *[other] del { $slot }
} { whose }.
story-jailed = Uno scagnozzo { whose } va in prigione.
freed = { $count ->
    [one] uno scagnozzo
   *[other] { $count } scagnozzi
}
bail = { $paid ->
    [0] {""}
   *[other] , pagando { $paid } $ di cauzione
}
story-freed-own = { $player } libera { freed }{ bail }.
story-freed = { $player } libera { freed } di { $owners }{ bail }.
story-planted = { $player } manda lo scagnozzo di { $henchman } a controllare { whose-card }.
story-planted-own = { $player } manda quello scagnozzo a controllare { whose-card }.
story-recalled = { $player } riprende il suo scagnozzo dallo slot { $slot } { whose }.
story-lured = { $player } attira gli scagnozzi dal suo slot { $slot } allo slot { $onto }.
story-burned = Va a fuoco lo slot { $slot } { whose }! { $victims } { $count ->
    [one] perde per sempre uno scagnozzo
   *[other] perdono per sempre uno scagnozzo a testa
}.
story-true = Verdetto: { whose-card } era **vero**. { $count ->
    [one] Lo scagnozzo di { $accusers } va
   *[other] Gli scagnozzi di { $accusers } vanno
} in prigione.
story-bluff = Verdetto: { whose-card } era un **bluff**, è il suo { $card }. Reputazione: { $changes }.
story-got-away = Il bluff con il tuo { $card } nello slot { $slot } resta impunito.
story-change = { $player } { $change }
story-no-change = invariata

story-used = { $player } usa { $name }{ $paid ->
    [0] {""}
   *[other] {" "}pagando { $paid } $
}{ $gained ->
    [0] {""}
   *[other] {" "}e ottiene { $gained } $
}.
story-strategy = { story-used }
story-hired = { $player } ingaggia **{ $name }** ({ cost }).
story-hired-away = { $player } soffia **{ $name }** a { $owner }, che incassa { $cost } $.
story-discarded = { $name } viene { GENDER($name) ->
    [feminine] scartata
   *[masculine] scartato
}.
story-swapped = Dallo scambio di { $player } nascono { $names }.
story-sheriff = { $player } va dallo Sceriffo, e { $name } lascia il Saloon.
story-sheriff-forced = { $player } non può permettersi nessuno e va dallo Sceriffo. { $name } lascia il Saloon.
story-sheriff-alone = { $player } va dallo Sceriffo.
