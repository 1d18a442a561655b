"""Takes the phone out of a screenshot: its status bar, the contact's name, clocks and keyboard."""

import re
from functools import cache

from awas_core.datafiles import read_yaml
from awas_core.media.lines import Line, Page
from awas_core.paths import RULES

_CLOCK = re.compile(r"[012]?\d[.:][0-5]\d ?(?:[AP]M)?[ ✓✔√/vVwW]{0,3}")
# With no ticks, it may be the hour of an interview.
_CLOCK_AT_THE_END = re.compile(r" [012]?\d[.:][0-5]\d ?(?:[AP]M)?(?: ?[✓✔√]){1,2}$")
_STATUS = re.compile(r"^[012]?\d[.:][0-5]\d\b|\b\d{1,3} ?%$|\b(?:[345]G|V?o?LTE|KB/[sd])\b")
# How far down each reaches, as a share of the width: the height grows with scrolling.
_STATUS_BAR, _TITLE_BAR = 0.1, 0.14


def without_the_screen(page: Page) -> list[Line]:
    """A poster may say "online" or "hari ini" too, so it takes two signs of a screen."""
    lines = sorted(page.lines, key=lambda line: line.middle)
    status = [it for it in lines if it.middle < page.width * _STATUS_BAR and _is_status(it, page)]
    head = [it for it in lines if it.middle < page.width * (_STATUS_BAR + _TITLE_BAR)]
    presence = [line for line in head if _says("presence", line)]
    prompts = [line for line in lines if line not in head and _says("prompt", line)]
    clocks = [line for line in lines if line not in status and _CLOCK.fullmatch(line.text)]
    if sum(map(bool, (status, presence, prompts, clocks))) < 2:
        return [line for line in page.lines if line not in clocks and line not in status]
    top = max((line.bottom for line in status), default=-page.width)
    if presence:
        top = presence[0].bottom
    elif status and (prompts or clocks):
        top += page.width * _TITLE_BAR
    # Below the prompt is only the keyboard. If a message follows it, it was no prompt.
    bottom = min((it.top for it in prompts if all(c.top < it.top for c in clocks)), default=None)
    return [
        line._replace(text=_CLOCK_AT_THE_END.sub("", line.text))
        for line in page.lines
        if top < line.middle < (bottom or float("inf"))
        and not (line in clocks or _says("notice", line))
    ]


def _is_status(line: Line, page: Page) -> bool:
    is_small = line.height < page.width * 0.06 and not re.search("[a-z]{4}", line.text)
    return is_small and bool(_STATUS.search(line.text))


def _says(what: str, line: Line) -> bool:
    return bool(_wording()[what].fullmatch(line.text))


@cache
def _wording() -> dict[str, re.Pattern[str]]:
    """An icon beside the words may be read as a letter."""
    return {
        what: re.compile(rf"\W*(?:\w\W+)?(?:{'|'.join(said)})(?:\W+\w)?\W*", re.IGNORECASE)
        for what, said in read_yaml(RULES / "screens.yaml").items()
    }
