title = Bantam West
    .short = Bantam West
    .detail = Parcours la frontière : travaille, commerce, bâtis, combats et incendie.

option-mode-welcome = Bienvenue
    .detail = Deux terrains et la ville. Qui finit ses quatre tâches en premier gagne. Commence par là.
option-mode-frontier = Frontière (un mode à nous)
    .detail = Toute la carte, avec événements, missions et une prime sur qui mène. Objectif : 10 de notoriété.
option-side-a = Liste de tâches A
    .detail = En mode Bienvenue : récolter, commercer, s’équiper et combattre.
option-side-b = Liste de tâches B
    .detail = En mode Bienvenue : bâtir une cabane, se faufiler et jouer avec le feu.
option-pvp-true = Combats entre joueurs permis
    .detail = Qui gagne pille l’autre, et une égalité se règle par une bagarre de saloon.
option-pvp-false = Pas de combats entre joueurs
    .detail = Les ennemis attaquent quand même, et en cas d’égalité la victoire est partagée.

order-never-reroll = Ne jamais me proposer de relance
    .detail = Un test raté le reste, et tu gardes ta volonté.
order-reroll = Relancer mes tests ratés
    .detail = Dépense ta volonté pour toi, sauf le dernier point, qui te blesserait.
order-this-fight = Confier ce combat à l’ordinateur
    .detail = Il joue ton combat en cours, ou sinon le prochain, ainsi que le pillage.
order-defend = Me défendre quand un joueur m’attaque
    .detail = L’ordinateur se bat pour toi pendant la journée des autres.
order-every-fight = Confier tous mes combats à l’ordinateur
    .detail = Contre les ennemis comme contre les joueurs, bagarre finale comprise.
order-spread = Propager mes feux à ma place
    .detail = Chaque nuit, l’ordinateur choisit où ils s’étendent.

refusal-reroll = Ce lancer est celui de quelqu’un d’autre.
refusal-enemy = Cet ennemi en veut à quelqu’un d’autre.
refusal-truce = Cette trêve a été proposée à quelqu’un d’autre.
refusal-interrupt = Cette question n’est pas pour toi.

## Pieces

list-separator = {", "}
clause-separator = {"\u00A0; "}
nothing = rien
no-card = aucune carte
unknown-card = {"?"}
several = { $thing } ×{ $count }
goods = { $count } { $count ->
    [one] { $goods }
   *[other] { FORM($goods, "plural") }
}
trophy = { $trophy } (trophée à { $dollars } $)
located-cabin = dans la cabane { $plot }
place-cabin = { $plot } (cabane)
sells-for = se vend { $dollars } $
item-once = { $power }, une seule fois
item-daily = { $power }, 1 fois/jour
boon-speed = +{ $amount } vitesse
boon-slots = +{ $amount } { $amount ->
    [one] place
   *[other] places
}
boon-skill = +1 { $skill }
trade-in = { $about }. Ta monture actuelle est reprise { $dollars } $

skill-agility = agilité
    .use = Armes à feu, rivières, escalade, et contourner un feu
skill-strength = force
    .use = Corps à corps, nage, portes et froid
skill-malice = malice
    .use = Allumer des feux et les éteindre
skill-sneak = discrétion
    .use = Éviter les ennemis, crocheter et voler
skill-persuasion = persuasion
    .use = Marchander, amadouer une monture et apprivoiser un feu
skill-wisdom = sagesse
skill-luck = chance
skill-any = à une aptitude au choix

printed-test = { $skill } { $target }{ penalty }
odds = { $percent } % ({ $skill }){ penalty }
penalty = { $penalty ->
        [wound] , sinon une blessure
        [jail] , sinon la prison
        [faint] , sinon tu t’évanouis
        [stumble] , sinon tu trébuches
       *[none] {""}
    }
rerolls = { $rerolls ->
        [0] {""}
        [one] , après une relance
       *[other] , après { $rerolls } relances
    }
roll = { $die } au dé + { $bonus } en { $skill }, il fallait { $target }{ rerolls }
roll-plain = { $die } au dé, il fallait { $target }{ rerolls }
roll-sure = sans avoir à lancer

## Effects

sign = { $sign ->
        [loss] −
       *[gain] +
    }
no-effect = rien
effect-cash = { sign }{ $amount } $
effect-vigor = { sign }{ $amount } vigueur
effect-will = { sign }{ $amount } volonté
effect-grit = { sign }{ $amount } { $amount ->
        [one] cran
       *[other] crans
    }
effect-notoriety = { sign }{ $amount } notoriété
effect-skill = +1 { $what }
effect-spill = perte de toutes les ressources
effect-weapon = une arme
effect-mount = une monture
effect-hand = un acolyte
effect-steps = { $amount ->
        [one] 1 pas gratuit
       *[other] { $amount } pas gratuits
    }
effect-jail = la prison
effect-slow = −{ $amount } vitesse aujourd’hui
effect-peace = plus aucun { $what } n’attaque
effect-keepsake = { $what } par nuit, { $amount ->
        [one] pendant 1 nuit
       *[other] pendant { $amount } nuits
    }
effect-toughen = +{ $amount } vigueur maximale
effect-lesson = un niveau en { $what }

mastery-wood = ses cabanes coûtent 1 bois de moins
mastery-herbs = une plante lui rend { $healing } de vigueur
mastery-hides = peut recruter n’importe quel acolyte de la pile du Saloon
mastery-silver = un 6 lui rapporte une gemme

## Combat cards

icon-brawl = Bagarre
    .cancelled = bagarre
icon-block = Blocage
    .cancelled = blocage
icon-tackle = Plaquage
    .cancelled = plaquage
icon-melee = Mêlée
    .cancelled = mêlée
icon-gun = Arme
    .cancelled = arme
icon-companion = Compagnon
    .cancelled = compagnon
icon-throw = Jet
    .cancelled = jet
icon-dodge = Esquive
    .cancelled = esquive
icon-count = { $icon } ×{ $count }

card = { $icon }, annule { $cancels }. { $range ->
        [any] Toute portée
       *[other] Portée { $range }
    } : { $actions }{ $first ->
        [yes] , agit d’abord
       *[no] {""}
    }
card-special = { $card }. Spécial : { $special }
card-and = {" et "}
card-or = {" ou "}
action-damage = { $amount } { $amount ->
        [one] dégât
       *[other] dégâts
    }
action-block = blocage { $amount }
action-move = bouge de { $amount }
action-heal = soigne { $amount }
action-odds = { $action } ({ $percent } %)
action-test = { $action } ({ $skill } { $target })

plus = { $amount ->
        [0] {""}
       *[other] {" "}(+{ $amount })
    }
power-damage = +{ $amount } { $amount ->
        [one] dégât
       *[other] dégâts
    }
power-block = blocage { $amount }
power-move = bouge de { $amount }
power-heal = soigne { $amount }
power-push = repousse la cible
power-renew = remélanger
power-key = { $key ->
        [light] éclaire une piste
       *[blade] dégage une piste
    }
power-fire = allume un feu{ plus }
power-pick = crochetage{ plus }
power-douse = éteint un feu{ plus }
power-grit = +{ $amount } { $amount ->
        [one] cran
       *[other] crans
    }
power-boost = +{ $amount } aux dégâts des armes à feu pour un combat
power-after-hit = si touché, { $power }
power-interrupt = interruption, { $power }

## Tasks

deed-gather-wood = produire { $count } bois
    .hint = Travaille sur une parcelle de bois.
deed-gather-herbs = récolter { $count } { $count ->
        [one] plante
       *[other] plantes
    }
    .hint = Travaille sur une parcelle de plantes, dans la Zone humide.
deed-gather-hides = rapporter { $count } { $count ->
        [one] peau
       *[other] peaux
    }
    .hint = Travaille sur une parcelle de peaux.
deed-gather-silver = extraire { $count } argent
    .hint = Travaille sur une parcelle d’argent, dans les montagnes.
deed-earn = gagner { $count } $
    .hint = Vends des ressources et des trophées au Comptoir.
deed-buy-weapon = acheter une arme
    .hint = À l’Armurerie.
deed-buy-mount = acheter une monture
    .hint = À l’Écurie.
deed-hire = recruter { $count ->
        [one] un acolyte
       *[other] { $count } acolytes
    }
    .hint = Au Saloon, contre des peaux.
deed-beat = vaincre { $count ->
    [one] un ennemi
   *[other] { $count } ennemis
}
    .hint = Va l’attaquer, ou tends-lui une embuscade de loin.
deed-sneak = déjouer un ennemi { $count ->
    [one] une fois
   *[other] { $count } fois
}
    .hint = Mets-toi à sa portée. Chacun compte une fois par jour.
deed-chest = ouvrir { $count ->
    [one] un coffre
   *[other] { $count } coffres
}
    .hint = La carte les montre. Celui de la Banque compte aussi.
deed-build = construire une cabane
    .hint = Apporte 3 bois (le Comptoir en vend) sur une parcelle à ressource.
deed-sleep = dormir dans ta cabane{ $count ->
    [one] {""}
   *[other] {" "}{ $count } nuits
}
    .hint = Termine une journée dans ta cabane.
deed-ignite = allumer un feu
    .hint = Le Comptoir vend des allumettes, et la Zone humide brûle facilement.
deed-face = affronter un feu
    .hint = Entre dans un feu, puis éteins-le, contourne-le ou apprivoise-le.

## Places

scenery-town = Les boutiques, la banque et le saloon
scenery-mountains = Des filons d’argent, des coffres et des nuits froides
scenery-wetland = Des plantes, et la fièvre la nuit
scenery-dryland = Du bois, des coffres, et la soif la nuit
scenery-plains = Des peaux, un coffre, et la foudre la nuit
feature-fire = en feu (intensité { $intensity })
feature-enemy = { $enemy }
feature-watched = { $enemy } t’a à portée
feature-trader = achète ressources et trophées, vend du bois et des objets
feature-gunsmith = vend des armes
feature-stable = vend des montures
feature-saloon = sert à boire
feature-bank = abrite une salle des coffres à piller
feature-doctor = remet sur pied qui s’évanouit
feature-jail = garde les criminels pour la nuit
feature-resource = ressource : { $goods }
feature-own-cabin = ta cabane
feature-cabin = une cabane adverse
feature-chest = un coffre
feature-rest = { $rest } la nuit
feature-hidden = parcelle cachée
feature-cover = abri
feature-pile = { $things } au sol
feature-rival = un adversaire
hazard-key = { $way } (utilise ta { $key ->
        [light] lumière
       *[blade] lame
    })
hazard-test = { $way } : { $odds }
hazard-entry = s’y glisser : { $odds }
hazard-fire = à travers le feu
hazard-enemy = { $enemy } attaque à vue
tonight-attack = { $enemy } attaquera{ $avoidable ->
        [yes] {" "}si tu ne te faufiles pas
       *[no] {""}
    }
tonight-weather = { $weather }, { $effects }{ $percent ->
    [100] {""}
   *[other] {" "}({ $percent } %)
}

## The table

score = { $race ->
        [tasks] { $points }/{ $goal } tâches
       *[notoriety] { $points }/{ $goal } de notoriété
    }
title-day = Jour { $day } : objectif { $goal } { $race ->
        [tasks] tâches
       *[notoriety] de notoriété
    }
title-tasks = Tâches
title-map = Sur la carte
title-fight = Un combat
title-scores = Après le jour { $day }
title-secrets = Les secrets
table-player = { $player } ({ $character }), { $status ->
        [up] { $place }
        [fainted] sans connaissance chez le docteur
       *[jailed] en prison
    } : { $score }, vigueur { $vigor }/{ $most }, { $cash } $
table-player-with-gear = { table-player }. Possède { $gear }
more-weapons = { $count ->
        [one] 1 autre arme
       *[other] { $count } autres armes
    }
table-task = *{ $task }* : { $goals }
table-task-done = { table-task }. Accomplie par { $players }
table-enemy = { $enemy } { $place } (vigueur { $vigor })
table-enemies = Ennemis : { $list }
table-chests = Coffres : { $list }
table-fire = { $places } (intensité { $intensity })
table-fires = Feux : { $list }
table-piles = Affaires au sol : { $list }
table-cabin = { $place } ({ $door ->
        [open] porte ouverte
       *[locked] fermée
    }, { $stored } en stock)
table-cabins = Cabanes bâties par { $player } : { $list }
table-stock = À l’Armurerie : { $list }
table-for-hire = À recruter au Saloon : { $hand }
fight-side = { $fighter } ({ $side ->
        [0] en attaque
       *[1] en défense
    }) : vigueur { $vigor }/{ $most }, { $place }
fight-range = Distance : { $range }{ $range ->
        [0] {" "}(même parcelle)
       *[other] {""}
    }
fight-brawl = Cette bagarre décide de la partie. Qui sort de la ligne de mire de l’autre a perdu.
end-score = { $player } ({ $character }) : { $score }
end-chest = Le coffre { $place } contenait : { $loot }.
end-enemy = { $enemy }, { $place }, valait { $dollars } $. Son butin : { $loot }.
end-boxed = Armes restées dans la boîte : { $weapons }.

## A player's own screen

title-you = { $name }, { $role }
title-pack = Ton inventaire
title-your-tasks = Ta progression : { $score }
title-combat-hand = Ta main de combat
hand-stats = Cran { $grit }{ $steps ->
    [0] {""}
   *[other] {" "}(pas gratuits : { $steps })
}, vigueur { $vigor }/{ $most }, volonté { $will }/3, vitesse { $speed }
hand-skill = { $skill } { $level }
hand-skills = Aptitudes : { $skills }
hand-trade = { $trade } au niveau { $level ->
        [0] novice (encore { $left } pour progresser)
        [1] journalier (encore { $left } pour progresser)
       *[2] maître
    }
hand-trades = Entreprises : { $trades }
hand-goods = { $cash } $. Ressources ({ $count }/{ $slots }) : { $goods }
hand-card = **{ $name }** : { $card }
hand-chosen = **{ $name }** (face cachée) : { $card }
hand-trophies = Trophées : { $list }
hand-weapons = Armes : { $list }
hand-exhausted = Cartes et objets épuisés jusqu’au matin : { $list }
hand-mounts-seen = La pile de l’Écurie, en partant du dessus : { $list }
hand-goal = { $deed }{ $need ->
        [1]
            { $done ->
                [1] {" "}(fait)
               *[0] {""}
            }
       *[other] {" "}({ $done }/{ $need })
    }
hand-task = **{ $task }** : { $goals }. *{ $hint }*
hand-task-done = **{ $task }** : accomplie
hand-race = Valent aussi 1 de notoriété : une cabane, la maîtrise d’une entreprise, une cabane adverse réduite en cendres, et chaque tranche de { $step } $ de trophées accrochés au Saloon (tu en es à { $wall } $).
