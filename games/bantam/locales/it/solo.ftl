## One player against the calendar

solo-title = Giorno { $day } di { $last }: obiettivo { $goal } { $race ->
    [tasks] incarichi
   *[notoriety] di notorietà
}
solo-headline = giorno { $day } di { $last }
solo-aim = Finisci entro il giorno { $last }. Punteggio da battere: { $par }, con { $point } a punto e { $spare } per giorno d’anticipo.
solo-result = **Punteggio: { $score }.** { $verdict ->
    [above] Meglio di { $par }!
    [level] È proprio il punteggio da battere.
   *[below] Il punteggio da battere è { $par }.
}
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
