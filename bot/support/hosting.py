"""Recognising the hosts that throw a program's disk away and reach it over their own network."""

from collections.abc import Mapping

_HOSTS = {  # by a variable that each sets
    "DYNO": "Heroku",  # and Dokku
    "RENDER": "Render",
    "RAILWAY_ENVIRONMENT_NAME": "Railway",
    "FLY_APP_NAME": "Fly.io",
    "K_SERVICE": "Cloud Run",
    "GAE_SERVICE": "App Engine",
    "KOYEB_APP_NAME": "Koyeb",
    "ECS_CONTAINER_METADATA_URI_V4": "Amazon ECS",
    "CONTAINER_APP_NAME": "Azure Container Apps",
}


def managed_host(environ: Mapping[str, str]) -> str | None:
    """Return the name of the host that this environment belongs to, if it is one of those."""
    return next((name for variable, name in _HOSTS.items() if environ.get(variable)), None)
