"""Requests as proxies and tunnels pass them on, and as odd clients write them."""

import random
from urllib.parse import quote

import pytest

from tests.support.client import Visitor

PUBLIC = "https://cards.test"
FORM = "application/x-www-form-urlencoded"


@pytest.mark.parametrize(
    "tunnel",
    [
        {"Host": "cards.test", "X_Forwarded_Proto": "https"},
        {"Host": "cards.test"},
        {"X_Forwarded_Host": "cards.test", "X_Forwarded_Proto": "https"},
    ],
)
def test_plain_serve_works_behind_an_https_tunnel(server, tunnel):
    host = Visitor(server.url, Origin=PUBLIC, **tunnel).open_room()
    del host.headers["Origin"]  # a browser sends none when it follows the redirect
    assert f'"{PUBLIC}/t/{host.code}/"' in host.get(f"/t/{host.code}/", Referer=f"{PUBLIC}/").text


def test_a_socket_opens_through_a_tunnel_that_replaces_the_host(server):
    host = Visitor(server.url, X_Forwarded_Host="cards.test").open_room()
    host.connect(origin=PUBLIC).close()


def test_an_https_site_redirects_only_what_its_proxy_calls_http(serve):
    visitor = Visitor(serve(SPIZZICHINO_URL=PUBLIC).url, Host="cards.test", Origin=PUBLIC)
    assert visitor.get("/").status == 200
    assert "Secure" in visitor.post("/rooms/").headers["Set-Cookie"]
    assert visitor.get("/", X_Forwarded_Proto="http").headers["Location"] == f"{PUBLIC}/"


@pytest.mark.parametrize(
    ("headers", "shown", "logged"),
    [
        ({"Origin": PUBLIC}, f"came from {PUBLIC} but reached this site as http://127", "set SPIZZICHINO_URL"),
        ({"X_Forwarded_Proto": "https", "Referer": f"{PUBLIC}/"}, f"came from {PUBLIC}/", "Referer checking failed"),
        ({"X_Forwarded_Proto": "https"}, "Allow referrers", "no Referer"),
        ({"Cookie": ""}, "sent no cookie", "cookie not set"),
        ({}, "gone stale", "token missing"),
    ],
)
def test_a_refused_form_names_and_logs_its_cause(server, headers, shown, logged):
    visitor, before = Visitor(server.url), len(server.log)
    visitor.get("/")
    answer = visitor.request("POST", "/rooms/", "", Content_Type=FORM, **headers)
    assert (answer.status, shown in answer.text, logged in server.log[before:]) == (403, True, True)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Content_Type": f"{FORM}; charset=ISO-8859-1"}, 415),
        ({"Content_Type": f"{FORM}; charset=us-ascii"}, 415),
        ({"Content_Type": f"{FORM}; charset=UTF-8"}, 302),
        ({"Host": "a" * 5000}, 400),
        ({"Accept": "a/b; x*=nope''%ff"}, 400),
    ],
)
def test_a_header_that_cannot_be_used_is_refused(server, headers, status):
    visitor = Visitor(server.url)
    visitor.get("/")
    assert visitor.request("POST", "/rooms/", X_CSRFToken=visitor.cookies["csrftoken"], **headers).status == status


def test_a_nul_in_the_query_is_refused(server):
    assert Visitor(server.url).get("/admin/rooms/listing/?status__exact=%00").status == 400


ODD = [
    *["", " ", "-1", "0", "1", "9" * 5000, "nan", "inf", "\xb2", "\xe9\xff", "%", "%00", "%ff", "%ed%a0%80", "%0d%0a"],
    *["[", "//[", "http://[", "https://a:b", "*/*;q=nan", "text/html;q=x", "it;q=9", "bytes=9-1", "bytes=-", "a=\""],
    *["a/b; x*=nope''%ff", "a/b; x*=hex''%ff", "a/b; x*=idna''%ff", "a/b; x*0*=a; x*=b", "; charset=hex", "gzip"],
    *["Mon, 99 Jan 99999 99:99:99 GMT", "Mon, 01 Jan 99999999999 00:00:00 GMT", "multipart/form-data; boundary="],
]  # fmt: skip
HEADERS = (
    "Accept Accept-Encoding Accept-Language Authorization Content-Type Cookie Daphne-Root-Path Host If-Match "
    "If-Modified-Since If-None-Match If-Range Origin Range Referer User-Agent X-Forwarded-For X-Forwarded-Host "
    "X-Forwarded-Proto"
)
FIELDS = "code file game hand lang level match name next number p password record seat target token username"
PATHS = (
    "/ /admin/login/ /healthz /join/ /language/it/ /play/ /review/ /review/{odd}/0/ /robots.txt /rooms/ /rules/{odd}/ "
    "/sealed-deals/ /sitemap.xml /static/icons/icon.svg /static/{odd} /t/{odd} {table} {table}device {table}hint "
    "{table}qr {table}record {table}review/{odd}/ {table}sit"
)


def odd_request(rng, code):
    def escaped():
        return quote(rng.choice(ODD), safe="%")

    fields = {name: escaped() for name in rng.sample(FIELDS.split(), 6)}
    query = "&".join(f"{name}={value}" for name, value in fields.items())
    path = rng.choice(PATHS.split()).format(odd=escaped(), table=f"/t/{code}/")
    headers = {name: rng.choice(ODD) for name in rng.sample(HEADERS.split(), rng.randrange(3))}
    if rng.random() < 0.4:
        return rng.choice(["GET", "GET", "GET", "HEAD", "PUT"]), f"{path}?{query}", None, headers
    if rng.random() < 0.5:
        return "POST", path, query, {"Content-Type": FORM} | headers
    parts = [
        f'--b\r\nContent-Disposition: form-data; name="{name}"; {rng.choice(["", "filename=a", rng.choice(ODD)])}'
        f"\r\nContent-Type: {rng.choice(ODD)}\r\n\r\n{rng.choice(ODD)}\r\n"
        for name in fields
    ]
    return "POST", path, "".join(parts) + "--b--", {"Content-Type": "multipart/form-data; boundary=b"} | headers


def test_no_odd_request_gives_a_500(serve):
    server, rng = serve(), random.Random(0)
    host = Visitor(server.url).open_room(coach="on")
    cookies, statuses = dict(host.cookies), set()
    for _ in range(600):
        method, path, body, headers = odd_request(rng, host.code)
        host.cookies = dict(cookies)
        try:
            status = host.request(method, path, body, X_CSRFToken=cookies["csrftoken"], **headers).status
        except UnicodeDecodeError:  # a compressed page, which this client does not read
            continue
        assert status < 500, (method, path, body, headers, server.log[-3000:])
        statuses.add(status)
    assert statuses >= {200, 302, 400, 403, 404}
