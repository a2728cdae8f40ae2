"""What an operator sees: refusals to start, metrics, and logs that give nothing away."""

import re

import pytest
from prometheus_client.parser import text_string_to_metric_families

from game.rules.cards import PACK
from spizzichino_site.checks import check_setup
from tests.support.client import Visitor, level, on_turn, play_hand, play_moves
from tests.support.cluster import Cluster, failure
from tests.support.server import ROOT, Server, free_port
from tests.support.services import Postgres


def metrics_of(server):
    answer = Visitor(server.url).get("/metrics", Authorization=f"Bearer {server.env['SPIZZICHINO_METRICS_TOKEN']}")
    samples = [sample for family in text_string_to_metric_families(answer.text) for sample in family.samples]
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


def test_serve_names_every_fault_in_its_settings_at_once(tmp_path):
    faulty = {"REDIS_URL": "redis://127.0.0.1:port", "SPIZZICHINO_URL": "cards.test", "SPIZZICHINO_WORKERS": "0"}
    line = failure(Server(tmp_path, **faulty).manage("serve", "--port", "0"))
    for cause in ("REDIS_URL cannot be read", "the database is SQLite", "SPIZZICHINO_URL must", "WORKERS must"):
        assert cause in line


def test_serve_says_when_postgresql_is_not_there_and_keeps_the_password_to_itself(tmp_path):
    server = Server(tmp_path, DATABASE_URL=f"postgres://cards:hunter2@127.0.0.1:{free_port()}/cards")
    line = failure(server.manage("serve", "--port", "0"))
    assert "cannot use the database" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"TURN_URLS": ["turn:cards.test"]}, "needs SPIZZICHINO_TURN_SECRET"),
        ({"VOICE_RELAY_ONLY": True}, "needs a relay"),
        ({"STUN_URLS": ["cards.test:3478"]}, "must start with stun:"),
        ({"IS_HTTPS": True, "PROXIES": 0}, "needs a TLS proxy"),
    ],
)
def test_a_check_names_a_setting_that_cannot_work(settings, changed, cause):
    before = check_setup()
    for name, value in changed.items():
        setattr(settings, name, value)
    (fault,) = [fault for fault in check_setup() if fault not in before]
    assert cause in fault.msg


@pytest.mark.parametrize("authorization", ["", "Bearer", "Bearer wrong", "let-me-read", "Bearer let-me-reaè"])
def test_metrics_need_the_token(cluster, authorization):
    assert Visitor(cluster.pair[0].url).get("/metrics", Authorization=authorization).status == 404


def test_without_a_token_there_are_no_metrics(server):
    for authorization in ("", "Bearer", "Bearer "):
        assert Visitor(server.url).get("/metrics", Authorization=authorization).status == 404


def test_each_process_counts_its_own_work(cluster):
    before = [metrics_of(server) for server in cluster.pair]
    _, seats = cluster.room(game="briscola")
    play_moves(seats, 4)
    assert seats[1].refusal("resign", hand=99) == "stale"
    seats[0].sync()
    after = [metrics_of(server) for server in cluster.pair]

    def growth(*name):
        return [new.get(name, 0) - old.get(name, 0) for old, new in zip(before, after, strict=True)]

    assert growth("spizzichino_tables_opened_total", "briscola", "room") == [1, 0]
    assert growth("spizzichino_move_seconds_count") == [2, 2]
    assert growth("spizzichino_refusals_total", "stale") == [0, 1]
    for gauge in ("sockets", "live_tables", "database_up", "relay_up"):
        assert all(metrics[(f"spizzichino_{gauge}",)] >= 1 for metrics in after)


def test_no_log_holds_a_card_or_a_credential(cluster, postgres, redis):
    visitors, seats = cluster.room()
    play_moves(seats, 3)
    mover, _ = on_turn(seats)
    place = seats.index(mover)
    twin = cluster.connect(visitors[place], cluster.pair[1 - place])
    assert cluster.race([mover, twin], "move", **mover.move_fields()) == ["repeated"]
    assert twin.refusal("move", **twin.move_fields("AS or 3H")) == "malformed"
    level([*seats, twin])
    seal = play_hand(seats)["hand"]["seal"]

    assert "duplicate key" in postgres.log
    logs = "".join(each.log for each in (*cluster.servers, postgres, redis))
    for private in (visitors[0].code, seal["secret"], *seal["cuts"], *(each.cookies["seat"] for each in visitors)):
        assert private not in logs
    assert not re.search(rf"\b({'|'.join(PACK)})\b", logs)


def test_a_postgresql_that_logs_all_that_it_can_never_logs_a_deals_secret(tmp_path, redis):
    with Postgres(log_statement="all", log_parameter_max_length_on_error="-1", fsync="off") as postgres:
        with Cluster(tmp_path, postgres, redis) as cluster:
            (server,) = cluster.start()
            visitors, seats = cluster.room([server, server], game="briscola")
            secret = play_hand(seats)["hand"]["seal"]["secret"]
        for command in (["backup", "cards.backup"], ["restore", "--replace", "cards.backup"]):
            assert server.manage(*command).returncode == 0
        assert visitors[0].code in postgres.log
        assert secret not in postgres.log


def test_the_manual_lists_every_setting_and_metric():
    manual = "".join((ROOT / "docs" / page).read_text() for page in ("running.md", "voice.md"))
    settings = set(re.findall(r'env\.\w+\("(\w+)"', (ROOT / "spizzichino_site" / "settings.py").read_text()))
    assert set(re.findall(r"`(SPIZZICHINO_\w+|\w+_URL)`", manual)) == settings
    metrics = re.findall(r'"spizzichino_(\w+)"', (ROOT / "rooms" / "metrics.py").read_text())
    assert metrics
    assert [name for name in metrics if f"`{name}" not in manual] == []
