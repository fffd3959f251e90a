"""Checks a request's body against a model, and words a refusal as Discord does."""

from pydantic import TypeAdapter, ValidationError
from simcord.backend.errors import BackendError

INVALID_FORM_BODY = 50035


def form(model):
    """A function that raises Discord's 50035 unless its argument fits `model`."""
    adapter = TypeAdapter(model)

    def check(body):
        try:
            adapter.validate_python(body)
        except ValidationError as error:
            errors = _nested(error.errors())
            raise BackendError(400, INVALID_FORM_BODY, "Invalid Form Body", errors=errors) from None

    return check


def require(condition, complaint):
    if not condition:
        raise ValueError(complaint)


def _nested(faults):
    """reference.mdx, "Error Messages"."""
    errors = {}
    for fault in faults:
        place = errors
        for key in fault["loc"]:
            place = place.setdefault(str(key), {})
        complaint = {"code": fault["type"].upper(), "message": fault["msg"]}
        place.setdefault("_errors", []).append(complaint)
    return errors
