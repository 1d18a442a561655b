"""Looks the words up. The longest entry wins, which is how "bunga kamboja" hides Cambodia."""

from collections.abc import Sequence

from awas_core.reading.lexicon import Entry, Lexicon
from awas_core.reading.phrases import Concepts, Phrase
from awas_core.text import Token

_SPLIT_PREFIXES = {"di", "ter", "ber"}


def tag(tokens: Sequence[Token], lexicon: Lexicon) -> list[Phrase]:
    words, origins = _spell(tokens, lexicon)
    phrases: list[Phrase] = []
    at = 0
    while at < len(words):
        first, end = origins[at], at + 1
        concepts: Concepts = {}
        entry: Entry | None = lexicon.entries.get(words[at])
        ahead = at + 1
        while entry:
            if entry.concepts:
                concepts, end = entry.concepts, ahead
            if ahead == len(words) or origins[ahead].clause != first.clause:
                break
            # "Kerjanya" has a meaning of its own, and still ends "visa kerja".
            following, word = entry.following, words[ahead]
            entry = following.get(word) or following.get(word.removesuffix("nya"))
            ahead += 1
        is_later_piece = at > 0 and origins[at - 1] is first
        phrases.append(
            Phrase(
                " ".join(words[at:end]),
                concepts or _by_shape(words[at], first),
                first.start,
                origins[end - 1].end,
                first.line,
                first.sentence,
                first.clause,
                "" if is_later_piece else first.gap,
            )
        )
        at = end
    return phrases


def _spell(tokens: Sequence[Token], lexicon: Lexicon) -> tuple[list[str], list[Token]]:
    """The words in their standard spelling, and the token that each came from."""
    speller = lexicon.speller
    words: list[str] = []
    origins: list[Token] = []
    for token in tokens:
        if token.is_link:
            spelled: Sequence[str] = (token.word,)
        elif token.is_spaced:
            spelled = speller.unspace(token.word)
        elif words and words[-1] in _SPLIT_PREFIXES and words[-1] + token.word in speller.exact:
            spelled = speller.exact[words.pop() + token.word]
            prefix = origins.pop()
            token.start, token.gap = prefix.start, prefix.gap
        else:
            spelled = speller.exact.get(token.word) or speller.guess(token.word)
        words += spelled
        origins += [token] * len(spelled)
    return words, origins


def _by_shape(word: str, token: Token) -> Concepts:
    if token.is_link:
        return {"link": ""}
    if word[0].isdigit():
        return {"figure": "", "hundreds": ""} if len(word) > 2 else {"figure": ""}
    if word.startswith("[nomor +"):
        return {"phone": "", "contact": "", "foreign_phone": ""}
    return {}
