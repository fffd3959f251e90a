"""The models that every game's content is built from."""

import re
from typing import Annotated, Literal, Self, TypeVar

from babel import localedata
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from games.core.bundles import ENGLISH

Source = Literal["rulebook", "reconstructed", "original"]


def _is_an_id(key: str) -> str:
    if not re.fullmatch(r"[\w-]{1,32}", key, re.ASCII):
        raise ValueError("use up to 32 letters, digits and dashes")
    return key


Id = Annotated[str, AfterValidator(_is_an_id)]
"""The key of an entry. It travels in choice ids, so it is short and has no punctuation."""


class Data(BaseModel):
    """Base of content and options: read-only, and a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class OpenData(Data):
    """Data whose keys are not known beforehand."""

    model_config = ConfigDict(extra="allow")


class ByLanguage(OpenData):
    """A text for any of the world's languages, by its code, whether we speak it yet or not."""

    __pydantic_extra__: dict[str, str] = Field(init=False)

    @model_validator(mode="after")
    def _keys_are_languages(self) -> Self:
        for code in self.model_extra or ():
            if not (code.isalpha() and code.islower() and localedata.exists(code)):
                raise ValueError(f"{code} is not the code of a language. Write it like {ENGLISH}")
        return self

    def get(self, language: str) -> str:
        """Empty if it is not given in that language."""
        return self.__pydantic_extra__.get(language, "")


class Phrase(ByLanguage):
    """A name or a sentence of content. English stands in for a language left out."""

    en: str = Field(min_length=1)

    def get(self, language: str) -> str:
        return self.en if language == ENGLISH else super().get(language)

    def say(self, language: str) -> str:
        return self.get(language) or self.en


class Entry(Data):
    """One named piece of content, with where it comes from."""

    name: Phrase
    source: Source


class NoOptions(Data):
    """The options of a game that has none."""


C = TypeVar("C", bound=Data)
