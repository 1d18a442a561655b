from datetime import date

import pytest

from bot.cli.doctor.installation import check_rulebook


@pytest.mark.parametrize("today", [date(2026, 12, 31), date(2027, 1, 1)])
def test_doctor_names_a_figure_once_it_is_past_its_period(book, today):
    assert ("pl-wage" in str(list(check_rulebook(book, today)))) == (today.year == 2027)
