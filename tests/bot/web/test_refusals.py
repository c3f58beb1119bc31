"""Bad requests get a quick, clear answer, and the page comes with its defences."""

import logging

import httpx
import pytest

from tests.pages import Page

ROUTES = [
    ("GET", "/view", None),
    ("GET", "/events", None),
    ("GET", "/words", None),
    ("POST", "/command", {"line": "draw"}),
    ("POST", "/preview", {"cards": []}),
    ("POST", "/seen", {"version": 1}),
]


@pytest.fixture
def dee(live):
    people = live.people(2)
    live.deal(people, "7h 8h", "9d 4s")
    return live.page(people[0])


def test_no_route_takes_a_forged_token(live, dee):
    room, _, secret = dee.token.partition("-")
    live.seat([live.person("Nia"), live.person("Sam")])
    forged = ["x", f"{room}-p{'A' * 22}", f"{room}-w{secret[1:]}", f"{live.table.id}-{secret}", f"{10**14}-{secret}"]
    answers = [
        Page(live.url, token).http.request(method, route, json=body)
        for token in [*forged, dee.token[:-1], dee.token + "A"]
        for method, route, body in ROUTES
    ]
    assert {each.status_code for each in answers} == {401}
    assert len({each.json()["error"] for each in answers}) == 1


def test_a_request_with_no_token_is_told_how_to_send_one(live):
    answer = httpx.get(f"{live.url}/api/view", verify=False)
    assert answer.status_code == 401
    assert "Authorization: Bearer" in answer.json()["error"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "Invalid JSON"),
        (b"[" * 4000, "Invalid JSON"),
        (b'{"line": "\\ud800"}', "Invalid JSON"),
        (b"{}", "line: Field required"),
        (b'{"line": 7}', "line: Input should be a valid string"),
        (b'{"line": "draw", "id": "a b"}', "id: "),
        (b'{"line": "\\u0000"}', ""),
    ],
)
def test_a_body_that_makes_no_sense_is_refused_by_name(live, dee, body, cause):
    answer = dee.http.post("/command", content=body)
    assert answer.status_code == 400
    assert cause in answer.json()["error"]
    assert live.moves == []


@pytest.mark.parametrize("size", [9000, 1_000_001])
@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused(dee, size, chunked):
    body = b" " * size
    answer = dee.http.post("/command", content=iter([body]) if chunked else body)
    assert answer.status_code == 413
    assert "over 8192 bytes" in answer.json()["error"]


def test_a_flood_is_refused_and_leaves_the_others_alone(live, dee):
    watcher = Page(live.url, dee.view["watch"].partition("#")[2])
    answers = [dee.http.post("/command", json={"line": "/rules"}) for _ in range(41)]
    assert [each.status_code for each in answers] == [200] * 40 + [429]
    assert answers[-1].headers["Retry-After"]
    assert 429 in {dee.http.get("/view").status_code for _ in range(100)}
    assert watcher.view["top"] == "7c"
    live.clock.advance(3)
    assert dee.send("draw").status_code == 200


def test_no_token_reaches_a_log(live, dee, caplog):
    for name in (None, "httpx", "uvicorn"):  # another test may have configured the logs
        caplog.set_level(logging.DEBUG, name)
    for method, route, body in ROUTES:
        with dee.http.stream(method, route, json=body):
            pass
    dee.http.post("/command", content=dee.token)
    assert caplog.text
    assert dee.token.partition("-")[2] not in caplog.text


def test_the_page_is_served_compressed_under_a_strict_policy(live):
    with httpx.Client(base_url=live.url, verify=False) as browser:
        page = browser.get("/table")
        assert page.headers["Content-Encoding"] == "gzip"
        assert page.headers["Referrer-Policy"] == "no-referrer"
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        assert browser.get("/table", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304
        assert browser.get("/live/..%2Froutes.py").status_code == 404
