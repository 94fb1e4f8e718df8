"""Runs one node of SolrCloud on loopback."""
import contextlib
import subprocess
import tempfile
import time
from pathlib import Path

from loopback import fetch, free_port

CONFIGSET = Path(__file__).resolve().parents[2] / "resources" / "solr"


@contextlib.contextmanager
def serve(installation):
    """Gives a function that makes a collection and returns its address."""
    port = free_port()
    root = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as home:
        solr = ["env", f"SOLR_JAVA_HOME={installation}/lib/jvm", f"SOLR_LOGS_DIR={home}/logs", f"SOLR_PID_DIR={home}",
                f"{installation}/bin/solr"]

        def create(name):
            subprocess.run(solr + ["create", "-c", name, "-d", CONFIGSET, "--solr-url", root], check=True, capture_output=True)
            return f"{root}/solr/{name}"

        server = subprocess.Popen(solr + ["start", "-f", "--force", "--host", "127.0.0.1", "-p", str(port), "--solr-home", home],
                                  stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            while server.poll() is None:
                with contextlib.suppress(OSError):
                    fetch(port, "solr/admin/collections?action=LIST")
                    break
                time.sleep(0.5)
            yield create
        finally:
            server.terminate()
            server.wait()
