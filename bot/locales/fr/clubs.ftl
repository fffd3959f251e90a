## Slash commands

command-table-find = Entrer dans la file du serveur, et jouer dès qu’assez de monde veut le même jeu
    .pace = Le temps dont chacun dispose pour jouer
command-table-concede = Abandonner une partie pour de bon. Tu prends la dernière place, et les autres continuent
command-table-call-off = Proposer d’annuler une partie, sans la classer. Il faut l’accord de tout le monde
command-table-remove = Retirer une personne d’une table, pour de bon (modération)
    .player = Qui
command-archive = Voir les parties terminées, et en revoir une
    .mine = N’afficher que les tiennes, ou non
command-replay = Revoir tour par tour une partie terminée, tous secrets dévoilés
when-full-tell = Table complète : prévenir l’hôte
when-full-start = Table complète : lancer la partie

## The lobby

button-invite = Inviter
button-agree = D’accord
menu-ask-in = Qui inviter
menu-call-role = Un rôle à mentionner quand une table cherche du monde
ask-in-title = { $table } : les personnes choisies sont mentionnées dans le salon, et rejoignent la table d’un geste.
lobby-host = L’hôte, { $host }, ne joue pas.
lobby-starts-at = Début : { $date } ({ $when }).
lobby-starts-full = La partie commence dès que la table est complète.
start-in-utc = Cette heure a été lue en UTC, ce qui donne pour toi { $date }. Si c’est faux, utilise `/table end` et rouvre la table avec une heure comme « 20h30 Paris », ou après avoir réglé ton fuseau avec `/me`.
setup-call-role = Qui est mentionné quand une table cherche du monde : { $role }
setup-nobody = personne
setup-role-silent = **Personne ne sera prévenu** : dans les réglages de ce rôle, autorise tout le monde à le mentionner.
time-words =
    .fillers = à, le, ce, prochain, et, vers
    .within = dans
    .today = aujourd’hui
    .evening = soir
    .noon = midi
    .places = à, heure, de
    .tomorrow = demain
    .days = j, jour, jours
    .hours = h, heure, heures
    .minutes = mn, min, minute, minutes

## Messages that are sent once

bulletin-invited = Une invitation de { $host } : { $table }.
bulletin-wanted = { $table } : on cherche du monde.
bulletin-full = { $table } : la table est complète, il ne te reste qu’à lancer la partie.
bulletin-late = { $table } : la partie n’a pas pu commencer à l’heure. La salle d’attente reste ouverte, et dit ce qui manque.
bulletin-closed = { $table } : la table a fermé sans partie. `/table find` t’en trouve une autre.
bulletin-found = Ta table est prête : { $table }.
bulletin-would-end = { $table } : quelqu’un propose d’annuler la partie. Si tout le monde est d’accord, elle s’arrête sans vainqueur.

## The queue

bulletin-queue = Quelqu’un attend une partie : { $games }.
bulletin-queue-lapsed = Ta place dans la file pour { $games } a expiré sans qu’une table se forme. Reprends-en une avec `/table find` sur le serveur.
button-queue = Me trouver une table
button-queue-change = Modifier
button-queue-leave = Quitter la file
menu-queue-games = Les jeux qui te tentent
menu-queue-paces = Les rythmes qui te vont
menu-queue-least = La plus petite table
queue-title = Coche ce qui te tente.{ $count ->
    [0] {""}
    [one] {" "}Une personne attend.
   *[other] {" "}{ $count } personnes attendent.
}
queue-others = { $count } en attente
queue-least = Au moins { $least } joueurs
queue-terms = La partie commence dès qu’il y a assez de monde, et t’arrive par MP. Ta place expire après { $hours } heure pour le direct, et { $days } jours pour le reste.
queue-waiting = Tu es dans la file. Tinstar te préviendra quand ta partie commencera.
queue-wants = { $games }, à { $least } au moins.
queue-lapses = { $pace } : ta place expire { $when }.
queue-found = Ta table est prête : [{ $table }]({ $link }).
done-queue-left = Tu as quitté la file.

## Leaving and ending

done-conceded = { $table } : tu as abandonné la partie.
done-would-end = { $table } : la partie sera annulée quand tout le monde sera d’accord. Ton offre tient jusqu’à ton prochain coup.
done-called-off = { $table } : tout le monde est d’accord, la partie est annulée.
done-ended-at-a-loss = { $table } : la table est fermée, et cela te compte comme une défaite.
done-removed = { $table } : cette personne a été retirée de la table, et ne peut plus y revenir.
done-invited = L’invitation est partie.
done-unseated = { $table } : tu as libéré ta place, et tu restes l’hôte. Quitte-la encore une fois pour passer la main.
done-deserted = Quelqu’un a quitté ce serveur, donc pas besoin de voter : l’ordinateur tient sa place jusqu’à ce qu’une autre personne la prenne.
seat-lost = { $table } : tu n’y as plus de place. `/table find` te trouve une autre partie.
closed-conceded = Cette partie s’est terminée par un abandon.
closed-agreed = Cette partie a été annulée d’un commun accord.
ranked-last = Dernière place, pour avoir quitté la partie : { $players }.
ranked-first = La victoire revient à { $players }.
announce-conceded = { $player } abandonne.
announce-last-standing = Il ne reste que { $player }, qui l’emporte.
announce-ended-at-a-loss = { $player } met fin à la partie, et accepte la défaite.
announce-would-end = { $player } propose d’annuler la partie. Pour accepter : `/table call-off`.
announce-removed = { $player } retire { $subject } de la table. Sa place est libre.
announce-deserted = { $player } n’est plus sur ce serveur. Sa place est libre.

## Results

button-post = Publier ici
stats-time-live = Temps habituel pour jouer, en direct : { $time }
stats-time-slow = Temps habituel pour jouer, en différé : { $time }
stats-rivals = **Face-à-face** : parties finies devant, et derrière
stats-rival = - { $above }–{ $below } contre { $player }{ $level ->
    [0] {""}
   *[other] , { $level } à égalité
}

## Looking back

button-replay = Revoir
button-secrets = Lister les secrets
button-hide-secrets = Masquer la liste
button-latest = Récentes
button-older = Plus anciennes
button-archive-mine = Les miennes
button-archive-server = Toutes
menu-replay = Revoir une partie
menu-turn = Aller à un tour
archive-server = Les parties terminées de ce serveur
archive-mine = Tes parties terminées
archive-empty = Il n’y en a aucune ici.
archive-finished = { $when } { $table }
archive-closed = { $when } { $table } (interrompue)
archive-winner = { $player } (victoire)
archive-leaver = { $player } (abandon)
replay-title = **{ $step }** · { $table }
replay-deal = La donne
replay-turn = Tour { $turn } sur { $last }
replay-nothing-told = La table est prête.
replay-description = La table à la fin de ce tour, tous secrets dévoilés.
log-replay = Revoir la partie
log-swipe = Fais glisser sur le côté, ou suis les liens, pour passer d’un tour à l’autre.

## Refusals

refuse-barred = On t’a fait quitter cette table : tu ne peux pas y revenir. `/table find` t’en trouve une autre.
refuse-no-people = Il faut au moins une personne pour jouer. Appuie sur **Rejoindre**, ou attends quelqu’un.
refuse-not-moderator = C’est réservé à la modération. Si quelqu’un ne répond plus, la table peut utiliser `/table vote`.
refuse-not-at-table = Cette personne n’est pas à cette table.
refuse-not-member = Tu n’es plus sur le serveur de cette table : ta place y a donc été libérée.
refuse-title-length = Un nom est limité à { $most } caractères, et celui-ci en compte { $length }. Raccourcis-le.
refuse-title-blank = Ce nom est invisible. Mets-y au moins une lettre, un chiffre ou un signe.
refuse-invite-unread = Je ne vois pas de qui il s’agit. Tape @ et choisis chaque personne dans la liste de Discord, ou utilise **Inviter** dans la salle d’attente. On ne peut pas inviter un rôle.
refuse-invite-count = Une table peut inviter { $most } personnes au maximum.
refuse-table-size = Il faut de { $least } à { $most } joueurs par table. Choisis un nombre entre les deux.
refuse-start-time = Je ne comprends pas cette heure de début. Écris par exemple « 20h30 », « samedi 20h », « demain à 19h », « dans 2 heures » ou « 2030-12-31 20:00 ».
refuse-start-range = Le début doit être dans le futur, et dans { $most } jours au plus. Il est lu dans le fuseau horaire qu’affiche `/me`.
refuse-call-everyone = Cela mentionnerait tout le serveur. Crée un rôle pour les volontaires, et choisis celui-là.
refuse-not-over = Cette partie n’est pas terminée : ses secrets restent secrets. `/history` la montre telle que tu l’as vue.
refuse-never-dealt = Cette table a fermé avant le début de la partie : il n’y a rien à revoir.
refuse-cannot-replay = Impossible de revoir cette partie. Merci de prévenir la personne qui héberge le bot. Sa preuve reste dans le **Bilan**.

## /help

help-club =
    `/table find` te fait jouer avec les autres personnes qui attendent. `/league new` crée une ligue qui tourne toute seule.
    `/archive` liste les anciennes parties et les fait revoir. `/table concede` abandonne une partie, et `/table call-off` propose de l’annuler.
    .title = Animer un club
