## What content may give as `gender` and `article`, and the first letters that make $vowel true

grammar-genders = {""}
grammar-articles = {""}
grammar-vowels = a e i o u

## A name's forms, by rule. A message asks for one with FORM($card, "definite").
## Each is given $name, $gender, $article (without its apostrophe) and $vowel (yes, no).

form-plural = { $name }s
form-definite = the { $name }
form-indefinite = { $vowel ->
    [yes] an { $name }
   *[no] a { $name }
}
# After "at" or "to", which other languages join to the article here.
form-located = { $name }
form-within = in the { $name }
form-of = { $name }'s
form-masculine = { $name }
form-feminine = { $name }
