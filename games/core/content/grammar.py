"""Nouns: entries that sentences bend. Content gives the facts, and `grammar.ftl` the rules."""

from functools import cache
from typing import Any

from pydantic import Field, ValidationInfo, field_validator

from games.core.bundles import CORE, ENGLISH, LANGUAGES, Name, bundle_of, formatted
from games.core.content.models import ByLanguage, Entry, OpenData

_NAMED_FORMS = ("plural", "definite", "located", "within", "feminine")


class Forms(OpenData):
    """Forms that only some language needs, by the name that its messages give them."""

    __pydantic_extra__: dict[str, ByLanguage] = Field(init=False)


@cache
def _empty(kind: type[OpenData]) -> OpenData:
    return kind()


def _optional(kind: type[OpenData]) -> Any:
    """Left out of the stored text while empty, so that a new form changes no digest."""
    return Field(default=_empty(kind), exclude_if=lambda given: not given.model_extra)


class Noun(Entry):
    gender: ByLanguage = _optional(ByLanguage)
    article: ByLanguage = _optional(ByLanguage)
    """The word for "the"."""

    # Each of these is needed only where the language's rule would get it wrong.
    plural: ByLanguage = _optional(ByLanguage)
    definite: ByLanguage = _optional(ByLanguage)
    located: ByLanguage = _optional(ByLanguage)
    within: ByLanguage = _optional(ByLanguage)
    feminine: ByLanguage = _optional(ByLanguage)
    forms: Forms = _optional(Forms)

    @field_validator("gender", "article")
    @classmethod
    def _is_known_to_its_language(cls, given: ByLanguage, info: ValidationInfo) -> ByLanguage:
        values = {code: text.strip().lower().replace("’", "'") for code, text in given}
        for code in LANGUAGES:
            known = formatted(bundle_of(CORE, code), f"grammar-{info.field_name}s").split()
            if values.get(code) and values[code] not in known:
                remedy = f"use one of: {', '.join(known)}" if known else "leave it out"
                raise ValueError(f"{code} cannot be {values[code]!r}; {remedy}")
        return ByLanguage(**values)

    def spoken(self, language: str, *, bold: bool = False) -> Name:
        """Its name with its grammar. A name left in English keeps its English forms."""
        text = self.name.say(language)
        fallback = language if self.name.get(language) else ENGLISH
        shown = f"**{text}**" if bold else text
        given = [
            (form, getattr(self, form)) for form in _NAMED_FORMS if form in self.model_fields_set
        ]
        given += self.forms.model_extra.items() if self.forms.model_extra else ()
        written = [(form, texts.get(language) or texts.get(fallback)) for form, texts in given]
        forms = tuple((form, each.replace(text, shown)) for form, each in written if each)
        return Name(shown, self.gender.get(language), self.article.get(language), forms)
