## Time zones and quiet hours

me-time-zone = Fuseau horaire : { $zone }, où il est { $time }
refuse-time-zone = Je ne connais pas ce fuseau horaire. Indique une grande ville proche, comme `Mumbai` ou `Dallas`, un décalage comme `UTC-5`, ou un fuseau comme `Europe/Paris`.
refuse-time-zone-ambiguous = Cela peut désigner plusieurs fuseaux horaires. Indique le bon : { $zones }.
refuse-quiet-hours = Je ne comprends pas ces heures calmes. Écris-les sous la forme `22-8`, `22:30-07:00` ou `1-5pm`, ou tape `off`.

## The question at a first daily game

zone-question = **Quelle heure est-il chez toi ?**
zone-why = Cette partie se joue sur plusieurs jours, et je peux laisser tes nuits tranquilles. Si ton heure n’est pas dans la liste, donne ta ville à `/me`.
zone-offer = **Des nuits calmes ?** De { $start } à { $end }, tu n’aurais ni notification ni délai qui expire.
zone-skipped = Tu peux régler ton fuseau horaire et tes heures calmes à tout moment avec `/me`.
menu-zone = Choisis ton heure
button-skip-zone = Pas maintenant
button-quiet-nights = Oui, des nuits calmes
button-no-quiet-nights = Non, merci
