"""Is this page a visa, a ticket, a contract, a statement to sign, or none of them?"""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from awas_core.datafiles import read_yaml
from awas_core.papers.recognition import page_features
from training.frames import drawn
from training.heads.clause import whole_papers, written
from training.noise import misread
from training.recipe import Example, Recipe, cases

_FORMS = Path(__file__).parents[1] / "forms.yaml"
_KINDS = ("visa", "ticket", "contract", "statement")
_ADS = ("corpus-fakes*", "corpus-lawful*", "corpus-spam*", "fresh-*", "like-real.*", "written.*")
_PAPERS, _OTHER_PAGES = 400, 100
_UNTITLED = 0.15
_MOST_STRAY_WORDS = 25
_OWN_VOICE = ("Saya", "Kami", "Keluarga", "I ")


def examples() -> Iterator[Example]:
    for page in whole_papers():
        label = page["kind"] if page["kind"] in _KINDS else "none"
        yield Example(page["text"], label, page["id"], 2)
        yield Example(misread(page["text"], Random(page["id"])), label, page["id"])
    others = cases(*_ADS)
    yield from (Example(case["text"], "none", case["id"], 0.4) for case in others)
    yield from _forms([case["text"] for case in others])


def _forms(ads: list[str]) -> Iterator[Example]:
    grammar = read_yaml(_FORMS)
    clauses = [clause for _, clause in written()]
    wording = {
        "statement": [it for it in clauses if it.startswith(_OWN_VOICE)],
        "contract": [it for it in clauses if not it.startswith(_OWN_VOICE)],
    }
    for number, form in enumerate(grammar["forms"]):
        label, own = form["label"], wording.get(form["label"], [])
        for at in range(_PAPERS if label in _KINDS else _OTHER_PAGES):
            random = Random(f"{number}-{at}")
            frames = random.sample(form["lines"], random.randint(*(0, 3) if own else (2, 6)))
            frames[:0] = [form["title"]] if own or random.random() > _UNTITLED else []
            lines = [drawn(frame, grammar["pieces"], random) for frame in frames]
            # A few words of an ad, or whatever is not in the forms would count against a paper.
            words = random.choice(ads).split()
            lines += random.sample(words, min(len(words), random.randint(0, _MOST_STRAY_WORDS)))
            lines += random.sample(own, random.randint(1, 3)) if own else []
            yield Example("\n".join(lines), label, f"form-{number}-{at}", 0.5)


RECIPE = Recipe(examples, features=page_features, looseness=20)
