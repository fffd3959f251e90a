## Time limits

limits = Régler les délais
    .detail = pour un coup, et pour une réaction
limits-help = Une réaction est une question qu’on peut te poser pendant le tour de quelqu’un d’autre. Si son délai expire, la réponse par défaut s’applique.
limit-move = Un coup : { $time }
limit-reaction = Une réaction : { $time }
button-more-time = +2 min
announce-more-time = { $player } demande plus de temps : deux minutes sont ajoutées.
refuse-no-time-left = Tu as déjà demandé du temps { $most } fois dans cette partie, c’est le maximum. Quelqu’un d’autre peut le faire, ou l’hôte peut utiliser `/table pause`.
refuse-no-clock-running = Aucun chrono ne tourne : rien n’a été ajouté.
refuse-time-just-added = Du temps vient d’être ajouté : ta demande n’a pas été décomptée.

## How long a game takes

length-days = Compte environ { $count ->
    [one] un jour
   *[other] { $count } jours
}, si tout le monde passe deux fois par jour.
length-days-range = Compte environ { $least } à { $most } jours, selon le nombre de joueurs.
length-minutes = Compte environ { $count } minutes.
length-minutes-range = Compte environ { $least } à { $most } minutes, selon le nombre de joueurs.
length-alone = En solo contre l’ordinateur, la partie peut se jouer d’une traite.
length-other-options = { $length } Cela vaut pour les options habituelles.

## One visit for all of a player's tables

button-next-table = Table suivante
refuse-no-next-table = Aucune autre table ne t’attend.
