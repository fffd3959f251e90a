picture-you = Tu
picture-room = posto libero
picture-aim = Con l’oro la tua squadra arriva alla sparatoria. Con le armi la vinci.
picture-opened = Le casseforti sono aperte. Passa la squadra più ricca.
picture-heist = Rapina: { $safe }
picture-robs = mira alla n.{ $place }
picture-duels = sfida
picture-robbery-over = { $won ->
    [yes] furto riuscito
   *[no] furto sventato
}
picture-duel-over = { $won ->
    [yes] duello vinto
   *[no] duello perso
}
picture-heist-won = { $you ->
    [yes] Vinci
   *[no] { $player } vince
} la rapina: { $safe }
picture-hit = { $you ->
    [yes] { $dead ->
        [yes] Cadi a terra
       *[no] Perdi una vita
    }
   *[no] { $dead ->
        [yes] { $player } cade a terra
       *[no] { $player } perde una vita
    }
}
picture-tied = { $line } (spareggio)
picture-horse = { $you ->
    [yes] Cambi
   *[no] { $player } cambia
} squadra
picture-duster = { $you ->
    [yes] Peschi
   *[no] { $player } pesca
} carte nuove
picture-stetson = { $you ->
    [yes] Tu spii
   *[no] { $player } spia
}
picture-holster = { $you ->
    [yes] Metti
   *[no] { $player } mette
} una Fondina
picture-blast = { $you ->
    [yes] Fai
   *[no] { $player } fa
} saltare una cassaforte
picture-bonus = +{ $pips } a colpo
picture-unarmed = nessun’arma di riserva
chart-title = L’oro di ogni squadra
picture-won = { $count ->
    [0] Lo Straniero si prende l’oro
    [one] { $player } si prende l’oro
   *[other] In { $count } si dividono l’oro
}

## What a card does, in the few words that fit on it

gist-gold = conta per la squadra
gist-gun = un dado in più nella sparatoria
gist-badge = un turno extra alla fine
gist-sarsaparilla = inceppa la tua arma migliore
gist-cash = un posto nella sparatoria
gist-dagger = oro o un dado, a scelta
gist-explosives = fa saltare una cassaforte
gist-poker = un azzardo a ogni colpo finale
gist-horse = Vai in una locanda dove c’è posto
gist-duster = Pesca 4 carte, poi scartane 3
gist-stetson = Guarda nelle casseforti degli altri
gist-holster = Aggiunge il dado della sua arma a uno scontro
gist-home = I suoi ospiti fanno squadra
gist-stranger = Il terzo ospite di una partita in due
