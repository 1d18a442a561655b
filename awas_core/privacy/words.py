"""The text as a row of words, each with what tells for or against its being part of a name."""

import re
from dataclasses import dataclass
from itertools import groupby

from awas_core.privacy.vocabulary import Kind, cues, is_place, kind_of
from awas_core.reading import Lexicon, Scan, scan
from awas_core.text import Token

_CONTACTS = ("[nomor", "[email", "[akun", "[tautan", "[rekening", "[nik")
_OPENS_A_BUSINESS = ("legal_form", "training_centre", "business")
_NO_MEANING = {"name_word", "figure", "link"}
_LONGEST_THING = 5
_DIGITS_AS_LETTERS = str.maketrans("013457@", "oieasta")
# "gmna" and "bnyak" are chat spellings: no name starts with such a knot of consonants.
_PRONOUNCEABLE = re.compile(
    r"(?:[bcfgkps][lr]|[bcdfgjkprstwz]h|[dtw]r|[dkstg]w|[dst]j|[dghkmnprs]y|s[ckmnpt]|ng|ts|dz"
    r"|str|sch|chr|khr|[a-z])?[aeiouy]"
)
_BRAND = re.compile(r"[A-Z][a-z]{2,}[A-Z]")
_ABSTRACT = re.compile(r"(?:ke|pe|me|di|ber).{4,}|.*(?:nya|kan|ing|ed|s)")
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

    @property
    def is_capital(self) -> bool:
        return self.case != "lower"

    @property
    def stands_out(self) -> bool:
        """Has a capital that its place in the text does not explain."""
        return self.is_capital and self.in_prose and not self.opens_sentence and not self.is_read

    @property
    def may_be_name(self) -> bool:
        return self.kind is not Kind.ORDINARY and not self.is_read and not self.is_shielded

    @property
    def is_contact(self) -> bool:
        return self.text.startswith(_CONTACTS)


def read_words(text: str, lexicon: Lexicon) -> list[Word]:
    scanned = scan(text, lexicon)
    words: list[Word] = []
    previous = None
    for token in scanned.tokens:
        words.append(_word(text, token, previous))
        previous = token
    for _, same_line in groupby(words, lambda word: word.line):
        line = list(same_line)
        if any(w.case == "lower" and w.text.isalpha() for w in line):
            for word in line:
                word.in_prose = True
    _mark_meanings(words, scanned, lexicon)
    _shield_things(words)
    return words


def _word(text: str, token: Token, previous: Token | None) -> Word:
    written, plain = text[token.start : token.end], token.word
    if not plain.isalpha() and plain[0].isalpha():  # "R1na"
        unmasked = plain.translate(_DIGITS_AS_LETTERS)
        plain = unmasked if kind_of(unmasked) is Kind.NAME else plain
    gap = token.gap.replace("*", "")
    follows_short_form = bool(previous and _is_short_form(previous.word))
    is_joined = bool(
        _JOINS.fullmatch(gap) or (follows_short_form and _JOINS_SHORT_FORM.fullmatch(gap))
    )
    case = "lower" if not written[0].isupper() else "UPPER" if written.isupper() else "Title"
    opens_sentence = not previous or (not is_joined and previous.sentence != token.sentence)
    kind = kind_of(plain) if plain.isalpha() and len(plain) > 1 else Kind.ORDINARY
    if kind is Kind.UNKNOWN:
        is_shorthand = (case != "Title" or opens_sentence) and not _PRONOUNCEABLE.match(plain)
        kind = Kind.ORDINARY if is_shorthand or _BRAND.match(written) else kind
    return Word(
        plain,
        token.start,
        token.end,
        token.line,
        gap,
        Kind.ORDINARY if kind is Kind.DERIVED else kind,
        kind is Kind.DERIVED and not _ABSTRACT.fullmatch(plain),
        case,
        opens_sentence,
        is_joined=is_joined and previous is not None,
        is_place=is_place(plain),
    )


def _is_short_form(word: str) -> bool:
    return len(word) == 1 or word in cues().short_forms


def _mark_meanings(words: list[Word], scanned: Scan, lexicon: Lexicon) -> None:
    ends = {word.end: at for at, word in enumerate(words)}
    starts = {word.start: at for at, word in enumerate(words)}

    def within(start: int, end: int) -> range:
        return range(starts[start], ends[end] + 1) if start in starts and end in ends else range(0)

    businesses: list[int] = []
    for phrase in scanned.phrases:
        if phrase.concepts.keys() - _NO_MEANING and not phrase.is_borrowed:
            matched = within(phrase.start, phrase.end)
            businesses += matched[-1:] if phrase.means(*_OPENS_A_BUSINESS) else ()
            for at in matched:
                word = words[at]
                is_exact = len(matched) > 1 or lexicon.knows(word.text)
                if word.kind is Kind.NAME and not is_exact:
                    continue  # The lexicon took the name for a typing slip.
                word.is_read, word.is_derived = True, False
                word.is_place |= "place" in phrase.concepts
                word.is_shielded = "agency" in phrase.concepts
                is_plain = len(matched) > 1 or (word.kind is Kind.UNKNOWN and is_exact)
                if word.kind is not Kind.ORDINARY:
                    word.kind = Kind.ORDINARY if is_plain else Kind.EITHER
    for organisation in scanned.organisations:
        if named := within(*organisation.span):
            _shield(words, named, is_certain=organisation.kind != "business")
    for at in businesses:
        if words[at].is_capital:
            _shield(words, _capitals_from(words, at), is_certain=False)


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
        elif word.text in told.shops and word.is_capital:
            _shield(words, _capitals_from(words, at), is_certain=False)
        elif word.text in told.after_things and word.is_capital:
            first = at
            while at - first < _LONGEST_THING and words[first].is_joined:
                if not words[first - 1].is_capital or _is_cue(words[first - 1]):
                    break
                first -= 1
            if not (words[first].is_joined and words[first - 1].text in told.titles):
                _shield(words, range(first, at), is_certain=False)


def _capitals_from(words: list[Word], first: int) -> range:
    end = first + 1
    while end < min(len(words), first + 1 + _LONGEST_THING):
        if not words[end].is_joined or words[end].case != "Title":
            break
        end += 1
    return range(first, end)


def _shield(words: list[Word], thing: range, *, is_certain: bool) -> None:
    """Up to where a person comes in: "warung bu Siti", "Direktur PT Maju Jaya Budi Santoso"."""
    is_an_office = bool(thing) and _is_an_office(words, thing.start)
    for at in thing:
        word, place = words[at], at - thing.start
        is_trade_name = word.case == "Title" and words[thing.start].is_capital
        if word.text in cues().titles:
            if not is_trade_name and not (is_certain and place == 1):
                break
        elif place > 1 and (
            _is_cue(word) or (is_an_office and word.may_be_name and word.kind is not Kind.EITHER)
        ):
            break
        word.is_shielded = True


def _is_cue(word: Word) -> bool:
    told = cues()
    return word.text in told.titles or word.text in told.leads or word.text in told.introductions


def _is_an_office(words: list[Word], at: int) -> bool:
    """Then the name of whoever holds it comes next: "Wali Kota Solo Teguh Prakosa"."""
    return words[at].is_joined and any(w.text in cues().offices for w in words[max(0, at - 3) : at])
