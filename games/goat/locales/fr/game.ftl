title = Le Bon, la Chèvre et le Truand
    .short = La Chèvre
    .detail = Propose une carte face cachée et annonce-la. Tu as le droit de mentir.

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
   *[other] prend { $count } $ { FORM($site, "site") }
}
effect-outlaw = abat le Shérif en fin de manche, pour { $outlaw_bounty } $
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
table-offer = { $dealer } propose une carte à { $target } et annonce { FORM($claim, "definite") }, qui { $effect }.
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

ask-target = **À qui proposes-tu une carte ?** Acceptée, elle est à cette personne. Refusée, elle est à toi.
ask-card-open = **Quelle carte proposes-tu ?** Si { $target } refuse, elle est à toi. Tu l’annonces ensuite, et peux mentir.
ask-card-last = **Quelle carte proposes-tu ?** Si { $target } refuse, elle est défaussée.
ask-card-forced = { $target } doit prendre toutes les cartes restantes. **Laquelle lui donnes-tu d’abord ?**
ask-claim = { $target } ne voit pas ta carte. **Qu’annonces-tu ?**
ask-accept =
    { $dealer } annonce { FORM($claim, "definite") }, qui { $effect }.
    {""}**Accepte** : la carte est à toi, quelle qu’elle soit. **Refuse** : { $last ->
        [yes] elle est défaussée.
       *[no] elle va à { $dealer }.
    }
ask-rob = **Où ton Voleur prend-il les jetons ?** Tu les gardes, sauf si le Shérif l’arrête.
ask-swindle = **À qui ton Charlatan prend-il { $left ->
    [one] la dernière pièce
   *[other] des pièces
} ?** Tu les gardes, sauf si le Shérif l’arrête.
    .split = **Qui paie la première pièce ?**
ask-serve = **À qui ta Serveuse offre-t-elle { $left ->
    [one] sa bouteille
   *[other] ses { $left } bouteilles
} ?** Les bouteilles comptent dans son score.
    .split = **Qui reçoit la première bouteille ?**
ask-gamble = { $card ->
    [waitress] Ta Serveuse pioche à la place du Joueur.
   *[gambler] Ton Joueur prend un jeton au hasard.
} **Chez qui ?**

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

order-accept-next = Accepter la prochaine offre
    .detail = Une fois, dans cette manche, quoi qu’annonce le Donneur
order-refuse-next = Refuser la prochaine offre
    .detail = Une fois, dans cette manche, quoi qu’annonce le Donneur

goal = Termine avec la plus grosse fortune. Les personnages rapportent, et chacun coûte un chapeau. Le Donneur les propose face cachée, et peut mentir.

choice-amount = { $name }, { $money } $
choice-first = toutes ses pièces ; tu choisis ensuite qui paie le reste
choice-one-bottle = { $player }, 1 bouteille
choice-split = Répartir…
    .detail = une à une, entre plusieurs personnes

fact-known = Le Donneur a { $size } cartes, parmi lesquelles : { $known }.
end-total = { $player } : **{ $money } $**
secret-hand = Main du Donneur : { $cards }.
secret-deck = La pioche, depuis le dessus : { $cards }.

## For a lock screen

headline-deal = Tu es le Donneur
headline-offer = { $dealer } te propose une carte
headline-acting = Fais agir { FORM($card, "definite") }
