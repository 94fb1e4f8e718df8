"""Serves a folder on loopback."""
import contextlib
import os
import resource
import shutil
import subprocess
import time

from loopback import free_port

CONFIGURATION = """
daemon off; master_process off; pid nginx.pid;
events {{ worker_connections 4096; }}
http {{
    types {{ text/html html; text/css css; text/javascript js; application/pdf pdf; }}
    default_type application/octet-stream;
    sendfile on; tcp_nodelay on; keepalive_requests 1000000;
    log_format short '$request_method $status $host$uri';
    access_log access.log short buffer=256k flush=50ms;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
    server {{ {listening} root {site}; }}
}}"""
# wget2 passes over a page whose ETag it has seen on another host.
TLS = "ssl_certificate site.pem; ssl_certificate_key site.key; ssl_protocols TLSv1.2 TLSv1.3; etag off;"


@contextlib.contextmanager
def serve(site, folder, addresses=("127.0.0.1",), protocols=""):
    """Gives the port. nginx keeps access.log and its other files in `folder`, and looks there for site.pem and site.key."""
    port = free_port()
    listening = "".join(f"listen {address}:{port} {protocols};\n" for address in addresses) + (TLS if protocols else "")
    (folder / "nginx.conf").write_text(CONFIGURATION.format(listening=listening, site=site))
    nginx = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    server = subprocess.Popen(
        ["prlimit", f"--nofile={most_files}", nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
    try:
        while server.poll() is None and not (folder / "nginx.pid").exists():
            time.sleep(0.05)
        yield port
    finally:
        server.terminate()
        server.wait()
