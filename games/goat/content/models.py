"""The shape of the Goat's content files."""

from typing import Literal, Self

from pydantic import Field, NonNegativeInt, model_validator

from games.core import Data, Id, Noun, Source

SEATS = range(2, 6)
SALOON = "saloon"
SET_ASIDE = 2

Role = Literal[
    "tokens", "coins", "outlaw", "sheriff", "thief", "charlatan", "waitress", "gambler", "goat"
]

SALOON_ORDER: tuple[Role, ...] = ("outlaw", "sheriff", "thief", "charlatan", "waitress", "gambler")


def hats_each(seats: int) -> int:
    return 3 if seats == 2 else 2


class Token(Noun):
    value: NonNegativeInt


class Location(Noun):
    token: str
    coins: NonNegativeInt
    seats: tuple[int, ...]


class Character(Noun):
    location: str
    role: Role


class Figures(Data):
    source: Source
    starting_coins: NonNegativeInt
    hand: int = Field(ge=1, le=12)
    outlaw_bounty: NonNegativeInt
    sheriff_wage: NonNegativeInt
    thief_reward: NonNegativeInt
    charlatan_reward: NonNegativeInt
    swindle: NonNegativeInt


class Content(Data):
    tokens: dict[Id, Token]
    locations: dict[Id, Location]
    characters: dict[Id, Character]
    figures: Figures

    @model_validator(mode="after")
    def _links_hold(self) -> Self:
        if SALOON not in self.locations:
            raise ValueError(
                f"locations.toml: {SALOON} is missing; the rules need it, so put it back"
            )
        given = [location.token for location in self.locations.values()]
        for key, location in self.locations.items():
            if location.token not in self.tokens:
                raise ValueError(f"locations.toml: {key}: {location.token} is not in tokens.toml")
            if given.count(location.token) > 1:
                raise ValueError(f"locations.toml: {key}: give each location a token of its own")
        for key, character in self.characters.items():
            if character.location not in self.locations:
                raise ValueError(
                    f"characters.toml: {key}: {character.location} is not in locations.toml"
                )
            # The rules find these cards by their id.
            if character.role not in ("tokens", "coins", key):
                raise ValueError(f"characters.toml: {key}: its id must be {character.role}")
        return self

    @model_validator(mode="after")
    def _every_table_can_be_dealt(self) -> Self:
        for seats in SEATS:
            town = [key for key, location in self.locations.items() if seats in location.seats]
            if SALOON not in town:
                raise ValueError(f"locations.toml: {SALOON}: add {seats} to its `seats`")
            if len(town) == 1:
                raise ValueError(
                    f"locations.toml: add {seats} to `seats` of more than the {SALOON}"
                )
            cards = sum(character.location in town for character in self.characters.values())
            if cards < (needed := seats * hats_each(seats) + SET_ASIDE):
                raise ValueError(
                    f"characters.toml: {seats} players need {needed} cards, but have {cards}; "
                    f"add characters, or add {seats} to another `seats` in locations.toml"
                )
        return self

    def worth(self, tokens: list[str] | tuple[str, ...]) -> int:
        return sum(self.tokens[token].value for token in tokens)
