"""A sender's parts that have no case yet. They wait sealed in the store, and not for long."""

from collections.abc import Sequence
from typing import Literal

from awas_core.case import Frozen, Step
from awas_core.parts import Piece
from bot.conversation.order import Sent
from bot.conversation.turn import Turn

LIFETIME = 3600
_SECONDS = {
    "place": 300,
    "alone": 60,
    "placed": 60,
    "unconfirmed": 600,
    "loose": LIFETIME,
    "paper": LIFETIME,
}
_MOST = 8


class Held(Frozen):
    piece: Piece
    steps: tuple[Step, ...] = ()
    likelihood: float = 0
    was_forwarded: bool = False
    sent: Sent
    state: Literal["loose", "place", "alone", "placed", "unconfirmed", "paper"] = "loose"
    """It has no case, only names a country, made a case alone, follows one, or was asked about.

    A paper waits for an offer of work abroad, or to be told whether it is for a job.
    """
    case_id: str = ""

    @property
    def expires(self) -> float:
        return self.sent.arrived + _SECONDS[self.state]


class _Waiting(Frozen):
    parts: tuple[Held, ...]


def key(turn: Turn) -> str:
    return turn.member_key("waiting")


async def parts(turn: Turn) -> list[Held]:
    found = await turn.memory.unseal(_Waiting, key(turn))
    return [held for held in found.parts if held.expires > turn.origin.received_at] if found else []


async def add(turn: Turn, piece: Piece, **details: object) -> list[Held]:
    new = Held(piece=piece, sent=Sent.of(turn.origin))
    return keep(turn, [*await parts(turn), new.model_copy(update=details)][-_MOST:])


async def take_unconfirmed(turn: Turn) -> Held | None:
    """Only the sender's very next message can answer our question about it."""
    held = await parts(turn)
    asked = next((part for part in held if part.state == "unconfirmed"), None)
    if asked:
        keep(turn, [part for part in held if part is not asked])
    return asked


def keep(turn: Turn, held: Sequence[Held]) -> list[Held]:
    if held:
        lifetime = max(part.expires for part in held) - turn.origin.received_at
        turn.memory.seal(key(turn), _Waiting(parts=tuple(held)), lifetime, turn.member_owner)
    else:
        clear(turn)
    return list(held)


def clear(turn: Turn) -> None:
    turn.memory.forget(key(turn))
