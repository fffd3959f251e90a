## The demo: what its server says

demo-player = Pied-tendre
demo-guests =
    Annie
    Butch
    Cora
    Dutch
    Etta
    Flint
    Goldie
    Hank
demo-seats = De { $least } à { $most } joueurs
demo-level-easy = Faciles
demo-level-hard = Coriaces
demo-pace-live = En direct
demo-pace-daily = Un coup par jour
demo-pace-none = Sans chrono
demo-usual-rules = Habituelles
demo-yes = Oui
demo-no = Non
demo-declined-gone = Ce message a changé avant ton clic : rien n’a été fait.
demo-declined-restarted = La démo a redémarré, et elle ne garde rien. Lance une nouvelle partie.
demo-declined-taken = Un autre onglet a pris cette place.
demo-declined-unreadable = La démo n’a pas compris cette demande : rien n’a été fait.
demo-declined-command = Cette commande n’est pas proposée ici.
demo-declined-option = L’option « { $option } » attend une autre valeur.

## Its page, which is sent every message that begins with "page-"

page-demo = Démo
page-not-discord = Ce n’est pas Discord : tout tourne sur ton ordinateur.
page-hosting = Installer sur Discord
page-hosting-application = Crée une application, et copie le jeton de sa page Bot :
page-hosting-token = Enregistre-le dans un fichier nommé .env, ainsi :
page-hosting-run = Depuis ce dossier, lance le bot :
page-hosting-invite = Ouvre le lien d’invitation qu’affiche :
page-hosting-play = Dans un salon de ton serveur, tape :
page-hosting-more = Pour Docker, les sauvegardes et les réglages, lis :
page-other-seat = Autre place
page-skip = Passer un jour
page-skipped = Un jour a passé.
page-again = Nouvelle partie
page-headline = Prends donc une chaise.
page-pitch = Tinstar arbitre des jeux de bluff sur Discord : la table est dans un fil, et ta main arrive en MP. Essaie ici le vrai bot, sans compte.
page-small-print = Une démo sur un Discord simulé. Rien ne sort de cet ordinateur, et rien n’est gardé après l’arrêt.
page-unplayed = Prends une place qui attend
page-guests = Les autres prennent place chacun dans un onglet : clique sur « Autre place ».
page-game = Jeu
page-name = Ton nom
page-players = Joueurs
page-people = Dont humains
page-level = Adversaires
page-pace = Rythme
page-variant = Règles
page-language = Langue
page-deal = Distribuer
page-look = ou juste visiter
page-back = ou revenir
page-server = La table
page-dms = Tes MP
page-write-channel = Écrire dans le salon
page-write-thread = Écrire dans le fil
page-write-dm = Tape / pour une commande
page-commands = Commandes
page-no-command = Cette commande n’existe pas ici. Voici celles que tu peux utiliser.
page-no-channel = Ce salon n’est pas dans cette démo.
page-send = Envoyer
page-confirm = Valider
page-close = Fermer
page-bot = bot
page-edited = modifié
page-silent = silencieux
page-thinking = Tinstar réfléchit…
page-only-you = Visible par toi uniquement
page-dismiss = Masquer
page-enlarge = Agrandir
page-to-controls = Retour aux boutons
page-one-press = Cela a compté pour un seul clic.
page-disconnected = La démo ne répond plus. Si elle a été arrêtée, ses parties sont perdues. Cette page réessaie.
page-reconnected = Connexion rétablie, tout est à jour.
page-not-sent = Rien n’a été envoyé : la démo ne répond plus.
page-unsure = La connexion a été coupée avant la réponse. À son retour, la page montrera si cela a compté.
