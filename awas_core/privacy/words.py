"""The text as a row of words, each with what tells for or against its being part of a name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import normalize

from awas_core.privacy.cues import cues
from awas_core.privacy.layout import Layout
from awas_core.privacy.vocabulary import Kind, is_a_given_name, is_place, kind_of
from awas_core.reading import Lexicon
from awas_core.text import Token

NEIGHBOURS = 3
"""How far a cue can be from its word."""

_CONTACTS = ("[nomor", "[email", "[akun", "[tautan", "[rekening", "[nik")
_DIGITS_AS_LETTERS = str.maketrans("013457@", "oieasta")
# "gmna" and "bnyak" are chat spellings: no name starts with such a knot of consonants.
_PRONOUNCEABLE = re.compile(
    r"(?:[bcfgkps][lr]|[bcdfgjkprstwz]h|[dtw]r|[dkstg]w|[dst]j|[dghkmnprs]y|s[ckmnpt]|ng|ts|dz"
    r"|str|sch|chr|khr|[a-z])?[aeiouy]"
)
# "AntarYuk", "PPh", and the words that a job board runs together: "SQLKualifikasi".
_ODD_CAPITALS = re.compile(r"(?!Mc|Mac|Al|El)[A-Z]?[a-z]+[A-Z]|[A-Z]{2,}[a-z]")
# A scan reads the l of "Jl." as a capital I.
_SCANNED_STREET = re.compile(r"J[I1]n?[.,]|Jin\.")
_PLAINLY_A_WORD = re.compile(r"(?:ke|pe|me|di|ber).{4,}|.*(?:nya|kan|ing|ed|s)|[^t].{4,}an")
_BARELY_A_WORD = re.compile(r".{3,5}(?:[^aeiou]i|na)")
_MARKS = ("*", "_")
_EMPHASIS = re.compile(r"\*|(?<= )_|_(?= )")
_WORD_GOES_ON = re.compile(r".[^\W_]")
_JOINS = re.compile(r"[ \t]{1,3}|[-_]")
_JOINS_SHORT_FORM = re.compile(r"\. ?")


@dataclass(slots=True)
class Word:
    text: str
    start: int = 0
    end: int = 0
    line: int = -1
    gap: str = "\n"
    kind: Kind = Kind.ORDINARY
    is_derived: bool = False
    """Ordinary only in that it looks built on a common word, as "Terawan" does on "awan"."""
    case: str = "lower"
    """`lower`, `Title` or `UPPER`."""
    opens_sentence: bool = True
    in_prose: bool = False
    """Its line has lower-case words too, so a capital means something."""
    is_joined: bool = False
    """Nothing but a space parts it from the word before."""
    is_read: bool = False
    """The lexicon has a meaning for it. Letter case must then play no part in its fate."""
    is_place: bool = False
    is_shielded: bool = False
    """Part of the name of a company, a street or the like."""
    in_ad: bool = False
    """In an ad's own wording, and not in talk beside it."""
    is_near_phone: bool = False
    has_contact_in_sentence: bool = False
    opens_mark: bool = False
    closes_mark: bool = False
    """With `opens_mark`, the two ends of *bold* or _italic_ text."""

    @property
    def is_capital(self) -> bool:
        return self.case != "lower"

    @property
    def stands_out(self) -> bool:
        """Has a capital that its place in the text does not explain."""
        return self.is_capital and self.in_prose and not self.opens_sentence and not self.is_read

    @property
    def is_initials(self) -> bool:
        return self.case == "UPPER" and len(self.text) < 3 and not self.is_read

    @property
    def may_be_name(self) -> bool:
        return self.kind is not Kind.ORDINARY and not self.is_read and not self.is_shielded

    @property
    def is_contact(self) -> bool:
        return self.text.startswith(_CONTACTS)


def near_suspects(
    text: str, tokens: Sequence[Token], layout: Layout, lexicon: Lexicon
) -> list[Token]:
    """The sentences that might hold a name, with their neighbouring words. Most hold none."""
    openers = cues().openers
    ordinary, unknown = Kind.ORDINARY, Kind.UNKNOWN  # An enum is slow to look into for each word.
    suspect = set()
    unusual = set()
    previous = ""
    for at, token in enumerate(tokens):
        _, kind = _look_up(token.word)
        is_cued = previous in openers
        previous = token.word
        if kind is ordinary or (kind is unknown and lexicon.knows(token.word)):
            is_an_age = "(" in token.gap and token.word.isdigit()
            if is_an_age or (is_cued and text[token.start].isupper()):
                suspect.add(token.sentence)
            continue
        is_plain = not is_cued and layout.is_ad_wording(token) and not layout.is_near_phone(token)
        if kind is Kind.DERIVED:
            may_be_short_name = _BARELY_A_WORD.fullmatch(token.word) is not None
            if text[token.start].isupper() and (may_be_short_name or not is_plain):
                suspect.add(token.sentence)
        elif kind is Kind.NAME or not is_plain or _may_be_named(text, tokens, at, layout):
            unusual.add(token.word)
    # Wherever it stands: a word shown to be a name in one place is a name in the others.
    if unusual:
        suspect.update(token.sentence for token in tokens if token.word in unusual)
    if not suspect:
        return []
    within = [False, *(token.sentence in suspect for token in tokens), *[False] * NEIGHBOURS]
    return [
        token
        for at, token in enumerate(tokens)
        if within[at] or within[at + 1] or within[at + 2] or within[at + 1 + NEIGHBOURS]
    ]


def _may_be_named(text: str, tokens: Sequence[Token], at: int, layout: Layout) -> bool:
    """Whether `names_in_ads` has anything to go on, with no cue before the word and no phone."""
    token = tokens[at]
    if text[token.start].islower():
        return False
    if at in (0, len(tokens) - 1) or token.sentence in layout.contact_sentences:
        return True
    before, after = tokens[at - 1], tokens[at + 1]
    if is_a_given_name(token.word) or not cues().hints.isdisjoint((before.word, after.word)):
        return True
    if before.word.isdigit() or _look_up(before.word)[1] is Kind.NAME:
        return True  # in a list of names
    if text[token.end - 1].isupper():
        return not token.gap.isascii()  # after an emoji
    is_in_a_pair = after.gap == " " and _look_up(after.word)[1] is not Kind.ORDINARY
    return is_in_a_pair or before.line != token.line or text.endswith(_MARKS, 0, token.start)


def as_words(text: str, tokens: Sequence[Token], layout: Layout) -> list[Word]:
    prose = {t.line for t in tokens if text[t.start].islower()}
    return [
        _word(text, token, previous, token.line in prose, layout)
        for previous, token in zip([None, *tokens], tokens, strict=False)
    ]


def _word(text: str, token: Token, previous: Token | None, in_prose: bool, layout: Layout) -> Word:
    written = text[token.start : token.end]
    written = written if written.isascii() else normalize("NFKC", written)
    plain, kind = _look_up(token.word)
    if plain[0] == "j" and _SCANNED_STREET.match(text, token.start):
        plain, kind = "jl", Kind.ORDINARY
    gap = token.gap if token.gap == " " else _EMPHASIS.sub("", token.gap)
    is_joined = previous is not None and (gap == " " or _joins(previous.word, gap))
    case = "lower" if not written[0].isupper() else "UPPER" if written.isupper() else "Title"
    opens_sentence = not previous or (not is_joined and previous.sentence != token.sentence)
    if kind is Kind.UNKNOWN:
        is_shorthand = (case != "Title" or opens_sentence) and not _PRONOUNCEABLE.match(plain)
        if odd := _ODD_CAPITALS.match(written):
            opens_with_a_name = kind_of(odd[0][:-1].lower()) is Kind.NAME  # "SitiAminah"
            kind = Kind.NAME if opens_with_a_name else Kind.ORDINARY
        elif is_shorthand:
            kind = Kind.ORDINARY
    elif kind is Kind.DERIVED and case == "Title" and _BARELY_A_WORD.fullmatch(plain):
        kind = Kind.EITHER
    return Word(
        plain,
        token.start,
        token.end,
        token.line,
        gap,
        Kind.ORDINARY if kind is Kind.DERIVED else kind,
        kind is Kind.DERIVED,
        case,
        opens_sentence,
        in_prose,
        is_joined,
        is_place=is_place(plain),
        in_ad=layout.is_ad_wording(token),
        is_near_phone=layout.is_near_phone(token),
        has_contact_in_sentence=token.sentence in layout.contact_sentences,
        opens_mark=text.endswith(_MARKS, 0, token.start) and token.gap not in _MARKS,
        closes_mark=text.startswith(_MARKS, token.end) and not _WORD_GOES_ON.match(text, token.end),
    )


@lru_cache(maxsize=32_768)
def _look_up(word: str) -> tuple[str, Kind]:
    if not word.isalpha() and word[0].isalpha():
        unmasked = word.translate(_DIGITS_AS_LETTERS)  # "R1na"
        word = unmasked if kind_of(unmasked) is Kind.NAME else word
    kind = kind_of(word) if word.isalpha() and len(word) > 1 else Kind.ORDINARY
    return word, Kind.ORDINARY if kind is Kind.DERIVED and _PLAINLY_A_WORD.fullmatch(word) else kind


@lru_cache(maxsize=4096)
def _joins(previous: str, gap: str) -> bool:
    is_short_form = len(previous) == 1 or previous in cues().short_forms
    return bool(_JOINS.fullmatch(gap) or (is_short_form and _JOINS_SHORT_FORM.fullmatch(gap)))
