"""An evening's organiser and members, without browsers."""

import csv
import html
import io
import re

from tests.support.client import Visitor


class Member(Visitor):
    def enter(self, path, name, **fields):
        self.path, self.name = path, name
        assert self.post(path, name=name, **fields).status == 302
        return self

    def table(self):
        """The code of the table that the evening has for them now, if any."""
        path = self.get(self.path, Accept="application/json").json()["table"]
        self.code = path and path.split("/")[2]
        return self.code


class Organiser(Visitor):
    def make(self, **fields):
        self.own = self.post("/evenings/", **fields).headers["Location"]
        self.path = self.own.partition("run/")[0]
        return self

    def gather(self, count, urls=None):
        urls = urls or [self.url]
        return [Member(urls[n % len(urls)]).enter(self.path, f"Player {n}") for n in range(count)]

    def do(self, what, **fields):
        return self.post(self.own, do=what, **fields)

    def ids(self):
        options = re.findall(r'<option value="(\d+)">([^<]+)', self.get(self.own).text)
        return {html.unescape(name): number for number, name in options}

    def pairings(self):
        return sorted(map(int, re.findall(r'name="pairing" value="(\d+)"', self.get(self.own).text)))

    def give_place(self, what, **fields):
        """Someone who has followed the private link that the organiser is shown."""
        [link] = re.findall(r'class="link">([^<]+)', self.do(what, **fields).text)
        member = Member(self.url)
        member.path = member.post(link).headers["Location"]
        return member

    def download(self, part):
        return list(csv.DictReader(io.StringIO(self.get(f"{self.path}{part}.csv").text.removeprefix("\ufeff"))))
