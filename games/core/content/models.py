"""The models that every game's content is built from."""

from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

Source = Literal["rulebook", "reconstructed", "original"]


class Data(BaseModel):
    """Base of content and options: read-only, and a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Phrase(Data):
    """A name or a sentence of content, by language. English stands in for one left empty."""

    en: str = Field(min_length=1)
    fr: str = ""
    it: str = ""

    def say(self, language: str) -> str:
        return str(getattr(self, language, None) or self.en)


class Entry(Data):
    """One named piece of content, with where it comes from."""

    name: Phrase
    source: Source


class NoOptions(Data):
    """The options of a game that has none."""


C = TypeVar("C", bound=Data)
