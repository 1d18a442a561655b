import pytest
import yaml

from awas_core import RulebookError, Verdict, check, load_rulebook, paths

AD = "Loker CS Kamboja, gaji 15 juta"


@pytest.fixture
def load(tmp_path):
    def load(files):
        for name, content in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content if isinstance(content, str) else yaml.safe_dump(content))
        return load_rulebook(tmp_path)

    return load


def a_rule(**changes):
    fields = yaml.safe_load((paths.RULES / "flags" / "dest-thailand.yaml").read_text("utf-8"))
    return {key: value for key, value in (fields | changes).items() if value is not None}


def translations(rule):
    message = f"rule-{rule} = Alasan.\n    .name = Nama\n    .why = Sebab.\n"
    return {f"locales/{language}/own.ftl": message for language in ("id", "en")}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"sources": []}, "sources"),
        ({"sources": ["hearsay"]}, "no source hearsay"),
        ({"examples": None}, "examples"),
        ({"near_misses": []}, "near_misses"),
        ({"review_by": "soon"}, "review_by"),
        ({"when": ["pasport + keep"]}, "no concept pasport"),
        ({"when": [{"paragraph": "passport"}]}, "this one has paragraph"),
        ({"class": "STOP", "sources": ["karding-ban"]}, "needs an official source"),
        ({"when": [{"clause": "passport", "second_opinion": "please"}]}, "no concept please"),
        ({"when": [{"clause": "passport", "example": ["one", "two"]}]}, "example must be text"),
        ({"when": [{"clause": "passport", "name": "a"}] * 2}, "two patterns have the name a"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_faulty_rule_names_its_file_and_the_cause(load, changes, cause):
    with pytest.raises(RulebookError, match=rf"own\.yaml: .*{cause}"):
        load({"flags/own.yaml": a_rule(**changes), **translations("own")})


def test_a_rule_needs_its_translations(load):
    with pytest.raises(RulebookError, match=r"own\.yaml: no translation rule-own in locales/id"):
        load({"flags/own.yaml": a_rule()})


def test_broken_yaml_names_its_file(load):
    with pytest.raises(RulebookError, match=r"own\.yaml"):
        load({"flags/own.yaml": "when: [unclosed"})


def test_an_operator_turns_a_rule_off(load):
    book = load({"flags/dest-cambodia.yaml": {"enabled": False}})
    assert check(AD, book).verdict is Verdict.VERIFY_FIRST


def test_turning_off_a_misspelt_rule_is_not_silent(load):
    with pytest.raises(RulebookError, match="there is no rule dest-kamboja"):
        load({"flags/dest-kamboja.yaml": {"enabled": False}})


def test_an_operator_changes_one_key_of_a_rule(load):
    book = load({"flags/dest-thailand.yaml": {"class": "STOP"}})
    assert check("Loker admin di Bangkok, gaji 15 juta", book).verdict is Verdict.STOP


def test_an_operator_adds_a_word_and_a_rule_without_python(load):
    book = load(
        {
            "lexicon/own.yaml": {"words": {"place:KH": "negeri kemuning", "dowry": "uang adat"}},
            "flags/own.yaml": a_rule(when=["dowry + must"]),
            **translations("own"),
        }
    )
    case = check("Loker CS di negeri kemuning, gaji 15 juta, wajib uang adat", book)
    assert {"dest-cambodia", "own"} <= {finding.rule for finding in case.findings}
