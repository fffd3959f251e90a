scoundrel = { $job } { FORM($trait, GENDER($job)) }
safe = { $zone } { $letter }
card-rules = { $timing } : { $effects }
card-offer = **{ $name }** ({ cost }{ tech }). { $rules }
cost = { $cost ->
    [0] { GENDER($name) ->
        [feminine] gratuite
       *[masculine] gratuit
    }
   *[other] { $cost } $
}
tech = { $tech ->
    [0] {""}
   *[other] , vaut { $tech } techno
}
slot-empty = Pas d’action propre.

## When a card is used

when-slot = Sur l’emplacement { $slots }
when-any-slot = Sur tout emplacement
when-eager = { $moment }, et une fois au recrutement
when-zero = Quand tu joues ton 0 face visible
when-arrow = { $count ->
    [4] Après avoir utilisé un de ses voisins
   *[other] Après avoir utilisé son voisin { $sides }
}
side-left = de gauche
side-right = de droite
side-above = du dessus
side-below = du dessous
when-hired = Une fois, lors du recrutement
when-start = Au début de ton tour
when-end = À la fin de ton tour
when-dusk = À la fin de la journée
when-gained-reputation = Après un gain de réputation
when-lost-reputation = Après une perte de réputation
when-earned = Quand un autre truand t’a rapporté de l’argent
when-scouted = Après avoir inspecté un coffre
when-fibbed = Après avoir marqué un coffre d’un chiffre absent du site
when-recruited = Après avoir recruté un autre truand
when-stole = Après avoir volé un coffre
when-rival-stole = Quand un adversaire a volé un coffre
when-abandoned = Après avoir abandonné un coffre
when-office = Après avoir utilisé le bureau du shérif
when-suspected = Quand on a soupçonné ta carte
when-suspecting = Après avoir soupçonné une carte
when-jailed = Quand un de tes hommes de main va en prison
when-if = { $moment }, si { $condition }
needs = Seulement si { $condition }.
if-broke = tu as 0 $
if-behind = un adversaire a plus de coffres que toi
if-clean = tu n’as personne en prison
if-jailed = tu as quelqu’un en prison
if-poorer = un adversaire a plus d’argent que toi
if-respected = personne n’a plus de réputation que toi
if-watched = un homme de main est sur une de tes cartes
if-trusted = aucun homme de main n’est sur tes cartes
if-watching = tu as un homme de main sur une carte
if-copying = un adversaire y a joué aujourd’hui
if-rising = c’est ton plus haut du jour (l’A vaut 1)
if-alone = personne de ta bande n’a agi ce tour-ci
not-at-dusk = En fin de journée, les cartes jouées sont hors d’atteinte.

## Prices and modifier icons

price-money = Paie { $amount } $.
price-reputation = Perds { $amount } en réputation.
price-mark = Reprends un de tes jetons.
price-hand = Montre ta main à tous.
price-henchman = Emprisonne { $amount } de tes hommes de main.
price-discard = Puis défausse ce truand.
icon-bonus = Touche { $amount } $ de bonus.
icon-twice = Tu peux le faire deux fois.

## Effects

safes-town = { $count ->
    [one] un coffre
   *[other] { $count } coffres
}
safes-zone = { safes-town } { FORM($zone, "within") }
safes-unmarked = { safes-town } sans jeton
safes-own-mark = { safes-town } portant un de tes jetons
safes-rival-mark = { safes-town } portant un jeton adverse
safes-unused = { $count ->
    [one] un coffre inutilisé
   *[other] { $count } coffres inutilisés
}
safes-yours = { $count ->
    [one] un coffre que tu as volé
   *[other] { $count } coffres que tu as volés
}
safes-rivals = { $count ->
    [one] un coffre volé
   *[other] { $count } coffres volés
} par un adversaire

do-gain = Gagne { $amount } $.
do-gain-per-played = Gagne { $amount } $ par carte que tu as jouée aujourd’hui.
do-gain-per-safes = Gagne { $amount } $ par coffre en ta possession.
do-gain-per-gang = Gagne { $amount } $ par truand de ta bande.
do-gain-per-free = Gagne { $amount } $ pour chacun de tes hommes de main libres.
do-gain-per-jailed = Gagne { $amount } $ par homme de main adverse en prison.
do-gain-per-marks = Gagne { $amount } $ pour chacun de tes jetons, tous coffres confondus.
do-gain-per-suspicions = Gagne { $amount } $ par homme de main posé sur tes cartes.
do-rob = Prends { $amount } $ à un adversaire.
do-rob-each = Prends { $amount } $ à chaque adversaire.
do-rob-half = Prends à un adversaire la moitié de son argent, arrondie au supérieur.
do-repute = Gagne { $amount } en réputation.
do-smear = Un adversaire perd { $amount } en réputation.
do-upstage = Prends 1 en réputation à un adversaire qui en a plus.
do-scout = Inspecte et marque { $safes }.
do-look = Regarde dans { $safes }.
do-mark = Marque { $safes }.
do-erase = Tu peux ôter un jeton de n’importe quel coffre.
do-flip = Tu peux retourner n’importe quel jeton.
do-rebrand = Tu peux déplacer un jeton d’un coffre d’un site vers un des tiens.
do-assay = Tu peux révéler un coffre à jeton adverse. Qui y a menti perd 1 en réputation, sauf toi.
do-steal = Vole { $safes }.
do-mark-steal = Marque { $safes } sans regarder dedans, puis vole-le.
do-peek = Regarde une carte jouée face cachée.
do-read = Regarde la main d’un adversaire.
do-foresee = Regarde la première carte d’un paquet de poker. Tu peux le mélanger.
do-gamble = Montre la première carte de ton paquet : un 5 ou un 6 rapporte { $amount } $. Mélange-la au paquet.
do-draw = { $amount ->
    [one] Pioche une carte de poker.
   *[other] Pioche { $amount } cartes de poker.
}
do-switch = Tu peux échanger en secret une de tes cartes face cachée contre une carte de ta main.
do-testify = Révèle une de tes cartes face cachée. Si ce n’est pas un bluff, gagne { $amount } en réputation.
do-foretell = Devine une carte adverse non soupçonnée : vraie (+{ $amount } $) ou bluff (+1 en réputation).
do-flaunt = Tu peux révéler un de tes bluffs du jour resté sans soupçon, pour voler un coffre.
do-judge = Tu peux juger sur-le-champ une carte soupçonnée. Si tu gagnes : +1 en réputation.
do-jail = Emprisonne un homme de main libre d’un adversaire.
do-dilemma = Chaque adversaire emprisonne un de ses hommes de main libres ou perd 1 en réputation.
do-free = { $amount ->
    [one] Libère un de tes hommes de main.
   *[other] Libère { $amount } de tes hommes de main.
}
do-brainwash = Libère l’homme de main de n’importe qui. Tu peux le poser sur la carte d’un adversaire.
do-accuse = Tu peux soupçonner n’importe quelle carte jouée aujourd’hui.
do-recall = Tu peux reprendre un de tes hommes de main posé sur une carte.
do-lure = Tu peux attirer les hommes de main d’une de tes cartes sur une autre, cachée et libre.
do-pardon = Tu peux libérer un homme de main. S’il est à un adversaire, gagne 1 en réputation.
do-burn = Retire du jeu tous les hommes de main posés sur une même carte.
do-office = Vends des informations, paie une caution ou soudoie le shérif, comme à son bureau.
do-evict = Défausse un autre truand du Saloon et empoche son coût.
do-sell = Défausse un autre de tes truands pour gagner { $amount } $.
do-swap-jobs = Échange le métier d’un autre de tes truands contre un métier du Saloon.
do-swap-traits = Échange le caractère d’un de tes truands contre un du Saloon.
do-swap-own-job = Échange ce métier contre celui d’un truand du Saloon ou de n’importe quelle bande.
do-hire-saloon = Tu peux recruter un truand du Saloon, en payant tout son coût.
do-hire-discard = Tu peux recruter le truand du dessus de la défausse, en payant tout son coût.
do-use-gang = Utilise un autre de tes truands.
do-use-saloon = Utilise un truand du Saloon.
do-use-rival = Utilise un truand adverse, sauf si cela le défausse.
do-hire-rival = Tu peux recruter un truand adverse, en payant à son chef son coût plus { $amount } $.
do-use-discard = Utilise le truand du dessus de la défausse, puis glisse-le dessous.
gist-scout = Inspecter
gist-steal = Voler
gist-gain = +{ $amount } $
gist-none = Ta bande
gist-zero = Visible
gist-other = Action
when-never = Jamais sans aide, car il faut 0 $ puis payer
gist-idle = Rien
