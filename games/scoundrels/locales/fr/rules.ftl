rules-goal =
    Un voyageur venu du futur a semé en ville des coffres pleins de gadgets. Pour gagner, il faut avoir le plus de points de technologie, la **techno**, à la fin du dernier jour. Tu joues quatre tours par jour.
    Tu comptes tes coffres volés, 1 point par jeton qui indique leur vraie valeur, la techno de tes truands et ta réputation : de { $lowest } à { $highest }, elle vaut { $track }.
    En cas d’égalité, l’argent départage, puis le fait d’avoir joué en dernier.
    .title = Le but
rules-turn =
    Tu commences avec { $starting_money } $. Ton paquet contient 0, A, 2, 3, 4, 5 et 6, et chaque jour tu as quatre de ces cartes en main.
    {"**"}1. Joue une carte** face cachée sur un emplacement vide. Si elle n’y correspond pas, c’est un bluff. Le 0 ne correspond à aucun.
    {"**"}2. Utilise l’action de l’emplacement** et tes truands qui portent ce numéro, dans l’ordre que tu veux. Rien n’est obligatoire.
    { $slots }
    {"**"}3. Recrute un truand, ou va voir le shérif.** Cette visite défausse le plus ancien truand du Saloon. Ensuite, au choix : tu gagnes { $information } $ ; tu libères un ou deux hommes de main, à { $bail } $ de caution chacun ; ou, le dernier jour, tu paies { $bribe } $ pour voler un coffre.
    .title = Ton tour
rules-suspicion =
    Tu as trois hommes de main, dont un commence en prison. À tout moment du tour d’un adversaire, **Soupçonner** envoie un de tes hommes libres sur la carte qu’il a jouée.
    À la fin de la journée, on retourne les cartes soupçonnées. Un bluff coûte 1 en réputation à son auteur, et chaque accusateur gagne 1 et récupère son homme de main. Si la carte était vraie, les hommes de main vont en prison. Les autres cartes restent secrètes jusqu’à la fin de la partie.
    Les cartes du jour vont ensuite **sous** leur paquet : les trois que tu n’as pas piochées arrivent donc en premier. Qui annonce la même valeur deux jours de suite ment souvent.
    La personne qui a la meilleure réputation choisit qui commence le lendemain. En cas d’égalité, l’ordre reste le même.
    .title = Les soupçons
rules-safes =
    Chaque site abrite cinq de ses six coffres. Le sixième est mis de côté, inutilisé. { $zones }.
    Pour **inspecter** un coffre, jettes-y un coup d’œil, puis marque-le d’un de tes { $marks } jetons, avec la valeur que tu veux parmi celles qui te restent. Si tu n’as plus de jeton, tu peux en déplacer un, sauf depuis le coffre d’un adversaire.
    Pour **voler** un coffre, prends-le sur un site, avec ses jetons. Personne ne peut te le reprendre. Tu peux garder un coffre le jour 1, deux le jour 2 et trois le jour 3. Au-delà, tu regardes dans le nouveau, puis tu abandonnes celui que tu veux.
    .title = Les coffres
rules-scoundrels =
    Un truand, c’est un **caractère**, qui dit quand il agit, et un **métier**, qui dit ce qu’il fait. Chacun sert une fois par tour, le tien ou celui d’un autre, et une fois à la fin de la journée. Si tu l’utilises, tu paies tout le prix de son action et tu en fais le plus possible.
    Ta bande a cinq cases : trois en haut, deux en bas. Quand tu recrutes, tu peux la réorganiser. Si elle est complète, tu défausses quelqu’un. Un truand qui agit « lors du recrutement » n’occupe aucune case, et il est aussitôt défaussé.
    Quand un truand en utilise un autre, on ignore le timing, le bonus et la seconde utilisation de ce dernier, mais pas le prix de son action. À la fin de la journée, aucune action ne peut toucher une carte jouée ni les hommes de main posés dessus.
    .title = Les truands
rules-options =
    {"**"}Trois jours**, c’est la partie longue. Avec les **cartes Stratégie**, chaque chef de bande choisit en secret un pouvoir parmi deux, qui sert une fois par tour, le sien ou celui d’un autre.
    Les **soupçons tardifs** sont notre règle maison pour les parties lentes. Aucun tour n’attend personne, et tu peux soupçonner une carte jusqu’au premier coup de ton tour suivant. Pour les dernières cartes de la journée, tu as jusqu’à ce que tu passes.
    .title = Les options
rules-ours =
    Nos exemplaires du livret de règles ne montrent presque aucune carte. Dans les listes qui suivent, une carte marquée † est { source-reconstructed }, et une carte marquée ‡ est { source-original }. Tous les coûts, et l’ordre d’arrivée des cartes, sont de nous.
    Les valeurs des Entrepôts et du Laboratoire, ce que vaut la réputation, la répartition des jetons et la disposition d’une bande le sont aussi. La somme de l’emplacement 4 vient d’une critique publiée.
    .title = Ce qui vient de nous

rules-slot = - Emplacement { $slot } : { $rules }
rules-zone = { $zone } : { $values }
rules-timing = { $timing }.
rules-tech = Vaut { $tech } techno.
rules-card = **{ $name }**{ $source ->
    [reconstructed] †
    [original] ‡
   *[rulebook] {""}
} : { $rules }
rules-jobs-green = Métiers de début de partie
rules-jobs-purple = Métiers de milieu de partie
rules-jobs-black = Métiers de fin de partie
rules-traits-1 = Caractères de début de partie
rules-traits-2 = Caractères de fin de partie
rules-strategies = Cartes Stratégie
leader-cards = Cartes Stratégie, si elles sont en jeu : { $cards }
