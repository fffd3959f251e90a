## Prompts

whose = { $side ->
    [team] dans ton équipe
   *[rival] dans une équipe rivale
}
which-safe = { $whose ->
    [yes] Chez qui
   *[no] Dans quel coffre
}
ask-pass = Tu passes un coffre à { $player }, { whose }, et tu en reçois un. **Lequel passes-tu ?**
ask-stock = Tu as pioché un troisième coffre. **Lequel donnes-tu à l’Étranger ?** Tu pourras le voler, le défier ou le rejoindre.
ask-play = **Joue une carte :** son arme, ou son objet.
ask-target-rob = { $whose ->
    [yes] **Qui voles-tu ?** Bats son jet, et le coffre est à toi.
   *[no] **Quel coffre voles-tu ?** Bats le jet de son propriétaire, et il est à toi.
}
ask-target-duel = **Qui défies-tu ?** Gagne pour prendre sa place, ou pour l’exclure de ton équipe.
ask-target-horse = **Quelle équipe rejoins-tu ?** Tes coffres te suivent.
ask-target-stetson = { $peeks ->
    [one] **{ which-safe } regardes-tu ?**
   *[other] **{ which-safe } regardes-tu d’abord ?** Tu verras deux coffres.
}
ask-target-holster = **Où poses-tu le Holster ?** Il y ajoutera son dé au prochain combat.
ask-peek = **{ which-safe } regardes-tu ensuite ?**
stake-safe = Un jet plus bas te coûte : **{ $safe }**.
stake-swapped = Un jet plus bas t’envoie { FORM($home, "located") }.
stake-banished = Un jet plus bas te chasse { FORM($home, "of") }.
stake-stranger = Tu le défends avec une de tes cartes.
ask-defend = **Quelle arme joues-tu ?** Chacune indique tes chances.
ask-holster = **Prêtes-tu un Holster ?** Son dé s’ajoute au jet de ce camp.
ask-accept = **Quel Holster utilises-tu ?** Les autres sont rendus.
ask-heist = **Quelle arme joues-tu ?** Tout le monde choisit en secret, et le meilleur jet emporte le coffre.
ask-receiver = Trois coffres au plus ! **Qui reçoit celui en trop ?** Voici qui en a le moins.
ask-give = Trois coffres au plus ! { CAPITAL($player) }, { whose }, en reçoit un. **Lequel ?**
ask-banish = { CAPITAL($player) } doit partir, avec ses coffres. **Pour où ?**
ask-discard = **Défausse { $count } cartes**, et garde les autres.
ask-dagger = **Le manier ou le vendre ?** Le manier coûte { $gold } Or et ajoute un dé { $gun } en Confrontation. Le vendre fait l’inverse.
ask-blast = { $whose ->
    [yes] **Chez qui fais-tu sauter un coffre ?**
   *[no] **Quel coffre fais-tu sauter ?**
} Il quitte la partie sans être ouvert.
ask-shoot = { $stranger ->
    [yes] Tu joues l’Étranger, et gagnes s’il gagne.{" "}
   *[no] {""}
}**Avec quelle arme tires-tu ?** Le jet le plus bas coûte une vie.
refusal-fighting = Tu participes à ce combat. Seuls les témoins peuvent prêter un Holster.

## Choices

choice-rob = Vol avec { $card }
    .detail = Tente de prendre un coffre. Son dé : { $faces }
choice-duel = Duel avec { $card }
    .detail = Tente d’échanger vos places, ou de chasser quelqu’un de ton équipe. Son dé : { $faces }
choice-horse = { $count ->
    [one] Cheval : { FORM($homes, "located") }
   *[other] Cheval : déménager
}
    .detail = Joue { $card } pour changer d’auberge : { $homes }
choice-duster = Duster : repiocher
    .detail = Joue { $card } pour piocher 4 cartes, puis en défausser 3
choice-stetson = Stetson : espionner
    .detail = Joue { $card } pour regarder dans { $peeks ->
        [one] un coffre
       *[other] deux coffres
    }
choice-holster = Holster : protéger
    .detail = { $characters ->
        [yes] Ajoute son dé à la prochaine défense d’un coffre, ou au prochain duel de quelqu’un
       *[no] Ajoute son dé à la prochaine défense d’un coffre
    }
choice-which = { $choice } ({ $gun })
choice-pass = Passer
    .detail = ne prêter aucun Holster
choice-lend = { $gun } pour { $fighter }
    .detail = ajoute son dé à son jet ({ whose })
choice-accept = { $gun } { FORM($giver, "of") }
    .detail = ajoute son dé au jet
choice-copy = { $card }{ $number ->
    [1] {""}
   *[other] {" "}(exemplaire { $number })
}
choice-wield = Le manier
    .detail = −{ $gold } Or, et un dé { $gun } s’ajoute à chaque jet de la Confrontation
choice-sell = Le vendre
    .detail = +{ $gold } Or, et un dé { $gun } se soustrait de chaque jet de la Confrontation
choice-own-safe = { $safe } (n°{ $place })
choice-wearer = { $player }
    .detail = le dé s’ajoute à son prochain duel
choice-rival = { $side ->
    [team] ton équipe, { safes } : gagne pour lui faire quitter l’auberge
   *[rival] { safes } : gagne pour prendre sa place { FORM($home, "located") }
}
choice-home = { $guests ->
    [0] vide
    [one] 1 personne, { safes }
   *[other] { $guests } personnes, { safes }
}
choice-home-named = { $team } : { safes }
side = { $side ->
    [team] ton équipe
   *[rival] { $home }
}
guarded = Holster { $gun }
known-not = contenu inconnu
known-surely = contient : { $safe }
known-maybe = { $safes }{ $more ->
    [yes] …
   *[no] {""}
} ?

choice-safe = { $player } n°{ $place }{ holding }
holding = { $safe ->
    [unknown] {""}
   *[known] {"\u00A0"}: { $safe }
}
odds = { $choice }, { $percent } %
odds-rise = { $choice }, { $before }→{ $after } %

## Bystanders

ask-holster-again = On propose un Holster à { $attacker }. Tu peux encore aider { $defender }. **En prêtes-tu un ?**
ask-holster-none = Tu n’as pas de Holster : **passe**. On demande à tout le monde, pour ne rien trahir.
ask-lend = **Prêtes-tu un Holster ?** Tu peux aider { $attacker } ou { $defender } tant que la défense n’a pas joué.
ask-lend-none = Tu n’as pas de Holster à prêter dans ce combat, et personne ne t’attend.

## First steps, and the questions that follow them

step-rob = Voler un coffre
    .detail = Braque une arme sur le coffre de quelqu’un
    .ask = **Avec quelle arme voles-tu ?** La carte sera remplacée.
step-duel = Duel pour une place
    .detail = Prends la place d’un rival, ou exclus quelqu’un de ton équipe
    .ask = **Avec quelle arme te bats-tu ?** La carte sera remplacée.
step-horse = Cheval : déménager
    .ask = **Quel Cheval joues-tu ?**
step-duster = Duster : repiocher
    .ask = **Quel Duster joues-tu ?** Tu pioches 4 cartes, puis en défausses 3.
step-stetson = Stetson : espionner
    .ask = **Quel Stetson joues-tu ?**
step-holster = Holster : protéger
    .ask = **Quel Holster poses-tu ?**
step-safe = Coffre { $place }{ holding }
    .ask = { CAPITAL($player) } en a plusieurs. **Quel coffre ?**
step-wearer = Son prochain duel
step-help = Aider { $fighter }
    .ask = Tu aides { $fighter }. **Avec quel Holster ?**

## On a lock screen

headline-play = { $when ->
    [badge] le tour de ton insigne
    [last] dernière manche
   *[early] manche { $round } sur { $rounds }
}
headline-attacked = { $robbery ->
    [yes] { $attacker } te braque
   *[no] { $attacker } te provoque en duel
}
headline-fight = { $robbery ->
    [yes] { $attacker } braque { $defender }
   *[no] { $attacker } défie { $defender }
}
headline-heist = hold-up, avec { $safe } en jeu
headline-accept = on te propose de l’aide
headline-dagger = on appelle ton Poignard
headline-blast = on appelle tes Explosifs
headline-shoot = la Confrontation

## In place of the picture

idle-holster = { $lent ->
    [yes] Un Holster se prête quand deux autres personnes se battent : pour l’instant, seule l’arme de sa carte peut servir.
   *[no] Il n’y a nulle part où poser un Holster.
}
idle-horse = Les autres auberges sont complètes : un Cheval n’a nulle part où aller.
idle-stetson = Personne d’autre n’a de coffre où regarder avec un Stetson.
fact-showdown-guns = À chaque tir, tu lances aussi { $count ->
    [one] ton arme
   *[other] tes armes
} de Confrontation : { $guns }.
