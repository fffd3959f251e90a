## Prompts

day-grit = **Jour { $day }.** Tu as **{ $grit } { $grit ->
        [one] cran
       *[other] crans
    }**{ $steps ->
        [0] {""}
        [one] , et 1 pas gratuit si tu te déplaces maintenant
       *[other] , et { $steps } pas gratuits si tu te déplaces maintenant
    }.
day-place = Tu es **{ $place }**, { $tile }.
day-features = Ici : { $list }.
day-first = Le cran est ton énergie, et il revient chaque nuit. Se déplacer, travailler et lancer un combat en coûtent ; faire ses achats, non.
day-last-chance = { $players } { $count ->
        [one] a
       *[other] ont
    } atteint l’objectif : **c’est ton dernier jour** pour y arriver aussi.
ask-day = Que fais-tu ?
ask-move = Où vas-tu, **{ $tile }** ? Tu es { $place } avec { $grit } { $grit ->
        [one] cran
       *[other] crans
    }, et chaque cran te fait parcourir jusqu’à { $speed } { $speed ->
        [one] parcelle
       *[other] parcelles
    }.{ $steps ->
        [0] {""}
        [one] {" "}Tu as 1 pas gratuit.
       *[other] {" "}Tu as { $steps } pas gratuits.
    }
ask-shop = Tu es { $shop }, avec **{ $cash } $**. Seul ce que tu peux payer et porter est proposé.{ $discount ->
        [0] {""}
       *[other] {" "}Les prix incluent ta remise de { $discount } $, valable pour un achat.
    }
shop-too-dear = Au-dessus de tes moyens : { $list }.
shop-mounts = Les montures coûtent de { $least } $ à { $most } $.
ask-build = Une cabane t’abrite et te soigne, produit 1 ressource de cette parcelle par nuit, et empêche tes adversaires de travailler ici.
ask-cabin = Cette cabane appartient à { $owner }. Sa porte est { $door ->
        [open] ouverte à tous
       *[locked] fermée
    }. En stock : { $store }.
ask-fight = Choisis ta cible. Une embuscade offre un tir sans riposte, mais épuise la carte jusqu’au matin.
ask-arson = Où mets-tu le feu ? Cela ne coûte pas de cran. Ton feu se propage chaque nuit, et si tu t’évanouis pendant qu’il brûle, tu vas en prison.
ask-pack = Rien de tout cela ne coûte de cran.
ask-browse = Tu as **{ $cash } $**, et tu peux acheter une de ces cartes. Le reste va sous la pile.
browse-card = **{ $name }** ({ $dollars } $) : { $card }
browse-too-dear = Trop cher pour toi, **{ $name }** ({ $dollars } $) : { $card }
ask-search = Voici les acolytes pour lesquels tu as assez de peaux.
ask-steal = Personne ne regarde. Que prends-tu ?
ask-reroll = Tu voulais { $attempt }, mais c’est raté : { $roll }. Dépenser 1 de volonté (tu en as { $will }) pour relancer ?
ask-enemy = **{ $enemy }**, { $place }, va attaquer. Il a { $theirs } de vigueur, et toi { $yours }.
ask-fire = Te voilà dans un feu d’intensité { $intensity }, { $place }. Tu as { $vigor } de vigueur. Comment l’affrontes-tu ?
ask-skirt = Tu files le long des flammes. Où ressors-tu ?
ask-stumble = Tu perds l’équilibre. Où atterris-tu ?
ask-spread = C’est la nuit, et l’un de tes feux doit se propager. Où ? Le feu blesse ceux qu’il atteint.
ask-event =
    {""}**{ $title }**
    { $text }
ask-raise = On commence à parler de toi. Quelle aptitude augmente de 1 ?
ask-release = Tu peux partir. Où sors-tu ?
ask-bail = Tu dois { $left } $ de caution. Comment paies-tu ? La prison ne rend pas la monnaie.
ask-loot = Tu as vaincu { $rival }. Choisis un seul butin.
ask-spoils = Tu peux encore en porter { $left }. Que prends-tu ?
ask-clash = Choisis une carte. Les deux sont révélées ensemble, et une carte annulée ne fait rien. Toute carte peut aussi servir à bouger de 1.
ask-use = Comment utilises-tu ta carte **{ $card }** ?
ask-use-far = La cible est trop loin pour **{ $card }**, mais tu peux quand même bouger de 1.
ask-step = Tu peux bouger { $left ->
        [one] de 1 parcelle
       *[other] encore de { $left } parcelles
    }. Où vas-tu ?
ask-push = Où repousses-tu ton adversaire ?
ask-renew = Tes cartes de combat vont être remélangées. Lesquelles gardes-tu en main ? Tu complètes ensuite ta main à quatre.
ask-truce = On te propose une trêve. Le combat s’arrêterait là, sans pillage.
ask-interrupt = Les deux cartes sont révélées. Si tu as une interruption en main, tu peux la jouer maintenant.
fight-unplayed = Il lui reste à jouer : { $list }.
fight-their-card = Ton adversaire a joué **{ $name }** : { $card }.
fight-their-cancelled = Tu as annulé sa carte **{ $name }**.

## The day's menus

menu-shop = Boutique
menu-cabin = Cabane
menu-fight = Combattre ou se faufiler
menu-arson = Allumer un feu
menu-pack = Inventaire

gist-buy = acheter
gist-sell = vendre
gist-sellall = vendre
gist-browse = voir la pile
gist-haggle = marchander
gist-steal = voler
gist-hang = accrocher un trophée
gist-hire = recruter
gist-search = recruter
gist-build = en construire une ici
gist-enter = entrer
gist-leave = sortir
gist-fetch = prendre des ressources
gist-store = stocker
gist-craft = fabriquer
gist-tunnel = prendre le tunnel
gist-climb = escalader
gist-pick = crocheter
gist-force = enfoncer la porte
gist-mend = réparer la porte
gist-plunder = piller
gist-attack = attaquer
gist-ambush = tendre une embuscade
gist-sneak = déjouer un ennemi
gist-ignite = gratuit, mais utilise un allume-feu
gist-study = progresser dans une entreprise
gist-use = utiliser quelque chose
gist-take = ramasser
gist-drop = déposer

grit-cost = { $grit ->
        [0] gratuit
        [one] { $grit } cran
       *[other] { $grit } crans
    }
last-will = { $will ->
        [1] {" "}Dernier point de volonté : tu perds aussi 1 de vigueur.
       *[other] {""}
    }

do-move = Se déplacer
    .detail = 1 cran pour { $speed } { $speed ->
            [one] parcelle
           *[other] parcelles
        } au plus
do-go = { $place } ({ grit-cost })
do-cut = { $place }, par la voie difficile ({ grit-cost })
do-tile = Direction : { $tile }…
do-done = Faire autre chose
do-end = Finir la journée
do-sleep = Finir la journée dans la cabane
do-reflect = Réfléchir (1 cran)
    .detail = +1 volonté, qui sert à payer les relances
do-work = Travailler : { $goods } (1 cran)
    .detail = Deux dés, à { $percent } % de réussite chacun.
do-rework = Relancer un dé raté (1 volonté)
    .detail = { $percent } % de réussite.{ last-will }
warn-full = Ton inventaire est plein.
warn-squatter = D’abord, { $enemy } te barre la route.
warn-own-plot = tu es ici, et le feu te blessera
do-chest = Ouvrir le coffre (1 cran)
    .detail = Il contient des dollars, des ressources ou une arme
do-vault = Piller la salle des coffres (1 cran)
    .detail = { $odds }
do-vault-with = Piller la salle des coffres avec { $tool } (1 cran)
    .detail = { $odds }
do-face = Affronter le feu
    .detail = L’éteindre, le contourner ou l’apprivoiser

do-study = Progresser en { $trade } : céder { $goods }
    .detail = { $left ->
            [0] Te fait passer
           *[other] Ensuite, encore { $left } pour passer
        } au niveau { $level ->
            [1] journalier
           *[2] maître
        }, à { $percent } % par dé
do-use = Utiliser { $thing }
    .detail = { $about }
do-use-card = Utiliser { $thing }
    .detail = { $about }. La carte est ensuite épuisée jusqu’au matin
do-use-herbs = Utiliser 1 plante
    .detail = Soigne { $amount }
do-take = Ramasser { $thing }
    .detail = { $about }
do-drop = Déposer { $thing }
    .detail = Ce que tu laisses ici, n’importe qui peut le ramasser

do-buy = Acheter { $thing } ({ $cost } $)
do-hire = Recruter : { $thing } ({ $cost ->
        [one] 1 peau
       *[other] { $cost } peaux
    })
do-sell = Vendre { $thing } pour { $dollars } $
do-sellall = Vendre ressources et trophées pour { $dollars } $ en tout
    .detail = { $things }
do-haggle = Marchander
    .detail = { $odds } : { $dollars } $ de remise sur ton prochain achat ici. Gratuit, une fois par jour
do-steal = Voler (1 cran)
    .detail = Prends une chose au choix : { $odds }
do-browse-gunsmith = Voir l’arrière-boutique
    .detail = Regarde deux autres armes, et achètes-en une si tu veux. Une fois par jour
do-browse-stable = Voir deux montures
    .detail = Achètes-en une si tu veux. Une fois par jour
do-hang = Accrocher { $thing }
    .detail = Chaque tranche de { $step } $ sur ton mur vaut 1 de notoriété. Tu en es à { $wall } $
do-search = Chercher un acolyte
    .detail = Parcours toute la pile, et recrute qui tu veux

do-build = Construire une cabane (1 cran, { $wood } bois)
do-enter = Entrer
do-leave = Sortir
do-fetch = Prendre { $thing } dans la cabane
do-store = Stocker { $thing } dans la cabane
do-craft = Fabriquer { $thing }
    .detail = { $about }. Tu prends le stock, 3 au plus
do-tunnel = Prendre le tunnel, qui débouche { $place }
    .detail = Gratuit, une fois par jour
do-climb = Entrer par escalade (1 cran)
    .detail = { $odds }. La porte reste fermée : il faudra ressortir de même
do-climb-out = Sortir par escalade (1 cran)
    .detail = { $odds }
do-force = Enfoncer la porte (1 cran)
    .detail = { $odds }. Elle reste ouverte jusqu’à réparation
do-pick = Crocheter la serrure { $place } avec { $tool }
    .detail = { $odds }. Elle reste ouverte jusqu’à réparation
do-mend = Réparer la porte (1 cran, 1 bois)
    .detail = Elle est de nouveau fermée
do-plunder = Piller la cabane (1 cran)
    .detail = Prends tout son stock : { $odds }

do-attack = Attaquer { $target } (1 cran)
    .detail = Vigueur { $vigor }, { $place }
do-ambush = Surprendre { $target } avec { $card } (1 cran)
    .detail = Vigueur { $vigor }, { $place }. Embuscade : { $blow }
do-sneak = Se faufiler sans alerter { $enemy }
    .detail = { $odds } : il t’ignore jusqu’à ta prochaine journée. Sinon, il attaque
do-ignite = Mettre le feu { $place } avec { $tool }

## Other choices

choice-keep = Accepter l’échec
choice-reroll = Relancer (1 volonté)
    .detail = { $percent } % de réussite.{ last-will }
choice-stand = Faire face et combattre
choice-none = Non, merci
choice-raise = Passer à { $level } en { $skill }
    .detail = { $use }
choice-bail-cash = Payer { $dollars } $ comptant
choice-bail = Céder { $thing }
    .detail = Compte pour { $dollars } $
choice-spread = { $place }, depuis le feu { $origin }
choice-endure = Foncer à travers
    .detail = Subis 1 blessure, et continue
choice-douse = L’éteindre
    .detail = Tout le feu disparaît : { $odds }
choice-douse-with = L’éteindre avec { $tool }
    .detail = Tout le feu disparaît : { $odds }
choice-skirt = Le contourner
    .detail = Ressors du côté de ton choix : { $odds }
choice-tame = L’apprivoiser
    .detail = Inoffensif jusqu’à ta prochaine journée : { $odds }
choice-priced = { $text } ({ $dollars } $)
choice-gamble = { $odds } : { $gain }. Sinon : { $loss }

## Fights

fight-out-of-range = { $card } (hors de portée)
fight-item = Utiliser { $thing }
    .detail = { $power }. Un objet par combat, en plus de ta carte
fight-truce = Proposer une trêve
    .detail = En cas de refus, tu joues quand même une carte
fight-nothing = Ne pas jouer de carte
    .detail = Tu peux quand même bouger de 1
fight-use = L’utiliser : { $actions }
fight-exhausts = L’action spéciale épuise cette carte jusqu’au matin
fight-stand = Ne rien faire
fight-stay = Rester ici
fight-step = Aller { $place }
fight-step-range = la distance passe à { $range }
fight-step-escape = hors de vue : fin du combat
fight-step-forfeit = hors de vue : tu perds la partie
fight-step-fire = le feu t’y blesse
fight-step-cover = un abri contre les tirs
fight-keep = Garder { $cards }
fight-none = Ne rien garder
fight-agree = Accepter la trêve
fight-refuse = Continuer le combat
fight-pass = Passer

loot-goods = Prendre ses ressources
    .detail = Tout ce que tu peux porter parmi : { $things }
loot-cash = Prendre { $dollars } $
loot-thing = Prendre { $thing }
loot-lure = Amadouer et emmener : { $thing }
    .detail = { $odds }, sinon tu n’as rien. { $about }
loot-jail = L’envoyer en prison
    .detail = { $dollars ->
            [0] Caution impayable : tu lui prends 1 de notoriété
           *[other] Tu empoches sa caution de { $dollars } $
        }. Sa peine dure jusqu’au matin
loot-spare = Ne rien prendre
