"""Does this line read as the rest of an offer, or as family life in the same words?"""

from collections.abc import Iterator
from random import Random

from awas_core.reading.kind import Kind
from training.corpus import messages, rule_examples
from training.noise import mistyped
from training.recipe import Example, Recipe, cases

_RELAYING = (
    *("katanya", "kata agennya", "kata sponsornya", "dia bilang", "jarene", "cenah", "kata dia"),
    *("udah ditanya, katanya", "sudah. jawabnya", "barusan dibales:", "orangnya blg", "", "", ""),
)
_RELAYING_FAMILY = (
    *("katanya", "kata ibu", "kata bapak", "jarene", "eh", "oh iya", "btw", "bu"),
    *("dia bilang", "cenah", "udah.", "kata tante"),
)
_OTHER_SPEAKERS = (
    *("dokter", "bidan", "suster", "bu guru", "wali kelas", "dosennya", "tukang", "montir"),
    *("orang bengkel", "ibu kos", "pak rt", "panitia", "penjualnya", "kurir", "pak ustad"),
    *("orang bank", "notaris", "travel umroh", "pengurus koperasi", "kateringnya", "apoteker"),
)
_DEMANDS = (
    *("harus bayar dp dulu", "transfer dulu 500rb", "biayanya 2jt dibayar di muka", "ga ada biaya"),
    *("ktp asli ditinggal dulu", "ada uang jaminan", "bisa dicicil potong gaji", "berangkat besok"),
    *("suruh kirim foto kk", "harus lunas hari ini", "surat-suratnya nyusul", "uang pendaftaran"),
)
_LONGEST_LINE = 200


def examples() -> Iterator[Example]:
    for case in cases("parts*", "corpus-parts*"):
        label, random = "part" if case["part"] else "talk", Random(case["id"])
        # The other files below add far more talk than terms.
        yield Example(case["text"], label, case["id"], 3.5 if case["part"] else 2)
        yield Example(mistyped(case["text"], random), label, case["id"])
        # A family relays the doctor's words too.
        speakers = _RELAYING if case["part"] else _RELAYING_FAMILY
        yield Example(f"{random.choice(speakers)} {case['text']}", label, case["id"], 0.5)
    for case in cases("heard-pleas*", "heard-questions*", "heard-talk*"):
        # What has been done to someone, or is asked of us, is not what a recruiter proposes.
        if len(case["text"]) <= _LONGEST_LINE:
            yield Example(case["text"], "talk", case["id"], 0.1)
    for speaker in _OTHER_SPEAKERS:  # Who said it decides, more than what was said.
        for demand in Random(speaker).sample(_DEMANDS, 3):
            yield Example(f"kata {speaker} {demand}", "talk", f"{speaker}-{demand}", 0.5)
            recruiter = Random(speaker + demand).choice(("agennya", "sponsor", "hrd", "orangnya"))
            yield Example(f"kata {recruiter} {demand}", "part", f"{speaker}-{demand}", 0.5)
    for message in rule_examples():  # The terms that it costs most to miss.
        relayed = f"{message.random().choice(_RELAYING)} {message.text}"
        yield Example(relayed, "part", message.id, 0.7)
    for message in messages():
        random = message.random()
        if message.kind in (Kind.TALK, Kind.STORY) and not message.is_scam:
            yield Example(message.text[:_LONGEST_LINE], "talk", message.id, 0.25)
        # The last sentence is most often a contact or a farewell.
        elif message.kind is Kind.FRAUD or (message.kind is Kind.OFFER and len(message.text) < 400):
            terms = message.sentences()[1:-1]
            for sentence in random.sample(terms, min(len(terms), 2)):
                yield Example(f"{random.choice(_RELAYING)} {sentence}", "part", message.id, 0.1)


RECIPE = Recipe(examples, uses_concepts=True)
