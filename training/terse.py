"""One-line ads. The written ones are mostly scams, and brevity must not count towards fraud."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from awas_core.datafiles import read_yaml
from awas_core.reading.kind import Kind


def one_liners(language: str, count: int) -> Iterator[tuple[str, Kind]]:
    """Plain ads, and a few in the same words that add a lure or are only a remark."""
    pieces: dict[str, list[str]] = read_yaml(Path(__file__).with_suffix(".yaml"))[language]
    random = Random(language)
    for at in range(count):
        drawn = {name: random.choice(choices) for name, choices in pieces.items()}
        where = [drawn[name] for name in ("workplace", "place") if random.random() < 0.6]
        job = " ".join([drawn["opening"], drawn["role"], *where])
        terms = [drawn["wage"], *random.sample(pieces["term"], random.randint(0, 2))]
        yield ", ".join([job, *terms]), Kind.OFFER
        if at % 4 == 0:
            yield ", ".join([job, *terms[1:], drawn["lure"]]), Kind.FRAUD
        if at % 4 == 1:
            vacancy = f"{pieces['opening'][0].lower()} {drawn['role']}"
            yield drawn["remark"].format(job=vacancy, **drawn), Kind.TALK
