"""A caseworker at the desk, who can only fill in the forms that its pages show her."""

import html
import re

import httpx
from click.testing import CliRunner

from bot.cli import main
from tests.bot.harness import environment
from tests.standins.server import PATIENCE

PASSWORD = "tujuh ekor kucing belang"
_HIDDEN = re.compile(r'<input type="hidden" name="(\w+)" value="([^"]*)"')


def awas(*arguments, input=None, **settings):
    return CliRunner().invoke(main, map(str, arguments), input=input, env=environment(settings))


def add_user(name, **settings):
    added = awas("desk", "user", "add", name, input=f"{PASSWORD}\n", **settings)
    assert added.exit_code == 0, added.output


class Page:
    def __init__(self, response):
        self.response, self.status, self.html = response, response.status_code, response.text
        body = self.html.partition("<body>")[2]
        self.text = " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())

    def links(self, pattern):
        return re.findall(rf'(?:href|src|action)="({pattern})[^"]*"', self.html)

    def hidden(self, action):
        form = re.search(rf'<form method="post" action="{action}".*?</form>', self.html, re.DOTALL)
        assert form, f"no form for {action} in: {self.text}"
        return {name: html.unescape(value) for name, value in _HIDDEN.findall(form[0])}


class Caseworker:
    def __init__(self, origin, address="127.0.0.1"):
        self.http = httpx.Client(
            base_url=origin,
            follow_redirects=True,
            timeout=PATIENCE,
            verify=False,
            headers={"X-Forwarded-For": address},
        )
        self.open("/desk?lang=en")

    def open(self, path):
        self.page = Page(self.http.get(path))
        return self.page

    def submit(self, action, file=None, **fields):
        files = None if file is None else {"file": ("daftar.csv", file)}
        self.page = Page(
            self.http.post(action, data=self.page.hidden(action) | fields, files=files)
        )
        return self.page

    def do(self, path, deed, **fields):
        self.open(path)
        return self.submit(f"{path}/{deed}".rstrip("/"), **fields)

    def sign_in(self, name, password=PASSWORD):
        self.open("/desk")
        return self.submit("/desk/sign-in", name=name, password=password)


def thread_in(alert):
    return re.search(r"/desk/threads/\w+", alert)[0]
