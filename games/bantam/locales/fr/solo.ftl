## One player against the calendar

solo-title = Jour { $day } sur { $last } : objectif { $goal } { $race ->
    [tasks] tâches
   *[notoriety] de notoriété
}
solo-headline = jour { $day } sur { $last }
solo-aim = Termine d’ici le jour { $last }. Score à battre : { $par }, à { $point } par point et { $spare } par jour d’avance.
solo-result = **Score : { $score }.** { $verdict ->
    [above] C’est mieux que { $par } !
    [level] C’est tout juste le score à battre.
   *[below] Le score à battre est { $par }.
}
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
