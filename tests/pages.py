"""A client of the live table's API, over real HTTP."""

import json
import re

import httpx


def token_in(shown):
    """From a message with a link to the live table, whether as a button or as text."""
    return re.search(r"/table#([\w-]+)", " ".join([*(each.url for each in shown.buttons), shown.text]))[1]


class Page:
    def __init__(self, url, token, world=None):
        self.token, self._world = token, world
        self.link = f"{url}/table#{token}"
        self.http = httpx.Client(base_url=f"{url}/api", headers={"Authorization": f"Bearer {token}"}, verify=False)

    @property
    def view(self):
        return self.http.get("/view").raise_for_status().json()

    def post(self, route, **body):
        response = self.http.post(route, json=body)
        if self._world:
            self._world.settle()
        return response

    def show(self):
        """What a visible page does with each view."""
        view = self.view
        self.post("/seen", version=view["version"]).raise_for_status()
        return view

    def hide(self):
        self.post("/seen", version=0, visible=False).raise_for_status()

    def send(self, line, **body):
        return self.post("/command", line=line, **(body if "stamp" in body else body | {"stamp": self.view["stamp"]}))

    def say(self, line):
        """Returns the replies."""
        response = self.send(line)
        assert response.status_code == 200, response.text
        return response.json()["replies"]

    def play_best(self):
        """The first choice, with Last Card where it comes with it."""
        first, *rest = self.view["choices"]
        calls = rest and rest[0]["line"] == first["line"] + " last"
        self.say((rest[0] if calls else first)["line"])

    def stream(self, **params):
        """Use it in a `with`, and read it with `views`."""
        return self.http.stream("GET", "/events", params=params, timeout=10)


def views(response):
    return (json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line.startswith("data: "))


def turns_on_pages(world, pages, think=0):
    """Plays to the end of the round, yielding before each move. Every page shows every view."""
    while (shown := [each.show() for each in pages])[0]["phase"] == "playing":
        world.wait(think)
        yield
        next(each for each, view in zip(pages, shown, strict=True) if view["turn"] == view["you"]).play_best()


class Guest:
    """A browser with its own cookies. `page` is the table that it last sat down at."""

    def __init__(self, world, name, **headers):
        self.name, self.page, self._world = name, None, world
        self.http = httpx.Client(base_url=world.url, headers=headers, verify=False)

    def post(self, route, **body):
        response = self.http.post(f"/api/{route}", json={"name": self.name} | body)
        self._world.settle()
        if response.status_code == 200 and (token := response.json().get("token")):
            self.page = Page(self._world.url, token, self._world)
        return response

    def _must(self, route, **body):
        response = self.post(route, **body)
        assert response.status_code == 200, response.text
        return response.json()["replies"]

    def host(self, line="/host"):
        """Returns the table's invite."""
        self._must("host", line=line)
        return self.page.view["invite"]

    def sit(self, invite):
        return self._must("sit", invite=invite.rpartition("/")[2])

    def say(self, line):
        return self._must("guest", line=line)
