operator-contact = For questions, problems or your data, write to whoever runs this bot: { $contact }
operator-unknown = For questions, problems or your data, ask this server's managers who runs this bot.
operator-policy = Privacy policy: { $link }
