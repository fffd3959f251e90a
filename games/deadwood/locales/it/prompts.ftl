## Prompts

whose = { $side ->
    [team] della tua squadra
   *[rival] di una squadra rivale
}
ask-pass = Passi una cassaforte a { $player } ({ whose }), tieni l’altra e ne ricevi una a tua volta. Con l’oro una squadra arriva alla sparatoria finale. Con le armi la si vince. **Quale cassaforte passi?**
ask-stock = Hai pescato una terza cassaforte. **Quale dai allo Straniero?** È un terzo ospite in città: puoi derubarlo, sfidarlo a duello o unirti a lui.
ask-play =
    { $when ->
        [badge] Il tuo distintivo ti dà un turno extra.
        [last] Round { $round } di { $rounds }: è il tuo ultimo turno, se non hai un distintivo.
       *[early] Round { $round } di { $rounds }.
    } Sei al { $home }{ $count ->
        [0] , senza nessun altro
       *[other] {" "}con { $team }
    }. Alla fine i membri della squadra con più oro si sparano, e vince chi resta in piedi.
    {""}**Gioca una carta:** l’arma per un furto o un duello, oppure l’oggetto.{ $idle ->
        [holster] {" "}Una Fondina si presta quando combattono altri due: ora puoi giocare solo l’arma di quella carta.
        [horse] {" "}Le altre locande sono al completo: un Cavallo non ha dove andare.
       *[none] {""}
    }
ask-target-rob = **Quale cassaforte rubi con { $gender ->
    [feminine] la tua
   *[masculine] il tuo
} { $gun }?** Chi la possiede la difende con un’arma. Fai un tiro più alto, ed è tua.
ask-target-duel = **Chi sfidi a duello con { $gender ->
    [feminine] la tua
   *[masculine] il tuo
} { $gun }?** Con un tiro più alto ti scambi di posto con chi è di una squadra rivale, o cacci dal { $home } chi è della tua.
ask-target-horse = **Dove vai?** Lasci il { $home } con le tue casseforti, ed entri nella squadra della nuova locanda.
ask-target-stetson = { $peeks ->
    [one] **In quale cassaforte guardi?**
   *[other] **In quale cassaforte guardi per prima?** Poi ne scegli una seconda.
} Tutti vedono quale, ma solo tu ne vedi il contenuto.
ask-target-holster = **Dove metti la tua Fondina { $gun }?** Aggiunge il suo dado a un solo scontro. Una cassaforte con una Fondina non viene mai mescolata.
ask-peek = **In quale cassaforte guardi adesso?**
stake-safe = Se perdi, ti prende la cassaforte con **{ $safe }**.
stake-swapped = Se perdi, vi scambiate di posto, e tu vai al { $home }.
stake-banished = Se perdi, devi lasciare il { $home }.
stake-stranger = Difendi lo Straniero, con una carta tua.
stake-holster = Una Fondina { $gun } aggiunge il suo dado al tuo.
ask-defend = **Quale arma giochi in difesa?** Peschi una carta per rimpiazzarla.{ $bystanders ->
    [yes] {" "}Poi gli altri possono prestare una Fondina all’una o all’altra parte, e le probabilità cambiano.
   *[no] {""}
}
ask-holster = **Presti una Fondina a una delle due parti?** Il dado della sua arma si somma al tiro. Se viene usata, peschi una nuova carta.
ask-no-holster = Non hai Fondine da prestare, quindi **passa**. La domanda va a tutti, così nessuno capisce chi ne ha una.
ask-accept = **Quale Fondina usi?** Devi prenderne una. Le altre vengono restituite.
ask-heist = Una rapina! Il bottino: **{ $safe }**, una cassaforte che { $effect }. Tutti giocano un’arma insieme, e vince il tiro più alto. **Quale arma giochi?** Peschi una carta per rimpiazzarla.
ask-receiver = Puoi tenere solo tre casseforti. Una deve andare a chi ne ha meno, e c’è un pareggio. **Chi la riceve?**
ask-give = Puoi tenere solo tre casseforti. Una la riceve { $player } ({ whose }). **Quale cedi?**
ask-banish = Hai vinto il duello, quindi { $player } deve andarsene. **In quale locanda?**
ask-discard = **Scegli { $count } carte da scartare.** Le altre le tieni. Nessuno vede che cosa scarti.
ask-dagger = Viene chiamato il tuo Pugnale, e le casseforti stanno per essere aperte. **Lo impugni o lo vendi?**
ask-blast = Vengono chiamati i tuoi Esplosivi. **Quale cassaforte fai saltare?** Esce dal gioco senza essere aperta.
ask-shoot =
    { $stranger ->
        [yes] Combatti nei panni dello Straniero ({ $lives }), e vinci se vince lui.
       *[no] Hai { $lives }.
    } Il tiro più basso costa una vita, e { $rivals ->
        [one] resta in piedi 1 rivale
       *[other] restano in piedi { $rivals } rivali
    }.{ $count ->
        [0] {""}
        [one] {" "}A ogni colpo tiri anche il dado della tua arma da sparatoria: { $guns }.
       *[other] {" "}A ogni colpo tiri anche i dadi delle tue armi da sparatoria: { $guns }.
    }
    {""}**Con quale arma spari?** L’ultima carta si gioca da sola, e solo allora riprendi le altre.
refusal-fighting = In questo scontro ci sei tu. Solo chi sta a guardare può prestare una Fondina.

## Choices

choice-rob = Furto con { $card }
    .detail = Prova a prendere una cassaforte. Il suo dado: { $faces }
choice-duel = Duello con { $card }
    .detail = Prova a scambiarti di posto, o a cacciare qualcuno dalla squadra. Il suo dado: { $faces }
choice-horse = Monta a Cavallo ({ $card })
    .detail = Cambia locanda: { $homes }
choice-duster = Usa lo Spolverino ({ $card })
    .detail = Pesca 4 carte, poi scartane 3
choice-stetson = Usa lo Stetson ({ $card })
    .detail = { $peeks ->
        [one] Guarda dentro una cassaforte
       *[other] Guarda dentro due casseforti
    }
choice-holster = Metti la Fondina ({ $card })
    .detail = { $characters ->
        [yes] +1 dado { $gun } alla prossima difesa di una cassaforte o al prossimo duello di qualcuno
       *[no] +1 dado { $gun } alla prossima difesa di una cassaforte
    }
choice-defend = { $card }
    .detail = probabilità di vincere: { $percent }%
choice-pass = Passa
    .detail = non prestare nessuna Fondina
choice-lend = Fondina { $gun } per { $fighter }
    .detail = le sue probabilità: da { $before }% a { $after }% (è { whose })
choice-accept = Fondina { $gun } di { $giver }
    .detail = le probabilità: da { $before }% a { $after }%
choice-copy = { $card }{ $number ->
    [1] {""}
   *[other] {" "}(copia { $number })
}
choice-wield = Impugnalo
    .detail = −{ $gold } Oro, e sommi un dado { $gun } a ogni tiro della sparatoria
choice-sell = Vendilo
    .detail = +{ $gold } Oro, e sottrai un dado { $gun } da ogni tiro della sparatoria
choice-own-safe = La tua cassaforte { $place }: { $safe }
choice-wearer = { $player }
    .detail = il dado si somma al suo prossimo duello
choice-rival = { $side ->
    [team] la tua squadra, { safes }: se vinci, deve andarsene
   *[rival] { safes }: se vinci, prendi il suo posto al { $home }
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
