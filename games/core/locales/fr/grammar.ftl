grammar-genders = masculine feminine
grammar-articles = le la l' les
grammar-vowels = a e i o u

form-plural = { $name }s
form-definite = { $article ->
    [le] le { $name }
    [la] la { $name }
    [l] l’{ $name }
    [les] les { $name }
   *[none] { $vowel ->
        [yes] l’{ $name }
       *[no] { $gender ->
            [feminine] la { $name }
           *[masculine] le { $name }
        }
    }
}
form-indefinite = { $gender ->
    [feminine] une { $name }
   *[masculine] un { $name }
}
form-located = { $article ->
    [le] au { $name }
    [la] à la { $name }
    [l] à l’{ $name }
    [les] aux { $name }
   *[none] à { $name }
}
form-within = dans { form-definite }
form-of = { $article ->
    [le] du { $name }
    [la] de la { $name }
    [l] de l’{ $name }
    [les] des { $name }
   *[none] { $vowel ->
        [yes] d’{ $name }
       *[no] de { $name }
    }
}
form-masculine = { $name }
form-feminine = { $name }
