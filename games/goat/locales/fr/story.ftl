story-round = **Manche { $round } sur { $rounds }.** La ville se réapprovisionne, { FORM($card, "definite") } reste à l’écart, et { $dealer } donne.
story-goat-shown = La Chèvre, sortie en premier, est retournée dans la pioche.
story-hand = Tu as en main : { $cards }.
story-offer = { $dealer } propose une carte à { $target } : « C’est { FORM($claim, "definite") }. »
story-truth = C’est bien { FORM($card, "definite") }
story-bluff = Du bluff ! C’est { FORM($card, "definite") }
story-accepted = { $target } accepte. { $shown }.
story-refused = { $target } refuse. { $shown }, et la carte revient à { $dealer }.
story-discarded = { $target } refuse. { $shown }, et la carte est défaussée.
story-forced = { $target } ne peut pas refuser : { $dealer } lui donne { FORM($card, "definite") }.
story-last-active = Plus personne n’a de chapeau, sauf { $player }, qui reçoit désormais toutes les offres.
story-took-tokens = { $count ->
    [0] { $player } ne trouve aucun jeton { FORM($site, "site") }.
   *[other] { $player } prend { $loot } { FORM($site, "site") }.
}
story-took-coins = { $count ->
    [0] { $player } ne trouve aucune pièce { FORM($site, "site") }.
   *[other] { $player } prend { coins } { FORM($site, "site") }.
}
story-robbed = Avec son Voleur, { $player } dérobe { $loot } { FORM($site, "site") }.
story-swindled = Avec son Charlatan, { $player } soutire { $coins }.
coins-from = { coins } à { $player }
story-idle-thief = Avec son Voleur, { $player } ne trouve rien à dérober.
story-idle-charlatan = Avec son Charlatan, { $player } ne trouve aucune pièce à soutirer.
story-idle-outlaw = Avec son Hors-la-loi, { $player } ne trouve pas de Shérif à abattre.
story-idle-gambler = { $player } ne trouve aucun jeton à piocher chez ses adversaires.
story-saloon = **Le Saloon ouvre ses portes.**
story-shot = Le Hors-la-loi ({ $player }) abat le Shérif ({ $sheriff }) et gagne { coins }.
story-wage = Avec son Shérif, { $player } gagne { coins }.
story-arrest-thief = Le Shérif ({ $player }) arrête le Voleur ({ $owner }) et gagne { coins } de plus. Tout butin est rendu.
story-arrest-charlatan = Le Shérif ({ $player }) arrête le Charlatan ({ $owner }) et gagne { coins } de plus. Toute victime est remboursée.
story-kept-tokens = Le Voleur s’en tire : { $player } garde { $loot }.
story-kept-coins = Le Charlatan s’en tire : { $player } garde { coins }.
story-served = Avec sa Serveuse, { $player } offre { $bottles }.
bottles-to = { $count ->
    [one] { $count } bouteille
   *[other] { $count } bouteilles
} à { $player }
story-draw-gambler = Avec son Joueur, { $player } pioche un jeton chez { $victim }.
story-draw-waitress = La Serveuse prend la place du Joueur : { $player } pioche un jeton chez { $victim }.
story-token-drawn = Jeton pioché : { $token }.
story-won = { $count ->
    [one] { $players } gagne avec { $money } $ !
   *[other] { $players } se partagent la victoire, à égalité avec { $money } $ !
}
