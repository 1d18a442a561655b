"""What a head is fitted to, and how."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from awas_core.classifier import Features, features_of

CASES = Path(__file__).parents[1] / "tests" / "cases"
FOLDS = 5

_PROBE = "Loker 𝗖𝗦 Kamboja? Rp15.000.000, WA 081234567890 [nama] @hrd a@b.id https://x.id/y 🙏"


class Example(NamedTuple):
    text: str
    label: str
    source: str
    """The id of the case that it was made from. Variants of a case stay in one fold."""
    weight: float = 1.0
    is_read: bool = True
    """For its concepts, if the recipe uses them. Reading is slow, and most variants can skip it."""


@dataclass(frozen=True)
class Recipe:
    examples: Callable[[], Iterable[Example]]
    """The same on every call: seed whatever is random."""
    uses_concepts: bool = False
    """Also learn from what the lexicon finds. The two are fitted apart, then averaged."""
    looseness: float = 10.0
    """scikit-learn's `C`: the larger, the more closely it follows the examples."""
    fewest_sources: int = 2
    """A feature met in fewer cases than this is dropped."""
    favours_rare: bool = False
    """Hold rare features less tightly: in a short message, one rare word may be all that tells."""

    features: Callable[[str], Features] | None = None
    """In place of `features_of`, for a head that sees a text in its own way."""

    def fingerprint(self) -> str:
        """Changes with the examples, the settings and the way that features are made."""
        made = self.features(_PROBE) if self.features else features_of(_PROBE, ["role"])
        probe = [part.tolist() for part in made]
        settings = self.uses_concepts, self.looseness, self.fewest_sources
        rarity = ["favours rare"] if self.favours_rare else []
        return sha256(
            json.dumps([probe, settings, [*self.examples()], *rarity]).encode()
        ).hexdigest()


def fold_of(source: str) -> int:
    return crc32(source.encode()) % FOLDS


def files(*patterns: str) -> list[Path]:
    return sorted({path for pattern in patterns for path in CASES.glob(pattern)})


def cases(*patterns: str) -> list[dict[str, Any]]:
    """The lines of the files in `tests/cases/` that match."""
    lines = (line for path in files(*patterns) for line in path.read_text("utf-8").split("\n"))
    return [json.loads(line) for line in lines if line.strip()]
