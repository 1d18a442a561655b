from functools import partial

import pytest

from awas_core.privacy import redact


@pytest.fixture(scope="session")
def redacted(book):
    return partial(redact, lexicon=book.lexicon)
