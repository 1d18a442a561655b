"""Indonesian word-building, with the Javanese and Sundanese endings that turn up in chat."""

_VERB_ENDINGS = ("", "kan", "i", "in", "ke", "keun")
# Each ending with the shortest stem it may leave: "pesona" is not "peso" with an ending.
_CLITICS = (
    dict.fromkeys(("nya", "2"), 2)
    | dict.fromkeys(("nye", "ny", "ku", "mu", "lah", "kah", "pun", "2an"), 4)
    | dict.fromkeys(("ne", "na", "e", "s"), 5)
)
_ENDINGS = tuple(_CLITICS)


def verb_forms(root: str) -> set[str]:
    """`tahan` gives ditahan, menahan, nahanin, penahanan and so on."""
    nasal = _nasal(root)
    stems = {root, f"di{root}", f"ter{root}", nasal, f"me{nasal}"}
    return {stem + ending for stem in stems for ending in _VERB_ENDINGS} | {f"pe{nasal}an"}


def stems(word: str) -> list[str]:
    """The word without each ending that it may have: paspornya, majikane, anak2, passports."""
    if not word.endswith(_ENDINGS):
        return []
    return [
        word.removesuffix(clitic)
        for clitic, shortest in _CLITICS.items()
        if word.endswith(clitic) and len(word) - len(clitic) >= shortest
    ]


def _nasal(root: str) -> str:
    if replaced := {"p": "m", "t": "n", "k": "ng", "s": "ny"}.get(root[0]):
        return replaced + root[1:]
    if root[0] in "aeiough":
        return f"ng{root}"
    if root[0] in "bf":
        return f"m{root}"
    return f"n{root}" if root[0] in "cdj" else root
