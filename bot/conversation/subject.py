"""What the sender last spoke of, where that is not the chat's case. It holds no words."""

from awas_core.case import Frozen
from awas_core.topics import QuestionTopic
from bot.conversation import filing
from bot.conversation.turn import Turn

_SECONDS = 3600


class Subject(Frozen):
    at: float = 0
    countries: tuple[str, ...] = ()
    topic: QuestionTopic | None = None
    is_no_job: bool = False


def note(turn: Turn, subject: Subject) -> None:
    subject = subject.model_copy(update={"at": turn.origin.received_at})
    turn.memory.keep(turn.member_key("subject"), subject, _SECONDS, turn.member_owner)


async def latest(turn: Turn) -> Subject:
    """An empty one if an offer has been checked since."""
    subject = await turn.memory.recall_as(Subject, turn.member_key("subject")) or Subject()
    since_case = await filing.age(turn, filing.latest_key(turn))
    return subject if turn.origin.received_at - subject.at <= since_case else Subject()
