import os
from datetime import date, datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from awas_core import paths
from awas_core.rulebook.register import load_register
from bot.cli import main
from bot.settings import Settings

ROWS = (paths.RULES / "register.csv").read_text("utf-8").splitlines()
WHOLE = "\n".join([*ROWS, "ANGIN RIBUT SENTOSA,Sanksi"])
HALF = "\n".join(ROWS[:268])
SHIPPED = date(2026, 10, 17)


def imported(text, *options, saved=datetime(2026, 11, 20, 12)):
    Path("list.csv").write_text(text, "utf-8")
    os.utime("list.csv", (saved.timestamp(), saved.timestamp()))
    run = CliRunner().invoke(main, ["register", "import", "list.csv", *options])
    return run, load_register(Settings().register_file)


def test_an_import_says_what_changed_and_takes_the_files_date():
    run, register = imported(WHOLE)
    assert "Newly suspended: 1\n  ANGIN RIBUT SENTOSA" in run.stdout
    assert "Imported 535 agencies (7 suspended)" in run.stdout
    assert register.date == date(2026, 11, 20)
    assert register.look_up("PT Angin Ribut Sentosa").outcome == "suspended"
    assert imported(WHOLE, "--date", "2026-12-01")[1].date == date(2026, 12, 1)


def test_the_stored_list_is_private_to_its_owner_even_if_the_old_one_was_not():
    umask = os.umask(0)
    try:
        imported(WHOLE)
        stored = Settings().register_file
        assert stored.stat().st_mode & 0o777 == 0o600
        stored.chmod(0o644)
        imported(WHOLE)
        assert stored.stat().st_mode & 0o777 == 0o600
    finally:
        os.umask(umask)


def test_a_dry_run_imports_nothing():
    run, register = imported(WHOLE, "--dry-run")
    assert "Added: 1" in run.stdout
    assert register.date == SHIPPED


def test_a_list_that_has_shrunk_needs_a_confirmation():
    run, register = imported(HALF)
    assert (run.exit_code, register.date) == (2, SHIPPED)
    assert "has shrunk" in run.stderr
    assert "--yes" in run.stderr
    assert len(imported(HALF, "--yes")[1].names) == 267


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (f"{WHOLE}\nBADAI,Aktif (Sanksi Penghentian Sementara)", ["--yes"], "Row 537"),
        (WHOLE, ["--date", "2020-01-01"], "--date"),
        (WHOLE, ["--date", "2099-01-01"], "--date"),
        (WHOLE, ["--date", "2026-11-01"], "older than the one in use"),
    ],
    ids=["status", "past", "future", "older"],
)
def test_a_refusal_leaves_the_old_list(text, options, cause):
    imported(WHOLE)
    run, register = imported(text, *options)
    assert run.exit_code == 2
    assert cause in run.stderr
    assert (register.date, len(register.names)) == (date(2026, 11, 20), 535)
