"""The Cloud API's JSON for a message, read strictly."""

from tests.fakes.whatsapp_rules import Content, Option, size


def read(message, media):
    """Raises `LookupError`, `TypeError` or `ValueError` if it is malformed. `media` holds the uploads, by id."""
    kind = message["type"]
    spec = message[kind]
    if message["messaging_product"] != "whatsapp":
        raise ValueError("messaging_product")
    if kind == "text":
        return Content(spec["body"])
    if kind == "image":
        return Content(spec.get("caption", ""), picture=media[spec["id"]])
    if kind != "interactive":
        raise ValueError(kind)
    picture = media[spec["header"]["image"]["id"]] if "header" in spec else None
    action = spec["action"]
    if spec["type"] == "button" and action["buttons"] and all(each["type"] == "reply" for each in action["buttons"]):
        return Content(spec["body"]["text"], [Option(**each["reply"]) for each in action["buttons"]], False, picture)
    if spec["type"] == "list" and 0 < size(action["button"]) <= 20:
        [section] = action["sections"]
        return Content(spec["body"]["text"], [Option(**row) for row in section["rows"]], True, picture)
    raise ValueError(spec["type"])
