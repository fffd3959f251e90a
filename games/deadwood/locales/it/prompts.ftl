## Prompts

whose = { $side ->
    [team] della tua squadra
   *[rival] di una squadra rivale
}
which-safe = { $whose ->
    [yes] Da chi
   *[no] In quale cassaforte
}
ask-pass = Passi una cassaforte a { $player }, { whose }, e ne ricevi una. **Quale passi?**
ask-stock = Hai pescato una terza cassaforte. **Quale dai allo Straniero?** Potrai derubarlo, sfidarlo o unirti a lui.
ask-play = **Gioca una carta:** l’arma, oppure l’oggetto.
ask-target-rob = { $whose ->
    [yes] **Chi derubi?** Batti il suo tiro, e la cassaforte è tua.
   *[no] **Quale cassaforte rubi?** Batti il tiro di chi la possiede, ed è tua.
}
ask-target-duel = **Chi sfidi?** Se vinci prendi il posto di un rivale, o cacci chi è della tua squadra.
ask-target-horse = **In quale squadra entri?** Le tue casseforti ti seguono.
ask-target-stetson = { $peeks ->
    [one] **{ which-safe } guardi?**
   *[other] **{ which-safe } guardi prima?** Vedrai due casseforti.
}
ask-target-holster = **Dove metti la Fondina?** Aggiungerà il suo dado al prossimo scontro lì.
ask-peek = **{ which-safe } guardi adesso?**
stake-safe = Con un tiro più basso perdi: **{ $safe }**.
stake-swapped = Con un tiro più basso finisci { FORM($home, "located") }.
stake-banished = Con un tiro più basso lasci { FORM($home, "definite") }.
stake-stranger = Lo difendi con una carta tua.
ask-defend = **Quale arma usi?** Ognuna indica le tue probabilità.
ask-holster = **Presti una Fondina?** Il suo dado si somma al tiro di chi la riceve.
ask-accept = **Quale Fondina usi?** Le altre vengono restituite.
ask-heist = **Quale arma giochi?** Tutti scelgono in segreto, e il tiro più alto prende la cassaforte.
ask-receiver = Puoi tenere solo tre casseforti. **Chi riceve la quarta?** Ecco chi ne ha meno.
ask-give = Puoi tenere solo tre casseforti. Una la riceve { $player }, { whose }. **Quale?**
ask-banish = { CAPITAL($player) } deve andarsene, con le sue casseforti. **Dove?**
ask-discard = **Scarta { $count } carte**, e tieni le altre.
ask-dagger = **Lo impugni o lo vendi?** Impugnarlo costa { $gold } Oro e aggiunge un dado { $gun } nella sparatoria. Venderlo fa il contrario.
ask-blast = { $whose ->
    [yes] **A chi fai saltare una cassaforte?**
   *[no] **Quale cassaforte fai saltare?**
} Esce dal gioco senza essere aperta.
ask-shoot = { $stranger ->
    [yes] Sei lo Straniero, e vinci se vince lui.{" "}
   *[no] {""}
}**Con quale arma spari?** Il tiro più basso costa una vita.
refusal-fighting = In questo scontro ci sei tu. Solo chi sta a guardare può prestare una Fondina.

## Choices

choice-rob = Furto con { $card }
    .detail = Prova a prendere una cassaforte. Il suo dado: { $faces }
choice-duel = Duello con { $card }
    .detail = Prova a scambiarti di posto, o a cacciare qualcuno dalla squadra. Il suo dado: { $faces }
choice-horse = { $count ->
    [one] Cavallo: { FORM($homes, "located") }
   *[other] Cavallo: trasloca
}
    .detail = Gioca { $card } per cambiare locanda: { $homes }
choice-duster = Spolverino: ripesca
    .detail = Gioca { $card } per pescare 4 carte e scartarne 3
choice-stetson = Stetson: spia
    .detail = Gioca { $card } per guardare dentro { $peeks ->
        [one] una cassaforte
       *[other] due casseforti
    }
choice-holster = Fondina: proteggi
    .detail = { $characters ->
        [yes] Aggiunge il suo dado alla prossima difesa di una cassaforte o al prossimo duello di qualcuno
       *[no] Aggiunge il suo dado alla prossima difesa di una cassaforte
    }
choice-which = { $choice } ({ $gun })
choice-pass = Passa
    .detail = non prestare nessuna Fondina
choice-lend = { $gun } per { $fighter }
    .detail = aggiunge il suo dado al tiro (è { whose })
choice-accept = { $gun } { FORM($giver, "of") }
    .detail = aggiunge il suo dado al tiro
choice-copy = { $card }{ $number ->
    [1] {""}
   *[other] {" "}(copia { $number })
}
choice-wield = Impugnalo
    .detail = −{ $gold } Oro, e sommi un dado { $gun } a ogni tiro della sparatoria
choice-sell = Vendilo
    .detail = +{ $gold } Oro, e sottrai un dado { $gun } da ogni tiro della sparatoria
choice-own-safe = { $safe } (n.{ $place })
choice-wearer = { $player }
    .detail = il dado si somma al suo prossimo duello
choice-rival = { $side ->
    [team] la tua squadra, { safes }: se vinci, deve andarsene
   *[rival] { safes }: se vinci, prendi il suo posto { FORM($home, "located") }
}
choice-home = { $guests ->
    [0] nessun ospite
    [one] 1 ospite, { safes }
   *[other] { $guests } ospiti, { safes }
}
choice-home-named = { $team }: { safes }
side = { $side ->
    [team] la tua squadra
   *[rival] { $home }
}
guarded = Fondina { $gun }
known-not = mai vista
known-surely = contiene: { $safe }
known-maybe = forse { $safes }{ $more ->
    [yes] …
   *[no] {""}
}

choice-safe = { $player } n.{ $place }{ holding }
holding = { $safe ->
    [unknown] {""}
   *[known] : { $safe }
}
odds = { $choice }, { $percent }%
odds-rise = { $choice }, { $before }→{ $after }%

## Bystanders

ask-holster-again = Offrono una Fondina a { $attacker }. Puoi ancora aiutare { $defender }. **Ne presti una?**
ask-holster-none = Non hai Fondine, quindi **passa**. La domanda va a tutti, così nessuno lo capisce.
ask-lend = **Presti una Fondina?** Puoi aiutare { $attacker } o { $defender } finché la difesa non sceglie l’arma.
ask-lend-none = Non hai Fondine da prestare in questo scontro, e nessuno ti aspetta.

## First steps, and the questions that follow them

step-rob = Ruba
    .detail = Punta un’arma sulla cassaforte di qualcuno
    .ask = **Con quale arma rubi una cassaforte?** La carta verrà rimpiazzata.
step-duel = Duella per un posto
    .detail = Prendi il posto di un rivale, o caccia qualcuno dalla squadra
    .ask = **Con quale arma duelli?** La carta verrà rimpiazzata.
step-horse = Cavallo: trasloca
    .ask = **Quale Cavallo giochi?**
step-duster = Spolverino: ripesca
    .ask = **Quale Spolverino giochi?** Peschi 4 carte, poi ne scarti 3.
step-stetson = Stetson: spia
    .ask = **Quale Stetson giochi?**
step-holster = Fondina: proteggi
    .ask = **Quale Fondina metti?**
step-safe = Cassaforte { $place }{ holding }
    .ask = { CAPITAL($player) } ne ha più di una. **Quale cassaforte?**
step-wearer = Il suo prossimo duello
step-help = Aiuta { $fighter }
    .ask = Aiuti { $fighter }. **Con quale Fondina?**

## On a lock screen

headline-play = { $when ->
    [badge] il turno del tuo distintivo
    [last] ultimo round
   *[early] round { $round } di { $rounds }
}
headline-attacked = { $robbery ->
    [yes] { $attacker } prova a derubarti
   *[no] { $attacker } ti sfida a duello
}
headline-fight = { $robbery ->
    [yes] { $attacker } prova a derubare { $defender }
   *[no] { $attacker } sfida { $defender }
}
headline-heist = rapina, in palio { $safe }
headline-accept = ti offrono aiuto
headline-dagger = tocca al tuo Pugnale
headline-blast = tocca ai tuoi Esplosivi
headline-shoot = la sparatoria

## In place of the picture

idle-holster = { $lent ->
    [yes] Una Fondina si presta quando combattono altri due: ora puoi giocare solo l’arma di quella carta.
   *[no] Non c’è dove mettere una Fondina.
}
idle-horse = Le altre locande sono al completo: un Cavallo non ha dove andare.
idle-stetson = Nessun altro ha una cassaforte in cui guardare con uno Stetson.
fact-showdown-guns = A ogni colpo tiri anche { $count ->
    [one] la tua arma
   *[other] le tue armi
} da sparatoria: { $guns }.
