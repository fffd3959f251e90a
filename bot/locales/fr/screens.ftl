table-name = { $game }, table { $table }
nameless = Sans nom
erased-player = Anonyme
language-en = English
language-fr = Français
language-it = Italiano
explained = { $title } : { $detail }
picture-description = La table de jeu. Le bouton Plus donne les mêmes informations en toutes lettres.
picture-hand-description = Ta main et ta décision. Le bouton Plus donne les mêmes informations en toutes lettres.
picture-names = Sur l’image, { $names }.
picture-name = « { $drawn } » est { $player }
untold = (Il s’est passé quelque chose qui ne peut pas être affiché.)
# One to a line, and at least as many as the largest game has seats.
computer-names =
    Tess Fer-Blanc
    La Rouille
    Clem Tic-Tac
    Belle Vapeur
    Pignon
    Cal le Cuivré
    Perle Piston
    Rivet
    Gus Boulon

## Buttons and menus

button-join = Rejoindre
button-leave = Quitter
button-computer = Ajouter un ordinateur
button-hard = Ajouter un ordinateur coriace
button-start = Lancer
button-settings = Réglages
button-character = Choisir un personnage
button-rules = Règles
button-hand = Ma main
button-table = Table
button-more = Plus
button-table-text = Table en texte
button-recap = Bilan
button-log = Journal et preuve
button-thread = Aller au fil
button-back = Retour
button-undo = Annuler
button-return = Reprendre ma place
button-take-over = Prendre une place libre
button-vote = Voter
button-resume = Reprendre
button-rematch = Revanche
button-history = Historique
button-no-tips = Masquer les astuces
button-export = Exporter mes données
button-erase = Supprimer mes données
button-erase-now = Les supprimer pour de bon
button-keep = Les garder
button-first = Début
button-previous = Précédent
button-next = Suivant
button-more-choices = Autres choix (page { $page } sur { $pages })
menu-pick = { $most ->
    [one] Fais ton choix
   *[other] Fais { $most } choix
}
menu-pick-some = Fais de { $least } à { $most } choix
menu-page = { $pick } (page { $page } sur { $pages })
menu-pace = Rythme
menu-policy = Quand le temps est écoulé
menu-option = Changer une option
menu-remove = Retirer quelqu’un de la table
menu-invite = Réserver la table à ces personnes
menu-character = Ton personnage
menu-orders = Choisis tes consignes
menu-forget = Supprimer une note
menu-rules = Lire les règles d’un jeu
menu-topic = Aller à une rubrique
menu-channels = Seulement dans ces salons
menu-roles = Seuls ces rôles peuvent ouvrir une table
menu-language = Langue des nouvelles tables
menu-vote = Vote concernant { $subject } (il faut { $needed } voix)

## The lobby

lobby-players = À la table ({ $count }/{ $most }) :
lobby-ready = L’hôte peut appuyer sur **Lancer** quand tout le monde est là.
lobby-dms = -# Rejoindre autorise Tinstar à t’écrire en MP sur cette partie. `/me` le désactive.
lobby-started = La partie est en cours.
lobby-invited = Table réservée à { $people }.
lobby-seal = -# Le sceau de la donne, ouvert à la fin : `{ $hash }`
table-language = { $language }
    .detail = la langue du fil
pack = Cartes : { $name }
    .detail = un pack installé par la personne qui héberge ce bot
no-pack = Cartes : standard
    .detail = celles qui sont fournies avec Tinstar
role-easy = ordinateur, facile
role-hard = ordinateur, coriace
role-host = hôte
# Stands for the players in waiting-for.
role-computer = l’ordinateur
settings-title = { $table } : réglages
character-title = { $table } : ton personnage
character-random = Au hasard
    .detail = Tu en reçois un que personne n’a choisi
pace-live = En direct
    .detail = { $move } par coup, { $reaction } pour réagir
pace-daily = En différé
    .detail = { $move } par coup, { $reaction } pour réagir
pace-none = Sans chrono
    .detail = prends tout ton temps
policy-computer = L’ordinateur prend le relais
    .detail = il joue le coup manqué, et garde la place au deuxième d’affilée
policy-wait = La table attend
    .detail = une fois le délai dépassé, les autres peuvent voter sur la suite

## The table

thread-welcome = Prenez place, { $players }.
waiting-for = On attend { $players }.
waiting-hint = Si c’est toi, appuie sur **Ma main** ou regarde tes MP.
clock-running = Échéance { $when }.
clock-overdue = Le délai a expiré { $when }. Les autres peuvent **Voter**.
stand-ins = L’ordinateur joue pour { $players }.
votes-cast = Votes concernant { $subject } : { $count }. Il faut { $needed } voix pour une même proposition.
game-over = { $count ->
    [0] Fin de la partie. Personne ne gagne.
    [one] Fin de la partie. { $winners } l’emporte !
   *[other] Fin de la partie. { $winners } se partagent la victoire !
}
closed-ended = Cette table a été fermée avant la fin.
closed-voted = Cette table a été fermée à la suite d’un vote.
closed-idle = Cette table a été fermée, faute d’activité.
closed-empty = Tout le monde est parti : cette table est fermée.
paused-asked = Partie en pause, chronos arrêtés. Toute personne à la table peut la reprendre avec `/table resume`.
paused-rules = Partie en pause au dernier coup valide, car Tinstar a rencontré un bug. Merci de prévenir la personne qui héberge le bot. `/table resume` fait un nouvel essai.
paused-save = Partie en pause, car sa sauvegarde est endommagée. La personne qui héberge le bot peut restaurer une copie de secours ; sinon, l’hôte peut fermer la table avec `/table end`.
paused-thread = Partie en pause, car le fil a été supprimé, verrouillé ou interdit à Tinstar. Rien n’est perdu. La partie reprendra quand le fil sera rouvert. Sinon, toute personne à la table peut utiliser `/table move table:{ $table }` dans un autre salon du serveur.
paused-permissions = Partie en pause, car il manque à Tinstar ces permissions dans son salon : { $permissions }. Rien n’est perdu. La partie reprendra quand la modération les aura accordées. Tu peux aussi changer de salon avec `/table move table:{ $table }`.
idle-lobby = Il ne se passe plus rien dans cette salle d’attente. Elle fermera { $when }, sauf si quelqu’un la rejoint ou lance la partie.
idle-playing = Il ne se passe plus rien à cette table. Elle fermera { $when }, sauf si quelqu’un joue ou utilise `/table resume`.
permission-view_channel = Voir le salon
permission-send_messages = Envoyer des messages
permission-create_public_threads = Créer des fils publics
permission-send_messages_in_threads = Envoyer des messages dans les fils
permission-embed_links = Intégrer des liens
permission-attach_files = Joindre des fichiers
permission-read_message_history = Voir les anciens messages

## A player's screen

hand-title = { $table } : ta main.
hand-nothing-to-do = Rien à faire avant ton prochain coup.
goal = *But :* { $goal }
news-left-out = *(+{ $count } dans `/history`)*
tip = -# *Astuce :* { $tip }
hand-deadline = -# Échéance { $when }.
hand-overdue = Ton délai a expiré { $when }, mais la table t’attend toujours.
hand-stand-in = L’ordinateur joue à ta place. Tu peux la reprendre à tout moment.
notice-move = **À toi** : { $table }.
notice-reminder = **Le temps presse** pour jouer ton coup : { $table }.
notice-missed = { $table } : ton délai a expiré, alors l’ordinateur a joué pour toi.
notice-replaced = { $table } : tu as manqué deux coups d’affilée, alors l’ordinateur garde ta place au chaud.
notice-trouble = { $table } : la partie a dû être mise en pause.
notice-idle = { $table } : la table fermera bientôt si personne ne joue.
notice-vote = { $table } : un vote est ouvert au sujet d’une personne qui ne répond plus. Donne ton avis avec `/table vote`, sinon il se fera sans toi.
notice-over = { $table } : la partie est terminée.
notice-dms-closed = Je ne peux pas t’envoyer de MP. Ce n’est pas grave : **Ma main** ou `/hand` affiche ta main ici, rien que pour toi.

## Standing orders and votes

orders-help = Une consigne répond aussitôt à ta place, pour que la table n’ait pas à t’attendre. Les autres peuvent remarquer que tu en as une, mais elle ne dépend jamais de ce que tu as en main. Décoche une consigne pour l’annuler.
orders-held = { $count ->
    [0] Tu n’en as aucune.
   *[other] Tu as choisi :
}
ballot-title = { $table } : vote
ballot-help = Il faut que plus de la moitié des personnes encore présentes votent pour la même proposition.
ballot-empty = Personne ne peut faire l’objet d’un vote. Il faut pour cela que son délai ait expiré, que l’ordinateur tienne sa place ou, à une table sans chrono, que 12 heures aient passé.
motion-skip = Ne plus attendre
    .detail = L’ordinateur joue ce seul coup à sa place
motion-computer = Donner sa place à l’ordinateur
    .detail = Cette personne quitte la partie pour de bon
motion-newcomer = Offrir sa place à quelqu’un d’autre
    .detail = Cette personne quitte la partie. L’ordinateur joue en attendant la relève
motion-end = Fermer la table
    .detail = La partie s’arrête, et cette personne prend la dernière place
motion-wait = Continuer d’attendre
    .detail = Ta voix compte contre les autres choix

## What the referee adds to the story

announce-missed = { $player } n’a pas joué à temps. L’ordinateur joue ce coup.
announce-lapsed = { $player } n’a pas réagi à temps.
announce-overdue = { $player } a dépassé son délai. La table attend, sauf si les autres en décident autrement par un vote.
announce-replaced = L’ordinateur remplace { $player } jusqu’à son retour.
announce-resigned = { $player } laisse sa place à l’ordinateur.
announce-returned = { $player } est de retour.
announce-took-over = { $player } remplace { $subject }.
announce-new-host = { $player } est maintenant l’hôte.
announce-vote-skip = { $player } vote pour jouer ce coup sans attendre { $subject }.
announce-vote-computer = { $player } vote pour remplacer { $subject } par l’ordinateur.
announce-vote-newcomer = { $player } vote pour remplacer { $subject } par quelqu’un d’autre.
announce-vote-end = { $player } vote pour fermer la table, car { $subject } ne répond plus.
announce-vote-wait = { $player } vote pour continuer d’attendre { $subject }.
announce-carried-skip = Adopté : l’ordinateur joue ce coup pour { $subject }.
announce-carried-computer = Adopté : l’ordinateur remplace { $subject }.
announce-carried-newcomer = Adopté : la place qu’occupait { $subject } est à prendre.
announce-carried-end = Adopté : la partie s’arrête là.
announce-paused = { $player } met la partie en pause.
announce-resumed = { $player } relance la partie.
announce-moved = { $player } a déplacé la partie ici. Le début de l’histoire est dans `/history`.
announce-ended = { $player } met fin à la partie.
announce-idle = Personne n’a joué depuis longtemps.
announce-abandoned = La table est abandonnée.

## Lists and pages

rules-title = { $game } : règles (page { $page } sur { $pages })
rules-which = Les règles de quel jeu ?
card-title = **{ $name }** ({ $kind }, { $game })
source = *Source : { $source }.*
source-in-pack = *Source : { $source }, d’après le pack « { $pack } ».*
history-title = { $table } : la partie telle que tu l’as vue (page { $page } sur { $pages })
history-private = *(secret)* { $line }
history-empty = Il ne s’est encore rien passé.
list-title = Tables ouvertes sur ce serveur
list-empty = Il n’y en a aucune. `/table new` en ouvre une.
games-title = Tes tables
games-empty = Tu n’es à aucune table. `/table new` en ouvre une.
standing-lobby = en salle d’attente, { $count ->
    [one] { $count } place prise.
   *[other] { $count } places prises.
}
standing-paused = en pause.
standing-stand-in = l’ordinateur tient ta place.
standing-yours = **à toi de jouer.**
notes-title = { $table } : tes notes
notes-empty = Tu n’en as aucune. `/note text:` en ajoute une, que personne d’autre ne peut lire.
me-title = Tes réglages, pour toutes les tables
me-quiet = Heures calmes : de { $start } à { $end }. Pendant ce temps, tu ne reçois pas de notification et aucun délai n’expire dans tes parties en différé.
me-no-quiet = Heures calmes : aucune
me-notify-dm = Notifications : par MP
me-notify-mention = Notifications : par une mention dans le fil, sans MP
me-away = Absence jusqu’au { $when }. Tes chronos sont arrêtés dans les parties en différé.
me-here = Absence : aucune
me-tips = Astuces : activées, une fois par type de décision
me-no-tips = Astuces : désactivées
me-text-only = Texte seul : activé. Tes écrans disent tout en toutes lettres
me-pictures = Texte seul : désactivé. Tes écrans ont des images
me-help = Pour changer un réglage, tape `/me` et choisis-le.
