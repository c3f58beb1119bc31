"""Real Caddy and nginx on loopback, with the configuration in `deploy`. Each returns the certificate to trust."""

import json
import shutil
import socket
import subprocess

from tests import needs
from tests.postgres import free_port
from tests.processes import ROOT, wait_for

# As in Debian's own nginx.conf, every request is logged unless a server says otherwise.
_NGINX_MAIN = """
daemon off;
pid nginx.pid;
error_log stderr;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


def caddy(processes, port, bot_port):
    """For an IP address Caddy is its own authority, so it asks no other for a certificate."""
    program = shutil.which("caddy") or needs.missing("Caddy")
    folder = processes.folder
    env = {"HOME": str(folder), "PUBLIC_URL": f"https://127.0.0.1:{port}", "BOT_ADDRESS": f"127.0.0.1:{bot_port}"}
    adapt = [program, "adapt", "--config", ROOT / "deploy/Caddyfile"]
    config = json.loads(subprocess.run(adapt, env=env, capture_output=True, check=True).stdout)
    assert config["admin"] == {"disabled": True}
    assert config["apps"]["pki"]["certificate_authorities"]["local"]["install_trust"] is False
    [server] = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}  # which take port 80
    (folder / "caddy.json").write_text(json.dumps(config))
    process = processes.start(command=[program, "run", "--config", "caddy.json"], **env)
    _wait_until(process, lambda: "certificate obtained successfully" in process.log and "releasing lock" in process.log)
    return folder / ".local/share/caddy/pki/authorities/local/root.crt"


def nginx(processes, port, bot_port, also=""):
    """`also` is more for the location that passes to the bot."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin") or needs.missing("nginx")
    folder = processes.folder
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem"
    names = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    openssl = shutil.which("openssl") or needs.missing("OpenSSL")
    subprocess.run([openssl, *make.split(), *names.split()], cwd=folder, capture_output=True, check=True)
    site = (ROOT / "deploy/nginx.conf").read_text()
    for shipped, here in {
        "127.0.0.1:8000;": f"127.0.0.1:{bot_port}; {also}",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "/etc/letsencrypt/live/cards.example.com/": "",
    }.items():
        assert shipped in site
        site = site.replace(shipped, here)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(_NGINX_MAIN)
    process = processes.start(command=[program, "-e", "stderr", "-p", str(folder), "-c", "nginx.conf"])
    _wait_until(process, lambda: _is_open(port))
    return folder / "fullchain.pem"


def _wait_until(process, is_ready):
    wait_for(lambda: is_ready() or not process.alive, "the proxy to start")
    assert process.alive, process.log


def _is_open(port):
    with socket.socket() as connection:
        return connection.connect_ex(("127.0.0.1", port)) == 0
