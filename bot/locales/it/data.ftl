## /setup

setup-title = Tinstar in questo server
setup-summary =
    Dove si gioca: { $channels }
    Chi può aprire un tavolo: { $roles }
    Lingua dei nuovi tavoli: { $language }
setup-anywhere = in qualsiasi canale
setup-anyone = chiunque
setup-hosts-language = Quella che l’host usa su Discord
setup-permitted = Tinstar ha tutti i permessi che gli servono in { $channels }.
setup-missing = **Permessi mancanti** in { $channel }: { $permissions }.

## /privacy

privacy-title = I tuoi dati
privacy =
    Tinstar conserva:
    - il tuo ID Discord e quello della tua chat privata con il bot
    - per ogni tavolo: il tuo nome, la lingua, il posto, le mosse e le note
    - le tue impostazioni di `/me`
    - i tuoi risultati, i rating e le statistiche in ogni server
    - i tuoi posti nelle code e nei campionati, e i tavoli da cui hai ricevuto un invito o un’esclusione
    Non legge i tuoi messaggi e non condivide nulla con nessuno. Chi gestisce il bot può leggerne il database.
    Un tavolo o un campionato viene eliminato { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    } dopo la chiusura. Tutti i dati di un server vengono eliminati { $server_days ->
        [one] { $server_days } giorno
       *[other] { $server_days } giorni
    } dopo la rimozione del bot. Le tue impostazioni e i tuoi risultati restano finché non li elimini.
erase-title = Eliminare i tuoi dati?
erase-warning =
    Impostazioni, note, risultati e rating saranno eliminati, e il tuo nome e il tuo ID saranno tolti da tutti i tavoli, le code e i campionati. Non si può tornare indietro.
    { $count ->
        [0] Non sei a nessun tavolo aperto.
        [one] Sei a un tavolo aperto. Lo lascerai e, se la partita è iniziata, il computer prenderà il tuo posto per sempre.
       *[other] Sei a { $count } tavoli aperti. Li lascerai e, dove la partita è iniziata, il computer prenderà il tuo posto per sempre.
    }
    I messaggi già pubblicati resteranno su Discord.
