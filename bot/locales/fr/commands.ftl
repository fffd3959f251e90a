## Slash commands. Discord allows 100 characters for each description.

option-table = Quelle table. Inutile dans le fil d’une table, ou si tu n’en as qu’une
option-game = Quel jeu
command-table = Ouvrir, rejoindre et gérer des tables de jeu
command-table-new = Ouvrir une table et y inviter ce salon
    .pace = Le temps dont chacun dispose pour jouer
    .language = La langue du fil. Les écrans privés suivent la langue Discord de chacun
    .name = Un nom pour la table, en 40 caractères au plus
    .invite = Les personnes à inviter : tape @ et choisis-les une à une
    .start_time = Quand elle commence : 20h30, samedi 20h, dans 2 heures… /me règle ton fuseau horaire
    .players = Le nombre de places. Par défaut, le maximum du jeu
    .when_full = Ce qui se passe quand la dernière place est prise
    .play = Prendre ou non une place toi-même. Tu restes l’hôte dans les deux cas
command-table-join = Rejoindre une table, ou reprendre ta place à l’ordinateur
command-table-leave = Quitter une salle d’attente, ou laisser ta place à l’ordinateur
command-table-start = Distribuer et lancer la partie (hôte)
command-table-list = Voir les tables ouvertes sur ce serveur
command-table-status = Voir où en est une table
command-table-end = Fermer une table (hôte ou modération). Si tu y joues une partie classée, tu la perds
command-table-pause = Mettre en pause la partie et ses chronos (hôte ou modération)
command-table-resume = Reprendre une partie en pause
command-table-move = Déplacer une table dans ce fil, ou dans un nouveau fil de ce salon
command-table-vote = Voter sur le sort d’une personne qui ne répond plus
command-hand = Afficher ta main et tes choix, rien que pour toi
command-play = Jouer un coup, ou voir tes choix
    .move = Tape quelques lettres, puis choisis un coup dans la liste
command-undo = Annuler ton dernier choix, si personne n’a joué ni rien appris depuis
command-orders = Préparer des plans et des consignes, pour que la partie n’ait pas à t’attendre
command-history = Relire la partie telle que tu l’as vue
command-note = Prendre une note privée sur une table, ou relire tes notes
    .text = Ce que tu veux noter. Laisse vide pour relire tes notes
command-help = Comment lancer une partie et y jouer
command-games = Voir tes tables, en commençant par celles qui t’attendent
command-me = Régler ton fuseau horaire, tes heures calmes, notifications, absences et astuces
    .time_zone = Tape le nom anglais de la grande ville la plus proche (Paris, Brussels…)
    .quiet_hours = Les heures sans notification, par exemple 22-8. Tape off pour les supprimer
    .notify = Comment te prévenir que c’est à toi de jouer
    .days_away = Nombre de jours où ton chrono s’arrête dans les parties en différé. 0 signale ton retour
    .tips = Expliquer ou non chaque type de décision la première fois
    .text_only = Tout avoir en texte, sans images, pour un lecteur d’écran ou une connexion lente
command-rules = Lire les règles, ou chercher un point précis
    .topic = Commence à taper ce que tu veux savoir
command-card = Chercher une carte, un personnage, un objet ou un lieu
    .name = Commence à taper son nom, en français, en anglais ou en italien
command-stats = Voir les parties, les victoires et les cotes de quelqu’un sur ce serveur
    .player = De qui. Laisse vide pour voir les tiennes
command-leaderboard = Publier le classement de ce serveur pour un jeu
command-setup = Choisir où l’on joue, dans quelle langue, et qui peut ouvrir des tables
command-privacy = Voir, exporter ou supprimer ce que Tinstar conserve sur toi
notify-dm = Par MP
notify-mention = Par une mention dans le fil, sans MP

## Confirmations

done = C’est fait : { $table }.
done-joined = { $table } : tu as ta place. { $stage ->
    [game] Utilise `/hand` pour voir où tu en es.
   *[lobby] Tu recevras ta main par MP au début de la partie.
}
done-left = { $stage ->
    [game] { $table } : l’ordinateur joue maintenant à ta place. Reprends-la avec `/table join` avant la fin, sinon tu auras la dernière place.
   *[lobby] { $table } : tu as quitté la table.
}
done-started = { $table } : la partie a commencé.
done-ended = { $table } : la table est fermée.
done-paused = { $table } : la partie est en pause. Toute personne à la table peut la reprendre avec `/table resume`.
done-resumed = { $table } : la partie reprend.
done-moved = { $table } : la partie déménage ici.
done-voted = Ton vote est enregistré.
done-exported = Voici ce que Tinstar conserve sur toi. Les coups d’une partie n’y figurent qu’une fois celle-ci terminée.
done-erased = Tes données sont supprimées. Si tu rejoins une table, de nouvelles seront enregistrées.
done-rematch = La revanche se joue ici : [{ $table }]({ $link }).

## /help

help-title = Tinstar arbitre des jeux de société du Far West. Pas besoin de connaître les règles : à chaque choix, il te dit ce que tu peux faire.
help-start =
    `/table new` ouvre une salle d’attente. Tes amis appuient sur **Rejoindre**, ou tu ajoutes des ordinateurs. Puis l’hôte appuie sur **Lancer**.
    .title = Lancer une partie
help-game = - **{ $title }** (de { $least } à { $most } joueurs). { $pitch }
help-play =
    Chaque partie est racontée dans son propre fil. Ta main et tes choix t’arrivent par MP.
    Le bouton **Ma main**, `/hand` et `/play` affichent le même écran dans le salon, rien que pour toi : tu peux donc jouer avec tes MP fermés.
    Le bouton **Retour** et `/undo` annulent un choix, tant que personne d’autre n’a joué et qu’aucun secret n’a été vu.
    .title = Jouer
help-learn =
    Le bouton **Règles** explique le choix en cours. `/rules` et `/card` te renseignent sur tout le reste.
    `/stats` et `/leaderboard` donnent les résultats. `/privacy` affiche, exporte ou supprime tes données.
    .title = Se renseigner
help-slow =
    `/games` liste tes tables. `/history` te montre ce que tu as manqué, et `/note` garde tes notes privées.
    `/me` règle tes heures calmes et tes absences. `/orders` répond pour toi aux questions de routine.
    `/table leave` laisse ta place à l’ordinateur, et `/table join` te la rend.
    .title = Sur plusieurs jours
help-host =
    `/table list` et `/table status` montrent ce qui se passe. `/table vote` sert quand quelqu’un ne répond plus.
    L’hôte et la modération disposent de `/table pause`, `/table move` et `/table end`. Les responsables du serveur ont `/setup`.
    .title = Gérer une table
