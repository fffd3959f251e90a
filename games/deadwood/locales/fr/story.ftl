story-home = { CAPITAL(FORM($home, "located")) } : { $team }.
story-passed = Tout le monde passe un coffre à la personne suivante, puis mélange les siens.
story-stocked = L’Étranger reçoit un coffre de chaque adversaire, et les deux sont mélangés.
story-saw-passed = Le coffre qu’on te passe contient : **{ $safe }**.
story-saw-drawn = Le coffre que tu pioches contient : **{ $safe }**.
story-saw-robbed = Le coffre que tu as pris contient : **{ $safe }**.
story-saw-given = Le coffre qu’on te donne contient : **{ $safe }**.
story-saw-peeked = Il contient : **{ $safe }**.
story-round = **Manche { $round } sur { $rounds }{ $last ->
    [yes] , la dernière
   *[no] {""}
}.** { $player } commence.

## Fights

story-defended = { $stranger ->
    [yes] { $player } défend l’Étranger avec { FORM($gun, "indefinite") }.
   *[no] { $player } se défend avec { FORM($gun, "indefinite") }.
}
holster-from = un Holster { $gun } prêté par { $giver }
story-offered = { $count ->
    [one] { $player } reçoit { $offers }.
   *[other] { $player } a le choix entre { $offers }.
}
story-chosen = { $player } prend le Holster { $gun } prêté par { $giver }, et rend le reste.
die = { $gun } { $face }
die-added = + { die }
die-subtracted = − { die }
die-poker = [Jeu de poker : { die }]
throw = { $player } { $total } ({ $dice })
story-fought = { $ties ->
    [0] Dés :
    [one] Dés, après une égalité à { $totals } :
   *[other] Dés, après des égalités à { $totals } :
} { $attack }, { $defence }.
story-repelled = { $robbery ->
    [yes] { $player } garde son coffre.
   *[no] { $player } gagne, et personne ne bouge.
}
story-robbed = { $player } prend le coffre, et le mélange aux siens.
story-gave = { $player } a trop de coffres et en donne un à { $to }, dont il devient le coffre { $place }.
story-swapped = { $winner } gagne et s’installe au { $here }. { $loser } part au { $there }.
story-banished = { $winner } gagne, et envoie { $loser } { FORM($home, "located") }.
story-heist = **Hold-up !** Le butin : **{ $safe }**, un coffre qui { $effect }.
story-rolled = { $again ->
    [yes] Les ex æquo relancent :
   *[no] Dés :
} { $rolls }.
story-heist-won = { $player } remporte le hold-up, et mélange le butin (**{ $safe }**) à ses coffres.

## Items

story-rode = { $player } joue une carte { $card }, et galope jusqu’{ FORM($home, "located") }.
story-dusted = { $player } joue une carte { $card }, pour piocher 4 cartes et en défausser 3.
story-peeked = { $player } joue une carte { $card }, et regarde dans { $spot }.
story-again = { $player } regarde aussi dans { $spot }.
story-attached = { $player } pose un Holster { $gun } sur { $target }, pour le protéger.
story-worn = { $player } équipe { $target } d’un Holster { $gun }, pour son prochain duel.

## The end

story-calls = **Le tour des insignes.** Chaque insigne donne un tour de plus, et le nombre de coffres n’est plus limité.
story-unanswered = Personne ne révèle de carte { $safes }.
story-called = { $player } révèle la carte **{ $safe }**{ $kind ->
    [badge] , et joue un tour de plus
    [cash] , qui lui paie une place en Confrontation
   *[other] {""}
}.
story-wielded = { $player } manie le Poignard : −{ $gold } Or, et un dé { $gun } de plus en Confrontation.
story-sold = { $player } vend le Poignard : +{ $gold } Or, et un dé { $gun } à soustraire en Confrontation.
story-blasted = { $player } fait sauter { $spot }.
story-dud = { $player } ne trouve aucun coffre à faire sauter.
holds = { $player } a { $safes }
    .between = {"\u00A0; "}
story-opened = **{ CAPITAL(FORM($home, "definite")) } ouvre ses coffres : { $gold } Or.** { $holdings }.
story-qualified-gold = C’est { FORM($homes, "definite") } qui a le plus d’or.
story-qualified-fewest = L’or est à égalité : { FORM($homes, "definite") } se qualifie, avec le moins d’occupants.
story-qualified-tied = À égalité d’or et d’occupants, ces auberges se qualifient ensemble : { $homes }.
story-bought-in = { $player } paie sa place avec le Magot.
story-stranger-left = Les deux adversaires sont en lice : l’Étranger se retire.
story-showdown = **La Confrontation finale :** { $players }, avec deux vies par tête.
story-stand-in = { $player } joue l’Étranger.
story-wounded = { $player } prend une balle et perd une vie.
story-dead = { $player } s’effondre, sans vie.
story-hands-returned = Toutes les cartes sont jouées : les finalistes encore debout reprennent leur main.
story-end-alone = { $players } n’a personne avec qui partager, et **gagne** !
story-end-survived = { $players } survit à tout le monde, et **gagne** tout l’or !
story-end-as-stranger = Seul l’Étranger reste debout : { $players } **gagne** !
story-end-stranger = L’Étranger file seul avec l’or. **Les deux adversaires perdent.**
story-end-peace = Peace and Love : pas une arme de Confrontation chez les finalistes, donc { $players } { $count ->
    [one] **gagne**
   *[other] **gagnent ensemble**
} !
story-end-share = On partage : chaque finaliste a de l’or, donc { $players } **gagnent ensemble** !

story-saw-lost = Le coffre que tu perds contient : **{ $safe }**.
