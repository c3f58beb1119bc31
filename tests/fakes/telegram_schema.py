"""The Bot API's schema, from outside this project: aiogram's models, which are generated from Telegram's documents.

Importing aiogram takes a second, so only a stand-in that is reached over HTTP imports this.
"""

import json
import threading
from functools import cache
from typing import get_args
from unittest.mock import patch

from pydantic import BaseModel, TypeAdapter, ValidationError

from tests.fakes.telegram_rules import Violation, require

# It would build hundreds of models as it is imported. `_adapter` builds the few that are used.
with patch.object(BaseModel, "model_rebuild"):
    from aiogram import methods, types
    from aiogram.client.default import Default
    from aiogram.methods.base import Response

_NAMES = vars(types) | {"Default": Default}
_BUILDING = threading.Lock()  # the stand-in answers in several threads
_MODELS = {name[0].lower() + name[1:]: getattr(methods, name) for name in methods.__all__}


def check_call(method, given):
    """`given` is as on the wire: files as bytes, and all else as text."""
    if method not in _MODELS:
        raise Violation("Not Found", 404)
    model, attached = _MODELS[method], " ".join(value for value in given.values() if isinstance(value, str))
    fields = {
        name: _decoded(model, name, value)
        for name, value in given.items()
        if name in model.model_fields or f'"attach://{name}"' not in attached
    }
    _check(model, fields)


def check_reply(method, body):
    if method == "getUpdates" and body["ok"]:
        body = body | {"result": []}  # each was checked as it was made, unless it is meant to be malformed
    _check(Response[_MODELS[method].__returning__ if body["ok"] else None], body)
    require(set(body) <= set(Response.model_fields), "unknown field in a reply")


def check_update(update):
    _check(types.Update, update)


def _decoded(model, name, value):
    if isinstance(value, bytes):
        return types.BufferedInputFile(value, name)
    kind = model.model_fields[name].annotation if name in model.model_fields else str
    if str in (kind, *get_args(kind)):
        return value
    try:
        return json.loads(value)
    except ValueError:
        raise Violation(f"{name} is not JSON") from None


@cache
def _adapter(model):
    with _BUILDING:
        model.model_rebuild(_types_namespace=_NAMES)
        return TypeAdapter(model)


def _check(model, value):
    try:
        parsed = _adapter(model).validate_python(value, by_name=False)
    except ValidationError as error:
        first = error.errors()[0]
        raise Violation(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    unknown = list(_unknown_fields(parsed))
    require(not unknown, f"unknown field {', '.join(unknown)}")


def _unknown_fields(value):
    """The models keep them, at any depth, where Telegram would ignore them without a word."""
    if isinstance(value, list):
        for each in value:
            yield from _unknown_fields(each)
    elif isinstance(value, BaseModel):
        yield from value.model_extra or ()
        for name in value.model_fields_set:
            yield from _unknown_fields(getattr(value, name))
