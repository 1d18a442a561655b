"""People's names. One word is shown to be a name, and the name grows over its neighbours.

A list alone would miss most names and take many words, so the less a word looks like a name,
the more its surroundings must say that it is one.
"""

import re
from collections.abc import Iterator

from awas_core.privacy.details import NAME, Detail
from awas_core.privacy.facts import mark_facts
from awas_core.privacy.layout import layout_of
from awas_core.privacy.names_in_ads import is_a_name_in_an_ad, is_called_by_a_word, is_set_apart
from awas_core.privacy.surroundings import Surroundings
from awas_core.privacy.vocabulary import Kind, is_used_in_ads
from awas_core.privacy.whole_names import whole_name
from awas_core.privacy.words import NEIGHBOURS, Word, as_words, near_suspects
from awas_core.reading import Lexicon
from awas_core.reading.tagging import tag
from awas_core.text import tokenize

_EDGE = [Word("")] * (NEIGHBOURS + 1)
# A text message parts its fields with stars, which are otherwise read as hidden letters.
_STAR_BEFORE_A_FIELD = re.compile(r"\*(?<=[a-z]{4}\*)(?=(?:no|nomor|rek|hp|wa|hub)\b)", re.I)


def find_names(text: str, lexicon: Lexicon) -> Iterator[Detail]:
    tokens = tokenize(_STAR_BEFORE_A_FIELD.sub(",", text))
    layout = layout_of(tokens)
    if not (tokens := near_suspects(text, tokens, layout, lexicon)):
        return
    words = as_words(text, tokens, layout)
    mark_facts(text, words, tag(tokens, lexicon), lexicon)
    words = [*_EDGE, *words, *_EDGE]
    around = Surroundings(words)
    doubtful = [
        at
        for at, word in enumerate(words)
        if not word.is_shielded and (word.kind is not Kind.ORDINARY or word.is_capital)
    ]
    named = {part for at in doubtful if _is_a_name(around, at) for part in whole_name(around, at)}
    known = {words[at].text for at in named if words[at].may_be_name or words[at].is_derived}
    for at in doubtful:
        if at not in named and (_is_named_again(words[at], known) or _is_listed(around, at, named)):
            named.update(whole_name(around, at))
    for at in sorted(named):
        if at - 1 not in named or not words[at].is_joined:
            start = words[at].start
        if at + 1 not in named or not words[at + 1].is_joined:
            yield Detail(start, words[at].end, NAME)


def _is_a_name(around: Surroundings, at: int) -> bool:
    word = around.words[at]
    if is_called_by_a_word(around, at) or (
        word.kind is not Kind.ORDINARY and is_set_apart(around, at)
    ):
        return True
    if word.in_ad and not (word.is_read and word.kind is Kind.EITHER):
        return is_a_name_in_an_ad(around, at)
    if word.kind is Kind.NAME:
        return True
    if word.kind is Kind.ORDINARY:
        return _is_initials(around, at) or (not word.is_read and _is_used_as_a_name(around, at))
    if word.text in around.cues.not_surnames:
        return False
    if word.is_read:
        return _is_a_name_despite_the_lexicon(around, at)
    if around.has_title(at) or around.is_introduced(at) or around.is_signature(at):
        return True
    if around.is_where(at):
        return False
    hints = around.has_lead(at) + around.has_sequel(at) + around.is_beside_contact(at)
    if word.kind is Kind.EITHER and not word.is_capital:
        return hints > 1 or around.has_age(at) or (hints > 0 and around.words[at + 1].may_be_name)
    return hints > 0 or around.is_written_as_a_name(at)


def _is_a_name_despite_the_lexicon(around: Surroundings, at: int) -> bool:
    """Only cues count here, never capitals: "a.n. Dana", but not "kak dana talangan ada?"."""
    word, after = around.words[at : at + 2]
    if around.is_introduced(at):
        return True
    is_weighty = around.is_weighty(at)
    if around.has_title(at):
        return not is_weighty or around.ends_here(at) or after.may_be_name
    hints = around.has_lead(at) + around.has_sequel(at) + around.is_beside_contact(at)
    if is_weighty:
        is_quoted = around.words[at - 1].text in around.cues.quoting and around.ends_here(at)
        return (hints > 1 or (is_quoted and word.is_capital and hints > 0)) and not word.is_place
    if word.in_ad and not (word.is_near_phone or around.follows(at, around.cues.calls)):
        return around.has_role_after(at)
    return hints > 1 or (hints > 0 and around.ends_here(at) and not around.is_where(at))


def _is_initials(around: Surroundings, at: int) -> bool:
    """As the press names a victim: "berinisial RS", "korban AN (27)"."""
    word, after = around.words[at : at + 2]
    if word.case != "UPPER" or not word.in_prose or len(word.text) > 3 or not word.text.isalpha():
        return False
    if around.follows(at, around.cues.before_initials):
        return True
    return not word.is_read and "(" in after.gap and around.has_age(at) and around.has_lead(at)


def _is_used_as_a_name(around: Surroundings, at: int) -> bool:
    """Any word can be a name, "Pak Kumis"."""
    word, after = around.words[at : at + 2]
    if word.case != "Title" or word.text in around.cues.not_surnames or word.is_place:
        return False
    is_cued = around.has_title(at) or around.follows(at, around.cues.introductions)
    if around.words[at - 1].text in around.cues.doubtful_titles and is_used_in_ads(word.text):
        return False  # "Ms Excel"
    if is_cued and word.stands_out and word.is_joined and not after.is_shielded:
        return True
    if not word.is_derived or not word.in_prose or around.is_where(at):
        return word.stands_out and around.has_age(at) and "(" in after.gap
    is_led = word.stands_out and (around.has_lead(at) or around.is_beside_contact(at))
    return (is_led and around.ends_here(at)) or around.has_sequel(at)


def _is_named_again(word: Word, known: set[str]) -> bool:
    return (
        word.text in known and (word.kind is Kind.UNKNOWN or word.is_capital) and not word.is_read
    )


def _is_listed(around: Surroundings, at: int, named: set[int]) -> bool:
    """With other names: "Budi, Wasroni dan Bagus", or one to a numbered line."""
    word = around.words[at]
    if not word.may_be_name or not word.is_capital or (word.in_ad and is_used_in_ads(word.text)):
        return False
    for step in (-1, 1):
        between = around.words[at + step]
        if between.text in around.cues.conjunctions or (
            len(between.text) < 3 and between.text.isdigit()
        ):
            if at + 2 * step in named:
                return True
        elif at + step in named and around.words[max(at, at + step)].gap.strip() in {",", "/"}:
            return word.kind is Kind.EITHER or step == 1
    return False
