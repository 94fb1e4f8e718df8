"""Makes a site of many named HTTPS hosts on loopback."""
import random
import ssl
import subprocess
from pathlib import Path

NAMES = {f"h{host}.bench.test": f"127.2.{host // 250}.{host % 250 + 1}" for host in range(1000)}
PAGES = ["index.html"] + [f"p{page}.html" for page in range(1, 20)]


def write_site(folder):
    """Every host has the same pages, of about 4 KB."""
    words = random.Random(1)
    (folder / "site").mkdir()
    for page in PAGES:
        text = " ".join(f"w{words.randrange(9999)}" for _ in range(600))
        links = "".join(f'<li><a href="{other}">{other}</a>' for other in PAGES)
        (folder / "site" / page).write_text(f"<!doctype html><title>{page}</title><p>{text}<ul>{links}</ul>")
    return folder / "site"


def write_certificates(folder):
    """Gives a bundle with the system's authorities and ours, so that loading it costs what it does on the web."""
    request = ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-days", "2"]
    for arguments in (["-subj", "/CN=Benchmark", "-keyout", "ca.key", "-out", "ca.pem"],
                      ["-subj", "/CN=bench.test", "-keyout", "site.key", "-out", "site.pem", "-CA", "ca.pem", "-CAkey", "ca.key",
                       "-addext", "subjectAltName=DNS:*.bench.test", "-addext", "basicConstraints=CA:FALSE"]):
        subprocess.run(request + arguments, cwd=folder, check=True, capture_output=True)
    system = Path(ssl.get_default_verify_paths().cafile).read_text()
    (folder / "bundle.pem").write_text(system + (folder / "ca.pem").read_text())
    return folder / "bundle.pem"


def with_names(folder):
    """Gives what to put before a command so that it, and nothing else, can look the names up."""
    (folder / "hosts").write_text("".join(f"{address} {name}\n" for name, address in NAMES.items()))
    return ["unshare", "--map-root-user", "--mount", "sh", "-c", 'mount --bind "$0" /etc/hosts && exec "$@"', folder / "hosts"]
