button-plans = Plans
button-plan-use = Suivre ce plan
button-plans-use = Suivre ces plans
button-plan-change = Modifier…
button-plan-skip = Non merci
button-plan-stop = Arrêter ce plan
button-plan-page = Suite ({ $page }/{ $pages })
button-plans-stop = Arrêter tous les plans

plan-first-time = Réponds d’avance, et personne ne t’attendra. Voici une suggestion, qui reste secrète.
plan-offer = En attendant, réponds d’avance.
plan-ready = Tes plans sont en place, sous **Plus**. Ce qu’ils ne règlent pas te sera demandé.
plan-answered = Ton plan a répondu pour toi : { $answers }.
plan-line = { $case } : { $answers }
plan-ask = me demander
plan-empty = Rien n’est choisi.
plan-state = { $state ->
    [on] *En vigueur. Pour le reste, on te pose la question.*
    [lapsed] *Le jeu a avancé : une partie de ce plan n’est pas encore en vigueur.*
   *[off] *Pas encore en vigueur. Suis-le tel quel, ou change une réponse.*
}

plans-title = { $table } : tes plans
plans-help = Un plan est une décision prise d’avance, pour que la table n’ait pas à t’attendre. Personne d’autre ne le voit.
plan-listed = **{ $plan }** : { $state ->
    [on] en vigueur
    [lapsed] en partie caduc
   *[off] pas en vigueur
}

refuse-plan-outdated = La partie a avancé, et ce plan n’a pas été enregistré. Le voici à jour.

lobby-slow-default = { $option } *(notre règle pour les tables lentes ; voir **Réglages**)*
