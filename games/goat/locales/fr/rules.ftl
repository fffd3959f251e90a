rules-goal =
    Aie la plus grosse fortune après 3 manches (4 à deux). Une pièce vaut 1 $. Les jetons se gardent face cachée, et voici leur valeur : { $values }.
    Tu commences avec { $starting_coins } $ en pièces et une bouteille. Les égalités se départagent aux pièces, puis au nombre de jetons. Sinon, la victoire est partagée.
    .title = Le but
rules-offer =
    Tu as 2 chapeaux par manche (3 à deux), et chaque personnage obtenu t’en coûte un.
    Le Donneur a { $hand } cartes en main. Il en propose une, face cachée, à quelqu’un qui a encore un chapeau, et annonce ce que c’est. Il doit nommer une carte de sa main, mais rien ne l’oblige à nommer la bonne.
    Si tu **acceptes**, la carte est à toi. Si tu **refuses**, elle revient au Donneur. Les autres cartes passent ensuite à la prochaine personne qui a un chapeau : elle en pioche une et devient le Donneur.
    .title = Une offre
rules-last =
    Quand une seule personne a encore des chapeaux, les autres lui font une offre à tour de rôle, avec toute la pioche en main. Une carte refusée est défaussée. Dès qu’il reste autant de cartes que de chapeaux, elle ne peut plus refuser. C’est elle qui donne en premier à la manche suivante.
    .title = La dernière personne active
rules-town =
    À chaque manche, chaque lieu reçoit un jeton et, sauf le Saloon, des pièces. Ce que personne ne prend s’accumule. Deux cartes sont écartées pour la manche : l’une face visible, qui n’est jamais la Chèvre, et l’autre face cachée.
    Le **Vendeur**, le **Banquier**, la **Fermière** et le **Mineur** prennent aussitôt les jetons de leur lieu. Le **Gamin**, la **Veuve**, le **Cowboy** et le **Prospecteur** en prennent les pièces. La **Chèvre** ne fait rien.
    .title = La ville
rules-saloon =
    Une fois tous les chapeaux utilisés, ces personnages agissent dans l’ordre, que cela t’arrange ou non.
    1. Le **Hors-la-loi** abat le Shérif, même le tien, pour { $outlaw_bounty } $.
    2. Le **Shérif** gagne { $sheriff_wage } $, et arrête le Voleur (+{ $thief_reward } $) et le Charlatan (+{ $charlatan_reward } $). Leur butin est rendu.
    3. Le **Voleur** garde les jetons qu’il a volés dans un lieu en entrant en jeu.
    4. Le **Charlatan** garde la somme de { $swindle } $ qu’il a soutirée aux adversaires en entrant en jeu.
    5. La **Serveuse** offre les bouteilles du Saloon à tes adversaires. Si le Joueur est en jeu, tu pioches ensuite à sa place.
    6. Le **Joueur** pioche un jeton au hasard chez un adversaire.
    .title = Le Saloon
rules-ours =
    Notre exemplaire du livret de règles n’a pas d’images. Le nombre de pièces que reçoit un lieu vient de nous, et la valeur des jetons est déduite des indices du livret. Le premier Donneur est tiré au sort, et la réserve de pièces est inépuisable.
    .title = Ce qui vient de nous
