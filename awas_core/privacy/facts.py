"""Marks what must outlive redaction: the lexicon's words, and the names of things."""

from collections.abc import Sequence

from awas_core.privacy.cues import cues
from awas_core.privacy.vocabulary import Kind, kind_of
from awas_core.privacy.words import Word
from awas_core.reading import Lexicon
from awas_core.reading.organisations import find_organisations
from awas_core.reading.phrases import Phrase

_OPENS_A_BUSINESS = ("legal_form", "training_centre", "business")
_NO_MEANING = {"name_word", "figure", "link"}
_LONGEST_THING = 5


def mark_facts(text: str, words: list[Word], phrases: Sequence[Phrase], lexicon: Lexicon) -> None:
    starts = {word.start: at for at, word in enumerate(words)}
    ends = {word.end: at + 1 for at, word in enumerate(words)}
    businesses: list[int] = []
    for phrase in phrases:
        if not phrase.concepts.keys() <= _NO_MEANING:
            _mark_read(words[starts[phrase.start] : ends[phrase.end]], phrase, lexicon)
            if phrase.means(*_OPENS_A_BUSINESS):
                businesses.append(ends[phrase.end] - 1)
    for organisation in find_organisations(text, phrases):
        start, end = organisation.span
        _shield(words, range(starts[start], ends[end]), is_certain=organisation.kind != "business")
    for at in businesses:
        if words[at].is_capital:
            _shield(words, _capitals_from(words, at), is_certain=False)
    _shield_things(words)


def _mark_read(matched: list[Word], phrase: Phrase, lexicon: Lexicon) -> None:
    is_place = "place" in phrase.concepts
    for word in matched:
        if word.kind is not Kind.ORDINARY:
            is_listed = len(matched) == 1 and kind_of(word.text) in {Kind.NAME, Kind.EITHER}
            is_guess = len(matched) == 1 and not lexicon.knows(word.text)
            is_idle = not is_place and word.text not in cues().weighty
            if is_listed and (is_guess or (is_idle and word.stands_out)):
                continue  # The lexicon took a name for a typing slip, or "Ayu" for "pretty".
            is_unknown = is_guess and word.kind is Kind.UNKNOWN
            word.kind = Kind.EITHER if is_listed or is_unknown else Kind.ORDINARY
        word.is_read, word.is_derived = True, False
        word.is_place |= is_place
        word.is_shielded = "agency" in phrase.concepts


def _shield_things(words: list[Word]) -> None:
    """Streets, towns and shops are named after people: Jl. Ahmad Yani, Kirana Tour."""
    told = cues()
    for at, word in enumerate(words):
        if word.text in told.before_things:
            for following in words[at + 1 : at + _LONGEST_THING]:
                is_title = following.text in told.street_titles
                if not following.is_joined or (_is_cue(following) and not is_title):
                    break
                if following.kind is Kind.ORDINARY and not (is_title or following.is_capital):
                    break
                following.is_shielded = True
                if following.is_place or (not is_title and _is_an_office(words, at)):
                    break
        elif word.is_capital and (word.text in told.shops or _is_an_unread_pt(word)):
            _shield(words, _capitals_from(words, at), is_certain=False)
        elif word.text in told.after_things and word.is_capital:
            first = at
            while at - first < _LONGEST_THING and words[first].is_joined:
                if not words[first - 1].is_capital or _is_cue(words[first - 1]):
                    break
                first -= 1
            if not (words[first].is_joined and words[first - 1].text in told.titles):
                _shield(words, range(first, at), is_certain=False)
                for last in words[at + 1 : at + 2]:
                    last.is_shielded |= last.is_joined and last.kind is Kind.EITHER


def _is_an_unread_pt(word: Word) -> bool:
    """The lexicon takes it into a longer phrase, as in "nama PT"."""
    return word.text == "pt" and not word.is_shielded


def _capitals_from(words: list[Word], first: int) -> range:
    end = first + 1
    while end < min(len(words), first + 1 + _LONGEST_THING):
        if not words[end].is_joined or words[end].case != "Title":
            break
        end += 1
    return range(first, end)


def _shield(words: list[Word], thing: range, *, is_certain: bool) -> None:
    """Up to where a person comes in: "warung bu Siti", "Direktur PT Maju Jaya Budi Santoso"."""
    if not thing:
        return
    is_signboard = words[thing.start].is_capital
    is_an_office = _is_an_office(words, thing.start)
    for place, word in enumerate(words[thing.start : thing.stop]):
        if word.text in cues().titles:
            is_person = not (is_signboard and word.case == "Title") and not (
                is_certain and place == 1
            )
        elif is_an_office and is_certain:
            following = words[thing.start + place + 1 : thing.start + place + 2]
            is_full_name = any(other.is_joined and other.may_be_name for other in following)
            is_person = place > 2 and word.kind is Kind.NAME and is_full_name
        elif is_an_office:
            is_person = place > 1 and word.may_be_name
        elif not is_certain:
            has_ended = not is_signboard or words[thing.start + place - 1].is_place
            is_person = has_ended and word.kind is Kind.NAME
        else:
            is_person = False
        leads_on = _is_cue(word) and word.text not in cues().titles | cues().weighty
        if is_person or (place > 1 and leads_on):
            break
        word.is_shielded = True


def _is_cue(word: Word) -> bool:
    told = cues()
    return word.text in told.titles or word.text in told.leads or word.text in told.introductions


def _is_an_office(words: list[Word], at: int) -> bool:
    """Then the name of whoever holds it comes next: "Wali Kota Solo Teguh Prakosa"."""
    for before in reversed(words[max(0, at - _LONGEST_THING) : at]):
        if before.text in cues().offices:
            return words[at].is_joined
        if before.line != words[at].line or not (before.is_capital or before.text == "dan"):
            break
    return False
