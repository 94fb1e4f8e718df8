"""Serves a generated site of many hosts on loopback."""
import contextlib
import os
import subprocess
import tempfile
import time
from pathlib import Path

from loopback import fetch, free_port

FULL_SPEED = ["crawlingMode=file", "range=wide", "delayMs=0", "latencyFactor=0"]


@contextlib.contextmanager
def serve(program, pages_per_host, hosts=10_000, latency_ms=0, seeds="seeds.txt"):
    """Gives an empty workspace, the server's port, and the settings that crawl it.

    The program is started as `PROGRAM PORT HOSTS PAGES_PER_HOST LATENCY_MS`.
    """
    port = free_port()
    server = subprocess.Popen([program, *map(str, (port, hosts, pages_per_host, latency_ms))], stdout=subprocess.DEVNULL)
    try:
        with tempfile.TemporaryDirectory() as folder:
            start_points = Path(folder) / "seeds.txt"
            while not start_points.exists() and server.poll() is None:
                with contextlib.suppress(OSError):
                    start_points.write_bytes(fetch(port, seeds))
                time.sleep(0.1)
            os.sync()
            yield f"{folder}/workspace", str(port), FULL_SPEED + [f"crawlingFile={start_points}"]
    finally:
        server.terminate()
        server.wait()
