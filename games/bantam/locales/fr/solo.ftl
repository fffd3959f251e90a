## One player against the calendar

solo-title = Jour { $day } sur { $last } : objectif { $goal } { $race ->
    [tasks] tâches
   *[notoriety] de notoriété
}
solo-headline = jour { $day } sur { $last }
solo-aim = Pour battre **{ $par } points**, termine d’ici le jour { $day }.
solo-result = **Score : { $score }**{ $spare ->
    [0] {""}
    [one] , dont { $bonus } pour un jour d’avance
   *[other] , dont { $bonus } pour { $spare } jours d’avance
}.
solo-beaten = C’est mieux que { $par } !
solo-after-welcome-a = Leçon suivante : **Revanche**, puis **Liste de tâches B** dans les Réglages.
solo-after-welcome-b = Ensuite : **Revanche**, puis **Frontière** dans les Réglages.
story-won-too-late = Le dernier jour s’achève, et le calendrier l’emporte.
picture-solo-day = Jour { $day }/{ $last }
picture-solo-score = Score : { $score }
rules-solo =
    Lance une table sans personne d’autre, et tu joues contre le calendrier. C’est la bonne façon d’apprendre : les boutons te mènent de tâche en tâche, et personne n’attend.
    Tu gagnes en atteignant l’objectif à temps. Tu marques { $solo_point } par tâche en Bienvenue ou par point de notoriété en Frontière, et { $solo_day } par jour d’avance.
    { $solo_marks }
    Le manuel cite un mode solo sans en donner les règles : celles-ci sont de Tinstar.
    .title = Jouer en solo
rules-solo-mark = **{ $mode }** : { $last } jours, et { $par } à battre.
