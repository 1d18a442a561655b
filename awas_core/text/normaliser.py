"""The one normaliser, used on both sides of every comparison."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from anyascii import anyascii

from awas_core.case import Span

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_STYLED_LETTER = re.compile(r"LATIN (?:CAPITAL |SMALL )?LETTER (?:SMALL CAPITAL )?([A-Z])\b")
_INVISIBLE = {"Cf", "Mn", "Me"}
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_LINE_BREAKS = "\x85\u2028\u2029"
_PUNCTUATION = (
    dict.fromkeys("‘’‚‛′´ʼ", "'") | dict.fromkeys("“”„‟″«»", '"') | dict.fromkeys("‐‑‒–—―−", "-")
)

# What "fancy text" generators put for each letter, going by its shape and not by its sound.
_DECORATIVE_FORMS = {
    "a": "αΑΛΔДдǟąคᗩᏗ",
    "b": "вВβБЬႦɮც๒ᗷᏰ",
    "c": "ƈ¢ςϲϚᑕፈ",
    "d": "ԃԁ∂δɖ๔ᗪᎴ",
    "e": "ҽєЄεΣΞЭэɛᏋ",
    "f": "ϝƒʄғҒᖴᎦ",
    "g": "ɠɢԍﻮᎶ",
    "h": "ԋнНђɧɦΉᕼᏂ",
    "i": "ιίЇїɨเᎥ",
    "j": "ʝנјןᒍᏠ",
    "k": "ƙκкКӄќᏦ",
    "l": "ʅℓɭƖᒪᏝ",
    "m": "ɱмМϻʍ๓ᗰᎷ",
    "n": "ɳηήπиИЙйпПռŋภᑎᏁ",
    "o": "σθΘΩӨөФфօ๏Ꭷ",
    "p": "ρք℘קᑭᎮ",
    "q": "ϙզᑫᎤ",
    "r": "ɾяЯгཞᖇᏒ",
    "s": "ʂѕֆƧรᔕᏕ",
    "t": "ƚтТτΓƬɬȶՇᏖ",
    "u": "υμцЦʊยᑌᏬ",
    "v": "ʋνѵשᐯᏉ",
    "w": "ɯωшШщЩաῳฬᗯᏇ",
    "x": "χжЖҳӼא",
    "y": "ყуγчЧψץᎩ",
    "z": "ȥʑʐչᘔፚ",
}
_DECORATIVE = {form: letter for letter, forms in _DECORATIVE_FORMS.items() for form in forms}


@dataclass(frozen=True, slots=True)
class Folded:
    text: str
    origins: Sequence[int]
    """For each character of `text`, its offset in the original."""

    def span(self, start: int, end: int) -> Span:
        """The stretch of the original that became `text[start:end]`, which is not empty."""
        return self.origins[start], self.origins[end - 1] + 1


def fold(text: str) -> Folded:
    """Lower case, with styled and look-alike letters made plain and invisible marks gone."""
    if text.isascii():
        return Folded(text.lower(), range(len(text)))
    pieces: list[str] = []
    origins: list[int] = []
    done = 0
    for match in _NOT_ASCII.finditer(text):
        at = match.start()
        plain = _fold_character(match[0])
        pieces += text[done:at].lower(), plain
        origins += range(done, at)
        origins += [at] * len(plain)
        done = at + 1
    pieces.append(text[done:].lower())
    origins += range(done, len(text))
    return Folded("".join(pieces), origins)


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    if character in _PUNCTUATION:
        return _PUNCTUATION[character]
    if character in _LINE_BREAKS:
        return "\n"
    if character in _BLANK_LETTERS:
        return " "
    if character in _DECORATIVE:
        return _DECORATIVE[character]
    if styled := _STYLED_LETTER.search(unicodedata.name(character, "")):
        return styled[1].lower()
    parts = unicodedata.normalize("NFKD", character)
    return "".join(_to_latin(p) for p in parts if unicodedata.category(p) not in _INVISIBLE)


def _to_latin(character: str) -> str:
    script = unicodedata.name(character, "").partition(" ")[0]
    if script in {"CYRILLIC", "GREEK"}:
        return _DECORATIVE.get(character) or _look_alike(character.casefold())
    if script == "LATIN" or character.isdigit():
        return anyascii(character).lower()
    return character.casefold()


def _look_alike(letter: str) -> str:
    # Its table takes a tenth of a second to load, and few texts need it.
    from confusable_homoglyphs.confusables import confusables_data

    for form in (letter, letter.upper()):
        for glyph in confusables_data.get(form, ()):
            if glyph["c"].isascii() and glyph["c"].isalpha():
                return str(glyph["c"]).lower()
    return letter
