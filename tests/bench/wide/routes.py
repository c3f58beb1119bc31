"""The cases of the site, its guests, the platforms' webhooks and the playground."""

import re

import httpx

from bot.web.site.previews import PICTURES
from storage.pruning import DAY, GUEST_DAYS
from tests.bench.wide.stopwatch import PAGE, ROUTE
from tests.bench.wide.tables import close, finish, rig, seat
from tests.fakes.cloud import VERIFY_TOKEN
from tests.pages import views

STREAM = "GET /api/events"  # the one route that isn't Flask's


def the_live_table(watch, cast):
    lead = seat(watch, cast, cast.size.seats)[0]
    token = watch.token(lead)
    for label in ("GET /", "GET /home", "GET /table", "GET /crew", "GET /live/words.json"):
        watch.route(label)
    watch.route("GET /live/<name>", fill=["index.html"])
    watch.route("GET /previews/<name>.png", fill=[next(iter(PICTURES))])
    watch.route("GET /t/<key>", fill=[watch.show(token)["invite"].rpartition("/")[2]])
    for label in ("GET /api/qr", "GET /api/words", "GET /api/moved"):
        watch.route(label, token)
    watch.step(lead, "/deal")
    token = watch.token(rig(watch, lead, "7h 7d 4s")[0])
    view = watch.route("GET /api/view", token).json()
    watch.route("POST /api/seen", token, json={"version": view["version"]})
    watch.route("POST /api/preview", token, json={"cards": ["7h"]})
    watch.route("POST /api/command", token, json={"line": "/draw", "stamp": view["stamp"]})

    def first_view():
        headers = {"Authorization": f"Bearer {token}"}
        with watch.http.stream("GET", f"{watch.world.url}/api/events", headers=headers) as response:
            return next(views(response.raise_for_status()))

    watch.time(ROUTE, STREAM, first_view)
    finish(watch, lead, "/play, to end a round")
    watch.step(lead, "/share")
    key = re.search(r"/m/([\w.-]+)", lead.last.text)[1]
    watch.route("GET /m/<key>", fill=[key])
    watch.route("GET /previews/m/<key>/<language>.png", fill=[key, "en"])
    watch.route("GET /m/<key>/<language>.json", fill=[key, "en"])
    close(watch, lead)


def guests(watch, cast):
    lead, world = cast.people[0], watch.world

    def post(http, route, name, label="", **body):
        return watch.route(f"POST /api/{route} {label}".strip(), http=http, json={"name": name, **body}).json()

    def give(http, line):
        body = {"line": line}
        return watch.time(PAGE, line, lambda: watch.request("POST", "/api/guest", http=http, json=body))

    with httpx.Client() as gus, httpx.Client() as hal, httpx.Client() as ivy, httpx.Client() as spare:
        token = post(gus, "host", "Gus", line="/host")["token"]
        post(hal, "sit", "Hal", invite=watch.show(token)["invite"].rpartition("/")[2])
        watch.route("GET /api/guest", http=gus)
        watch.route("GET /home for a guest", http=gus)
        secret = re.search(r"#([\w=-]+)", give(gus, "/phone").text)[1].rpartition("=")[2]
        watch.route("POST /api/phone", http=spare, json={"secret": secret})
        give(hal, "/forgetme yes")

        watch.step(lead, "/host", "/nocrew")
        knock = f"/join {watch.table_of(lead).code}"
        for way in ("chat", PAGE):
            watch.way = way
            for word in ("keepout", "letin"):
                with httpx.Client() as caller:
                    post(caller, "guest", f"{word[0]}{way}".title(), "to knock", line=knock)
                watch.say(lead, f"/{word} {word[0]}{way}", f"/{word}")
        watch.way = "chat"
        close(watch, lead)

        watch.step(lead, f"/crew ban {cast.people[-1].name} yes")  # so that guests must knock
        knock = f"/join C-{watch.one('SELECT invite FROM crews WHERE id = :id', id=cast.crew_id)}"
        for word in ("keepout", "letin"):
            post(ivy, "guest", "Ivy", "to knock at a crew", line=knock)
            watch.chat(lead, f"/crew {word} Ivy", f"/crew {word}")
        watch.chat(lead, "/crew phone Ivy", "/crew phone", says="Ivy")
        for line in ("/crew", "/top", "/stats", "/chips"):
            give(ivy, line)
    watch.job(None, world.app.scheduler.prune)
    away_since, ivy_id = (
        world.clock() - (GUEST_DAYS + 1) * DAY,
        watch.one("SELECT max(id) FROM players WHERE name = 'Ivy'"),
    )
    world.sql("UPDATE guests SET seen_at = :at WHERE player_id = :id", at=away_since, id=ivy_id)
    watch.job("pruning, with a lapsed guest", world.app.scheduler.prune)
    assert not world.sql("SELECT 1 FROM guests WHERE player_id = :id", id=ivy_id)


def webhooks(watch):
    """Through the platforms' real libraries, so the stand-ins' own HTTP is counted too."""
    world = watch.world
    people = {name: world.person("Wes", name, started=False) for name in world.platforms}
    for name, path in (("telegram", "/telegram"), ("twilio", "/twilio"), ("cloud", "/whatsapp")):
        watch.time(ROUTE, None, lambda name=name: people[name].say("/host"))
        watch.reaching(f"POST {path}", lambda name=name: people[name].say("/rules"))
    watch.reaching("POST /twilio/status", world.platforms["twilio"].flush)
    watch.route("POST /api/telegram", json={"init_data": people["telegram"].init_data()})
    query = {"hub.mode": "subscribe", "hub.verify_token": VERIFY_TOKEN, "hub.challenge": "1"}
    watch.route("GET /whatsapp", params=query)
    for line in ("/pictures on", "/addbot", "/deal"):
        watch.time(ROUTE, None, lambda line=line: people["twilio"].say(line))
    [picture] = [rule for rule in rules_of(world.app.public_site) if rule.endswith("<token>.jpg")]
    watch.reaching(f"{picture} with the /table that it is for", lambda: people["twilio"].say("/table"))


def the_playground(watch):
    client = watch.world.app.local_site.test_client()

    def get(rule, path=None):
        return watch.reaching(f"GET {rule}", lambda: client.get(path or rule))

    def post(route, **body):
        return watch.reaching(f"POST /api/{route}", lambda: client.post(f"/api/{route}", json=body)).json

    get("/page/<name>", "/page/index.html")
    post("people")
    post("people")
    first, second, *_ = (each["id"] for each in get("/api/changes").json["people"])
    post("rename", person=first, name="Pat")
    post("say", person=first, text="/solo")
    posts = get("/api/changes").json["chats"][first]
    shown = next(each for each in reversed(posts) if "picture" in each)
    get("/pictures/<name>.jpg", f"/pictures/{shown['picture']['name']}.jpg")
    data = next(key["data"] for row in shown["keys"] for key in row if "data" in key)
    post("tap", person=first, post=shown["id"], data=data)
    post("remove", person=second)


def rules_of(site):
    return {f"{method} {rule}" for rule in site.url_map.iter_rules() for method in rule.methods - {"HEAD", "OPTIONS"}}
