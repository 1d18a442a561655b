"""Runs the finders. Contact details go first, as a name is often known by the number beside it."""

from collections.abc import Callable, Iterable

from awas_core.case import RedactedText
from awas_core.privacy.biodata import find_biodata
from awas_core.privacy.details import Detail, replace
from awas_core.privacy.emails import find_emails
from awas_core.privacy.file_names import find_names_in_file_names
from awas_core.privacy.handles import find_handles
from awas_core.privacy.links import find_chat_links, find_link_parts
from awas_core.privacy.names import find_names
from awas_core.privacy.numbers import find_codes, find_numbers
from awas_core.privacy.private_words import find_private_words
from awas_core.privacy.senders import find_senders
from awas_core.reading import Lexicon
from awas_core.text import fold

Finder = Callable[[str, Lexicon], Iterable[Detail]]

# Where two would overlap, the earlier one wins.
_FINDERS = (
    find_senders,
    find_biodata,
    find_chat_links,
    find_link_parts,
    find_emails,
    find_handles,
    find_names_in_file_names,
    find_codes,
    find_numbers,
)
_CLAIMED = "\n"


def redact(text: str, lexicon: Lexicon) -> RedactedText:
    """The text with a typed placeholder for each personal detail. A second run changes nothing."""
    while True:
        written = text
        text = replace(text, _find(_FINDERS, text, lexicon))
        text = replace(text, find_names(text, lexicon))
        # One detail gives away the next: a name the date beside it, and that date an address.
        if text == written or not any(find_biodata(fold(text).text, lexicon)):
            return RedactedText(text)


def biodata_in(text: str, lexicon: Lexicon) -> list[Detail]:
    """One round of finds, for a caller that must keep offsets true. The next may find more."""
    return _find((find_biodata,), text, lexicon)


def private_words_in(text: str, lexicon: Lexicon) -> list[Detail]:
    """What the classifier would also remove from a redacted text."""
    return _find((find_private_words,), text, lexicon)


def _find(finders: Iterable[Finder], text: str, lexicon: Lexicon) -> list[Detail]:
    folded = fold(text)
    unclaimed = folded.text
    found: list[Detail] = []
    for finder in finders:
        if not (details := list(finder(unclaimed, lexicon))):
            continue
        found += details
        blanks = (Detail(start, end, _CLAIMED * (end - start)) for start, end, _ in details)
        unclaimed = replace(unclaimed, blanks)

    # A detail ends where the next character begins, so a keycap's frame goes with its digit.
    def origin(at: int) -> int:
        return folded.origins[at] if at < len(folded.origins) else len(text)

    return [Detail(origin(start), origin(end), placeholder) for start, end, placeholder in found]
