grammar-genders = masculine feminine
grammar-articles = il lo la l' i gli le
grammar-vowels = a e i o u

form-plural = { $name }
form-definite = { $article ->
    [il] il { $name }
    [lo] lo { $name }
    [la] la { $name }
    [l] l’{ $name }
    [i] i { $name }
    [gli] gli { $name }
    [le] le { $name }
   *[none] { $vowel ->
        [yes] l’{ $name }
       *[no] { $gender ->
            [feminine] la { $name }
           *[masculine] il { $name }
        }
    }
}
form-indefinite = { $gender ->
    [feminine] { $vowel ->
        [yes] un’{ $name }
       *[no] una { $name }
    }
   *[masculine] { $article ->
        [lo] uno { $name }
       *[il] un { $name }
    }
}
form-located = { $article ->
    [il] al { $name }
    [lo] allo { $name }
    [la] alla { $name }
    [l] all’{ $name }
    [i] ai { $name }
    [gli] agli { $name }
    [le] alle { $name }
   *[none] a { $name }
}
form-within = { $article ->
    [il] nel { $name }
    [lo] nello { $name }
    [la] nella { $name }
    [l] nell’{ $name }
    [i] nei { $name }
    [gli] negli { $name }
    [le] nelle { $name }
   *[none] { $vowel ->
        [yes] nell’{ $name }
       *[no] { $gender ->
            [feminine] nella { $name }
           *[masculine] nel { $name }
        }
    }
}
form-of = { $article ->
    [il] del { $name }
    [lo] dello { $name }
    [la] della { $name }
    [l] dell’{ $name }
    [i] dei { $name }
    [gli] degli { $name }
    [le] delle { $name }
   *[none] di { $name }
}
form-masculine = { $name }
form-feminine = { $name }
