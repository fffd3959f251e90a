## Looking up a card

kind-job = métier
kind-trait = caractère
kind-strategy = carte Stratégie
kind-leader = chef de bande
kind-zone = site
kind-slot = emplacement
card-job =
    { $rules }
    Le métier est la moitié d’un truand qui dit ce qu’il fait. Son caractère dit quand. { $colour ->
        [green] Celui-ci arrive en début de partie.
        [purple] Celui-ci arrive en milieu de partie.
       *[black] Celui-ci arrive en fin de partie.
    }{ $holes ->
        [0] {""}
       *[other] {" "}Il réduit de { $holes } $ le coût du caractère.
    }
card-trait =
    { $rules }
    Le caractère est la moitié d’un truand qui dit quand il agit. Son métier dit ce qu’il fait. Celui-ci coûte { $cost } $, moins l’éventuelle réduction du métier. { $level ->
        [1] Il arrive en début de partie.
       *[2] Il arrive en fin de partie.
    }
card-strategy =
    { $rules }
    { $leader } peut la choisir dans une partie avec cartes Stratégie. Elle sert une fois par tour, le tien ou celui d’un autre, et ce n’est pas un truand.
card-leader = Tous les chefs de bande se jouent de la même façon, sauf dans une partie avec cartes Stratégie. Celui-ci choisit alors entre { $cards }.
card-zone = Ses six coffres valent { $values }. Cinq sont là, à inspecter et à voler, et le dernier est mis de côté sans que personne le voie.
card-slot =
    { $rules }
    Joue ici n’importe quelle carte, une fois par jour. Elle déclenche aussi tes truands qui agissent sur l’emplacement { $slot }.
    .name = Emplacement { $slot }

## The recap

recap-got-away = Jour { $day } : { $player } a fait passer son { $card } pour un { $slot }, ni vu ni connu.
recap-caught = Jour { $day } : { $player } a voulu faire passer son { $card } pour un { $slot }, un bluff démasqué par { $accusers }.
recap-false-mark = Jour { $day } : { $liar } a marqué le coffre { $safe } d’un { $number }, en sachant qu’il valait { $value }.
recap-lured = Jour { $day } : { $player } a cru au { $number } posé par { $liar } et a volé le coffre { $safe }, qui valait { $value }.

## One line of advice for each kind of decision

tip-strategy = Prends celle que tu te vois utiliser souvent. Pour une première partie, les deux se valent.
tip-play = Un emplacement agit quelle que soit la carte posée. Inspecte un coffre, puis voles-en un chaque jour, quitte à bluffer.
tip-use = Les actions sont facultatives, mais la plupart valent le coup. Prends l’argent et inspecte avant de voler.
tip-again = La seconde utilisation a le même prix que la première.
tip-hire = Un truand reste avec toi et agit chaque fois que son moment vient. Au début, recrute ceux qui agissent souvent.
tip-place = Place un truand qui agit après un voisin à côté de celui que tu utilises le plus.
tip-rearrange = La disposition ne compte que pour les truands qui agissent après un voisin.
tip-office = En général, on prend l’argent. Paie une caution si tu n’as plus d’homme de main libre et qu’il y a des bluffs à démasquer.
tip-bail = L’homme de main d’un adversaire peut aussi te soupçonner : ne le libère que dans le cadre d’un marché.
tip-first = Jouer en premier donne le premier choix parmi les coffres. Jouer en dernier fait gagner en cas d’égalité de techno et d’argent.
tip-order = Passe en premier si tu risques de vouloir le même coffre ou le même truand que quelqu’un d’autre.
tip-scout = Les petits chiffres sont les six valeurs d’un site, dont une hors jeu. Inspecte là où elles diffèrent le plus.
tip-number = Dis la vérité sur un coffre que tu comptes voler. Un gros chiffre sur un mauvais coffre peut y attirer quelqu’un.
tip-move-mark = Déplace un jeton faux, ou un jeton posé sur un coffre que tu n’auras jamais.
tip-look = Tu pourras revenir chercher un bon coffre plus tard, et aucun jeton ne dit aux autres ce que tu as vu.
tip-mark = Chaque jeton égal à la valeur d’un coffre rapporte 1 techno à qui le détient à la fin.
tip-erase = Ôter un jeton exact du coffre d’un adversaire lui coûte 1 techno.
tip-spend-mark = Reprends un jeton faux, ou posé sur un coffre que tu n’auras jamais.
tip-flip = Rends exact un jeton de ton coffre, ou fausse celui d’un coffre adverse.
tip-rebrand = Cherche un jeton égal à la valeur d’un de tes coffres. Son propriétaire verra dedans.
tip-onto = Choisis le coffre dont la valeur est celle du jeton.
tip-assay = Un jeton sur un coffre que son auteur a laissé là est souvent un mensonge.
tip-steal = N’importe quel coffre vaut mieux que rien, et tu pourras le remplacer plus tard. Le jeton d’un adversaire peut mentir.
tip-mark-steal = Choisis un coffre que tu as déjà vu : ton jeton sera exact à coup sûr.
tip-abandon = Garde le plus de techno possible : la valeur de chaque coffre, plus 1 par jeton exact.
tip-suspect = Une carte différente de son emplacement est un bluff. Chacun tient quatre de ses sept cartes : un 5 l’est souvent.
tip-warning = Si c’est ton dernier homme de main libre, il risque moins sur la carte : il échappe à la prison si c’est un bluff.
tip-last-call = Le dernier jour, un homme de main en prison ne te coûte presque rien : soupçonne sans hésiter.
tip-accuse = Cherche une valeur que la même personne a déjà annoncée hier.
tip-plant = Pose ton propre homme de main sur un bluff probable, et celui d’un adversaire sur une carte qui semble vraie.
tip-brainwash = Libérer ton propre homme de main est le choix le plus sûr.
tip-recall = Reprends-le si tu crois maintenant que la carte est vraie : il irait en prison à la fin de la journée.
tip-burn = Brûler les hommes de main posés sur ton propre bluff sauve ta réputation.
tip-jail = Un adversaire sans homme de main libre ne peut pas soupçonner tes bluffs.
tip-dilemma = La réputation compte dans le score final, alors qu’un homme de main peut sortir sous caution.
tip-peek = Regarde une carte que tu peux encore soupçonner. Une autre t’apprend seulement ce que son propriétaire n’a plus en main.
tip-read = Jusqu’à la fin de la journée, tu sauras lesquelles de ses annonces ne peuvent pas être vraies.
tip-foresee = La carte du dessus d’un paquet est la première que son propriétaire piochera demain.
tip-shuffle = Mélanger remet les anciennes cartes dans le lot : sa prochaine main sera plus dure à deviner.
tip-switch = Reprends un bluff soupçonné si tu as la vraie carte en main : les hommes de main posés dessus iront en prison.
tip-replace = La carte qui correspond à l’emplacement ne craint aucun soupçon.
tip-testify = Choisis une carte vraie. Un bluff ne rapporte rien.
tip-foretell = Choisis la carte sur laquelle tu as le moins de doutes.
tip-call = La plupart des annonces sont vraies le premier jour, et moins ensuite.
tip-flaunt = Révéler ce bluff ne coûte pas de réputation. Une carte vraie ne vole rien.
tip-judge = Une de tes cartes vraies gagne à coup sûr, et emprisonne aussitôt ses accusateurs.
tip-lure = Détourne-les d’un bluff. Laisse-les sur une carte vraie.
tip-decoy = Choisis une carte vraie.
tip-pardon = La réputation rapporte, mais un homme libéré peut démasquer ton prochain bluff.
tip-upstage = Choisis qui est en tête.
tip-rob = Tu ne peux pas prendre à quelqu’un plus qu’il n’a.
tip-rob-half = C’est l’adversaire le plus riche qui rapporte le plus.
tip-smear = Choisis la personne en tête. La table indique ce que vaut la réputation de chacun.
tip-evict = Le plus cher rapporte le plus, et personne ne pourra plus le recruter au Saloon.
tip-sell = Défausse celui que tu utilises le moins. Sa techno part avec lui.
tip-swap-jobs = Donne le métier le plus fort à ton caractère qui se déclenche le mieux.
tip-swap-traits = Donne à ton meilleur métier un caractère qui agit souvent. Celui qui agit « lors du recrutement » ne se déclenchera jamais dans ta bande.
tip-swap-own-job = Si tu prends le meilleur métier d’un adversaire, il se retrouve avec celui-ci.
tip-hire-saloon = C’est un recrutement en plus : tu recrutes ou vas voir le shérif comme d’habitude.
tip-hire-discard = C’est un recrutement en plus : tu recrutes ou vas voir le shérif comme d’habitude.
tip-use-gang = Son timing ne compte pas, mais tu paies quand même le prix de son action.
tip-use-rival = Il agit pour toi et reste chez son chef. Tu paies le prix de son action.
tip-hire-rival = Un truand emporte sa techno : son chef perd autant que tu gagnes.
tip-use-saloon = Pas besoin de le recruter, mais tu paies quand même le prix de son action, s’il y en a un.
kind-scoundrel = truand
card-scoundrel = { $rules }
    Coûte { $cost } ${ tech }.
tally-bluffs-unpunished = { $count } { $count ->
    [one] bluff impuni
   *[other] bluffs impunis
}
tally-bluffs-caught = { $count } { $count ->
    [one] bluff raté
   *[other] bluffs ratés
}
tally-bluffs-called = { $count } { $count ->
    [one] bluff adverse démasqué
   *[other] bluffs adverses démasqués
}
tally-safes-stolen = { $count } { $count ->
    [one] coffre volé
   *[other] coffres volés
}
tally-scoundrels-hired = { $count } { $count ->
    [one] truand recruté
   *[other] truands recrutés
}
tip-showing = Seule une carte vraie lui rapporte de la réputation : celle-ci l’est sans doute.
