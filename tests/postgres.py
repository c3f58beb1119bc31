"""A throwaway PostgreSQL server on loopback."""

import itertools
import os
import random
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.processes import wait_for


def programs():
    """The folder that holds PostgreSQL's server programs, or None."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


def free_port():
    """Pick one below those that the system hands out, or another test might be given it before it is used."""
    for port in random.SystemRandom().sample(range(12_000, 32_000), 100):
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError("No port is free.")


class Postgres:
    def __init__(self, durable=False):
        self._folder = Path(tempfile.mkdtemp(prefix="streetjack-pg-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        self._options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._options += "" if durable else " -c fsync=off -c full_page_writes=off"
        self._numbers = itertools.count(1)
        self._run("initdb", "--username=streetjack", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()

    def url(self, name):
        return f"postgres://streetjack@127.0.0.1:{self.port}/{name}"

    def new_database(self, like=None, encoding="UTF8"):
        """Returns its URL. `like` is the URL of one to copy."""
        name = f"cards{next(self._numbers)}"
        template = like.rpartition("/")[2] if like else "template0"
        self._admin(f"CREATE DATABASE {name} TEMPLATE {template} ENCODING '{encoding}'")
        return self.url(name)

    def drop(self, url):
        self._admin(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def set_read_only(self, url, on):
        """As a failover does: every session is dropped, and those that follow find it so."""
        name = url.rpartition("/")[2]
        self._admin(f"ALTER DATABASE {name} SET default_transaction_read_only = {on}")
        if on:
            self._admin(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")

    @contextmanager
    def pooler(self, url, mode, round_robin=False):
        """A real PgBouncer in front of that database. Yields the URL to use."""
        port, file = free_port(), self._folder / "pgbouncer.ini"
        file.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=streetjack\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {mode}\n"
            f"server_round_robin = {int(round_robin)}\n"
        )

        def listens():
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                return True

        with subprocess.Popen([pgbouncer(), "--quiet", file], user=self._user) as process:
            try:
                wait_for(listens, "PgBouncer")
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                process.kill()

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", str(self._folder / "log"), "-o", self._options)

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def _admin(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)
