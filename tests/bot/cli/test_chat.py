from click.testing import CliRunner

from bot.cli import main
from tests.bot.messages import CHATTER, CRY, DOUBTFUL, HELP, SIGNS, STOP, VERIFY, WORSE


def chat(lines, *options, **environment):
    result = CliRunner().invoke(main, ["chat", *options], "\n".join(lines), env=environment)
    assert result.exit_code == 0, result.output
    return result.stdout


def signs(output):
    return [sign for line in output.splitlines() for sign in SIGNS if line.startswith(sign)]


def test_it_holds_a_conversation_and_leaves_the_operators_store_alone(tmp_path):
    lines = [DOUBTFUL.replace(", ", ",\\\n"), "", f"fwd: {WORSE}", CRY, "file: missing.jpg"]
    said = chat(lines, AWAS_DATA_DIR=str(tmp_path / "data"), AWAS_TELEGRAM_TOKEN="1:unused")
    assert signs(said) == [VERIFY, STOP, HELP] and "Maaf" in said.split(HELP)[1]
    assert not (tmp_path / "data").exists()


def test_in_a_group_it_speaks_only_when_due():
    assert chat([CHATTER, f"b: {CHATTER}"], "--group") == ""
    said = chat([DOUBTFUL, f"b: > {WORSE}", "b: /mode diminta"], "--group")
    assert signs(said) == [VERIFY, STOP] and "hanya admin" in said
