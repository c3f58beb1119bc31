"""A throwaway PostgreSQL server on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg


def programs():
    """The folder that holds PostgreSQL's server programs, or None."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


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

    def new_database(self, like=None):
        """Returns its URL. `like` is the URL of one to copy."""
        name = f"cards{next(self._numbers)}"
        self._admin(f"CREATE DATABASE {name}" + (f" TEMPLATE {like.rpartition('/')[2]}" if like else ""))
        return self.url(name)

    def drop(self, url):
        self._admin(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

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
