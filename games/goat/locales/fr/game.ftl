title = Le Bon, la Chèvre et le Truand
    .short = La Chèvre
    .detail = Propose une carte face cachée et annonce-la. Tu as le droit de mentir. Environ 20 minutes.

coins = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}
tokens = { $count } { $count ->
    [one] { $token }
   *[other] { FORM($token, "plural") }
} ({ $worth } $)
no-tokens = aucun jeton
empty = rien
card-line = **{ $card }** : { $effect }

# A location as the place where something is found.
form-site = { $article ->
    [la] à la { $name }
    [l] à l’{ $name }
    [les] aux { $name }
   *[le] au { $name }
}

## What a character would do now

effect-tokens = { $count ->
    [0] prend les jetons { FORM($site, "site") }, mais il n’y en a pas
   *[other] prend { $loot } { FORM($site, "site") }
}
effect-coins = { $count ->
    [0] prend les pièces { FORM($site, "site") }, mais il n’y en a pas
   *[other] prend { coins } ({ $count } $) { FORM($site, "site") }
}
effect-outlaw = abat le Shérif en fin de manche, s’il est en jeu, pour { $outlaw_bounty } $
effect-sheriff = gagne { $sheriff_wage } $ en fin de manche, s’il est en vie, et arrête le Voleur (+{ $thief_reward } $) et le Charlatan (+{ $charlatan_reward } $)
effect-thief = vole les jetons d’un lieu et les garde, sauf si le Shérif l’arrête
effect-charlatan = soutire { $swindle } $ aux adversaires et garde ce butin, sauf si le Shérif l’arrête
effect-waitress = offre les bouteilles du Saloon aux adversaires en fin de manche, et pioche à la place du Joueur
effect-gambler = pioche un jeton chez un adversaire en fin de manche, sauf si la Serveuse est en jeu
effect-goat = ne fait rien du tout, et gaspille un chapeau

## The table

title-round = Manche { $round } sur { $rounds }
title-town = À prendre
title-cards = Personnages
title-offer = Offre en cours
title-scores = Scores finaux
title-secrets = Les secrets
table-player = { $player }{ $dealer ->
    [yes] {" "}(Donneur)
   *[no] {""}
} : { choice-player }, { hats-left }
hats-left = { $hats ->
    [0] plus de chapeau
    [one] encore 1 chapeau
   *[other] encore { $hats } chapeaux
}
table-site = { $site } : { $goods }
table-owned = { $player } a : { $cards }
table-thief = Le Voleur détient { $loot }.
table-charlatan = Le Charlatan détient { coins }, au détriment de : { $victims }.
table-out = Hors jeu pour cette manche : { $cards }
table-unseen = Cartes pas encore vues : { $cards }
table-claimed = Cartes annoncées, donc toujours dans la main du Donneur : { $cards }
table-offer =
    { $dealer } annonce à { $target } que la carte face cachée est { FORM($claim, "definite") }, qui { $effect }.
    Accepter, c’est prendre la carte, quelle qu’elle soit.
end-score = { $player } : **{ $money } $**, avec { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
} et { $tokens }
end-tie = Les égalités se départagent aux pièces, puis au nombre de jetons. Sinon, la victoire est partagée.
end-face-down = La carte écartée face cachée était { FORM($card, "definite") }.
end-hand = Cartes jamais jouées : { $cards }.
end-draw = { $player } a pioché { $token } chez { $victim }.

## A player's hand

title-your-tokens = Tes jetons
title-your-cards = Tes cartes
title-passed-on = Les cartes que tu as passées dans cette manche
hand-offered = Carte proposée face cachée : **{ $card }**

## Prompts and choices

ask-target-cards = Tu es le Donneur, et voici tes cartes :
ask-target = Tu vas en proposer une face cachée. Si elle est refusée, elle te revient. **À qui fais-tu ton offre ?**
ask-card-open = **Quelle carte proposes-tu, face cachée ?** Si { $target } accepte, elle lui appartient. Sinon, elle est à toi. Tu l’annonceras ensuite, et tu pourras mentir.
ask-card-last = **Quelle carte proposes-tu, face cachée ?** Plus personne n’a de chapeau, sauf { $target }. Acceptée, la carte lui appartient. Refusée, elle est défaussée.
ask-card-forced = { $target } doit prendre toutes les cartes restantes. **Laquelle lui donnes-tu d’abord ?**
ask-claim = Tu proposes { FORM($card, "definite") } à { $target }. **Qu’annonces-tu ?** Tu peux nommer n’importe quelle carte de ta main.
ask-accept =
    { $dealer } te propose une carte face cachée et annonce { FORM($claim, "definite") }, qui { $effect }.
    Gare au bluff : ce peut être n’importe laquelle de ses { $size } cartes. Tu sais que sa main contient : { $known }.
    Tu as { hats-left }, et chaque personnage obtenu t’en coûte un. **Prends-tu la carte ?**
ask-rob = **Où ton Voleur frappe-t-il ?** Il y prend tous les jetons. Tu les gardes en fin de manche, sauf si le Shérif l’arrête.
ask-swindle = **À qui ton Charlatan prend-il une pièce ?** { $left ->
    [one] C’est la dernière.
   *[other] Il en reste { $left } à prendre, une par une.
} Tu les gardes en fin de manche, sauf si le Shérif l’arrête.
ask-serve = Ta Serveuse doit offrir les bouteilles du Saloon à tes adversaires. **Qui reçoit { $left ->
    [one] celle-ci
   *[other] la prochaine (il en reste { $left })
} ?** Elle s’ajoute à son score.
ask-gamble = { $card ->
    [waitress] Ta Serveuse pioche à la place du Joueur.
   *[gambler] Ton Joueur pioche un jeton au hasard, et tu le gardes.
} **Chez qui pioches-tu un jeton ?**

choice-truth = { $card } (vrai)
choice-bluff = { $card } (bluff)
choice-accept = Accepter
    .detail = la carte est à toi, quelle qu’elle soit
choice-refuse = Refuser
    .detail = la carte revient à { $dealer }
choice-refuse-last = Refuser
    .detail = la carte est révélée, puis défaussée
choice-player = { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
}, { $tokens ->
    [one] { $tokens } jeton
   *[other] { $tokens } jetons
}
choice-target = { $wealth }, { hats-left }

order-accept-next = Accepter la prochaine offre
    .detail = Une fois, dans cette manche, quoi qu’annonce le Donneur
order-refuse-next = Refuser la prochaine offre
    .detail = Une fois, dans cette manche, quoi qu’annonce le Donneur
