## One player against the calendar

solo-title = Giorno { $day } di { $last }: obiettivo { $goal } { $race ->
    [tasks] incarichi
   *[notoriety] di notorietà
}
solo-headline = giorno { $day } di { $last }
solo-aim = Per battere **{ $par } punti**, finisci entro il giorno { $day }.
solo-result = **Punteggio: { $score }**{ $spare ->
    [0] {""}
    [one] , di cui { $bonus } per un giorno d’anticipo
   *[other] , di cui { $bonus } per { $spare } giorni d’anticipo
}.
solo-beaten = Meglio di { $par }!
solo-after-welcome-a = Prossima lezione: **Rivincita**, e scegli **Lista di incarichi B** nelle Impostazioni.
solo-after-welcome-b = Poi: **Rivincita**, e scegli **Frontiera** nelle Impostazioni.
story-won-too-late = L’ultimo giorno è finito, e vince il calendario.
picture-solo-day = Giorno { $day }/{ $last }
picture-solo-score = Punteggio: { $score }
rules-solo =
    Avvia un tavolo senza nessun altro, e giochi contro il calendario. È il modo giusto per imparare: i pulsanti ti guidano da un incarico all’altro, e nessuno aspetta.
    Vinci se raggiungi l’obiettivo in tempo. Segni { $solo_point } per ogni incarico in Benvenuto o punto di notorietà in Frontiera, e { $solo_day } per ogni giorno d’anticipo.
    { $solo_marks }
    Il manuale cita una modalità in solitario senza darne le regole: queste sono di Tinstar.
    .title = Giocare in solitario
rules-solo-mark = **{ $mode }**: { $last } giorni, e { $par } da battere.
