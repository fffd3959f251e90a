headline-turn = giornata { $day }/{ $days }, turno { $turn }/{ $turns }
headline-claim = { $player } dichiara un { $slot }
headline-dusk = finisce la giornata { $day }
news-turn = { $player } { $deeds }.
deed-claim = dichiara un { $slot }
deed-zero = gioca lo 0 scoperto
deed-steal = ruba { $safe }
deed-abandon = abbandona { $safe }
deed-mark = segna { $number } su { $safe }
deed-hire = ingaggia { $name }
deed-rob = prende { $amount } $ a { $victim }
deed-bribe = corrompe lo Sceriffo
deed-switch = forse cambia la carta nello slot { $slot }
deed-testify = mostra un { $card } nello slot { $slot }
deed-swap = scambia mezza canaglia e ottiene { $name }
deed-flip = gira sul { $other } un gettone di { $safe }
deed-rebrand = sposta un { $number } su { $onto }
deed-assay = mostra che { $safe } vale { $value }
deed-show-hand = mostra la mano ({ $cards })
deed-foretell = mostra che { whose-card } è un { $card }
deed-lure = attira gli scagnozzi dallo slot { $slot } allo slot { $onto }
news-gain = Ottieni { $amount } $.
news-earned = { $name } ti frutta { $amount } $.
news-no-hire = Non puoi permetterti nessuno: vai dallo Sceriffo.
news-suspected = { $player } { $count ->
    [one] sospetta
   *[other] sospettano
} del tuo { $slot }.
news-robbed = { $player } ti prende { $amount } $.
news-jailed = Un tuo scagnozzo va in prigione.
news-reputation = La tua reputazione: { $change }.
news-got-away = { $count ->
    [one] Il tuo bluff su { $cards } resta impunito
   *[other] I tuoi bluff su { $cards } restano impuniti
}.
news-own-true = Dicevi il vero su { $cards }: gli scagnozzi che sospettavano vanno in prigione.
news-own-bluff = Il tuo **bluff** su { $cards } è scoperto: −{ $count } reputazione.
news-called-bluff = Hai **smascherato** { $cards }: +{ $count } reputazione.
news-called-true = Hai sfidato a torto { $cards }: { $count ->
    [one] uno scagnozzo
   *[other] { $count } scagnozzi
} in prigione.
news-shown-bluff = { $count ->
    [one] **Bluff** scoperto
   *[other] **Bluff** scoperti
}: { $cards }.
news-shown-true = Nessun bluff, malgrado i sospetti: { $cards }.
news-rob = Prendi { $amount } $ a { $victim }.
headline-dawn = sta per iniziare la giornata { $day }
news-all-suspect = { $players } **sospettano** dello slot { $slot } { whose }.
