## Time zones and quiet hours

me-time-zone = Fuso orario: { $zone }, dove sono le { $time }
refuse-time-zone = Non conosco questo fuso orario. Indica una grande città vicina, come `Mumbai` o `Dallas`, uno scarto come `UTC-5` o un fuso come `Europe/Paris`.
refuse-time-zone-ambiguous = Può indicare più fusi orari. Indica quello giusto: { $zones }.
refuse-quiet-hours = Non capisco queste ore di silenzio. Scrivile come `22-8`, `22:30-07:00` o `1-5pm`, oppure scrivi `off`.

## The question at a first daily game

zone-question = **Che ore sono da te?**
zone-why = Questa partita dura più giorni, e posso lasciarti in pace di notte. Se la tua ora non è nell’elenco, indica la tua città con `/me`.
zone-offer = **Notti tranquille?** Dalle { $start } alle { $end } non avresti notifiche né scadenze.
zone-skipped = Puoi impostare fuso orario e ore di silenzio in qualsiasi momento con `/me`.
menu-zone = Scegli la tua ora
button-skip-zone = Non ora
button-quiet-nights = Sì, notti tranquille
button-no-quiet-nights = No, grazie
