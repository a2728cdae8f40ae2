import pytest

from tests.support.client import Visitor, play_moves
from tests.support.club import Member, Organiser
from tests.support.staff import signed_in


@pytest.fixture
def begun(server):
    organiser = Organiser(server.url).make(game="briscola", target=1, name="Circolo", rounds=3)
    members = organiser.gather(4)
    organiser.do("start")
    return organiser, members


def opponent_of(member, members):
    return next(other for other in members if other is not member and other.table() == member.table())


def test_a_tournament_refuses_what_does_not_fit_and_says_why(server):
    organiser = Organiser(server.url).make()
    [first] = organiser.gather(1)
    first.enter(organiser.path, "A double tap")
    assert "at least four players" in organiser.do("start").text
    assert "nobody else here has" in Visitor(server.url).post(organiser.path, name="PLAYER 0").text
    assert first.post(f"{organiser.path}run/{'0' * 32}", do="start").status == 403
    assert "21, 31, 41, 51" in first.post("/evenings/", target=11).text
    for number in range(63):
        organiser.do("add", name=f"More {number}")
    assert "64 players at most" in Visitor(server.url).post(organiser.path, name="One too many").text


def test_pairs_enter_a_tournament_together_or_are_drawn(server):
    organiser = Organiser(server.url).make(game="scopone", system="round_robin")
    members = organiser.gather(3)
    members.append(Member(server.url).enter(organiser.path, "Zoë", partner=organiser.ids()["Player 1"]))
    organiser.do("start")
    assert len({each.table() for each in members}) == 1
    chairs = {player["name"]: player["chair"] for player in members[0].connect().snapshot["players"]}
    assert (chairs["Zoë"] - chairs["Player 1"]) % 4 == (chairs["Player 0"] - chairs["Player 2"]) % 4 == 2
    organiser.do("add", name="Late")
    organiser.do("add", name="Later")  # so that the evening goes on
    organiser.do("withdraw", member=organiser.ids()["Zoë"])
    assert "you have been withdrawn" in members[1].get(organiser.path).text


def test_a_no_show_is_awarded_and_then_corrected_in_a_tournament(begun):
    organiser, members = begun
    seats = [each.table() and each.connect() for each in members]
    pairing = organiser.pairings()[0]
    organiser.do("decide", pairing=pairing, winner=0)
    for seat in seats:
        seat.sync()
    assert [seat.snapshot["closed"] for seat in seats].count("decided") == 2
    organiser.do("decide", pairing=pairing, winner=1, home=0, away=1)
    result = organiser.download("results")[0]
    assert (result["winner"], result["away_score"]) == (result["away"], "1")
    assert sum(int(row["wins"]) for row in organiser.download("standings")) == 1


def test_a_withdrawal_forfeits_and_a_latecomer_plays_the_tournaments_next_round(server, begun):
    organiser, members = begun
    assert "Only the organiser" in Visitor(server.url).post(organiser.path, name="Late").text
    late = organiser.give_place("add", name="=1+1")
    other = opponent_of(members[0], members)
    organiser.do("withdraw", member=organiser.ids()["Player 0"])
    assert (late.table(), other.table()) == (None, None)
    playing = next(each for each in members if each.table())
    seat = playing.connect()
    assert seat.refusal("abandon", hand=1) == "arranged"
    seat.send("resign", hand=1)
    seat.until(lambda now: now["phase"] == "over")
    assert (bool(late.table()), members[0].table()) == (True, None)
    wins = {row["name"]: row["wins"] for row in organiser.download("standings")}
    assert (wins[other.name], wins["Player 0"], wins["'=1+1"]) == ("1", "0", "0")


def test_a_new_phone_gets_the_place_and_the_seat_in_a_tournament(begun):
    organiser, members = begun
    old, other = members[0], opponent_of(members[0], members)
    seats = [old.connect(), other.connect()]
    play_moves(seats, 3)
    new = organiser.give_place("new_phone", member=organiser.ids()["Player 0"])
    assert (seats[0].close_code(), old.door(), new.table()) == (4403, "full", old.code)
    assert (play_moves([new.connect(), seats[1]], 1)["hand"]["number"], old.table()) == (2, None)


def test_admins_see_a_tournament_but_none_of_its_links(server, begun):
    organiser, members = begun
    code = members[0].table()
    page = signed_in(server, "view_evening").get("/admin/rooms/evening/").text
    assert ("Circolo" in page, "/admin/rooms/listing/" in page) == (True, True)
    assert not [secret for secret in (code, organiser.path.split("/")[2]) if secret in page]


def test_a_seat_moved_to_another_device_takes_its_place_in_the_tournament_along(server, begun):
    organiser, (member, *_) = begun
    code, tablet = member.table(), Member(server.url)
    token = member.get(f"/t/{code}/device").json()["url"].split("=")[1]
    tablet.post(f"/t/{code}/device", token=token)
    tablet.path = organiser.path
    assert tablet.table() == code
