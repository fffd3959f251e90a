## What the Frontier mode adds to the story

story-mission-posted = Nouvelle mission : **{ $mission }**, { $place }.
story-mission = { $player } accomplit **{ $subject }** : { $effects }.
story-appeared = { $player } apparaît { $place } : 1 de notoriété pour qui l’abat.
story-claimed = { $player } s’approprie la cabane abandonnée { $place }.
story-withdrew = { $player } retire { $dollars } $ à la banque.
story-trained = { $player } apprend une carte de chasseur : { $things }.
story-wanted = **Avis de recherche :** { $player }. Gagne ce combat pour lui prendre 1 de notoriété.
story-poster-down = L’avis de recherche contre { $player } est retiré.
story-rolled-die = { $player } fait un { $amount }.
story-target-hurt = { $one } désigne { $other }, qui perd 1 de vigueur.
story-target-passed = { $one } transmet l’événement à { $other }.
story-target-note = { $one } rafle { $dollars } $ sur le billet que détient { $other }.
story-target-bounty = { $one } touche la prime sur { $other } : { $dollars } $.
story-target-faced-down = { $one } tient tête à { $other }, qui venait pour la prime.
test-mission = { $player } mène l’affaire à bien ({ $roll }).
    .failed = { $player } rate la mission ({ $roll }).
    .attempt = accomplir la mission
test-holdup = { $player } braque la banque ({ $roll }).
    .failed = { $player } se fait prendre en plein braquage ({ $roll }).
    .attempt = braquer la banque (un échec mène en prison)

## Events

effect-restore = vigueur au maximum
effect-full-will = volonté au maximum
effect-tired = −{ $amount } en cran demain
effect-resource = { $amount } en ressources au choix
effect-share = chacun prend { $amount } ressource au choix
effect-drink = un verre offert
effect-hurt = un adversaire perd 1 de vigueur
effect-burn = une cabane adverse prend feu
effect-pass = l’événement passe à un adversaire
effect-reshuffle = cela peut revenir
effect-unhorse = monture perdue, ou sinon −1 vigueur
effect-robbed = −1 $, −1 ressource, −1 trophée
effect-vault = direction la Banque
effect-card = la carte { $what }
any-trade = une entreprise au choix
event-roll = { $faces } : { $effects }
ask-outcome = { $kind ->
    [resource] **Quelle ressource prends-tu ?**
    [lesson] **Dans quelle entreprise progresses-tu ?**
    [drink] **Quelle boisson ?**
    [hurt] **Qui perd 1 de vigueur ?**
    [pass] **Qui vivra cet événement** à sa prochaine journée ?
   *[burn] **Quelle cabane brûle ?**
}
outcome-rival = { $score }, vigueur { $vigor }/{ $most }
outcome-cabin = { $place } ({ $owner })
outcome-lesson = { $level ->
    [1] Journalier
   *[2] Maître, pour 1 de notoriété
} : { $percent } % par dé
tip-outcome = Prends ce qu’exige ta prochaine tâche ou mission, et vise qui mène.

## Choices

do-mission = Faire la mission (1 cran)
mission-terms = { $needs }. Récompense : { $reward }
do-withdraw = Retirer tes { $dollars } $
    .detail = Gratuit. Un braquage te les prendrait
do-holdup = Braquer { $dollars } $ (1 cran)
    .detail = Les billets adverses et 1 de notoriété : { $odds }
do-claim = Prendre la cabane (1 cran)
    .detail = 1 de notoriété, sans bois. Sa porte est cassée
do-train = Apprendre { $thing } ({ $cost })
do-bounty = Attaquer { $target } pour la prime
    .detail = 1 cran. Vigueur { $vigor }. Si ta cible tombe ou fuit, tu lui prends 1 de notoriété
warn-bounty-fight = Si { $player } tombe ou fuit, tu lui prends 1 de notoriété.
warn-bounty-fight-yours = On te recherche : tomber ou fuir te coûte 1 de notoriété.
gist-claim = la prendre
gist-train = apprendre une carte
step-train = Apprendre…
    .prompt = **Quelle carte rejoint ton deck ?**
step-saddles = Selles…
    .prompt = **Quelle selle ?**
purpose-mission = mission
purpose-claim = cabane libre
purpose-beast = légende
purpose-bounty = prime
purpose-holdup = braquage
purpose-buy-saddle = selle
purpose-train = carte de chasseur

## Tasks and places

deed-mission = accomplir { $count ->
    [one] une mission
   *[other] { $count } missions
}
    .hint = Une affiche signale chacune sur la carte. Elle revient à qui la finit d’abord.
deed-buy-saddle = acheter une selle
    .hint = À l’Écurie, une fois que tu as une monture.
deed-train = apprendre { $count ->
    [one] une carte de chasseur
   *[other] { $count } cartes de chasseur
}
    .hint = Au Saloon, contre des peaux.
picture-deed-mission = Missions
picture-deed-buy-saddle = Selle
picture-deed-train = Apprendre
feature-mission = une mission ({ $needs })
feature-abandoned = une cabane abandonnée
feature-wanted = l’adversaire recherché
title-prizes = Au premier arrivé
table-mission = *{ $mission }*, { $place } : { $terms }
table-abandoned = Cabanes abandonnées : { $list }
table-wanted = Avis de recherche : { $player }, pour { $dollars } $ et 1 de notoriété
table-note = { $dollars } $ à la Banque
hand-note = Ton billet de banque vaut { $dollars } $, et gagne 1 $ par nuit jusqu’à { $most } $.

## Looking things up

kind-saddle = selle
kind-mission = mission
kind-list = liste de tâches
lookup-saddle = { $dollars } $ à l’Écurie, pour qui a une monture, en mode Frontière.
lookup-mission = Se fait { $place }, pour 1 cran, une fois par jour : { $terms }.
lookup-hunter-card = S’apprend au Saloon pour { $cost }, en mode Frontière.
lookup-won-card = En mode Frontière, elle s’obtient avec : { $sources }.
lookup-beast = Une bête légendaire du mode Frontière. Elle apparaît une fois, { $place }, et rapporte { $loot }.
lookup-legendary = En mode Frontière, elle vaut 1 de notoriété tant que tu la détiens.
tally-missions-done = { $count } { $count ->
    [one] mission accomplie
   *[other] missions accomplies
}
tally-bounties = { $count } { $count ->
    [one] prime touchée
   *[other] primes touchées
}

## The rules

rules-prizes =
    En mode Frontière, chacune de ces occasions vaut 1 de notoriété pour qui la saisit d’abord.
    {""}**Missions :** il en paraît une par jour, jusqu’à ce que { $open_missions } soient ouvertes. Une affiche marque sa parcelle, et montre les ressources à apporter ou l’aptitude testée. Tu as un essai par jour, pour 1 cran.
    {""}**Les bêtes légendaires** apparaissent les jours { $beast_days }, sous une étoile. Elles n’attaquent jamais les premières. Les vaincre rapporte aussi un trophée, et un souvenir pour ton deck de combat.
    {""}**Cabanes abandonnées :** il y en a { $abandoned_cabins }, chacune avec un coffre. Prends-en une pour 1 cran, sans bois. Sa porte est cassée.
    {""}**Pour te préparer :** chaque monture te prête une carte de combat, l’Écurie vend une selle à qui a une monture, et le Saloon enseigne des cartes de chasseur pour { $hunter_hides } peaux chacune.
    .title = Frontière : au premier arrivé
rules-rivals =
    {""}**L’avis de recherche :** renouvelé une fois par jour, il désigne qui menait à l’aube, à partir de { $wanted_from } de notoriété ; en cas d’égalité, le plus riche. Mais qui attaque un adversaire non recherché y figure aussitôt, ainsi que sur le suivant. Affronte la personne recherchée : si elle tombe ou fuit, tu lui prends 1 de notoriété. La prime rapporte aussi { $bounty } $. L’avis est alors retiré jusqu’au suivant, de même si elle repousse qui venait pour la prime.
    {""}**Billets de banque :** le tien gagne 1 $ par nuit, jusqu’à { $note_limit } $, ou plus si tu progresses en extraction. Retire-le gratuitement à la Banque. Il paie aussi la caution.
    {""}**Le braquage :** dès que les billets adverses valent { $holdup_haul } $ en moyenne, 1 cran à la Banque te fait tenter de les rafler, avec 1 de notoriété ({ $holdup } ; +{ $holdup_gun } avec une arme à feu).
    {""}**Une arme légendaire** vaut 1 de notoriété tant que tu la détiens, et la plupart se pillent.
    {""}**Une cabane** réduite en cendres fait passer 1 de notoriété de son propriétaire à l’incendiaire.
    .title = Frontière : ce qu’on peut te prendre
warn-outlaw = Attaque un adversaire qui n’est pas recherché, et l’avis te vise aussitôt.
