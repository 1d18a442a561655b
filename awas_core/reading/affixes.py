"""Indonesian word-building, with the Javanese and Sundanese endings that turn up in chat."""

from collections.abc import Iterator

_VERB_ENDINGS = ("", "kan", "i", "in", "ke", "keun")
_CLITICS = ("nya", "nye", "ny", "ku", "mu", "lah", "kah", "pun", "ne", "na", "2an", "2", "s", "e")
_SHORTEST_STEM = 4


def verb_forms(root: str) -> set[str]:
    """`tahan` gives ditahan, menahan, nahanin, penahanan and so on."""
    nasal = _nasal(root)
    stems = {root, f"di{root}", f"ter{root}", nasal, f"me{nasal}"}
    return {stem + ending for stem in stems for ending in _VERB_ENDINGS} | {f"pe{nasal}an"}


def stems(word: str) -> Iterator[str]:
    """The word without each ending that it may have: paspornya, bose, anak2, passports."""
    for clitic in _CLITICS:
        if word.endswith(clitic):
            stem = word.removesuffix(clitic)
            if len(stem) >= _SHORTEST_STEM or (len(stem) > 1 and clitic in {"nya", "2"}):
                yield stem


def _nasal(root: str) -> str:
    if replaced := {"p": "m", "t": "n", "k": "ng", "s": "ny"}.get(root[0]):
        return replaced + root[1:]
    if root[0] in "aeiough":
        return f"ng{root}"
    if root[0] in "bf":
        return f"m{root}"
    return f"n{root}" if root[0] in "cdj" else root
