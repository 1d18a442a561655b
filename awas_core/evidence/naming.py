"""Finds a company's whole name in a sentence, as no part of a longer name."""

import re
from collections.abc import Iterable, Iterator

from awas_core.case import Span
from awas_core.evidence.vocabulary import Vocabulary
from awas_core.evidence.wording import Wording

_PUNCTUATION = re.compile(r"[,;:()\[\]\"'|!?.\n*]|\s-|-\s")


def find_company(company: str, sentence: Wording, say: Vocabulary) -> Iterator[Span]:
    """The word ranges of the name, each with its legal form."""
    name = Wording(company)
    own_forms = name.matches(say.legal_forms)
    outer = covered(form for form in own_forms if not form[0] or form[1] == len(name.words))
    core = [word for at, word in enumerate(name.words) if at not in outer]
    own = {tuple(name.words[slice(*form)]) for form in own_forms}
    for start, end in sentence.find(core):
        forms = sentence.matches(say.legal_forms)
        lead = next((form for form in forms if form[1] == start), None)
        tail = next((form for form in forms if form[0] == end), None)
        written = {tuple(sentence.words[slice(*form)]) for form in (lead, tail) if form}
        if written and own and written.isdisjoint(own):
            continue  # "CV X" is not "PT X".
        if not written and (len(core) < 2 or not sentence.written(start)[0].isupper()):
            continue  # Without its legal form, "sinar harapan" may be two ordinary words.
        lists = (phrases for _, phrases in say if isinstance(phrases, re.Pattern))
        everyday = covered(span for phrases in lists for span in sentence.matches(phrases))
        starts = lead or start - 1 in everyday or is_break(sentence, start)
        if starts and (tail or _ends_before(sentence, end, everyday)):
            yield lead[0] if lead else start, tail[1] if tail else end


def is_break(sentence: Wording, at: int) -> bool:
    """Whether punctuation, or an end of the sentence, comes before this word."""
    return at in {0, len(sentence.words)} or bool(_PUNCTUATION.search(sentence.gap(at)))


def covered(spans: Iterable[Span]) -> set[int]:
    return {at for span in spans for at in range(*span)}


def _ends_before(sentence: Wording, at: int, everyday: set[int]) -> bool:
    if is_break(sentence, at):
        return True
    drops_capitals = sentence.written(at)[0].islower() and not sentence.written(at - 1).islower()
    return sentence.gap(at).isspace() and (drops_capitals or at in everyday)
