"""Discord's limits on slash commands, all from interactions/application-commands.mdx."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, model_validator

from harness.strict.forms import form, require

_SUBCOMMAND, _GROUP = 1, 2


def _lower_case(name):
    require(name == name.lower(), "a name must be in lower case")
    return name


def _distinct(named):
    require(len({one.name for one in named}) == len(named), "two have the same name")
    return named


_NAME = r"^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$"
_Name = Annotated[str, Field(pattern=_NAME), AfterValidator(_lower_case)]
_Text = Annotated[str, Field(min_length=1, max_length=100)]


def _longest(text, translations):
    return max(map(len, [text, *(translations or {}).values()]))


class Choice(BaseModel):
    name: _Text
    name_localizations: dict[str, _Text] | None = None
    value: str | int | float

    @model_validator(mode="after")
    def _is_short(self):
        require(len(str(self.value)) <= 100, "the value is longer than 100 characters")
        return self

    def size(self):
        return _longest(self.name, self.name_localizations) + len(str(self.value))


class _Described(BaseModel):
    name: _Name
    name_localizations: dict[str, _Name] | None = None
    description: _Text
    description_localizations: dict[str, _Text] | None = None
    options: Annotated[list["_Option"], Field(max_length=25), AfterValidator(_distinct)] = []

    @model_validator(mode="after")
    def _is_in_order(self):
        required = [option.required for option in self.options]
        require(required == sorted(required, reverse=True), "required options must come first")
        kinds = {option.type in (_SUBCOMMAND, _GROUP) for option in self.options}
        require(len(kinds) < 2, "subcommands cannot stand beside other options")
        return self

    def size(self):
        return (
            _longest(self.name, self.name_localizations)
            + _longest(self.description, self.description_localizations)
            + sum(option.size() for option in self.options)
        )


class _Option(_Described):
    type: int = Field(ge=1, le=11)
    required: bool = False
    autocomplete: bool = False
    choices: list[Choice] = Field([], max_length=25)
    min_length: int | None = Field(None, ge=0, le=6000)
    max_length: int | None = Field(None, ge=1, le=6000)

    @model_validator(mode="after")
    def _offers_one_list(self):
        require(not (self.autocomplete and self.choices), "it has both autocomplete and choices")
        return self

    def size(self):
        return super().size() + sum(choice.size() for choice in self.choices)


class _Command(_Described):
    contexts: list[Literal[0, 1, 2]] | None = Field(None, min_length=1)
    integration_types: list[Literal[0, 1]] | None = Field(None, min_length=1)

    @model_validator(mode="after")
    def _is_small(self):
        require(self.size() <= 8000, "the command is longer than 8000 characters")
        return self


check_commands = form(Annotated[list[_Command], Field(max_length=100), AfterValidator(_distinct)])
