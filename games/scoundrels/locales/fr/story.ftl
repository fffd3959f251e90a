story-day = Le **jour { $day } sur { $days }** se lève. { $player } commence.
story-strategies = Cartes Stratégie : { $picks }.
story-pick = { $player } prend « { $card } »
story-gained = { $player } gagne { $amount } $.
story-robbed = { $player } prend { $amount } $ à { $victim }.
story-rises = { $player } voit sa réputation monter à { $now }.
story-falls = { $player } voit sa réputation tomber à { $now }.
story-stays = { $player } est en bout de piste : sa réputation reste à { $now }.
story-sold = { $player } vend des informations pour { $amount } $.
story-bribed = { $player } soudoie le shérif pour { $amount } $.
story-dusk = **Le jour { $day } s’achève.** { $count ->
    [0] Aucune carte n’est soupçonnée.
    [one] On retourne la carte soupçonnée.
   *[other] On retourne les { $count } cartes soupçonnées.
}
story-won = Les agents fédéraux entrent en ville. { $player } l’emporte avec **{ $tech } techno** !

story-looked = { $player } regarde dans { $count ->
    [one] le coffre
   *[other] les coffres
} { $safes }.
story-saw-safe = Tu vois que le coffre { $safe } vaut **{ $value }**.
story-scouted = { $player } inspecte le coffre { $safe } et le marque d’un { $number }.
story-marked = { $player } marque le coffre { $safe } d’un { $number }.
story-unmarked = { $player } retire un jeton { $number } du coffre { $safe }.
story-flipped = { $player } retourne un jeton { $number } du coffre { $safe }, qui montre { $other }.
story-rebranded = { $player } déplace un jeton { $number } du coffre { $safe } vers le coffre { $onto }.
story-assayed = { $player } montre à tous le coffre { $safe } : il vaut **{ $value }**.
story-stole = { $player } vole le coffre { $safe }.
story-abandoned = { $player } dépasse la limite et abandonne le coffre { $safe }.
story-set-aside = { $player } dépasse la limite. Faute de place sur son site, le coffre { $safe } rejoint les coffres inutilisés.

story-drew = Tu pioches **{ $cards }**.
story-played = { $player } joue une carte face cachée et annonce un **{ $slot }**.
story-zero = { $player } joue son **0** face visible.
story-peeked-slot = { $player } regarde la carte sur { $own ->
    [yes] son emplacement { $slot }
   *[no] l’emplacement { $slot } { whose }
}.
story-peeked-hand = { $player } regarde la main { whose }.
story-peeked-top = { $player } regarde la première carte { $own ->
    [yes] de son paquet
   *[no] du paquet { whose }
}.
story-saw-slot = Tu vois un **{ $cards }** sur l’emplacement { $slot } { whose }.
story-saw-hand = Tu vois la main { whose } : **{ $cards }**.
story-saw-top = Tu vois un **{ $cards }** sur le dessus du paquet { whose }.
story-shuffled = { $player } mélange { $own ->
    [yes] son paquet
   *[no] le paquet { whose }
}.
story-gambled = { $player } retourne un { $card }, { $amount ->
    [0] ne gagne rien
   *[other] gagne { $amount } $
} et mélange la carte à son paquet.
story-drew-extra = { $player } pioche { $count ->
    [one] une carte
   *[other] { $count } cartes
}.
story-switched = { $player } reprend la carte de son emplacement { $slot } et en repose une. Est-ce la même ?
story-testified = { $player } révèle la carte de son emplacement { $slot } : c’est un **{ $card }**.
story-showed-hand = { $player } montre sa main : **{ $cards }**.
story-foretold = { $player } { $right ->
    [yes] devine juste
   *[no] se trompe
} sur { whose-card } : c’est un **{ $card }**.

story-suspected = { $player } **soupçonne** { whose-card }.
story-jailed = Un homme de main { whose } va en prison.
freed = { $count ->
    [one] un homme de main
   *[other] { $count } hommes de main
}
bail = { $paid ->
    [0] {""}
   *[other] , contre { $paid } $ de caution
}
story-freed-own = { $player } libère { freed }{ bail }.
story-freed = { $player } libère { freed } pour { $owners }{ bail }.
story-planted = { $player } pose sur { whose-card } un homme de main qui appartient à { $henchman }.
story-planted-own = { $player } pose cet homme de main sur { whose-card }.
story-recalled = { $player } reprend son homme de main posé sur { whose-card }.
story-lured = { $player } détourne les hommes de main de son emplacement { $slot } vers l’emplacement { $onto }.
story-burned = Au feu sur l’emplacement { $slot } { whose } ! { $victims } { $count ->
    [one] perd un homme de main
   *[other] perdent chacun un homme de main
} pour de bon.
story-true = Verdict : { whose-card } était **vrai**. { $accusers } { $count ->
    [one] voit son homme de main
   *[other] voient leurs hommes de main
} partir en prison.
story-bluff = Verdict : { whose-card } était un **bluff**, c’est un { $card }. Réputation : { $changes }.
story-got-away = Ton bluff avec un { $card } sur l’emplacement { $slot } reste impuni.
story-change = { $player } { $change }
story-no-change = aucun changement

story-used = { $player } utilise { $name }{ $paid ->
    [0] {""}
   *[other] {" "}pour { $paid } $
}{ $gained ->
    [0] {""}
   *[other] {" "}et gagne { $gained } $
}.
story-strategy = { $player } utilise « { $name } »{ $paid ->
    [0] {""}
   *[other] {" "}pour { $paid } $
}{ $gained ->
    [0] {""}
   *[other] {" "}et gagne { $gained } $
}.
story-hired = { $player } recrute **{ $name }** ({ cost }).
story-hired-away = { $player } débauche **{ $name }**, et { $owner } touche { $cost } $.
story-discarded = { $name } est { GENDER($name) ->
    [feminine] défaussée
   *[masculine] défaussé
}.
story-swapped = { $player } fait un échange, qui donne { $names }.
story-sheriff = { $player } va voir le shérif, et { $name } quitte le Saloon.
story-sheriff-forced = { $player } n’a pas de quoi recruter et va voir le shérif. { $name } quitte le Saloon.
story-sheriff-alone = { $player } va voir le shérif.
