"""The host: it keeps copies of the bot running, and routes webhooks to those that listen."""

import random
import sys
import threading
import time
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.processes import SET_BACK

_LEADS, _LED = "now polls and sends", "no longer sends"
_MOST_STARTS = 1000
_SILENCE = 30  # seconds, which is ten of a stream's keep-alives
SET_BACK_BY = 3600


class Fleet:
    def __init__(self, processes, copies):
        self._processes = processes
        self._lock = threading.Lock()
        self._slots = [None] * copies
        self._killed = set()
        self._stopped = False
        self._set_back = 0
        self.listening = []  # kept up by `tend`, since hundreds of pages ask
        self.mishaps = []

    @property
    def leaders(self):
        return [each for each in self.listening if each.log.rfind(_LEADS) > each.log.rfind(_LED)]

    def tend(self):
        with self._lock:
            for slot, process in enumerate(self._slots):
                if self._stopped or (process and process.alive) or len(self._processes.started) >= _MOST_STARTS:
                    continue
                if process and process not in self._killed:
                    self.mishaps.append(f"a process died by itself, with status {process.wait()}")
                self._slots[slot] = self._processes.start(command=[sys.executable, "-c", SET_BACK])
            self.listening = [each for each in self._slots if each and each.alive and each.port]

    def connect(self):
        """To any copy that listens."""
        if not (listening := self.listening):
            raise ConnectionError
        return closing(HTTPConnection("127.0.0.1", random.choice(listening).port, timeout=_SILENCE))

    def clock(self):
        """Returns the time on the bot's machine."""
        return time.time() - self._set_back

    def set_clock_back(self):
        (self._processes.folder / "set-back").touch()
        self._set_back = SET_BACK_BY

    def kill(self, process):
        with self._lock:
            self._killed.add(process)
            self.listening = [each for each in self.listening if each is not process]
            process.kill()

    def stop(self):
        with self._lock:
            self._stopped = True
        for process in self.listening:
            if status := process.stop():
                self.mishaps.append(f"SIGTERM ended a process with status {status}")


class Router(ThreadingHTTPServer):
    """The bot's public address."""

    request_queue_size = 128

    def __init__(self, fleet):
        super().__init__(("127.0.0.1", 0), _Forwarder)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.fleet = fleet
        self.hold = lambda: 0  # seconds for which a request waits while others overtake it
        self.statuses = Counter()  # the bot's own
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def forward(self, path, body, headers):
        time.sleep(self.hold())
        listening = self.fleet.listening
        if not listening:
            return 503
        connection = HTTPConnection("127.0.0.1", random.choice(listening).port, timeout=12)
        try:
            connection.request("POST", path, body, headers)
            status = connection.getresponse().status
        except (OSError, HTTPException):
            return 503
        finally:
            connection.close()
        self.statuses[status] += 1
        return status

    def close(self):
        self.shutdown()
        self.server_close()


class _Forwarder(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # so that Telegram's connections last, and need no new thread each

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(self.server.forward(self.path, body, dict(self.headers)))
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
