kind-character = personnage
kind-location = lieu
kind-token = jeton

card-tokens = Prend aussitôt tous les jetons qui se trouvent { FORM($site, "site") }.
card-coins = Prend aussitôt toutes les pièces qui se trouvent { FORM($site, "site") }.
card-outlaw = Agit en premier à l’ouverture du Saloon : il abat le Shérif, même le tien, et gagne { $outlaw_bounty } $. Sans Shérif en jeu, il ne gagne rien.
card-sheriff = À l’ouverture du Saloon, s’il n’est pas abattu, il gagne { $sheriff_wage } $ et arrête le Voleur (+{ $thief_reward } $) et le Charlatan (+{ $charlatan_reward } $), même les tiens. Leur butin est rendu.
card-thief = Vole aussitôt les jetons d’un lieu autre que le Saloon. Tu les gardes à l’ouverture du Saloon, sauf si le Shérif l’arrête.
card-charlatan = Soutire aussitôt { $swindle } $ en pièces à tes adversaires, selon la répartition de ton choix. Tu gardes ce butin à l’ouverture du Saloon, sauf si le Shérif l’arrête.
card-waitress = À l’ouverture du Saloon, elle en offre les bouteilles à tes adversaires, selon la répartition de ton choix. Si le Joueur est en jeu, tu pioches ensuite à sa place et tu gardes le jeton.
card-gambler = Agit en dernier à l’ouverture du Saloon : il pioche un jeton au hasard chez un adversaire. Si la Serveuse est en jeu, c’est la personne qui la possède qui pioche et garde le jeton.
card-goat = Ne fait rien, et coûte quand même un chapeau.
card-location =
    À chaque manche, ce lieu reçoit { $token }{ $coins ->
        [0] { "" }
       *[other] { " " }et { $coins } $ en pièces
    }. Ce que personne ne prend s’accumule. Il sert dans les parties à { $seats } personnes.
card-token = Vaut { $value } $ en fin de partie. Ce jeton se garde face cachée.

tip-target = Qui a déjà donné dans cette manche a vu certaines de tes cartes.
tip-card = Fais passer une mauvaise carte pour une bonne, ou une bonne pour une mauvaise, afin qu’elle te revienne.
tip-claim = Dis la vérité de temps en temps, sinon personne ne croira tes mensonges.
tip-accept = Demande-toi pourquoi le Donneur se séparerait de cette carte.
tip-rob = Si le Hors-la-loi est en jeu, il abat d’abord le Shérif.
tip-swindle = Les pièces sont visibles, mais pas les jetons : la plus grosse fortune peut passer inaperçue.
tip-serve = Choisis qui a le plus de retard.
tip-gamble = Tu pioches à l’aveugle. Tout le monde a commencé avec une simple bouteille : vise qui a pris mieux depuis.

recap-bluff-accepted = Manche { $round } : { $dealer } a fait passer { FORM($card, "definite") } pour { FORM($claim, "definite") }, et { $target } a accepté.
recap-bluff-refused = Manche { $round } : { $dealer } a voulu faire passer { FORM($card, "definite") } pour { FORM($claim, "definite") }, et { $target } a refusé.

tally-bluffs-made = { $count } { $count ->
    [one] bluff tenté
   *[other] bluffs tentés
}
tally-bluffs-caught = { $count } { $count ->
    [one] bluff raté
   *[other] bluffs ratés
}
tally-bluffs-called = { $count } { $count ->
    [one] bluff déjoué
   *[other] bluffs déjoués
}
tally-goats-given = { $count } { $count ->
    [one] Chèvre refilée
   *[other] Chèvres refilées
}
tally-goats-taken = { $count } { $count ->
    [one] Chèvre acceptée
   *[other] Chèvres acceptées
}
tally-sheriffs-shot = { $count } { $count ->
    [one] Shérif abattu
   *[other] Shérifs abattus
}
