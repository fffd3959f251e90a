operator-contact = Pour une question, un problème ou tes données, écris à la personne qui héberge le bot : { $contact }
operator-unknown = Pour une question, un problème ou tes données, demande aux responsables de ce serveur qui héberge le bot.
operator-policy = Politique de confidentialité : { $link }
