"""All of it at once: two browsers on different processes play and talk, while an admin watches."""

from playwright.sync_api import expect

from tests.support.staff import PASSWORD, TABLES, Staff
from tests.support.voice import Caller


def test_two_browsers_play_and_hear_each_other_until_an_admin_closes_the_table(cluster, new_page):
    one, other = cluster.pair
    anna = Caller(new_page(permissions=["microphone"])).open_room(one.url, name="Anna", voice="on")
    bruno = Caller(new_page(permissions=["microphone"])).sit(anna.page.url.replace(one.url, other.url), "Bruno")
    anna.join()
    bruno.join()
    anna.hears()
    bruno.hears()

    names = ("--username=keeper", "--email=")
    made = one.manage("createsuperuser", "--noinput", *names, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert made.returncode == 0, made.stderr
    admin = Staff(one.url)
    assert admin.log_in("keeper").status == 302
    admin.url = other.url  # a login is good on every process
    assert admin.get(f"{TABLES}?q=bruno").text.count('class="presence connected"') == 2
    ((number,),) = cluster.sql("SELECT id FROM rooms_listing WHERE code = %s", anna.code)
    watcher = admin.watch(number)
    cluster.sockets.callback(watcher.close)
    watcher.expect("snapshot")

    for player in sorted((anna, bruno), key=lambda player: player.snapshot["you"]):
        player.play()
    assert watcher.until(lambda now: now["hand"]["moves"] == 2)["view"]["hand"] == []

    assert admin.post(f"{TABLES}{number}/close/").status == 302
    for player in (anna, bruno):
        expect(player.button("Leave voice chat")).to_have_count(0)
        assert player.snapshot["closed"] == "admin"
