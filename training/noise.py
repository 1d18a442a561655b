"""What happens to a message on its way to us. None of it changes what the message is."""

import re
from random import Random

_MISREAD = {"l": "i", "i": "l", "o": "0", "m": "rn", "e": "c", "a": "o", "s": "5", "n": "m"}


def misread(text: str, random: Random) -> str:
    """As read from a poster: some letters wrong, some spaces and words lost."""
    words = [word for word in text.split() if random.random() > 0.06]
    letters = (
        _MISREAD.get(letter, letter) if random.random() < 0.03 else letter
        for word in words
        for letter in word + ("" if random.random() < 0.08 else " ")
    )
    return "".join(letters)


def mistyped(text: str, random: Random) -> str:
    """As typed with a thumb: no punctuation, some vowels dropped, some letters missed."""

    def typed(word: str) -> str:
        chance = random.random()
        if len(word) < 4 or not word.isalpha() or chance > 0.25:
            return word
        if chance > 0.1:
            return word[0] + re.sub("[aeiou]", "", word[1:-1]) + word[-1]
        at = random.randrange(1, len(word))
        return word[:at] + word[at + 1 :]

    return " ".join(typed(word.strip(".,!?")) for word in text.lower().split())


def cut_short(text: str, random: Random) -> str:
    """As behind a "read more"."""
    words = text.split(" ")
    return " ".join(words[: round(len(words) * random.uniform(0.6, 0.9))])
