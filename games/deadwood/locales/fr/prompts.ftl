## Prompts

whose = { $side ->
    [team] dans ton équipe
   *[rival] dans une équipe rivale
}
ask-pass = Tu passes un coffre à { $player } ({ whose }), tu gardes l’autre, et tu en reçois un à ton tour. L’or mène une équipe à la Confrontation finale. Ensuite, ce sont les armes qui décident. **Quel coffre passes-tu ?**
ask-stock = Tu as pioché un troisième coffre. **Lequel donnes-tu à l’Étranger ?** Il loge en ville, comme vous deux : tu peux le voler, le provoquer en duel ou le rejoindre.
ask-play =
    { $when ->
        [badge] Ton insigne te donne un tour de plus.
        [last] Manche { $round } sur { $rounds } : c’est ton dernier tour, sauf si tu as un insigne.
       *[early] Manche { $round } sur { $rounds }.
    } Tu loges au { $home }{ $count ->
        [0] , sans personne d’autre
       *[other] {" "}avec { $team }
    }. À la fin, les membres de l’équipe la plus riche en or s’entretuent, et la dernière personne debout gagne.
    {""}**Joue une carte :** son arme pour un vol ou un duel, ou bien son objet.{ $idle ->
        [holster] {" "}Un Holster se prête quand deux autres personnes se battent : pour l’instant, seule l’arme de sa carte peut servir.
        [horse] {" "}Les autres auberges sont complètes : un Cheval n’a nulle part où aller.
       *[none] {""}
    }
ask-target-rob = **Quel coffre voles-tu avec { $gender ->
    [feminine] ta
   *[masculine] ton
} { $gun } ?** Son propriétaire le défend avec une arme. Fais un meilleur jet, et le coffre est à toi.
ask-target-duel = **Qui provoques-tu en duel avec { $gender ->
    [feminine] ta
   *[masculine] ton
} { $gun } ?** Fais un meilleur jet, et vous échangez vos places. Si cette personne est de ton équipe, tu lui fais quitter le { $home }.
ask-target-horse = **Où vas-tu ?** Tu quittes le { $home } avec tes coffres, et tu rejoins l’équipe de ta nouvelle auberge.
ask-target-stetson = { $peeks ->
    [one] **Dans quel coffre regardes-tu ?**
   *[other] **Dans quel coffre regardes-tu d’abord ?** Tu en choisiras ensuite un second.
} Tout le monde voit ton choix, mais personne d’autre ne voit le contenu.
ask-target-holster = **Où poses-tu ton Holster { $gun } ?** Il ajoute son dé à un seul combat. Un coffre muni d’un Holster n’est jamais mélangé.
ask-peek = **Dans quel coffre regardes-tu ensuite ?**
stake-safe = Si tu perds, on te prend ton coffre **{ $safe }**.
stake-swapped = Si tu perds, vous échangez vos places, et tu pars au { $home }.
stake-banished = Si tu perds, tu dois quitter le { $home }.
stake-stranger = Tu défends l’Étranger, avec une de tes cartes.
stake-holster = Un Holster { $gun } ajoute son dé au tien.
ask-defend = **Quelle arme joues-tu en défense ?** Tu pioches une carte pour la remplacer.{ $bystanders ->
    [yes] {" "}Les autres pourront ensuite prêter un Holster à l’un ou l’autre camp, ce qui change les chances.
   *[no] {""}
}
ask-holster = **Prêtes-tu un Holster à l’un des deux camps ?** Le dé de son arme s’ajoute au jet de ce camp. S’il est utilisé, tu pioches une nouvelle carte.
ask-no-holster = Tu n’as pas de Holster à prêter, alors **passe**. La question est posée à tout le monde, pour qu’on ne sache pas qui en a un.
ask-accept = **Quel Holster utilises-tu ?** Tu dois en prendre un. Les autres sont rendus.
ask-heist = Hold-up ! Le butin : **{ $safe }**, un coffre qui { $effect }. Tout le monde joue une arme en même temps, et le meilleur jet l’emporte. **Quelle arme joues-tu ?** Tu pioches une carte pour la remplacer.
ask-receiver = Tu ne peux garder que trois coffres. Tu dois en donner un à qui en a le moins, et il y a égalité. **Qui le reçoit ?**
ask-give = Tu ne peux garder que trois coffres. Tu dois en céder un à { $player } ({ whose }). **Lequel donnes-tu ?**
ask-banish = Tu as gagné le duel : { $player } doit partir. **Dans quelle auberge l’envoies-tu ?**
ask-discard = **Choisis { $count } cartes à défausser.** Tu gardes les autres. Personne ne voit ce que tu jettes.
ask-dagger = On appelle ton Poignard, et les coffres vont être ouverts. **Veux-tu le manier ou le vendre ?**
ask-blast = On appelle tes Explosifs. **Quel coffre fais-tu sauter ?** Il quitte la partie sans être ouvert.
ask-shoot =
    { $stranger ->
        [yes] Tu joues l’Étranger ({ $lives }), et tu gagnes s’il gagne.
       *[no] Tu as { $lives }.
    } Le jet le plus bas coûte une vie, et il reste { $rivals ->
        [one] { $rivals } adversaire
       *[other] { $rivals } adversaires
    } debout.{ $count ->
        [0] {""}
        [one] {" "}À chaque tir, tu lances aussi le dé de ton arme de Confrontation : { $guns }.
       *[other] {" "}À chaque tir, tu lances aussi les dés de tes armes de Confrontation : { $guns }.
    }
    {""}**Avec quelle arme tires-tu ?** Ta dernière carte se joue toute seule, et c’est seulement après que tu récupères les autres.
refusal-fighting = Tu participes à ce combat. Seuls les témoins peuvent prêter un Holster.

## Choices

choice-rob = Vol avec { $card }
    .detail = Tente de prendre un coffre. Son dé : { $faces }
choice-duel = Duel avec { $card }
    .detail = Tente d’échanger vos places, ou de chasser quelqu’un de ton équipe. Son dé : { $faces }
choice-horse = Monter à Cheval ({ $card })
    .detail = Change d’auberge : { $homes }
choice-duster = Utiliser le Duster ({ $card })
    .detail = Pioche 4 cartes, puis défausses-en 3
choice-stetson = Utiliser le Stetson ({ $card })
    .detail = { $peeks ->
        [one] Regarde dans un coffre
       *[other] Regarde dans deux coffres
    }
choice-holster = Poser le Holster ({ $card })
    .detail = { $characters ->
        [yes] Ajoute un dé { $gun } à la prochaine défense d’un coffre, ou au prochain duel de quelqu’un
       *[no] Ajoute un dé { $gun } à la prochaine défense d’un coffre
    }
choice-defend = { $card }
    .detail = gagne dans { $percent } % des cas
choice-pass = Passer
    .detail = ne prêter aucun Holster
choice-lend = Holster { $gun } pour { $fighter }
    .detail = ses chances passent de { $before } % à { $after } % ({ whose })
choice-accept = Holster { $gun } prêté par { $giver }
    .detail = les chances passent de { $before } % à { $after } %
choice-copy = { $card }{ $number ->
    [1] {""}
   *[other] {" "}(exemplaire { $number })
}
choice-wield = Le manier
    .detail = −{ $gold } Or, et un dé { $gun } s’ajoute à chaque jet de la Confrontation
choice-sell = Le vendre
    .detail = +{ $gold } Or, et un dé { $gun } se soustrait de chaque jet de la Confrontation
choice-own-safe = Ton coffre { $place } : { $safe }
choice-wearer = { $player }
    .detail = le dé s’ajoute à son prochain duel
choice-rival = { $side ->
    [team] ton équipe, { safes } : gagne pour lui faire quitter l’auberge
   *[rival] { safes } : gagne pour prendre sa place au { $home }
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
