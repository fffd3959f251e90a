## Prompts

day-first = { $why ->
    [gather] D’abord, travaille : { $purpose }.
    [sell] Vends d’abord au Comptoir.
    [supplies] Équipe-toi d’abord au Comptoir.
   *[other] D’abord : { $purpose }.
}
day-last-chance = **Dernier jour :** { $players } { $count ->
    [one] a
   *[other] ont
} atteint l’objectif.
ask-day = **Que fais-tu ?**
ask-move = **Où vas-tu**, { $tile } ? Un cran vaut { $speed } pas.
ask-shop = **Que veux-tu ?**{ $discount ->
    [0] {""}
   *[other] {" "}Les prix incluent { $discount } $ de remise sur un achat.
}
ask-shop-stable = Les montures se voient deux par deux.
ask-build = Une cabane t’abrite et te soigne, produit 1 ressource de cette parcelle par nuit, et empêche tes adversaires de travailler ici.
ask-cabin = **Que fais-tu à la cabane ?**
ask-fight = **Choisis ta cible.** Attaque ou embuscade coûte 1 cran.
ask-sneak = **Te faufiler ?** C’est gratuit, mais si tu échoues, tu combats.
ask-arson = **Où mets-tu le feu ?** Si tu t’évanouis pendant qu’il brûle, c’est la prison.
ask-pack = **Que fais-tu ?** Rien ici ne coûte de cran.
ask-browse = **Un achat ?** Le reste va sous la pile.
browse-card = **{ $name }** ({ $dollars } $) : { $card }
ask-search = Voici les acolytes pour lesquels tu as assez de peaux.
ask-steal = Personne ne regarde. Que prends-tu ?
ask-reroll = Tu n’arrives pas à { $attempt }{ $penalty ->
    [wound] , ce qui te blesse
    [faint] , ce qui t’assomme
    [stumble] , et tu vas trébucher
   *[none] {""}
}. **Relancer ?**
ask-reroll-weather = Tu n’arrives pas à { $attempt } : { $effects }. **Relancer ?**
ask-enemy = **{ $enemy } va attaquer.** Si tu ne passes pas en douce, c’est le combat.
ask-fire = Te voilà dans un feu. **Comment l’affrontes-tu ?**
ask-skirt = Tu files le long des flammes. Où ressors-tu ?
ask-stumble = Tu perds l’équilibre. Où atterris-tu ?
ask-spread = C’est la nuit, et l’un de tes feux doit se propager. Où ? Le feu blesse ceux qu’il atteint.
ask-event = *{ $text }*
ask-raise = **Quelle aptitude augmente ?**
ask-release = Tu peux partir. Où sors-tu ?
ask-bail = Tu dois { $left } $ de caution. Comment paies-tu ? La prison ne rend pas la monnaie.
ask-loot = Tu as vaincu { $rival }. Choisis un seul butin.
ask-spoils = Tu peux encore en porter { $left }. Que prends-tu ?
ask-clash = **Joue une carte.**{ $brawl ->
    [yes] {" "}Fuir fait perdre la partie.
   *[no] {""}
}
warn-too-far = Aucune n’est à portée : tu pourras seulement bouger.
ask-use = Comment utilises-tu ta carte **{ $card }** ?
ask-use-far = La cible est trop loin pour **{ $card }**, mais tu peux quand même bouger de 1.
ask-step = Tu peux bouger { $left ->
        [one] de 1 parcelle
       *[other] encore de { $left } parcelles
    }. Où vas-tu ?
ask-push = Où repousses-tu ton adversaire ?
ask-renew = Tes cartes vont être remélangées. **Lesquelles gardes-tu en main ?**
ask-truce = On te propose une trêve. Le combat s’arrêterait là, sans pillage.
ask-interrupt = Les deux cartes sont révélées. Si tu as une interruption en main, tu peux la jouer maintenant.
fight-unplayed = Il lui reste à jouer : { $list }.

## The day's menus

menu-shop = Boutique…
menu-cabin = Cabane…
menu-fight = Combat…
menu-sneak = Se faufiler…
menu-arson = Mettre le feu…
menu-pack = Inventaire…

gist-buy = acheter
gist-sell = vendre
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

do-move = Bouger…
    .detail = 1 cran pour { $speed } { $speed ->
            [one] parcelle
           *[other] parcelles
        } au plus
do-go = { $place } ({ grit-cost }{ $risk })
do-cut = { $place }, raccourci ({ grit-cost }{ $risk })
do-tile = Direction : { $tile }…
do-done = Terminé
do-end = Finir le jour
do-sleep = Dormir en cabane
do-reflect = +1 volonté (1 cran)
    .detail = Réfléchis. La volonté paie les relances
do-work = { $work }, { $percent } % (1 cran)
    .detail = Ressource : { $goods }. Deux dés, à { $each } % chacun
do-once = Une fois, { $percent } %
    .detail = 1 cran. Deux dés, chacun à { $each } % : { $goods }
do-rework = Relancer, { $percent } % ({ will-cost })
    .detail = Un dé raté
warn-full = Inventaire trop plein pour travailler.
warn-squatter = Si tu travailles ici, il faudra déjouer ou combattre { $enemy }.
warn-own-plot = tu es ici, et le feu te blessera
do-chest = Ouvrir le coffre (1 cran)
    .detail = Il contient des dollars, des ressources ou une arme
do-vault = Piller la banque (1 cran)
    .detail = { $odds }
do-vault-with = Piller avec { $tool } (1 cran)
    .detail = { $odds }
do-face = Affronter le feu
    .detail = L’éteindre, le contourner ou l’apprivoiser

do-study = { $left ->
    [0] { $level ->
        [1] Journalier
       *[2] Maître
    }
   *[other] Étudier
} : { $trade } (−{ $goods })
    .detail = { $left ->
        [0] Te donne
       *[other] Ensuite, encore { $left } pour avoir
    } { $percent } % par dé
do-use = { $thing } : { $about }
do-use-card = { $thing } : { $about }
    .detail = La carte est ensuite épuisée jusqu’au matin
do-use-herbs = 1 plante : soigne { $amount }
do-take = Ramasser { $thing }
    .detail = { $about }
do-drop = Laisser ici { $thing }
    .detail = N’importe qui peut le ramasser

do-buy = Acheter { $thing } ({ $cost } $)
do-hire = Recruter : { $thing } ({ $cost ->
        [one] 1 peau
       *[other] { $cost } peaux
    })
do-sell = Vendre { $thing } pour { $dollars } $
do-sellall = Tout vendre : { $dollars } $
    .detail = { $things }
do-haggle = Marchander { $dollars } $
    .detail = { $odds } : { $dollars } $ de remise sur ton prochain achat ici. Gratuit, une fois par jour
do-steal = Voler (1 cran)
    .detail = Prends une chose au choix : { $odds }
do-browse-gunsmith = En voir deux autres
    .detail = Dans l’arrière-boutique. Achètes-en une si tu veux
do-browse-stable = Voir deux montures
    .detail = Achètes-en une si tu veux
do-hang = Accrocher { $thing }
    .detail = Chaque tranche de { $step } $ sur ton mur vaut 1 de notoriété. Tu en es à { $wall } $
do-search = Chercher un acolyte
    .detail = Parcours toute la pile, et recrute qui tu veux

do-build = Bâtir (1 cran, { $wood } bois)
do-enter = Entrer
do-leave = Sortir
do-fetch = Prendre { $thing }
do-store = Stocker { $thing }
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
do-ambush = Surprendre { $target } : { $card }
    .detail = Embuscade : { $blow }{ $covered ->
        [yes] , son abri compris
       *[no] {""}
    }
do-sneak = Déjouer { $enemy }
    .detail = { $odds } : il t’ignore jusqu’à ta prochaine journée. Sinon, il attaque
do-ignite = { $tool } : brûler { $place }

## Other choices

choice-keep = Accepter
choice-reroll = Relancer, { $percent } % ({ will-cost })
choice-stand = Combattre
choice-none = Non, merci
choice-raise = { $skill } { $level }
    .detail = { $use }
choice-bail-cash = Payer { $dollars } $ comptant
choice-bail = { $thing }, pour { $dollars } $
choice-spread = { $place }
    .origin = depuis le feu { $origin }
choice-endure = Foncer (1 vigueur)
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
choice-fatal = { $text } (tu t’évanouis)
choice-gamble = { $odds } : { $gain }. Sinon : { $loss }

## Fights

fight-out-of-range = { $card } (trop loin)
fight-item = Utiliser { $thing }
    .detail = { $power }. Un objet par combat, en plus de ta carte
fight-truce = Trêve ?
    .detail = En cas de refus, tu joues quand même une carte
fight-nothing = Ne pas jouer de carte
    .detail = Tu peux quand même bouger de 1
fight-exhausts = L’action spéciale épuise cette carte jusqu’au matin
fight-stand = Ne rien faire
fight-stay = Rester ici
fight-step = { $place } ({ $result }{ $risk })
fight-step-range = distance { $range }
fight-step-escape = fuite
fight-step-forfeit = partie perdue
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
loot-lure = Amadouer : { $thing }
    .detail = { $odds }, sinon tu n’as rien. { $about }
loot-jail = L’envoyer en prison
    .detail = { $dollars ->
        [0] Caution impayable : tu lui prends 1 de notoriété
       *[other] Tu empoches sa caution de { $dollars } $
    }
loot-spare = Ne rien prendre
will-cost = { $will ->
    [1] 1 volonté, 1 vigueur
   *[other] 1 volonté
}

## The next task

day-next = Prochaine tâche : **{ $deed }**.
day-mission = **{ $mission }** : { $terms }.
day-mission-tried = Tu pourras retenter la mission demain.
day-note = On peut braquer tes { $dollars } $ à la Banque.
day-leader = { $player } a { $score }.
day-prize = Pour 1 de notoriété : **{ $deed ->
    [mission] remplir une mission
    [beast] battre une légende
    [bounty] chasser la prime
    [holdup] braquer la Banque
    [claim] prendre une cabane
    [build] bâtir une cabane
    [hang] exposer tes trophées
   *[master] maîtriser un métier
}**.
day-no-grit = **Plus de cran** jusqu’au matin.
day-goal-reached = **Objectif atteint.** Finis le jour pour le faire valoir.
day-tonight = Cette nuit : { $list }.
hint-weakest = { $enemy }, { $place }, est le plus faible.
hint-chests = Essaie : { $places }.
hint-none-left = Il n’en reste plus, mais ils reviennent sous peu.
do-head = { $arrives ->
    [yes] { $place }
   *[no] Vers { $place }
} : { $purpose } ({ grit-cost }{ $risk })
    .stopover = tu t’arrêtes { $place }
route-risk = { $percent ->
    [100] {""}
   *[other] , { $percent } %
}{ $danger ->
    [yes] , danger
   *[no] {""}
}
purpose-sell = vendre
purpose-supplies = fournitures
purpose-buy-weapon = arme
purpose-buy-mount = monture
purpose-hire = recruter
purpose-hang = trophées
purpose-beat = combat
purpose-sneak = déjouer
purpose-chest = coffre
purpose-build = bâtir
purpose-sleep = dormir
purpose-ignite = incendier
purpose-face = feu
work-silver = Creuser
work-herbs = Cueillir
work-wood = Couper
work-hides = Chasser
do-toil = { $work } { $wanted ->
    [yes] jusqu’au bout
   *[no] tout le jour
}
    .detail = 1 cran par jet, jusqu’à { $wanted ->
        [yes] finir la tâche, ou manquer
       *[no] manquer
    } de cran ou de place

## Second steps

step-other = Autre…
    .prompt = **Quoi d’autre ?**
step-buy = Acheter…
    .prompt = **Qu’achètes-tu ?**
step-sell = Vendre…
    .prompt = **Que vends-tu ?**
step-drop = Déposer…
    .prompt = **Que déposes-tu ?** N’importe qui pourra le ramasser.
step-discard = Jeter…
    .prompt = **Que jettes-tu ?** C’est définitif.
step-store = Stocker…
    .prompt = **Que stockes-tu ?**
step-fetch = Prendre…
    .prompt = **Que prends-tu ?**
step-take = Ramasser…
    .prompt = **Que ramasses-tu ?**
step-study = Étudier…
    .prompt = **Que cèdes-tu** pour apprendre le métier ?
step-ignite = Avec { $tool }…
    .prompt = **Où mets-tu le feu ?**
step-ambush = Surprendre { $target }…
    .prompt = **Quelle carte tire sans riposte ?** Elle sera épuisée jusqu’au matin.{ $covered ->
        [yes] {" "}Les chances comptent son abri.
       *[no] {""}
    }
    .choice = { $card } : { $blow }
step-later = Bouger, fuir…
    .prompt = **Quelle carte ?** Une fois les deux révélées, tu choisis : l’utiliser, ou bouger de 1.
step-card = { $card }…
    .prompt = **Comment l’utilises-tu**, si elle n’est pas annulée ? Un spécial l’épuise jusqu’au matin.
    .later = Décider après la révélation
step-step = Bouger, fuir…
    .prompt = **Où vas-tu ?**
step-halves = Autrement…
    .prompt = **Quelle partie de la carte, et dans quel ordre ?**
step-keep = En garder { $count }…
    .prompt = **Que gardes-tu ?**

## Parts of labels

label-odds = { $text }, { $percent } %{ $jail ->
    [yes] {" "}ou prison
   *[no] {""}
}
dollars = { $dollars } $
fire-site = { $place }{ $here ->
    [yes] {" "}(sous toi)
   *[no] {""}
}
gist-discard = jeter
do-discard = Jeter { $thing }
    .detail = Retour à la réserve
fight-later = Bouger, fuir ({ $card })
fight-special = Spécial : { $power }
fight-with-special = { $actions } + spécial : { $power }
fight-everything = Ses actions et son spécial
card-then = {", puis "}
fight-keep-all = Tout garder
all-trophies = tous tes trophées
grit-to-will = le cran restant donne +{ $amount } volonté
ask-browse-dear = Tu n’en as pas les moyens. Ces cartes vont sous la pile.
