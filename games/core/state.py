"""The base of a game's state."""

from msgspec import Struct, convert, to_builtins
from pydantic_core import CoreSchema, core_schema


class State(Struct, gc=False):
    """Every turn writes the state out, and msgspec writes its structs several times faster than
    dataclasses. So the parts of a state are best made structs too."""

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        """The core reads a saved state with pydantic."""
        return core_schema.no_info_plain_validator_function(
            lambda data: convert(data, cls, str_keys=True),
            serialization=core_schema.plain_serializer_function_ser_schema(to_builtins),
        )
