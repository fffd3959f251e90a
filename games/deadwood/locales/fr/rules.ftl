rules-die = **{ $gun }** : { $faces }
rules-safe = { $count ->
    [one] **{ $safe }**
   *[other] **{ $safe }** (×{ $count })
} : { $effect }.

rules-goal =
    Tu fais équipe avec les autres occupants de ton auberge. À la fin, l’équipe dont les coffres renferment le plus d’**or** va en Confrontation, où ses membres s’entretuent. La dernière personne debout gagne.
    Il te faut donc l’or de ton équipe pour y arriver, et de meilleures **armes** que tes complices pour survivre.
    Tu commences avec deux coffres face cachée, et tu en passes un à la personne suivante. Tu as 4 tours (3 pour 8 ou 9 joueurs). Raconte ce que tu veux sur tes coffres et tes cartes : tu as le droit de mentir.
    .title = Le but
rules-turn =
    Chaque carte est à la fois une arme et un objet. À ton tour, joue une carte, pour l’un ou pour l’autre.
    {""}**Vol :** vise le coffre de quelqu’un. Cette personne le défend obligatoirement avec une arme de sa main, et vous lancez vos dés. Fais mieux, et le coffre est à toi.
    {""}**Duel :** vise plutôt une personne. Fais mieux, et vous échangez vos places. Si elle est de ton équipe, tu l’envoies dans une autre auberge où il reste de la place.
    Les égalités se relancent. Qui a joué une carte en pioche une nouvelle.
    {""}**Hold-up :** après chaque manche sauf la dernière, un coffre est révélé. Tout le monde joue une arme en même temps, et le meilleur jet l’emporte.
    .title = Ton tour
rules-items =
    {""}**Cheval :** pars dans une auberge où il reste de la place. Chacune a 2 places (3 pour 6 à 8 joueurs, et 4 pour 9).
    {""}**Duster :** pioche 4 cartes, puis défausses-en 3.
    {""}**Stetson :** regarde dans deux coffres. Tout le monde voit lesquels.
    {""}**Holster :** il ne se joue pas à ton tour. Quand deux autres personnes se battent, prête-le à l’une d’elles, et le dé de son arme s’ajoute à son jet. Qui s’en voit proposer doit en utiliser un, et un seul. Il ne sert ni dans les hold-up ni en Confrontation.
    .title = Les objets
rules-safes =
    { $safes }
    Tu mélanges tes coffres quand tu en gagnes un, et à aucun autre moment. Si tu en gagnes un quatrième, tu en donnes un à qui en a le moins, et cette personne ne mélange pas. Cette limite prend fin avec la dernière manche.
    Ta main comprend un carnet, qui suit chaque coffre que tu as vu aussi loin que tu le pourrais à une vraie table.
    .title = Les coffres
rules-end =
    Après la dernière manche, on appelle les insignes dans l’ordre : étain, fer, cuivre, argent, or. Qui détient l’insigne appelé joue un tour de plus.
    Puis on ouvre tous les coffres, et l’auberge qui a le plus d’or se qualifie. À égalité, c’est la moins peuplée, puis toutes celles qui restent à égalité. Si personne d’autre que toi ne se qualifie, tu gagnes.
    Pendant la **Confrontation**, tout le monde joue une arme en même temps, et en lance le dé avec ceux de toutes ses armes de Confrontation. Le jet le plus bas coûte une vie, et tu en as deux. Tu ne pioches plus, mais tu récupères ta main quand elle est épuisée.
    .title = Les insignes et la Confrontation
rules-guns =
    Chaque arme a son propre dé, dont voici les faces :
    { $dice }
    .title = Les armes
rules-two =
    L’**Étranger** loge en ville, comme vous deux, et vous lui donnez un coffre par personne. Il ne joue pas de tour, ne participe pas aux hold-up, et ses insignes ne comptent pas. Quand tu l’attaques, ton adversaire le défend avec ses propres cartes.
    Le **Holster** se joue à ton tour, sur n’importe quel coffre. Il ajoute son dé à la prochaine défense de ce coffre, qui d’ici là n’est jamais mélangé.
    Si tu arrives en Confrontation avec l’Étranger, ton adversaire le joue, avec ses propres cartes et les armes de Confrontation de l’Étranger, et gagne s’il gagne. S’il y arrive seul, vous perdez ensemble. Si ton adversaire et toi y arrivez, il se retire.
    .title = À deux
rules-options =
    {""}**Peace and Love :** si les finalistes n’ont aucune arme de Confrontation en état de marche, la victoire est commune.
    {""}**On partage** (de 6 à 9 joueurs) : si chaque finaliste a au moins 1 Or, la victoire est commune.
    {""}**Édition publiée** (elle ne change que les parties à 2 ou 3) : il y a deux auberges et 8 tours par personne, avec un hold-up après les manches 2, 4 et 6. Le Stetson ne montre qu’un coffre. Le Holster se joue à ton tour, sur un coffre, ou sur n’importe qui pour son prochain duel. L’Étranger commence dans l’auberge de la personne qui joue en premier, et nul n’a vu ses coffres.
    {""}**Holsters anticipés** (notre règle maison, pour les tables lentes) : un combat n’attend aucun témoin. Tu peux proposer un Holster, à découvert, de l’attaque jusqu’à ce que la défense joue son arme, ou le prévoir à l’avance. Chaque camp utilise le meilleur qu’on lui propose.
    .title = Les options
rules-mystery =
    Cette option mêle cinq coffres de plus aux autres. Ceux de l’Étranger sont sans effet.
    { $mysteries }
    Le Magot, le Poignard et les Explosifs sont appelés après les insignes, dans cet ordre. Le Jeu de poker te fait lancer un dé Colt à chacun de tes jets en Confrontation : sur 2 ou 3, un second jet de l’arme que tu as jouée s’ajoute, et sur 0 ou 1, il se soustrait.
    .title = Les coffres mystère
rules-ours =
    Notre exemplaire du livret de règles ne détaille pas le matériel. Les dés sont déduits des probabilités parues avec une édition plus récente, et les coffres mystère comme les règles de l’édition publiée viennent de descriptions de celle-ci.
    Inventés par Tinstar : l’association des armes et des objets sur les cartes, les quantités d’or, la répartition des armes de Confrontation, le moment des hold-up de l’édition publiée, et l’option Holsters anticipés.
    Nos arbitrages : tous les témoins d’un combat décident de leur Holster en même temps (ceux qui ont passé peuvent encore aider la défense si l’attaque en reçoit un), les insignes sont appelés automatiquement, seuls les ex æquo relancent, une auberge vide ne se qualifie jamais, et le sort désigne qui commence.
    .title = Ce qui vient de nous
