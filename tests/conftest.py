import os

import pytest
from hypothesis import settings

settings.register_profile("awas", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("awas")


@pytest.fixture(autouse=True)
def no_operator_settings(monkeypatch, tmp_path):
    """A developer's own keys and `.env` must never reach a test."""
    for name in list(os.environ):
        if name.startswith("AWAS_") and not name.startswith("AWAS_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def book():
    from awas_core.rulebook import shipped

    return shipped()
