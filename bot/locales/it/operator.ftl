operator-contact = Per domande, problemi o i tuoi dati, scrivi a chi gestisce il bot: { $contact }
operator-unknown = Per domande, problemi o i tuoi dati, chiedi ai responsabili del server chi gestisce il bot.
operator-policy = Informativa sulla privacy: { $link }
