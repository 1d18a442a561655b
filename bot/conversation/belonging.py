"""Which case a later message belongs to, and how surely it must read as a part to join it."""

from typing import NamedTuple

from awas_core.case import Verdict
from awas_core.parts import is_whole, opens_an_offer
from bot.conversation import filing, order
from bot.conversation.filing import Filed
from bot.conversation.order import Sent
from bot.conversation.turn import Turn
from bot.inbox.jobs import Received

PAUSE_SECONDS = 60
"""Messages closer together than this were sent in one go."""
# In a group, a message that is neither forwarded nor addressed to the bot is a part only so long.
_UNADDRESSED_SECONDS = 6 * 3600


class Bars(NamedTuple):
    """How likely a part the classifier must find the text. Context lowers the bar."""

    to_add_facts: float
    to_change_findings: float
    to_ask: float = 1

    def lets_in(self, likelihood: float, *, changes_findings: bool) -> bool:
        return likelihood >= (self.to_change_findings if changes_findings else self.to_add_facts)


CERTAIN = Bars(0, 0)
FORWARDED = Bars(0.35, 0.35, to_ask=0)
REPLY = Bars(0.75, 0.2)
AWAITED_IN_PRIVATE = Bars(0.75, 0.25, to_ask=0.08)
PRIVATE = Bars(0.8, 0.4, to_ask=0.12)
AWAITED_IN_A_GROUP = Bars(0.75, 0.45)
SAME_SENDER = Bars(0.8, 0.6)
SAME_SENDER_LATER = Bars(0.85, 0.7)
AWAITED_FROM_ANYONE = Bars(1, 0.75)
OTHER_MEMBER = Bars(1, 0.9)


class Candidate(NamedTuple):
    filed: Filed
    bars: Bars
    is_reply: bool = False


async def candidate(turn: Turn, message: Received) -> Candidate | None:
    is_addressed = message.is_addressed
    if message.answers_us and (asked_about := await filing.current(turn, message.quote.message_id)):
        return Candidate(asked_about, CERTAIN, is_reply=True)
    if replied_to := await filing.linked(turn, message.quote.message_id):
        is_own = replied_to.progress.senders[:1] == (turn.member,)
        unaddressed = SAME_SENDER if is_own else SAME_SENDER_LATER
        return Candidate(replied_to, REPLY if is_addressed else unaddressed, is_reply=True)
    if message.quote.is_verdict:
        return None  # Its case is gone, and no other stands in for it.
    is_later = await is_after_a_pause(turn)
    within = filing.WEEK if message.forwarded else _UNADDRESSED_SECONDS
    own = None if is_addressed else await filing.marked(turn, filing.own_key(turn), within)
    latest_within = filing.WEEK if is_addressed else within
    if not (filed := own or await filing.marked(turn, filing.latest_key(turn), latest_within)):
        return None
    filed = await _as_sent(turn, filed, latest_within)
    if message.forwarded and (own or is_addressed):
        return Candidate(filed, FORWARDED if is_later else CERTAIN)
    # We have asked for the recruiter's answers, or the offer is still arriving in pieces.
    is_complete = (is_whole if is_addressed else opens_an_offer)(filed.case)
    is_awaited = filed.progress.told is Verdict.VERIFY_FIRST or not is_complete
    if is_addressed:
        return Candidate(filed, AWAITED_IN_PRIVATE if is_awaited else PRIVATE)
    if own and is_awaited:
        return Candidate(filed, AWAITED_IN_A_GROUP)
    if own:
        return Candidate(filed, SAME_SENDER_LATER if is_later else SAME_SENDER)
    if message.forwarded:
        return Candidate(filed, SAME_SENDER_LATER)
    return Candidate(filed, AWAITED_FROM_ANYONE if is_awaited else OTHER_MEMBER)


async def _as_sent(turn: Turn, latest: Filed, within: float) -> Filed:
    """The case that was current when the message was sent, whatever has arrived since."""
    if not latest.progress.sent:
        return latest
    part = Sent.of(turn.origin)
    offers = {
        sent: filed
        for filed in await filing.back_from(turn, latest)
        if (sent := filed.progress.sent) and (filed is latest or part.at - sent.at <= within)
    }
    chosen = order.offer_for(part, offers)
    return offers[chosen]._replace(is_overtaken=chosen < max(offers))


def bars_before_the_offer(turn: Turn, *, forwarded: bool) -> Bars:
    """The same as just after it, so that the order of arrival makes no difference."""
    if forwarded:
        return CERTAIN
    return SAME_SENDER if turn.is_group else PRIVATE


async def is_after_a_pause(turn: Turn) -> bool:
    return await filing.age(turn, filing.own_key(turn)) > PAUSE_SECONDS
