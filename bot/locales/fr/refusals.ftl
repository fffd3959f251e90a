## Each says what went wrong and what to do instead.

refuse-no-table = Tu n’es à aucune table ici. `/table new` en ouvre une, et `/table list` montre celles que tu peux rejoindre.
refuse-no-such-table = Il n’y a pas de table { $table } visible pour toi. `/table list` montre les tables ouvertes.
refuse-which-table = Plusieurs tables sont possibles : { $tables }. Utilise la commande dans le fil de la table, ou remplis son option `table`.
refuse-not-in-server = Les parties se jouent sur un serveur. Utilise cette commande dans l’un de ses salons.
refuse-other-server = Une table ne peut pas changer de serveur. Utilise cette commande dans un salon du sien.
refuse-already-here = La table est déjà ici. Pour reprendre après une pause, utilise `/table resume`.
refuse-permissions = Il manque à Tinstar ces permissions dans ce salon : { $permissions }. Demande à la modération de les lui accorder, ou change de salon.
refuse-channel = Sur ce serveur, on joue dans { $channels }. Utilise la commande là-bas.
refuse-role = Sur ce serveur, il faut l’un de ces rôles pour ouvrir une table : { $roles }. Tu peux quand même en rejoindre une.
refuse-not-manager = Il faut pour cela la permission Gérer le serveur. Adresse-toi aux responsables du serveur.
refuse-no-such-cards = Aucune carte ne porte un nom de ce genre. Tape quelques lettres et choisis dans la liste.
refuse-no-such-rules = Il n’y a rien de tel dans les règles. Tape quelques lettres et choisis dans la liste, ou utilise `/rules` sans rien ajouter.
refuse-not-seated = Tu ne joues pas à cette table. Tu peux la regarder avec `/table status`, ou ouvrir la tienne avec `/table new`.
refuse-already-seated = Tu as déjà une place à cette table.
refuse-not-invited = Cette table est réservée aux personnes invitées par l’hôte. Demande à { $host } de t’ajouter.
refuse-full = La table est complète : elle a { $most } places. `/table new` en ouvre une autre.
refuse-too-few = Ce jeu se joue à { $least } au minimum. Attends que quelqu’un arrive, ou appuie sur **Ajouter un ordinateur**.
refuse-options = { $reason } L’hôte peut changer cela dans les **Réglages**.
refuse-not-host = C’est réservé à l’hôte, { $host }.
refuse-not-in-charge = C’est réservé à l’hôte, { $host }, et à la modération. Si l’hôte ne répond plus, utilise `/table vote`.
refuse-started = Cette partie a déjà commencé. `/table new` ouvre une autre table.
refuse-not-started = Cette partie n’a pas encore commencé. L’hôte doit appuyer sur **Lancer**.
refuse-over = Cette table est fermée. `/table new` en ouvre une autre.
refuse-already-gone = Cette personne a déjà quitté la table.
refuse-bad-setting = Ce choix n’est pas proposé. Prends-en un dans la liste.
refuse-character-taken = Quelqu’un vient de prendre ce personnage. Choisis-en un autre.

refuse-stale = La partie a avancé depuis cet écran : ton choix n’a donc pas compté. Voici où elle en est.
refuse-answered-by-player = Tu as déjà répondu, et ta réponse n’a compté qu’une fois. Voici où en est la partie.
refuse-answered-by-clock = Trop tard : ton temps était écoulé, et la réponse a été donnée pour toi. Voici où en est la partie.
refuse-answered-by-computer = L’ordinateur a répondu pendant qu’il tenait ta place. Voici où en est la partie.
refuse-answered-by-order = Ton plan ou ta consigne a déjà répondu pour toi. Voici où en est la partie.
refuse-not-yours = Ce bouton est pour { $players }. Tinstar te préviendra quand ce sera à toi.
refuse-by-rule = { $reason }
refuse-illegal = Cela ne fait pas partie de tes choix, donc rien n’a changé. Choisis parmi ceux-ci.
refuse-unknown-move = Ce coup ne t’est pas proposé. Choisis-en un dans la liste qui s’affiche quand tu tapes, ou utilise `/hand`.
refuse-cannot-undo = Tu n’as rien à annuler. Un choix devient définitif dès que quelqu’un d’autre a joué, qu’un secret a été vu, qu’un dé a été lancé ou que le tour est fini.
refuse-orders-conflict = Deux de ces consignes se contredisent. N’en garde qu’une.
refuse-paused = La partie est en pause, donc rien n’a changé. Toute personne à la table peut la reprendre avec `/table resume`.
refuse-not-paused = Cette partie n’est pas en pause.
refuse-stand-in = L’ordinateur joue à ta place. Reprends-la avec `/table join`.

refuse-vote-subject = Tu ne peux voter qu’au sujet d’une autre personne de la table.
refuse-not-silent = Cette personne a encore le temps de jouer. Tu pourras voter quand son délai sera écoulé, ou au bout de { $hours } heures à une table sans chrono.
refuse-vote-absent = Tu pourras voter quand tu auras repris ta place et joué ton propre coup.
refuse-voted = Tu as déjà voté pour cela.
refuse-vote-moot = L’ordinateur tient déjà cette place.
refuse-knows-secrets = Tu as vu les secrets d’une autre place dans cette partie : tu ne peux donc pas prendre celle-ci.

refuse-quiet-length = Les heures calmes doivent finir après leur début, et durer { $most } heures au maximum. Utilise le format 24 heures, comme `22-8`.
refuse-away-limit = Tu as droit à { $most } jours d’absence par période de { $period } jours, et il t’en reste { $left }. Pour t’absenter plus longtemps, laisse ta place à l’ordinateur avec `/table leave`.
refuse-note-length = Une note est limitée à { $most } caractères, et celle-ci en compte { $length }. Coupe-la en deux.
refuse-note-count = Tu peux garder { $most } notes par table. Supprimes-en d’abord une avec `/note`.
refuse-user-limit = Tu es déjà à { $most ->
    [one] une table ouverte
   *[other] { $most } tables ouvertes
}, c’est le maximum. Termine une partie, ou quitte une salle d’attente : `/games` en donne la liste.
refuse-server-limit = Ce serveur a déjà { $most ->
    [one] une table ouverte
   *[other] { $most } tables ouvertes
}, c’est le maximum. Il faut d’abord terminer une partie ou fermer une table.
refuse-too-fast = Cela fait plus de { $most ->
    [one] { $most } clic
   *[other] { $most } clics
} par seconde : celui-ci n’a donc pas compté. Attends un instant, puis réessaie.

refuse-halted-rules = Tinstar a rencontré un bug dans cette partie, qui est donc en pause à son dernier coup valide. Merci de prévenir la personne qui héberge le bot. `/table resume` fait un nouvel essai.
refuse-halted-save = La sauvegarde de cette table est endommagée : la partie est donc en pause. La personne qui héberge le bot peut restaurer une copie de secours ; sinon, l’hôte peut fermer la table avec `/table end`.
refuse-damaged = Les données de cette table sont endommagées. La personne qui héberge le bot peut restaurer une copie de secours.
refuse-storage = Tinstar n’a pas accès à sa base de données pour le moment. Réessaie dans un instant : un coup ne compte jamais deux fois.
refuse-outdated = Tinstar ne reconnaît pas ce bouton ou ce menu. Utilise `/hand` pour voir tes choix actuels, ou `/help`.
refuse-bug = Tinstar a eu un problème. Utilise `/hand` pour voir où en est la partie, et merci de prévenir la personne qui héberge le bot.
