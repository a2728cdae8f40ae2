"""The files in deploy/, run by local programs on loopback in place of containers."""

import contextlib
import http.client
import os
import shutil
import ssl
import subprocess

import yaml

from tests.support.client import Visitor
from tests.support.programs import require
from tests.support.server import PATIENCE, ROOT, free_port
from tests.support.services import Service


def compose_config(folder, **filled_in):
    """Runs `docker-compose config` on the example settings, with these added."""
    shutil.copy(ROOT / "docker-compose.yml", folder)
    added = "".join(f"{name}={value}\n" for name, value in filled_in.items())
    (folder / ".env").write_text((ROOT / "deploy" / "example.env").read_text() + added)
    command = [require("docker-compose"), "config"]
    return subprocess.run(command, cwd=folder, env={"PATH": os.environ["PATH"]}, capture_output=True, text=True)


def composed_services(folder, **filled_in):
    done = compose_config(folder, **filled_in)
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]


class Proxy(Service):
    """Caddy with deploy/Caddyfile. For localhost it makes a certificate of its own, and asks no authority."""

    def __init__(self):
        super().__init__()
        self.domain = f"localhost:{self.port}"
        self.url = f"https://{self.domain}"
        self.http_port = free_port()
        self.upstreams = []

    def command(self):
        settings = {
            **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), self.folder),
            "SITE": self.domain,
            "UPSTREAMS": " ".join(f"127.0.0.1:{server.port}" for server in self.upstreams),
            "HTTP_PORT": self.http_port,
            "BIND": "127.0.0.1",
            "RETRY_FOR": "1s",
        }
        config = shutil.copyfile(ROOT / "deploy" / "Caddyfile", self.folder / "Caddyfile")
        config.chmod(0o644)
        return ["env", *(f"{name}={value}" for name, value in settings.items()), require("caddy"), "run"]

    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")

    def is_ready(self):
        with contextlib.suppress(OSError):
            return bool(SecureVisitor(self).get("/healthz"))
        return False


class SecureVisitor(Visitor):
    """Comes through the proxy from a loopback address of its own, and checks the certificate."""

    def __init__(self, proxy, address="127.0.0.1", **headers):
        super().__init__(proxy.url, Origin=proxy.url, **headers)
        self._domain, self._trust, self._address = proxy.domain, proxy.trust(), address

    def socket(self, url=None, code=None, **options):
        return super().socket(url, code, ssl=self._trust, origin=None, **options)

    def _connection(self):
        source = (self._address, 0)
        return http.client.HTTPSConnection(self._domain, timeout=PATIENCE, source_address=source, context=self._trust)


class Turn(Service):
    """coturn through deploy/turnserver.sh. `without` drops one line of its configuration."""

    def __init__(self, environment, without=None):
        super().__init__()
        self.environment = environment
        for name in ("turnserver.sh", "turnserver.conf"):
            lines = (ROOT / "deploy" / name).read_text().splitlines(keepends=True)
            (self.folder / name).write_text("".join(line for line in lines if line.strip() != without))
            (self.folder / name).chmod(0o644)

    def command(self):
        require("turnserver")
        settings = [f"{name}={value}" for name, value in (self.environment | {"TMPDIR": self.folder}).items()]
        place = ["--listening-ip=127.0.0.1", "--relay-ip=127.0.0.1", f"--listening-port={self.port}"]
        # coturn has a ban of its own on loopback. With that lifted, only our list stands in the way.
        return ["env", *settings, "sh", "turnserver.sh", *place, "--allow-loopback-peers", "--relay-threads=1"]
