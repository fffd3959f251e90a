## Slash commands

option-league = Quelle ligue. Inutile dans le fil d’une ligue, ou s’il n’y en a qu’une
command-league = Créer, rejoindre et gérer des ligues
command-league-new = Créer une ligue dans ce salon. Tu n’as pas besoin d’y jouer
    .name = Son nom, en 40 caractères au plus
    .rounds = Le nombre de parties par personne, de 1 à 12. Par défaut, 3
    .pace = Le temps dont chacun dispose pour jouer. Par défaut, en différé
    .size = Le nombre de joueurs souhaité par table. Par défaut, 4
    .game_2 = Un deuxième jeu. Les rondes font tourner les jeux
    .game_3 = Un troisième jeu
    .game_4 = Un quatrième jeu
    .all_at_once = Lancer ou non toutes les rondes dès le début, ce qui raccourcit une ligue en différé
    .language = La langue de ses fils
command-league-join = T’inscrire à une ligue, ou y revenir
command-league-leave = Quitter une ligue, en abandonnant tes parties en cours
command-league-start = Lancer la première ronde. Les autres suivent toutes seules (organisation)
command-league-standings = Voir le classement d’une ligue
command-league-end = Clore une ligue maintenant, sur le classement actuel (organisation ou modération)
command-league-move = Déplacer une ligue dans ce salon (organisation ou modération)

## The poster

button-standings = Classement
button-my-tables = Mes tables
league-title = Ligue : { $league }
league-format = { $games }. { $rounds ->
    [one] Une ronde
   *[other] { $rounds } rondes
}, par tables de { $size } environ.
league-all-at-once = Toutes les rondes sont lancées dès le début.
league-organiser = Organisée par { $host }.
league-entrants = Inscriptions ({ $count }) :
league-how-to-start = Appuie sur **Rejoindre** pour jouer. À partir de { $least }, la personne qui organise peut appuyer sur **Lancer**.
league-dms = -# Rejoindre autorise Tinstar à te placer à chaque ronde et à t’écrire en MP. `/me` désactive les MP.

## The standings

league-under-way = Les parties sont en cours.
league-round = Ronde { $turn } sur { $rounds } : { $game }.
league-table = - Table { $table } : { $players }
league-tables = { $count } parties sont en cours.
league-held-limit = Les prochaines tables attendent : ce serveur ou ses joueurs ont atteint leur maximum de tables ouvertes.
league-held-channel = Aucune table ne sera lancée tant que Tinstar ne pourra pas écrire dans le salon de la ligue, à moins de la déplacer avec `/league move`.
league-ended-early = La ligue s’est terminée plus tôt que prévu.
league-champion = { $count ->
    [one] { $winners } remporte le titre !
   *[other] { $winners } se partagent le titre !
}
league-no-champion = Personne ne remporte le titre.
league-scoring = -# Chaque partie donne { $most } points à la première place, 0 à la dernière, et des paliers égaux entre les deux. Une ronde sans table en donne { $bye }. Départage : les victoires, puis la moyenne des points des adversaires.
standings-title = { $league } : le classement
standings-heading = Classement
standings-round = Ronde
standings-points = Points
standings-description = Le classement, avec les points de chacun par ronde. Le texte donne le même ordre et les mêmes totaux.
standings-line = **{ $place }.** { $player } : { $count } pts
standings-no-results = Aucune partie n’est encore terminée.
standings-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
standings-opposition = adversaires { $mean }
standings-left = abandon
standings-silent = en retrait

## Messages that are sent once

bulletin-league-started = { $league } : c’est parti. Tes parties t’arrivent par MP, et le classement est ici.
bulletin-league-won = { $league } : { $count ->
    [one] tu remportes le titre !
   *[other] vous vous partagez le titre !
}
bulletin-league-closed = { $league } : la ligue est close, sans vainqueur.
bulletin-league-silent = { $league } : l’ordinateur a dû finir ta partie, tu ne joues donc pas la suite. Appuie sur **Rejoindre** pour revenir à la prochaine ronde.
bulletin-league-busy = { $league } : tu manques une ronde, car tu as atteint ton maximum de tables ouvertes. `/games` en donne la liste.
bulletin-league-lost = { $league } : Tinstar ne peut plus écrire dans le salon de la ligue, et ne lance donc plus de tables. Rien n’est perdu. Utilise `/league move` dans un autre salon de ce serveur.

## Confirmations

done-league-joined = { $league } : ton inscription est enregistrée. { $stage ->
    [running] Tu joues à partir de la prochaine ronde.
   *[open] Ta première partie t’arrivera par MP au lancement.
}
done-league-left = { $league } : tu as quitté la ligue. { $stage ->
    [running] Tes parties en cours y sont abandonnées. Tu peux revenir avec `/league join`.
   *[open] Tu peux revenir avec `/league join`.
}
done-league-started = { $league } : la ligue a commencé. Tu n’as plus rien à faire. Si elle perd son salon, qui l’organise reçoit un message privé.
done-league-ended = { $league } : la ligue est close. Les parties en cours continuent, mais ne comptent plus pour elle.
done-league-moved = { $league } : la ligue déménage ici.

## Refusals

refuse-no-league = Il n’y a pas de ligue ici. `/league new` en crée une.
refuse-no-such-league = Aucune ligue de ce numéro n’est visible pour toi. Choisis-en une dans la liste qui s’affiche quand tu tapes.
refuse-which-league = Plusieurs ligues sont possibles : { $leagues }. Utilise la commande dans le fil de la ligue, ou remplis son option `league`.
refuse-not-organiser = C’est réservé à la personne qui organise, { $organiser }, et à la modération.
refuse-league-in-thread = Il faut à une ligue un salon textuel, où chaque table aura son fil. Utilise la commande dans un tel salon.
refuse-league-rounds = Une ligue compte de { $least } à { $most } rondes.
refuse-league-live-at-once = On ne peut pas jouer plusieurs parties en direct à la fois. Choisis le différé, ou retire `all_at_once`.
refuse-league-rounds-at-once = Chaque personne a droit à { $most } tables ouvertes : on ne peut pas lancer plus de rondes à la fois.
refuse-league-limit = Ce serveur a déjà { $most } ligues ouvertes, c’est le maximum. Il faut d’abord en terminer une.
refuse-league-joined = Tu fais déjà partie de cette ligue.
refuse-league-not-joined = Tu ne fais pas partie de cette ligue.
refuse-league-full = Cette ligue compte déjà { $most } inscriptions, c’est le maximum.
refuse-league-last-round = La dernière ronde de cette ligue est lancée : il est trop tard pour la rejoindre.
refuse-league-started = Cette ligue a déjà commencé.
refuse-league-too-few = Il faut au moins { $least } inscriptions. Attends que d’autres appuient sur **Rejoindre**.
refuse-league-no-room = Il faudrait { $needed } tables, et ce serveur ne peut plus en ouvrir que { $free } sur { $most }. Il faut d’abord en terminer ou en fermer.
refuse-league-over = Cette ligue est terminée. `/league standings` en montre le classement final.
