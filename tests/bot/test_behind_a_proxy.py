"""A real bot with PUBLIC_URL alone, behind each proxy whose configuration we ship."""

import json
import ssl

import httpx
import pytest

from tests import proxies
from tests.postgres import free_port
from tests.processes import PATIENCE, Processes, wait_for

pytestmark = pytest.mark.slow


class Deployment:
    def __init__(self, processes, proxy, **options):
        self.processes, port = processes, free_port()
        self.url = f"https://127.0.0.1:{port}"
        self.bot = processes.start(PUBLIC_URL=self.url).wait_listening()
        self.certificate = str(proxy(processes, port, self.bot.port, **options))

    def phone(self):
        trusted = ssl.create_default_context(cafile=self.certificate)
        headers = {"Origin": self.url}
        return httpx.Client(base_url=self.url, headers=headers, verify=trusted, trust_env=False, timeout=PATIENCE)

    def doctor(self, **env):
        """Its line about PUBLIC_URL."""
        doctor = self.processes.start("doctor", PUBLIC_URL=self.url, **{"SSL_CERT_FILE": self.certificate} | env)
        doctor.wait()
        [line] = [each for each in doctor.log.splitlines() if " address: " in each]
        return line


@pytest.fixture
def processes(tmp_path):
    with Processes(tmp_path) as started:
        yield started


def names(lines):
    """Yield the names in each view. A keep-alive may come between any two."""
    for line in lines:
        if line.startswith("data: "):
            yield [seat["name"] for seat in json.loads(line.removeprefix("data: "))["seats"]]


@pytest.mark.parametrize("proxy", [proxies.caddy, proxies.nginx])
def test_guests_play_through_it_and_no_key_is_logged(processes, proxy):
    site = Deployment(processes, proxy)
    wait_for(lambda: f"To play, open {site.url} on a phone" in site.bot.log, "the line that says where to go")
    assert "playground" not in site.bot.log
    assert site.doctor().startswith(f"ok   address: {site.url} reaches this bot, and passes a stream.")

    with site.phone() as dee, site.phone() as mo:
        assert dee.get("/api/changes?after=0").status_code == 404  # the playground's
        hosted = dee.post("/api/host", json={"name": "Dee", "line": "/host"})
        assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(hosted.headers["Set-Cookie"].split("; "))
        token = hosted.json()["token"]
        bearer = {"Authorization": f"Bearer {token}"}
        invite = dee.get("/api/view", headers=bearer).json()["invite"]
        key = invite.removeprefix(f"{site.url}/t/")
        assert dee.post("/api/sit", json={"invite": key}).json()["token"] == token  # by her cookie alone

        for damaged in (f"{invite}).", f"/table%23{token}"):
            assert mo.get(damaged).status_code == 303

        with dee.stream("GET", "/api/events", headers=bearer) as stream:
            events = filter(None, stream.iter_lines())
            assert next(names(events)) == ["Dee"]
            assert mo.get(invite).status_code == 200
            mo.post("/api/sit", json={"invite": key, "name": "Mo"}).raise_for_status()
            assert ["Dee", "Mo"] in names(events)
            assert ":" in events  # after the longest silence that a stream has

        site.bot.stop()
        assert mo.get(invite, headers=bearer).status_code == 502  # an error's log line would quote the request
        assert "a proxy that can't reach the bot (502)" in site.doctor()
        logs = "".join(each.read_text() for each in processes.folder.glob("*.log"))
        assert [secret for secret in (key, token, *mo.cookies.values()) if secret in logs] == []


def test_the_doctor_names_a_proxy_that_buffers_and_a_certificate_that_is_not_trusted(processes):
    site = Deployment(processes, proxies.nginx, also="proxy_ignore_headers X-Accel-Buffering; gzip on; gzip_types *;")
    assert site.doctor().startswith(f"ok   address: {site.url} reaches this bot, but holds streams back.")
    assert "a certificate that phones would refuse (self-signed certificate)" in site.doctor(SSL_CERT_FILE="")
