announce-recovered = Tinstar peut de nouveau écrire ici, la partie reprend.
announce-unreachable = Tinstar n’arrive plus à joindre { $player } depuis longtemps : son chrono démarre maintenant.
paused-removed = En pause, car Tinstar n’est plus sur le serveur de la partie. Rien n’est perdu : elle reprendra dès qu’il y sera réinvité, avec `/table move table:{ $table }` si son fil a disparu entre-temps.
refuse-private-thread = Tinstar n’est pas dans ce fil privé. Mentionne { $bot } ici pour l’y ajouter, puis réessaie.
refuse-discord = Discord ne répond pas à Tinstar pour le moment. Réessaie dans un instant.
