rules-goal =
    {""}**Bienvenue :** termine avant les autres les quatre tâches de ton écran. **Frontière :** atteins 10 de notoriété avant les autres.
    Tout le monde finit la journée avant qu’il y ait victoire, et un objectif atteint la nuit fait gagner avant l’aube. Si plusieurs joueurs ont réussi, deux d’entre eux se départagent par une bagarre au saloon ; sans combats entre joueurs, ils partagent la victoire.
    Après le jour { $last_day }, le meilleur score gagne.
    .title = Le but
rules-day =
    Tu as **{ $grit } crans** par jour. Dépense-les dans l’ordre que tu veux, et finis ta journée quand il te plaît : le reste sert à réfléchir. Le menu ne propose que ce que tu peux faire ici et maintenant.
    {""}**1 cran :** parcourir autant de parcelles que ta vitesse, travailler, réfléchir (+1 volonté), construire une cabane, ouvrir un coffre ou lancer un combat.
    {""}**Gratuit :** faire des achats, utiliser un objet, ramasser ou déposer, progresser dans une entreprise, entrer dans ta cabane ou en sortir.
    Pour te déplacer, choisis une destination. Toute autre action met fin au déplacement, et les pas restants sont perdus. La « voie difficile » passe par un test ou par une piste cachée. Une piste cachée épuise une lumière ou une lame.
    Les cartes et les objets épuisés sont de nouveau prêts le matin.
    .title = Ta journée
rules-tests =
    Pour un test, lance un dé et ajoute ton aptitude. Tu réussis si tu atteins la difficulté, et chaque choix affiche d’abord tes chances. Un échec peut te blesser, te faire trébucher sur une autre parcelle, te coûter toute ta vigueur ou une nuit en prison.
    La **volonté** va de 0 à 3. Dépenses-en 1 pour relancer un échec ; en combat, seulement si tu en as 3. Tomber à 0 coûte 1 de vigueur. En dessous de 2, les tests de sang-froid, comme marchander ou voler, subissent −1.
    À { $squares } de notoriété, tu augmentes une aptitude de ton choix, une fois par palier.
    .title = Tests et volonté
rules-work =
    Sur une parcelle à ressource, 1 cran te fait lancer deux dés. Chaque dé assez haut te rapporte une ressource. Impossible de travailler devant une cabane adverse fermée, ou dans un feu.
    Pour passer de novice à journalier, puis à maître, cède des ressources de cette entreprise (Inventaire, puis Progresser).
    { $trades }
    Tu portes { $goods_slots } ressources, { $trophy_slots } trophées et { $item_slots } { $item_slots ->
        [one] objet
       *[other] objets
    }. L’inventaire plein, impossible de travailler : vends, dépose ou jette d’abord quelque chose.
    .title = Travail et entreprises
rules-trade = **{ $trade }** ({ $goods }) : un novice réussit sur { $novice } ou plus. Cèdes-en { $first } pour réussir sur { $journeyman }, puis encore { $second } pour réussir sur { $master }. Un maître gagne 1 en { $skill }, et { $perk }.
rules-town =
    Le **Comptoir** achète et vend des ressources (il paie/il demande) : { $prices }. Il achète aussi les trophées et vend des objets.
    L’**Armurerie** expose { $stock } armes ; celles que tu achètes rejoignent ton deck de combat. L’**Écurie** vend des montures, et tu peux en avoir une. Dans l’une comme dans l’autre, tu peux regarder deux cartes de la pile face cachée, autant de fois que tu veux. Chaque boutique reprend ses articles à moitié prix.
    Le **Saloon** te sert un verre par jour. Tu peux marchander une fois par jour dans chaque boutique.
    Une fois par jour, tu peux tenter de voler au Comptoir, ou de piller la **Banque** ({ $vault }). Un échec t’envoie en prison.
    .title = La ville
rules-cabins =
    Construis sur une parcelle à ressource, pour 1 cran et { $cabin_wood } bois. En abattage, un novice a droit à une cabane, un journalier à deux et un maître à trois.
    Une cabane stocke 1 ressource par nuit, jusqu’à { $slots }, et empêche tes adversaires de travailler sur sa parcelle. Dedans, tu es à l’abri des tirs et de la météo, et la nuit te rend vigueur et volonté. Son avantage dépend de qui l’a construite, et profite à qui s’y trouve.
    Pour pénétrer chez un adversaire : escalade, à l’aller comme au retour ({ $climb }) ; crochète la serrure avec un outil ({ $pick }) ; ou enfonce la porte ({ $force }). Ensuite, pille ({ $plunder }). Une porte ouverte l’est pour tous, jusqu’à ce que quelqu’un la répare pour 1 cran et 1 bois.
    .title = Les cabanes
rules-fights =
    Attaque quelqu’un sur ta parcelle, ou tends une embuscade à une cible en vue avec une carte à distance : elle tire une fois sans riposte, puis est épuisée.
    Chaque camp a { $hand } cartes en main. À chaque affrontement, les deux en choisissent une en secret. Toute carte annule un type de carte, à n’importe quelle distance, et une carte annulée ne fait rien. L’attaquant agit, puis le défenseur ; une carte qui « agit d’abord » passe avant.
    À portée, une carte sert pour ses actions, pour son action spéciale (qui l’épuise), ou pour les deux. De deux actions, fais l’une ou les deux, dans l’ordre voulu. À la place, toute carte peut te déplacer de 1 parcelle. Un blocage vaut quel que soit l’ordre. Une interruption se joue de ta main, une fois les deux cartes révélées. Tu as droit à un objet par combat.
    Quand ton deck est vide, garde les cartes que tu veux et remélange le reste.
    Le combat cesse quand un camp n’a plus de vigueur ou disparaît de la vue de l’autre, ou d’un commun accord. Il cesse aussi après { $most_clashes } affrontements, ou { $most_quiet_clashes } de suite sans blessure.
    {""}**Ligne de mire :** deux parcelles d’une même tuile se voient si leurs anneaux ont une couleur en commun. Une parcelle à l’anneau neutre ne voit que ses voisines, et une parcelle cachée ne voit rien. La portée se compte le long des pistes. Dans un abri, un bon lancer arrête un tir venu d’une autre parcelle.
    .title = Les combats
rules-enemies =
    Un ennemi standard attaque si tu finis ta journée à sa portée et sous ses yeux, ou si tu veux travailler sur sa parcelle. Un ennemi agressif attaque dès que tu arrives à portée. Un ennemi neutre ne fait que se défendre. Réussis son test de discrétion, et il t’ignore jusqu’à ta prochaine journée.
    Les ennemis te poursuivent, sauf si la piste exige une aptitude qui leur manque. S’ils ratent son test, ils tombent comme tu le ferais. La nuit, ils rentrent chez eux et récupèrent 1 de vigueur. En vaincre un te rapporte son butin caché et un trophée à vendre.
    { $enemies }
    .title = Les ennemis
rules-enemy = **{ $name }** : vigueur { $vigor }, { $temper ->
        [neutral] neutre
        [aggressive] agressif à portée { $range }
       *[standard] standard à portée { $range }
    }, deck { $deck }{ $stealth ->
        [0] {""}
       *[other] , discrétion { $stealth }
    }
rules-fainting =
    Sans vigueur, tu t’évanouis, et tes ressources et trophées restent là où tu tombes. Pour 1 cran, le docteur te remet sur pied avec toute ta vigueur, dans la rue ou dans une de tes cabanes fermées.
    Si c’est un joueur qui te bat, tu ne lâches rien, mais il choisit un butin : tes ressources, jusqu’à { $loot_cash } $, un objet ou un trophée, une arme, un acolyte ou ta monture (s’il réussit un test de persuasion), ou ta caution.
    Si tu t’évanouis en plein délit, dans une cabane adverse ou pendant qu’un de tes feux brûle, tu vas en **prison**. Au début de ta prochaine journée, tu paies { $bail } $ de caution, en espèces ou en nature, et tu sors. Sinon, il t’en coûte 1 de notoriété, ou 1 cran si cela ne te retarde pas.
    .title = Évanouissement et prison
rules-fire =
    Un allume-feu embrase une parcelle à sa portée et en vue, sans coûter de cran. Les montagnes et les parcelles cachées ne brûlent pas. En ville, il faut un test de malice, de même pour une cabane ({ $burn }).
    Le feu blesse ceux qu’il atteint, détruit ce qui traîne là, ferme les boutiques, et empêche travail et repos. Chaque nuit, tu dois propager un de tes feux d’une parcelle, sans changer de couleur de ligne de mire. Un feu qui ne peut plus s’étendre s’éteint.
    L’**intensité** d’un feu augmente de 1 par jeton. Si tu y entres ou t’y réveilles, subis une blessure ou fais un test contre ce nombre : la malice l’éteint en entier, l’agilité te mène du côté de ton choix, et la persuasion le rend inoffensif pour un jour. Un échec te blesse, sauf si tu l’as apprivoisé.
    Un feu dont l’intensité atteint le test d’une cabane peut s’y propager. Une cabane à { $slots } jetons feu part en cendres la nuit suivante, et quiconque s’y trouve s’évanouit.
    .title = Le feu
rules-night =
    Quand tout le monde a joué : les feux se propagent, la météo frappe, les cabanes produisent, les événements gardés agissent, le cran et les cartes épuisées reviennent, campements et cabanes te restaurent, et le calendrier avance.
    Régulièrement, le calendrier ramène ennemis et coffres, ou change le stock de l’Armurerie. Le récit l’annonce à l’aube.
    Une cabane, un abri ou une parcelle cachée protègent de la météo. Sinon :
    { $weather }
    .title = La nuit
rules-weather = **{ $tile }**, { $weather } : { $effects }{ $test ->
        [none] {""}
       *[other] , sauf test réussi ({ $test })
    }
rules-frontier =
    Ce mode est une création de Tinstar. Chaque partie tire une liste de tâches pour toute la table. Tu gagnes 1 de notoriété par tâche, par cabane (perdu si elle brûle), par entreprise maîtrisée, par cabane adverse réduite en cendres, et par tranche de { $wall_dollars } $ de trophées accrochés au Saloon.
    Certains jours, chaque joueur commence par un événement ; quelques-uns rapportent aussi de la notoriété.
    Au Saloon, on recrute des acolytes contre des peaux. Tu peux en avoir { $most_hands }, et chacun apporte de la vitesse, de la place pour les ressources ou une aptitude.
    .title = Le mode Frontière
rules-map =
    Chaque parcelle est un disque. Son anneau montre ses lignes de mire : le rouge est continu, le bleu en tirets, le jaune en pointillés et le vert double. Un disque noir est une parcelle cachée. Deux parcelles d’un même terrain se voient si elles ont une couleur en commun.
    Le dessin d’un disque est sa ressource, ou bien des rochers pour un abri, un couchage pour un lieu de repos, et une tente pour les deux. Les ennemis affichent leur vigueur, et un feu son intensité. Chaque joueur figure sur sa parcelle par son symbole coiffé d’un chapeau, et une cabane porte le symbole de son propriétaire.
    Les pistes claires sont libres. Une piste rouge, avec un dé, exige un test, et une noire demande une lumière (une bougie) ou une lame.
    .title = Lire la carte
rules-price = { $goods } { $value } $/{ $price } $
rules-character = Vigueur { $vigor }, vitesse { $speed }, { $cash } $ au départ.
rules-weapons = Armes
rules-wares = Objets, montures et boissons
rules-ours =
    Les mécanismes, les noms des personnages et des terrains, et la mise en place du mode Bienvenue viennent du manuel de terrain standard. Il ne reproduit ni plateau, ni cartes, ni prix, ni liste de tâches : **le plateau, toutes les cartes, les ennemis, les prix, les tâches, le texte des événements et tout le mode Frontière ont été inventés par Tinstar**. Ce ne sont pas ceux de la boîte, dont les quatre autres modes sont absents ici.
    Pour que les parties se terminent, et soient équitables à chaque place, nous avons ajouté les limites de jours et d’affrontements, quelques dollars au départ pour qui joue plus tard, et le retour des ennemis et des coffres.
    .title = Ce qui vient de nous
rules-trails = Toutes les pistes ({ $part }/2)
rules-trail = **{ $place }** : { $list }
