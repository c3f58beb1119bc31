"""What lies between a phone and the bot: a TCP relay on loopback, which a test can break."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Network:
    """Requests to its `url` go on to `target`, and fail as they would if nothing listens there."""

    def __init__(self, target=None):
        self.target = target
        self.downloaded = 0  # bytes, with the headers
        self._is_cut = self._loses_answers = False
        self._ends, self._lock = [], threading.Lock()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def lose_answers(self):
        """Requests still arrive, and no connection is seen to break."""
        self._loses_answers = True

    def cut(self):
        with self._lock:
            self._is_cut, ends, self._ends = True, self._ends, []
        _hang_up(*ends)

    def mend(self):
        self.cut()  # a connection with bytes missing is no use
        self._is_cut = self._loses_answers = False

    def close(self):
        _hang_up(self._listener)
        self._listener.close()
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                threading.Thread(target=self._relay, args=(phone,), daemon=True).start()

    def _relay(self, phone):
        with phone, suppress(OSError), socket.create_connection(("127.0.0.1", urlsplit(self.target).port)) as bot:
            with self._lock:
                if self._is_cut:
                    return
                self._ends += [phone, bot]
            requests = threading.Thread(target=self._pump, args=(phone, bot, False), daemon=True)
            requests.start()
            self._pump(bot, phone, True)
            requests.join()

    def _pump(self, source, sink, is_answer):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if is_answer and self._loses_answers:
                    continue
                with self._lock:
                    self.downloaded += len(data) * is_answer
                sink.sendall(data)
        _hang_up(source, sink)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
