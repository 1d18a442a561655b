import os
from datetime import date

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from awas_core import clock

settings.register_profile(
    "awas",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("awas")


@pytest.fixture(autouse=True)
def no_operator_settings(monkeypatch, tmp_path):
    """A developer's own keys and `.env` must never reach a test."""
    for name in list(os.environ):
        if name.startswith("AWAS_") and not name.startswith("AWAS_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session", autouse=True)
def today():
    """The shipped list of agencies vouches for nobody after 180 days, so the day stands still.

    It does not in a subprocess: give that no ad whose verdict rests on a licence.
    """
    with clock.fixed_at(date(2026, 12, 29)):
        yield clock.today()


@pytest.fixture(scope="session", autouse=True)
def same_examples_every_time():
    """Hypothesis also draws on the constants of whichever of our modules happen to be loaded."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(providers, "_get_local_constants", lambda: providers._local_constants)
        yield


@pytest.fixture(scope="session")
def book():
    from awas_core.rulebook import shipped

    return shipped()
