kind-character = personaggio
kind-location = luogo
kind-token = gettone

card-tokens = Prende subito tutti i gettoni che si trovano { FORM($site, "site") }.
card-coins = Prende subito tutte le monete che si trovano { FORM($site, "site") }.
card-outlaw = Agisce per primo all’apertura del Saloon: uccide lo Sceriffo, anche se è tuo, e incassa { $outlaw_bounty } $. Se lo Sceriffo non è in gioco, non incassa nulla.
card-sheriff = All’apertura del Saloon, se non viene ucciso, incassa { $sheriff_wage } $ e arresta il Ladro (+{ $thief_reward } $) e il Ciarlatano (+{ $charlatan_reward } $), anche se sono tuoi. Il loro bottino viene restituito.
card-thief = Ruba subito i gettoni di un luogo che non sia il Saloon. All’apertura del Saloon li tieni, se lo Sceriffo non lo arresta.
card-charlatan = Spilla subito { $swindle } $ in monete ai tuoi avversari: scegli tu quanto a chi. All’apertura del Saloon tieni il bottino, se lo Sceriffo non lo arresta.
card-waitress = All’apertura del Saloon, ne offre le bottiglie ai tuoi avversari: scegli tu quante a chi. Se il Baro è in gioco, poi peschi al posto suo e tieni il gettone.
card-gambler = Agisce per ultimo all’apertura del Saloon: pesca un gettone a caso da un avversario. Se la Cameriera è in gioco, a pescare e tenere il gettone è chi la possiede.
card-goat = Non fa nulla, e costa comunque un cappello.
card-location =
    A ogni round questo luogo riceve { $token }{ $coins ->
        [0] { "" }
       *[other] { " " }e { $coins } $ in monete
    }. Ciò che nessuno prende si accumula. Si usa nelle partite a { $seats } giocatori.
card-token = Vale { $value } $ a fine partita. Questo gettone si tiene coperto.

tip-target = Chi ha già fatto il mazziere in questo round ha visto alcune delle tue carte.
tip-card = Spaccia una carta cattiva per buona, o una buona per cattiva, così torna a te.
tip-claim = Ogni tanto di’ la verità, o nessuno crederà alle tue bugie.
tip-accept = Chiediti perché il mazziere dovrebbe dar via quella carta.
tip-rob = Se il Bandito è in gioco, prima uccide lo Sceriffo.
tip-swindle = Le monete si vedono, i gettoni no: chi ha di più potrebbe non darlo a vedere.
tip-serve = Scegli chi è più indietro.
tip-gamble = Peschi alla cieca. Tutti hanno iniziato con una semplice bottiglia: scegli chi poi ha preso di meglio.

recap-bluff-accepted = Round { $round }: { $dealer } ha spacciato { FORM($card, "definite") } per { FORM($claim, "definite") }, e { $target } ha accettato.
recap-bluff-refused = Round { $round }: { $dealer } ha provato a spacciare { FORM($card, "definite") } per { FORM($claim, "definite") }, e { $target } ha rifiutato.

tally-bluffs-made = { $count } { $count ->
    [one] bluff tentato
   *[other] bluff tentati
}
tally-bluffs-caught = { $count } { $count ->
    [one] bluff fallito
   *[other] bluff falliti
}
tally-bluffs-called = { $count } { $count ->
    [one] bluff smascherato
   *[other] bluff smascherati
}
tally-goats-given = { $count } { $count ->
    [one] Capra rifilata
   *[other] Capre rifilate
}
tally-goats-taken = { $count } { $count ->
    [one] Capra accettata
   *[other] Capre accettate
}
tally-sheriffs-shot = { $count } { $count ->
    [one] Sceriffo ucciso
   *[other] Sceriffi uccisi
}
