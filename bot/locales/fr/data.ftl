## /setup

setup-title = Tinstar sur ce serveur
setup-summary =
    Où l’on joue : { $channels }
    Qui peut ouvrir une table : { $roles }
    Langue des nouvelles tables : { $language }
setup-anywhere = dans tous les salons
setup-anyone = tout le monde
setup-hosts-language = Celle du Discord de l’hôte
setup-permitted = Tinstar a toutes les permissions nécessaires dans { $channels }.
setup-missing = **Il manque** dans { $channel } : { $permissions }.

## /privacy

privacy-title = Tes données
privacy =
    Tinstar conserve :
    - ton identifiant Discord, et celui de ta conversation privée avec lui
    - à chaque table : ton nom, ta langue, ta place, tes coups et tes notes
    - tes réglages `/me`
    - tes résultats, tes cotes et tes statistiques sur chaque serveur
    - tes places dans les files et les ligues, et les tables dont tu as reçu une invitation ou une exclusion
    Il ne lit pas tes messages et ne partage rien avec personne. La personne qui héberge le bot peut lire sa base de données.
    Une table ou une ligue est supprimée { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } après sa fermeture. Toutes les données d’un serveur sont supprimées { $server_days ->
        [one] { $server_days } jour
       *[other] { $server_days } jours
    } après le retrait du bot. Tes réglages et tes résultats restent jusqu’à ce que tu les supprimes.
erase-title = Supprimer tes données ?
erase-warning =
    Tes réglages, tes notes, tes résultats et tes cotes seront supprimés, et ton nom et ton identifiant seront retirés de toutes les tables, files et ligues. C’est irréversible.
    { $count ->
        [0] Tu n’es à aucune table ouverte.
        [one] Tu es à une table ouverte. Tu la quitteras et, si la partie a commencé, l’ordinateur prendra ta place pour de bon.
       *[other] Tu es à { $count } tables ouvertes. Tu les quitteras et, là où la partie a commencé, l’ordinateur prendra ta place pour de bon.
    }
    Les messages déjà publiés resteront sur Discord.
