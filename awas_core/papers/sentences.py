"""A sentence of a paper as a row of concepts: which are denied, and who does each."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from awas_core.rulebook.paper_words import PaperWords

_OTHER_SIDE = {"worker": "company", "company": "worker", "either": "either"}
_SIDES = {"captain": "company"} | {party: party for party in _OTHER_SIDE}
_DENIALS = ("not", "none", "without")
_PASSIVES = ("borne", "kept")
_PAYMENTS = ("fine", "pays", "sum", "withdrawal_fee")
_BEFORE_AN_OBJECT = ("to", "pays", "leaves", "passport")
_COMMA = ","
_PAUSE = re.compile(r",(?!\d)")
_WORD = re.compile(r"\w")


class Mention(NamedTuple):
    concept: str
    follows: str | None
    """The concept just before it, if no other word comes between."""
    is_denied: bool = False

    @property
    def meaning(self) -> str:
        return f"not {self.concept}" if self.is_denied else self.concept


def mentions_in(sentence: str, words: PaperWords) -> list[Mention]:
    """A denial reaches to the end of its clause, and on through a list."""
    found = list(_concepts(sentence, words))
    mentions, denial = [], None
    for at, mention in enumerate(found):
        if mention.concept in _DENIALS:
            denial = mention.concept
        elif denial and _ends(denial, found, at):
            denial = None
        mentions.append(mention._replace(is_denied=bool(denial)))
        if mention.concept == "proceeds":  # "If he does not depart" denies nothing further.
            denial = None
    if _is_taken_back(mentions):
        return [Mention("not", None)]
    return mentions


def actor(mentions: Sequence[Mention], at: int) -> str | None:
    """The party that does, pays or suffers what is mentioned at `at`."""
    act = mentions[at].concept
    if act in _PASSIVES:
        return _agent(mentions, act)
    if act in _PAYMENTS and (payer := _agent(mentions, "borne")):
        return payer
    if act == "liable" and (owner := _agent(mentions, act)):  # "Bukan tanggung jawab PT."
        return owner
    for place in reversed(range(at)):
        party = mentions[place]
        if (side := _SIDES.get(party.concept)) and party.follows not in _BEFORE_AN_OBJECT:
            is_paid = act in _PAYMENTS and any(m.concept == "receives" for m in mentions[place:at])
            return _OTHER_SIDE[side] if is_paid else side
    if act in _PAYMENTS:
        if any(it.concept == "worker" and it.follows == "to" for it in mentions[at:]):
            return "company"
        return _agent(mentions, "withdraws") or "worker"
    return "worker"  # It is the worker who signs.


def _concepts(sentence: str, words: PaperWords) -> Iterator[Mention]:
    patterns = {**words.vocabulary, _COMMA: _PAUSE}
    matches = [
        (it, name) for name, pattern in patterns.items() for it in pattern.finditer(sentence)
    ]
    end, previous = 0, None
    for match, concept in sorted(matches, key=lambda it: (it[0].start(), -it[0].end())):
        if match.start() < end:
            continue
        if _WORD.search(sentence, end, match.start()):
            previous = None
        end = match.end()
        if concept != "filler":
            yield Mention(concept, previous)
            previous = concept


def _ends(denial: str, found: Sequence[Mention], at: int) -> bool:
    mention = found[at]
    if mention.concept == _COMMA:
        following = [it.concept for it in found[at + 1 : at + 2]]
        opens_a_clause = not {*following}.isdisjoint((*_SIDES, "must"))
        return opens_a_clause or (denial != "none" and any(it.concept == "if" for it in found[:at]))
    if mention.concept == "must":  # "Shall not be required to pay", "without notice must pay".
        return denial != "none" and mention.follows not in (*_DENIALS, "must", "to")
    return mention.concept in ("if", "then")


def _is_taken_back(mentions: Sequence[Mention]) -> bool:
    """It ends in a denial of all that went before: "a land title as security is forbidden"."""
    concepts = [it.concept for it in mentions if it.concept != "must"]
    starts_anew = "if" in concepts or concepts[-2:-1] in (["and"], [_COMMA])
    return concepts[-1:] == ["not"] and not starts_anew


def _agent(mentions: Sequence[Mention], verb: str) -> str | None:
    """As in "ditanggung majikan" and "kept by the employer"."""
    for before, party in pairwise(mentions):
        through = before.follows if party.follows == "by" else party.follows
        if party.concept in _SIDES and through == verb:
            return _SIDES[party.concept]
    return None
