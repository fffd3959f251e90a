announce-recovered = Tinstar può di nuovo scrivere qui, quindi la partita riprende.
announce-unreachable = Tinstar non riesce da tempo a raggiungere { $player }, quindi il suo timer parte ora.
paused-removed = In pausa, perché Tinstar non è più nel server della partita. Nulla è perduto: si riprende appena viene invitato di nuovo, con `/table move table:{ $table }` se intanto il thread è sparito.
refuse-private-thread = Tinstar non è in questo thread privato. Menziona { $bot } qui per aggiungerlo, poi riprova.
refuse-discord = Discord non risponde a Tinstar in questo momento. Riprova tra poco.
