"""docker-compose.yml and deploy/, as far as they go without a Docker engine. No image is built or run."""

import http.client
import ipaddress
import re
import secrets
import socket
import subprocess
import tomllib
from pathlib import Path

import pytest

from rooms.table import codes
from tests.support.client import play_hand, play_moves
from tests.support.cluster import Cluster
from tests.support.deployment import Proxy, SecureVisitor, Turn, compose_config, composed_services
from tests.support.programs import require
from tests.support.server import PATIENCE, ROOT, wait_for

FILLED_IN = {
    "SPIZZICHINO_SECRET_KEY": secrets.token_hex(32),
    "POSTGRES_PASSWORD": secrets.token_hex(32),
    "SPIZZICHINO_METRICS_TOKEN": "let-me-read",
    "SPIZZICHINO_WRONG_CODES_PER_HOUR": "3",
}


@pytest.fixture(scope="module")
def proxy():
    proxy = Proxy()
    yield proxy
    proxy.close()


@pytest.fixture(scope="module")
def services(tmp_path_factory, proxy):
    return composed_services(tmp_path_factory.mktemp("compose"), SPIZZICHINO_DOMAIN=proxy.domain, **FILLED_IN)


@pytest.fixture(scope="module")
def site(tmp_path_factory, services, proxy, postgres, redis):
    """The web processes have the environment that Compose would give them, but for where the databases are."""
    settings = services["web1"]["environment"] | {"REDIS_URL": redis.url}
    with Cluster(tmp_path_factory.mktemp("site"), postgres, redis, **settings) as cluster:
        proxy.upstreams = cluster.start(2)
        proxy.start()
        yield cluster
    assert not [server.log for server in cluster.servers if "Traceback" in server.log]


def test_compose_has_no_default_secret(tmp_path):
    done = compose_config(tmp_path, SPIZZICHINO_DOMAIN="cards.test")
    assert done.returncode != 0
    assert re.search("POSTGRES_PASSWORD|SPIZZICHINO_SECRET_KEY", done.stderr)
    files = [ROOT / "docker-compose.yml", ROOT / "deploy" / "example.env"]
    compose, example = (file.read_text() for file in files)
    assert set(re.findall(r"\$\{\w*(?:SECRET|PASSWORD)\w*(.*?)\}", compose)) == {":?set it in .env", ":-"}
    assert not re.search(r"(SECRET|PASSWORD|TOKEN)\w*=.", example)


def test_only_the_proxy_is_published_and_every_service_is_watched(services):
    assert [name for name, service in services.items() if service.get("ports")] == ["proxy"]
    assert [name for name, service in services.items() if service.get("profiles")] == []
    assert all(service["healthcheck"]["test"] for service in services.values())
    assert services["web1"] == services["web2"]
    assert services["proxy"]["environment"]["UPSTREAMS"] == "web1:8000 web2:8000"
    assert not set(services["proxy"]["networks"]) & {*services["postgres"]["networks"], *services["redis"]["networks"]}


def test_the_image_is_not_root_and_is_given_all_that_the_wheel_is_built_from():
    assert int(re.findall(r"^USER (\d+)$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[-1]) > 0
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel, about = project["tool"]["hatch"]["build"]["targets"]["wheel"], project["project"]
    needed = {*wheel["packages"], *wheel["force-include"], about["readme"], *about["license-files"]}
    let_in = re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert set(let_in) == needed | {"pyproject.toml", "hatch_build.py"}


def test_the_deployment_checks_are_clean(site):
    done = site.pair[0].manage("check", "--deploy", "--fail-level", "WARNING")
    assert done.stdout == "System check identified no issues (0 silenced).\n", done.stderr


def test_the_health_check_of_a_web_container_passes(site, services):
    _, _, *arguments = services["web1"]["healthcheck"]["test"]
    arguments = [argument.replace(":8000/", f":{site.pair[0].port}/") for argument in arguments]
    assert subprocess.run([site.pair[0].command[0], *arguments], env={}).returncode == 0


def test_plain_http_is_redirected_and_https_is_locked_down(site, proxy):
    plain = http.client.HTTPConnection("127.0.0.1", proxy.http_port, timeout=PATIENCE)
    plain.request("GET", "/", headers={"Host": "localhost"})
    assert plain.getresponse().headers["Location"].startswith("https://localhost")
    plain.close()

    visitor = SecureVisitor(proxy, X_Forwarded_Proto="http")
    opened = visitor.post("/rooms/")
    assert "Secure" in opened.headers["Set-Cookie"]
    headers = visitor.get(opened.headers["Location"]).headers
    assert "max-age=" in headers["Strict-Transport-Security"]
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert (headers["Referrer-Policy"], headers["X-Robots-Tag"]) == ("same-origin", "noindex, nofollow")


@pytest.mark.parametrize("path", ["/metrics", "/metrics?x", "/%6detrics", "//metrics"])
def test_metrics_are_not_served_through_the_proxy_even_with_the_token(site, proxy, path):
    assert SecureVisitor(proxy).get(path, Authorization="Bearer let-me-read").status == 404


def test_a_client_cannot_choose_its_address(site, proxy):
    def wrong_code(address, claimed):
        visitor = SecureVisitor(proxy, address, X_Forwarded_For=claimed, X_Real_IP=claimed, Forwarded=f"for={claimed}")
        return visitor.get(f"/t/{codes.new()}/").status

    assert [wrong_code("127.0.0.2", f"127.0.0.{number}") for number in range(3, 7)] == [404, 404, 404, 429]
    assert wrong_code("127.0.0.3", "127.0.0.2") == 404


def test_the_relay_takes_a_seats_credentials_and_keeps_to_its_list(site, proxy, services):
    host = SecureVisitor(proxy).open_room(voice="on")
    seat = site.connect(host, proxy)
    seat.send("voice")
    stun, ice = seat.expect("ice")["servers"]
    assert stun["urls"] + ice["urls"] == [
        "stun:localhost:3478",
        "turn:localhost:3478",
        "turn:localhost:3478?transport=tcp",
    ]
    environment = services["turn"]["environment"]

    with socket.socket(type=socket.SOCK_DGRAM) as peer:
        peer.bind(("127.0.0.1", 0))
        peer.settimeout(PATIENCE)

        def call(turn, allocations=1):
            client = Path(require("turnserver")).with_name("turnutils_uclient")
            login = ["-u", ice["username"], "-w", ice["credential"], "-p", str(turn.port)]
            target = ["-c", "-n", "1", "-m", str(allocations), "-e", "127.0.0.1", "-r", str(peer.getsockname()[1])]
            return subprocess.Popen([client, *login, *target, "127.0.0.1"], stdout=subprocess.PIPE, text=True)

        with Turn(environment) as turn, call(turn) as client:
            assert "403 (Forbidden IP)" in client.communicate(timeout=PATIENCE)[0]
        with Turn(environment, without="denied-peer-ip=127.0.0.0-127.255.255.255") as turn, call(turn, 24) as client:
            try:
                # As many allocations as a call with five ICE restarts holds. Each sends from a port of its own.
                senders = set()
                while len(senders) < 24:
                    senders.add(peer.recvfrom(2000)[1])
            finally:
                client.kill()


def test_the_relay_does_not_start_without_a_secret(services):
    with pytest.raises(AssertionError, match="set SPIZZICHINO_SECRET_KEY"):
        Turn(services["turn"]["environment"] | {"SITE_KEY": ""}).__enter__()


def test_the_relays_list_covers_the_private_networks():
    """This only reads the file."""
    lines = re.findall(r"^denied-peer-ip=(.+)-(.+)$", (ROOT / "deploy" / "turnserver.conf").read_text(), re.MULTILINE)
    denied = [net for ends in lines for net in ipaddress.summarize_address_range(*map(ipaddress.ip_address, ends))]
    private = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16"
    for network in map(ipaddress.ip_network, f"{private} ::1 ::ffff:0:0/96 64:ff9b::/96 fc00::/7 fe80::/10".split()):
        assert any(network.version == each.version and network.subnet_of(each) for each in denied), network


def test_a_hand_is_played_through_the_proxy_while_processes_stop_and_its_log_holds_no_link(site, proxy):
    """This comes last, since it leaves no process running."""
    host = SecureVisitor(proxy).open_room()
    guest = SecureVisitor(proxy).sit(host.code)
    link = host.get(f"/t/{host.code}/device", Accept="application/json").json()["url"]
    assert link.startswith(proxy.url)
    seats = [site.connect(host, proxy), site.connect(guest, proxy)]  # round robin gives each a process of its own
    play_moves(seats, 5)
    site.pair[0].stop()
    for seat in seats:
        seat.close()
    play_hand([site.connect(host, proxy), site.connect(guest, proxy)])

    assert host.get(link, Referer=link).status == 200
    site.pair[1].stop()
    assert host.request("POST", link, Referer=link).status in (502, 503)
    wait_for(lambda: re.search(r'"status":50[23]', proxy.log), "the proxy to log the failure")
    for private in (host.code, *host.cookies.values(), *guest.cookies.values()):
        assert private not in proxy.log
