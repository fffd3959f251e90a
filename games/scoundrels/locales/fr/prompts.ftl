## A turn

ask-strategy = **Quel pouvoir prends-tu ?** Tu le gardes toute la partie.
ask-play = **Sur quel emplacement joues-tu une carte ?**
ask-use-start = Avant de jouer ta carte, **utilises-tu une action ?**
ask-use-slot = { $count ->
    [one] **Utilises-tu cette action ?**
   *[other] **Quelle action d’abord ?** Chacune sert une fois.
}
ask-use-end = Avant de finir ton tour, **utilises-tu une action ?**
ask-use-reaction = Une de tes cartes se déclenche. **L’utilises-tu ?**
ask-use-hired = Ce truand agit une fois, tout de suite, puis s’en va. **L’utilises-tu ?**
ask-again = **L’utilises-tu une seconde fois ?**
ask-using = { $card } : { $question }
ask-hire = **Recrutes-tu un truand, ou vas-tu voir le shérif ?**
ask-place = **Où places-tu ta recrue ?** Les cases ne comptent que pour les truands qui agissent après un voisin.
ask-place-full = Ta bande est complète. **Qui défausses-tu ?** Ta recrue prendra sa place.
ask-rearrange = **Qui déplaces-tu ?** Tu placeras ta recrue ensuite.
ask-rearrange-only = Ce truand n’occupe aucune case, mais tout recrutement permet de réorganiser ta bande. **Déplaces-tu quelqu’un ?**
ask-office = **Que fais-tu chez le shérif ?**
ask-bail = **Les hommes de qui libères-tu ?**
ask-first = Tu as la meilleure réputation. **Qui commence la journée ?**
ask-order = Plusieurs personnes peuvent réagir en même temps, et tu as joué le dernier tour. **À qui d’agir ?**

## Safes

ask-scout = **Quel coffre inspectes-tu ?** Personne d’autre n’en verra la valeur.
ask-number = { $safe } vaut **{ $value }**. **Quel jeton montres-tu aux autres ?** Exact, il ajoute 1 techno au coffre. Faux, il les trompe.
ask-number-blind = Tu n’as pas vu l’intérieur du coffre { $safe }. **De quelle valeur le marques-tu ?** Si tu tombes juste, il vaudra 1 techno de plus.
ask-move-mark = Tous tes jetons sont sur des coffres. **En déplaces-tu un vers le coffre { $safe } ?** Tu pourras le retourner.
ask-steal = **Quel coffre voles-tu ?** Il rapporte sa valeur, plus 1 par jeton exact.
ask-mark-steal = **Quel coffre marques-tu avant de le voler ?**
ask-at-limit = Tu es à la limite du jour : tu en rendras un.
ask-abandon = Aujourd’hui, tu ne peux garder { $limit ->
    [one] qu’un coffre
   *[other] que { $limit } coffres
}. **Lequel abandonnes-tu ?**
ask-look = { $count ->
    [one] **Dans quel coffre regardes-tu ?**
   *[other] **Choisis { $count } coffres à regarder.**
} Tu ne poses pas de jeton.
ask-mark = **Quel coffre marques-tu ?** Un jeton exact lui ajoute 1 techno.
ask-erase = **Quel jeton retires-tu ?** Il revient à son propriétaire.
ask-spend-mark = **Lequel de tes jetons reprends-tu ?**
ask-flip = **Quel jeton retournes-tu ?** Leurs faces sont 2 et 3, 4 et 5, 6 et 7.
ask-rebrand = **Quel jeton déplaces-tu sur un de tes coffres ?** S’il est exact, il ajoute 1 techno.
ask-onto = **Lequel de tes coffres reçoit le { $number } ?**
ask-assay = **Quel coffre montres-tu à tous ?** Un adversaire qui y a menti perd 1 en réputation.

## Suspicion

stakes = Si tu as raison, tu lui prends 1 en réputation. Sinon, ton homme de main va en prison.
ask-suspect = **Est-ce un bluff ?** { stakes }
ask-warning = Un de tes hommes va partir en prison. **En envoies-tu d’abord un soupçonner cette carte ?**
ask-last-call = **Dernière chance : y a-t-il un bluff ?** { stakes }
clue-seen = Tu l’as vue : c’est son { $card }.
clue-elsewhere = Tu as vu son { $card } sur l’emplacement { $slot }.
clue-hand = Ce que tu as vu de sa main l’exclut.
clue-shown = Son { $card } a été joué hier, et peu de cartes reviennent.
clue-claimed = Même annonce qu’hier, or peu de cartes reviennent.
refuse-late = Trop tard : on ne peut soupçonner une carte que pendant le tour où elle est jouée.
refuse-late-slow = Trop tard pour ce bouton : tu peux soupçonner une carte jusqu’au premier coup de ton tour suivant. Les dernières cartes de la journée ont leur propre dernière chance.
refuse-warned = On te pose justement la question pour cette carte. Appuie sur **La soupçonner d’abord** ou sur **Passer**.
refuse-own-card = Tu ne peux pas soupçonner ta propre carte.
refuse-repeated = Tu as déjà un homme de main sur cette carte.
refuse-answered = Tu as déjà donné ta réponse pour cette carte.
refuse-face-up = Cette carte est maintenant face visible : il n’y a rien à soupçonner.
refuse-no-henchman = Tu n’as aucun homme de main libre. À ton tour, tu pourras payer une caution au bureau du shérif.

## Abilities

ask-rob = **À qui prends-tu de l’argent ?**
ask-rob-half = **À qui prends-tu la moitié de son argent ?**
ask-smear = **Qui perd en réputation ?**
ask-jail = **Qui voit un de ses hommes de main partir en prison ?**
ask-dilemma = { $player } t’oblige à choisir. **Envoies-tu un homme de main en prison, ou perds-tu 1 en réputation ?**
ask-brainwash = **À qui est l’homme de main que tu libères ?**
ask-plant = Cet homme de main appartient à { $player }. **Le poses-tu sur une carte ?** Le soupçon comptera comme le sien.
ask-accuse = **Quelle carte soupçonnes-tu ?**
ask-recall = **Reprends-tu un de tes hommes de main posé sur une carte ?**
ask-burn = **Sur quelle carte les hommes de main quittent-ils le jeu pour de bon ?** Elle ne sera plus soupçonnée.
ask-peek = **Quelle carte regardes-tu ?**
ask-read = **De qui regardes-tu la main ?**
ask-foresee = **De quel paquet regardes-tu la première carte ?**
ask-shuffle = La première carte du paquet { whose } est un **{ $card }**. **Mélanges-tu ce paquet ?**
ask-switch = **Laquelle de tes cartes reprends-tu ?** Tu pourras reposer la même.
ask-replace = **Quelle carte poses-tu sur l’emplacement { $slot } ?** Personne ne saura si elle a changé.
ask-testify = **Laquelle de tes cartes révèles-tu ?** Une carte vraie rapporte de la réputation.
ask-foretell = **Quelle carte veux-tu deviner ?**
ask-call = **Vrai ou bluff, { whose-card } ?** Te tromper ne coûte rien.
ask-flaunt = **Laquelle de tes cartes révèles-tu ?** Un bluff te fait voler un coffre.
ask-judge = **Quelle carte juges-tu ?** Gagne 1 en réputation de plus pour ta carte vraie, ou un bluff que tu soupçonnes.
ask-lure = **De quelle carte détournes-tu les hommes de main ?**
ask-decoy = **Vers quelle carte ?** Si elle est vraie, ils iront en prison ce soir.
ask-pardon = **À qui est l’homme de main que tu libères ?** Celui d’un adversaire te vaut 1 en réputation.
ask-upstage = **À qui prends-tu 1 en réputation ?**
ask-evict = **Qui jettes-tu hors du Saloon ?** Tu empoches son coût.
ask-sell = **Lequel de tes truands défausses-tu ?**
ask-swap-jobs = **Échange un métier avec le Saloon : lequel ?**
ask-swap-traits = **Échange un caractère avec le Saloon : lequel ?**
ask-swap-own-job = **À qui prends-tu son métier en échange de celui-ci ?**
ask-hire-saloon = **Recrutes-tu un de ces truands ?**
ask-hire-discard = **Recrutes-tu ce truand de la défausse ?**
ask-use-gang = **Lequel de tes truands utilises-tu ?**
ask-use-rival = **Quel truand adverse utilises-tu ?**
ask-hire-rival = **Débauches-tu un de ces truands ?** L’argent va à son chef.
ask-use-saloon = **Quel truand du Saloon utilises-tu ?**

## Choices

choice-none = Non merci
choice-true = { $card } en { $slot } : { $gist } (vrai)
choice-bluff = { $card } en { $slot } : { $gist } (bluff)
choice-also = { $rules } Et aussi : { $cards }.
choice-zero = Ton 0, face visible
    .detail = Impossible à soupçonner. Déclenche : { $cards }.
choice-owned = { $name } ({ $player })
choice-use-all = Tout utiliser
    .detail = Ces actions ne font que te rapporter de l’argent.
choice-use-done = Passer
choice-again-again = Recommencer
choice-again-done = Une fois suffit
choice-hire = { $name }, { cost }
choice-sheriff = Shérif : +{ $amount } $
    .detail = Tu vends des informations. Le dernier truand de la liste s’en va.
choice-follows = Agira après { $names }.
choice-follows-later = Agira après le truand que tu placeras { $spaces }.
choice-follows-nobody = Ici, aucun voisin ne peut déclencher ta recrue.
choice-leads = Déclenchera { $names }.
choice-place-none = Défausser la recrue
choice-place-rearrange = Réorganiser d’abord
choice-rearrange-none = Ne rien changer
choice-trade = { $name } ↔ { $other }
choice-move = { $name } → { $space }
choice-information = Prendre { $amount } $
    .detail = Tu vends des informations.
choice-own-bail = Libérer { $count } de tes hommes ({ $amount } $)
    .detail = Un homme de main libre peut soupçonner une carte.
choice-office-bail-others = Libérer pour un rival
choice-bail = { $players } ({ $amount } $)
choice-bribe = Soudoyer ({ $amount } $) : voler { $safe }
choice-known = Tu as vu qu’il vaut { $value }.
choice-unknown = Peut valoir { $values }.
choice-marked = { $worth } { $count ->
    [one] Jeton
   *[other] Jetons
} : { $marks }.
choice-mark-by = { $number } ({ $player })
marks-left = Il te reste { $left ->
    [one] { $left } jeton
   *[other] { $left } jetons
} { $low }/{ $high }.
choice-mark-true = { $number } (exact)
    .detail = { marks-left }
choice-mark-false = { $number }
    .detail = { marks-left }
choice-mark-guess = { $number }
    .detail = { marks-left }
choice-lift = Le { $number } { whose } sur { $safe }
choice-flip = { $safe } : { $number } → { $other }
choice-call-true = C’est vrai
choice-call-bluff = C’est un bluff
choice-held = Coffre volé par { $player }
choice-player = { $money } $, réputation { $reputation }, { henchmen }
choice-spot = Emplacement { $slot } { whose }
choice-is = C’est un { $card }.
choice-suspected = Carte soupçonnée par { $players }.
choice-suspect = Soupçonner { whose-card }
choice-warning-suspect = La soupçonner d’abord
choice-pass = Passer
choice-dilemma-henchman = Emprisonner un homme de main
choice-dilemma-reputation = Perdre 1 en réputation
choice-shuffle-leave = La laisser dessus
choice-shuffle-shuffle = Mélanger le paquet
ask-window = Un doute sur { whose-card } ?{ $first ->
    [yes] {" "}Bluff : +1 en réputation. Sinon, ton homme va en prison.
   *[no] {""}
}
choice-safe = { $safe }, vaut { $value }
step-slot = { $slot } : { $gist }
step-card = Emplacement { $slot } : { $rules }
    {"**"}Quelle carte y poses-tu, face cachée ?** Un bluff soupçonné coûte 1 en réputation.
step-allies = Déclenche { $cards }.
step-true = { $card } (vrai)
step-bluff = { $card } (bluff)
step-safe = **Quel coffre { FORM($zone, "within") } ?**
step-mark = **Quel jeton ?**
step-played = **Quelle carte ?**
step-space = **Vers où ?**
step-swap = **Avec quel truand ?**
step-scoundrel = **Quel truand ?**
step-saloon = Saloon
step-bribe = Soudoyer, { $amount } $ : { $zone }
step-bail = Libérer { $count } ({ $amount } $)
ask-showing = On va révéler { whose-card }. **Est-ce un bluff ?** { stakes }
choice-own-true = Emplacement { $slot } (vrai)
choice-own-bluff = Emplacement { $slot } (bluff)
choice-bail-or-bribe = { $bribing ->
    [yes] Caution ou pot-de-vin…
   *[no] Caution…
}
    .detail = Va chez le shérif, et choisis sur place.
