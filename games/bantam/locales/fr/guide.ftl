## Looking things up

kind-character = personnage
kind-card = carte de combat
kind-weapon = arme
kind-item = objet
kind-goods = ressource
kind-mount = monture
kind-hand = acolyte
kind-drink = boisson
kind-enemy = ennemi
kind-trade = entreprise
kind-task = tâche
kind-plot = parcelle
kind-event = événement

colour-red = rouge (continu)
colour-blue = bleu (tirets)
colour-yellow = jaune (pointillés)
colour-green = vert (double)

lookup-thing = { $about }.
lookup-card = Dans le deck de : { $decks }.
lookup-weapon = { $rarity ->
        [legendary] Une arme légendaire
        [rare] Une arme rare
       *[standard] Une arme standard
    }, { $dollars } $ à l’Armurerie.{ $loot ->
        [no] {" "}Elle ne peut pas être pillée.
       *[yes] {""}
    }
lookup-item = { $dollars } $ au Comptoir.
lookup-goods = Le Comptoir en demande { $dollars } $.
lookup-mount = { $dollars } $ à l’Écurie.
lookup-drink = { $dollars } $ au Saloon.
lookup-hand = Se recrute au Saloon pour { $hides ->
        [one] 1 peau
       *[other] { $hides } peaux
    }, en mode Frontière.
lookup-crafted = Cet objet se fabrique dans une cabane. Il ne prend pas de place, et ne peut être ni vendu ni pillé.
lookup-task = À faire : { $goals }.
lookup-plot = Cette parcelle se trouve { $tile }.
lookup-building = Ce lieu { $about }.
lookup-resource = Tu peux y travailler ({ $goods }), ou y construire une cabane.
lookup-lair = C’est ici que vit { $enemy }.
lookup-chest = On y trouve un coffre.
lookup-rest = Une nuit ici donne { $rest }.
lookup-cover = Cet abri protège de la météo, et un lancer de { $roll } ou plus arrête un tir venu d’une autre parcelle.
lookup-entry = Pour y entrer, fais un test : { $test }.
lookup-sight = Lignes de mire : { $colours }.
lookup-plain-sight = On n’y voit que les parcelles voisines.
lookup-hidden = Parcelle cachée : à l’abri des regards comme de la météo.
lookup-crossing = Pour aller { $place } par { $way } : { $test }.
lookup-key = Pour aller { $place } par { $way } : il faut une { $key ->
        [light] lumière
       *[blade] lame
    }.
lookup-event = *{ $text }* Survient { $deck ->
        [town] en ville
       *[trail] hors de la ville
    }, en mode Frontière.
lookup-response = **{ $label }** : { $gain }.
lookup-gamble = **{ $label }** ({ $test }) : { $gain }. En cas d’échec : { $loss }.

## Advice for a first game

tip-day = Marcher et travailler coûtent du cran, qui revient la nuit. Le bouton vert avance une tâche.
tip-move = En doré : le cran du trajet. Les pas restants sont perdus dès que tu fais autre chose.
tip-shop = Les achats ne coûtent pas de cran. Marchande avant le plus cher : un échec ne coûte rien.
tip-cabin = Une cabane te soigne et produit en ton absence. Passe prendre ses ressources avant un adversaire.
tip-fight = Une embuscade coûte autant de cran qu’une attaque, et t’offre un tir sans riposte.
tip-arson = Allume le feu à côté de toi, pas sous tes pieds. Tant qu’il est petit, il s’éteint facilement.
tip-pack = Deux ressources cédées pour progresser font passer chaque dé de 33 % à 50 % pour toute la partie.
tip-browse = Personne d’autre ne voit ces cartes. Tu peux regarder les deux suivantes.
tip-search = Un acolyte qui donne de la vitesse sert à chaque déplacement.
tip-steal = Si rien ne te manque ici, prends ce qui se revend le plus cher.
tip-reroll = Garde ta volonté pour les tests qui blessent ou mènent en prison. Ton dernier point coûte de la vigueur.
tip-enemy = Se faufiler est gratuit, et un échec ne t’apporte que le combat qui t’attendait déjà.
tip-fire = Un test raté ne blesse pas plus que de foncer à travers, mais il met aussi fin à ton déplacement.
tip-skirt = Ressors du côté le plus proche de ta destination.
tip-stumble = Ton déplacement est fini : choisis une parcelle qu’aucun ennemi ne surveille.
tip-spread = Chaque parcelle rend un feu plus dur à éteindre, et un grand feu peut gagner une cabane.
tip-event = L’image dit ce qu’apporte chaque réponse. Un pourcentage indique tes propres chances.
tip-raise = Augmente l’aptitude que testent tes cartes de combat, ou celle qu’exige ta prochaine tâche.
tip-release = Sortir dans ta propre cabane peut t’épargner une longue marche.
tip-bail = Commence par ce qui vaut le moins.
tip-loot = Les dollars sont sûrs. Une monture ou un acolyte exige un test, et un échec ne te laisse rien.
tip-spoils = Les gemmes se vendent le mieux, puis l’argent.
tip-clash = Les deux cartes sont révélées ensemble. Chacune annule un type, qui ne fait alors rien.
tip-use = Un spécial épuise sa carte jusqu’au matin. Sortir de sa vue met fin au combat.
tip-step = La plupart des cartes ont une portée de 0 ou 1. Approche-toi pour frapper, ou sors de sa vue pour fuir.
tip-push = Repousser est utile quand tes cartes portent plus loin que les siennes.
tip-renew = Garde les cartes qui frappent fort à cette distance, et remélange le reste.
tip-truce = Ne continue que si tu comptes gagner.
tip-interrupt = On interroge quiconque pourrait avoir une interruption : passer ne trahit donc rien.

## The map, and what /stats counts

lookup-trails = Les pistes mènent à : { $list }.
tally-enemies-beaten = { $count } { $count ->
    [one] ennemi vaincu
   *[other] ennemis vaincus
}
tally-rivals-beaten = { $count } { $count ->
    [one] adversaire vaincu
   *[other] adversaires vaincus
}
tally-cabins-built = { $count } { $count ->
    [one] cabane bâtie
   *[other] cabanes bâties
}
tally-fires-lit = { $count } { $count ->
    [one] feu allumé
   *[other] feux allumés
}
tally-times-jailed = { $count } { $count ->
    [one] arrestation
   *[other] arrestations
}
