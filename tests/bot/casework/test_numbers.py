from datetime import date

from bot.casework.numbers import add_up, as_csv

COUNTS = {
    "stop": 9,
    "2026-11-30 telegram verdict STOP": 2,
    "2026-12-01 telegram verdict STOP": 3,
    "2026-12-01 meta verdict STOP": 4,
    "2026-12-02 meta rule =1+1": 1,
    "2026-12-02 meta first_answer 60": 2,
    "2026-12-03 meta first_answer 86000": 1,
}


def test_totals_by_month_and_channel_from_a_day_on():
    assert add_up(COUNTS).verdicts["STOP"] == 9
    numbers = add_up(COUNTS, date(2026, 12, 1))
    assert (
        list(numbers.months) == ["2026-12"] and numbers.channels["telegram"].verdicts["STOP"] == 3
    )
    assert (numbers.first_answer.threads, numbers.first_answer.median_seconds) == (3, 60)


def test_no_cell_is_a_formula():
    assert "2026-12,meta,rules,'=1+1,1\r\n" in as_csv(add_up(COUNTS))
