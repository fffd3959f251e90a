button-plans = Piani
button-plan-use = Usa questo piano
button-plans-use = Usa questi piani
button-plan-change = Modifica…
button-plan-skip = Salta
button-plan-stop = Ferma questo piano
button-plan-page = Altro ({ $page }/{ $pages })
button-plans-stop = Ferma tutti i piani

plan-first-time = Rispondi in anticipo, e nessuno dovrà aspettarti. Ecco una proposta, che resta segreta.
plan-offer = Intanto, rispondi in anticipo.
plan-ready = I tuoi piani sono pronti, in **Altro**. Ciò che non decidono ti verrà chiesto.
plan-answered = Il tuo piano ha risposto per te: { $answers }.
plan-line = { $case }: { $answers }
plan-ask = chiedimelo
plan-empty = Nessuna scelta.
plan-state = { $state ->
    [on] *Attivo. Il resto ti viene chiesto.*
    [lapsed] *La partita è andata avanti: una parte di questo piano non è ancora attiva.*
   *[off] *Non ancora attivo. Usalo così, o cambia una risposta.*
}

plans-title = { $table }: i tuoi piani
plans-help = Un piano è una decisione presa in anticipo, così il tavolo non deve aspettarti. Nessun altro lo vede.
plan-listed = **{ $plan }**: { $state ->
    [on] attivo
    [lapsed] in parte scaduto
   *[off] non attivo
}

refuse-plan-outdated = La partita è andata avanti, e il piano non è stato salvato. Eccolo aggiornato.

lobby-slow-default = { $option } *(regola nostra per i tavoli lenti; vedi **Impostazioni**)*
