headline-turn = jour { $day }/{ $days }, tour { $turn }/{ $turns }
headline-claim = { $player } annonce un { $slot }
headline-dusk = fin du jour { $day }
news-turn = { $player } { $deeds }.
deed-claim = annonce un { $slot }
deed-zero = joue son 0 face visible
deed-steal = vole { $safe }
deed-abandon = abandonne { $safe }
deed-mark = marque { $safe } d’un { $number }
deed-hire = recrute { $name }
deed-rob = prend { $amount } $ à { $victim }
deed-bribe = soudoie le shérif
deed-switch = a peut-être changé la carte de l’emplacement { $slot }
deed-testify = montre un { $card } sur l’emplacement { $slot }
deed-swap = échange une moitié de truand pour obtenir { $name }
deed-flip = retourne un jeton de { $safe } sur { $other }
deed-rebrand = déplace un { $number } sur { $onto }
deed-assay = montre que { $safe } vaut { $value }
deed-show-hand = montre sa main ({ $cards })
deed-foretell = montre que { whose-card } est un { $card }
deed-lure = détourne les hommes de main du { $slot } vers le { $onto }
news-gain = Tu gagnes { $amount } $.
news-earned = { $name } te rapporte { $amount } $.
news-no-hire = Faute de pouvoir recruter, tu vas voir le shérif.
news-suspected = { $player } { $count ->
    [one] soupçonne
   *[other] soupçonnent
} ton { $slot }.
news-robbed = { $player } te prend { $amount } $.
news-jailed = Un de tes hommes va en prison.
news-reputation = Ta réputation : { $change }.
news-got-away = { $count ->
    [one] Ton bluff sur { $cards } reste impuni
   *[other] Tes bluffs sur { $cards } restent impunis
}.
news-own-true = Tu disais vrai sur { $cards } : les hommes qui te soupçonnaient vont en prison.
news-own-bluff = Ton **bluff** sur { $cards } est démasqué : −{ $count } en réputation.
news-called-bluff = Tu as **démasqué** { $cards } : +{ $count } en réputation.
news-called-true = Tu as soupçonné à tort { $cards } : { $count ->
    [one] un homme
   *[other] { $count } hommes
} en prison.
news-shown-bluff = { $count ->
    [one] **Bluff** démasqué
   *[other] **Bluffs** démasqués
} : { $cards }.
news-shown-true = Sans bluff, malgré les soupçons : { $cards }.
news-rob = Tu prends { $amount } $ à { $victim }.
headline-dawn = le jour { $day } va commencer
news-all-suspect = { $players } **soupçonnent** { whose-card }.
