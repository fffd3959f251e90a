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

tip-target = Quiconque a déjà été Donneur dans cette manche a vu une partie de tes cartes, et sera plus difficile à duper.
tip-card = Fais passer une mauvaise carte pour une bonne, afin qu’on te la prenne. Tant que tu as un chapeau, tente aussi l’inverse : une bonne carte refusée est à toi.
tip-claim = Dis la vérité de temps en temps, sinon personne ne croira tes mensonges.
tip-accept = Demande-toi pourquoi le Donneur se séparerait de cette carte.
tip-rob = Le Shérif te fait rendre ton butin, sauf si le Hors-la-loi l’abat d’abord.
tip-swindle = Les pièces sont visibles, mais pas les jetons : la plus grosse fortune peut passer inaperçue.
tip-serve = Chaque bouteille augmente le score d’un adversaire : offre-les à qui a le plus de retard.
tip-gamble = Pioche chez la personne qui a les meilleurs jetons et le moins de bouteilles.

recap-bluff-accepted = Manche { $round } : { $dealer } a fait passer { FORM($card, "definite") } pour { FORM($claim, "definite") }, et { $target } a accepté.
recap-bluff-refused = Manche { $round } : { $dealer } a voulu faire passer { FORM($card, "definite") } pour { FORM($claim, "definite") }, et { $target } a refusé.
