import io
import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner
from PIL import Image, ImageDraw, ImageFont

from bot.cli import main
from tests.standins.server import serving
from tests.standins.tavily import Tavily

AD = "Loker CS Kamboja, Rp 15 jt\nvisa turis OK\nWA 0812-3456-7890"


def awas_check(*arguments, given=None):
    return CliRunner().invoke(main, ["check", *arguments], input=given)


def picture(text):
    image = Image.new("RGB", (900, 300), "white")
    ImageDraw.Draw(image).text((30, 30), text, "black", ImageFont.load_default(48), spacing=24)
    image.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def test_it_prints_the_reply_in_either_language(tmp_path):
    (tmp_path / "ad.txt").write_text(AD)
    assert awas_check("ad.txt").stdout.startswith("🛑 STOP: jangan berangkat")
    assert awas_check("-", "--lang", "en", given=AD).stdout.startswith("🛑 STOP: do not go")
    assert "Steps of the check" in awas_check("--why", "--lang", "EN", given=AD).stdout


@pytest.mark.parametrize("saved", [AD.encode(), AD.replace("\n", "\r\n").encode("utf-8-sig")])
def test_json_has_the_public_fields(saved):
    run = awas_check("--json", given=saved)
    result = json.loads(run.stdout)
    assert (run.exit_code, result["id"], result["verdict"], result["speaks"]) == (
        0,
        None,
        "STOP",
        True,
    )
    first = result["findings"][0]
    assert (first["rule"], first["class"]) == ("dest-cambodia", "STOP")
    assert first["excerpt"] in result["reply"]
    assert first["sources"][0]["url"].startswith("https://kp2mi.go.id/")
    assert {"name": "search", "outcome": "off"}.items() <= result["steps"][-3].items()
    assert result["redacted_text"].startswith("Loker")
    assert not re.search(r"\b3456\b|34567890", run.stdout)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"a " * 10_001, "20,000"),
        (b"kerja \xff\xfe", "UTF-8"),
        (AD.encode("utf-16-le"), "UTF-8"),
        (b"\x89PNG\r\n\x1a\nbroken", "could not read this"),
    ],
    ids=["empty", "long", "bytes", "utf-16", "corrupt"],
)
def test_unusable_input_exits_2_with_the_cause(data, cause):
    run = awas_check(given=data)
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr


def test_a_bad_line_gets_an_error_and_the_rest_go_on():
    lines = [
        json.dumps({"id": "a", "text": AD}).encode("utf-8-sig"),
        b"",
        b"{oops",
        b'{"id": "c", "text": " "}',
        b'{"id": "d"}',
        b"[1]",
        b'{"id": "\xff"}',
        rb'{"id": 7, "text": "Selamat pagi \ud83d"}',
    ]
    run = awas_check("--jsonl", "-", given=b"\r\n".join(lines))
    first, *errors, last = map(json.loads, run.stdout.splitlines())
    assert run.exit_code == 0
    assert (first["id"], first["verdict"], last["id"], last["verdict"]) == ("a", "STOP", 7, None)
    assert [(e["line"], e["id"]) for e in errors] == [
        (3, None),
        (4, "c"),
        (5, "d"),
        (6, None),
        (7, None),
    ]
    assert awas_check("--jsonl", "-", given=AD).exit_code == 2


def test_a_picture_gets_its_texts_verdict_and_a_blank_one_gets_none():
    assert awas_check(given=picture(AD)).stdout.startswith("🛑")
    assert awas_check("--lang", "en", given=picture("")).stdout.startswith(
        "Sorry, I could make out no text"
    )


def test_with_a_search_key_the_evidence_joins_the_reply(monkeypatch):
    report = "Polisi menetapkan direktur PT Asa Jaya sebagai tersangka penipuan calon pekerja."
    search = Tavily()
    search.publish("https://berita.example/a", report, about="Asa Jaya")
    with serving(search.app) as origin:
        for name, value in search.settings(origin).items():
            monkeypatch.setenv(f"AWAS_{name.upper()}", value)
        run = awas_check(given="PT Asa Jaya membuka lowongan pabrik di Taiwan, gaji 12 jt")
    assert run.stdout.startswith("⚠️")
    assert f'"{report}"' in run.stdout


def test_a_plain_check_loads_no_heavy_library():
    script = (
        "import sys; from bot.cli import main; main(['check'], standalone_mode=False);"
        "heavy = {'openai', 'tavily', 'fastapi', 'telegram', 'sklearn', 'PIL'};"
        "print(*heavy & set(sys.modules), end='')"
    )
    run = subprocess.run([sys.executable, "-c", script], input=AD.encode(), capture_output=True)
    assert run.stdout.startswith("🛑".encode())
    assert run.stdout.endswith(b".\n")
