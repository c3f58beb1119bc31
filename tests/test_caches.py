"""A cache with no size limit must have few possible keys."""

import importlib
import inspect
import pkgutil
import sys

import bot

# Each of these takes a value from a short list of the bot's own, never anything that a user typed.
FEW_VALUES = {"locale", "with_english", "clockwise", "shaped", "seat", "card"}
# These are asked only about the bot's own files, cards and classes.
FEW_KEYS = {"_served", "picture", "_font", "_load", "_read", "_stack", "_is_misread", "create_ssl_context"}
FEW_KEYS |= {"TypeAdapter", "_getter"}


def test_no_unlimited_cache_can_fill_with_what_users_send():
    for each in pkgutil.walk_packages(bot.__path__, "bot."):
        if each.name != "bot.__main__":
            importlib.import_module(each.name)
    modules = [each for name, each in sys.modules.items() if name.partition(".")[0] in ("bot", "engine", "storage")]
    caches = {each for module in modules for each in vars(module).values() if callable(each) and _is_unlimited(each)}
    assert caches
    open_ended = {each.__name__ for each in caches if set(inspect.signature(each).parameters) - FEW_VALUES}
    assert open_ended - FEW_KEYS == set()


def _is_unlimited(function):
    return hasattr(type(function), "cache_info") and function.cache_info().maxsize is None
