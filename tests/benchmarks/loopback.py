"""Ports and requests on this machine."""
import socket
import urllib.request


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def fetch(port, name, body=None, headers=()):
    request = urllib.request.Request(f"http://127.0.0.1:{port}/{name}", body, dict(headers))
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).read()
