"""`awas doctor` and `awas whatsapp`, as an operator runs them."""

import asyncio
from datetime import timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner
from starlette.responses import Response

from awas_core.rulebook import load_rulebook
from bot.cli import main
from bot.cli.doctor.installation import check_rulebook
from bot.settings import Settings
from bot.store import Change, SealedJob, open_store
from tests.standins.meta import FakeMeta
from tests.standins.server import free_port, serving
from tests.standins.telegram import FakeTelegram
from tests.standins.twilio import FakeTwilio


@pytest.fixture(autouse=True)
def load_the_shipped_rules_once(monkeypatch, book):
    monkeypatch.setattr(
        "bot.settings.load_rulebook", lambda own, _: load_rulebook(own) if own else book
    )


def awas(*arguments, **environment):
    return CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)


def answering(status):
    async def app(scope, receive, send):
        if scope["type"] == "http":
            await Response(status_code=status)(scope, receive, send)

    return serving(app)


@pytest.fixture(scope="module")
def address():
    with answering(200) as origin:
        yield origin


@pytest.fixture
def doctor(address):
    def doctor(platform, **changes):
        public = {"AWAS_PUBLIC_URL": address} if "public_url" in platform.settings else {}
        return awas("doctor", **platform.environment | public | changes)

    return doctor


@pytest.fixture
def telegram():
    with FakeTelegram.running(polled=True) as platform:
        yield platform


def test_a_fresh_installation_has_warnings_and_no_fault():
    result = awas("doctor")
    assert result.exit_code == 0
    for expected in ("No chat channel", "AWAS_OPERATOR_CONTACT", "have not confirmed"):
        assert expected in result.output


def test_pasting_the_suggested_lines_confirms_the_hotlines():
    lines = [line.strip() for line in awas("doctor").output.splitlines() if "confirmed: 2" in line]
    Path("own").mkdir()
    Path("own/contacts.yaml").write_text("\n".join(lines), "utf-8")
    assert "Every hotline is confirmed" in awas("doctor", AWAS_RULES_DIR="own").output


@pytest.mark.parametrize(("days", "level"), [(30, "ok"), (31, "warning")])
def test_the_registers_age(book, days, level):
    notes = check_rulebook(book, book.register.date + timedelta(days))
    assert [note.level for note in notes if f"{days} days old" in note.finding] == [level]


def test_a_rule_past_its_review_is_named(book):
    rule = book.rules["dest-cambodia"]
    assert rule.id in next(check_rulebook(book, rule.review_by + timedelta(1))).finding


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("AWAS_TELEGRAM_TOKN", "AWAS_TELEGRAM_TOKEN"), ("META_PHONE_ID", "AWAS_META_PHONE_ID")],
)
def test_a_mistyped_setting_is_noticed(typed, meant):
    Path(".env").write_text(f"{typed}=secret1\n", "utf-8-sig")
    output = awas("doctor").output
    assert f"mean {meant}?" in output
    assert "secret1" not in output


@pytest.mark.parametrize(
    ("environment", "named"),
    [
        ({"AWAS_PUBLIC_URL": "awas.example"}, "AWAS_PUBLIC_URL"),
        ({"AWAS_RULES_DIR": "nowhere"}, "no such folder"),
        ({"AWAS_META_PHONE_ID": "2"}, "AWAS_META_APP_SECRET"),
        ({"AWAS_REDIS_URL": "redis://127.0.0.1:1"}, "AWAS_SECRET_KEY"),
    ],
)
def test_a_bad_setting_is_a_fault(environment, named):
    result = awas("doctor", **environment)
    assert result.exit_code == 1 and named in result.output


def test_an_env_file_that_is_not_utf8_is_a_fault():
    Path(".env").write_text("AWAS_OPERATOR_NAME=Yayasan", "utf-16")
    result = awas("doctor")
    assert result.exit_code == 1 and "UTF-8" in result.output


def test_a_message_left_waiting_is_a_fault(monkeypatch):
    async def queue():
        async with open_store(Settings()) as store:
            await store.commit(Change(jobs=[SealedJob("chat", "{}")]))

    asyncio.run(queue())
    monkeypatch.setattr("bot.cli.doctor.store._STUCK_SECONDS", 0)
    assert "has waited" in awas("doctor").output


@pytest.mark.parametrize(
    ("kind", "token"),
    [
        (FakeTelegram, "AWAS_TELEGRAM_TOKEN"),
        (FakeTwilio, "AWAS_TWILIO_AUTH_TOKEN"),
        (FakeMeta, "AWAS_META_ACCESS_TOKEN"),
    ],
)
def test_good_wrong_and_unreachable_differ(doctor, kind, token):
    nowhere = {f"AWAS_{kind.name.upper()}_API_URL": f"http://127.0.0.1:{free_port()}"}
    with kind.running() as platform:
        good, wrong = doctor(platform), doctor(platform, **{token: "1:wrong"})
        cut_off = doctor(platform, **nowhere)
    assert f"{kind.name.title()} accepts" in good.output
    assert platform.environment[token] not in good.output + cut_off.output
    assert wrong.exit_code == 1 and token in wrong.output and "1:wrong" not in wrong.output
    assert cut_off.exit_code == 1 and f"{kind.name.title()} does not answer" in cut_off.output
    assert platform.attempts == 0


def test_privacy_mode_gets_its_fix(doctor, telegram):
    assert "/setprivacy" not in doctor(telegram).output
    telegram.privacy_mode = True
    assert "/setprivacy" in doctor(telegram).output


def test_the_webhook_must_be_ours_and_working(doctor, telegram, address):
    telegram.webhook = {"url": f"{address}/webhooks/telegram"}
    assert "should be off" in doctor(telegram).output
    telegram.polled = False
    assert doctor(telegram).exit_code == 0
    telegram.last_webhook_error, telegram.unconfirmed = "Connection refused", [{}]
    result = doctor(telegram)
    assert result.exit_code == 1 and "Connection refused" in result.output


def test_an_address_where_nothing_answers():
    result = awas("doctor", AWAS_PUBLIC_URL=f"http://127.0.0.1:{free_port()}")
    assert "Awas does not answer at" in result.output


@pytest.mark.parametrize(("status", "faults"), [(200, 0), (401, 2)])
def test_the_model_and_search_keys(status, faults):
    with answering(status) as origin:
        urls = {"AWAS_LLM_BASE_URL": origin, "AWAS_TAVILY_API_URL": origin}
        result = awas("doctor", AWAS_LLM_API_KEY="k", AWAS_TAVILY_API_KEY="k", **urls)
    assert f"Faults: {faults}." in result.output


def test_each_new_group_gets_its_own_link():
    with FakeMeta.running() as meta:
        links = [awas("whatsapp", "create-group", "Bu Sri", **meta.environment) for _ in range(2)]
    expected = [f"https://chat.example/{group['id']}\n" for group in meta.created]
    assert [link.output for link in links] == expected


def test_creating_a_group_names_the_obstacle():
    with FakeMeta.running(may_create_groups=False) as meta:
        refused = awas("whatsapp", "create-group", **meta.environment)
    assert refused.exit_code == 1 and "Official Business Account" in refused.output
    assert "AWAS_META_ACCESS_TOKEN" in awas("whatsapp", "create-group").output


def test_guest_mode_gets_its_fix(doctor, telegram):
    assert "Guest mode is on" in doctor(telegram).output
    telegram.guest_mode = False
    assert "turn on guest mode" in doctor(telegram).output


@pytest.mark.parametrize("url", [None, "https://new.example"])
def test_a_bot_is_taken_over_only_on_purpose(telegram, url):
    telegram.webhook = {"url": "https://old.example/webhooks/telegram"}
    here = telegram.environment | {"AWAS_PUBLIC_URL": url}
    assert awas("telegram", "take-over", **here).exit_code == 0
    assert telegram.webhook.get("url") == (url and f"{url}/webhooks/telegram")


def test_meta_is_set_up_by_doing_what_doctor_names_next(doctor, meta):
    meta.is_registered = meta.is_subscribed = False
    meta.callback_url, meta.fields = None, ()

    def next_step():
        return doctor(meta).output.partition("Next: ")[2]

    assert "awas whatsapp register" in next_step()
    assert awas("whatsapp", "register", "--pin", "123 456", **meta.environment).exit_code == 0
    assert "awas whatsapp subscribe" in next_step()
    assert awas("whatsapp", "subscribe", **meta.environment).exit_code == 0
    assert "Start `awas serve`" in (step := next_step()) and "set the callback URL" in step
    meta.callback_url = "https://awas.example/webhooks/meta"
    assert "not subscribed to `messages`" in doctor(meta).output
    meta.fields = ("messages",)
    assert "awas doctor --wait" in next_step()


@pytest.mark.parametrize(
    ("state", "named"),
    [
        ({"has_payment_method": False}, "Add a payment method"),
        ({"display_number": "+1 555-0101"}, "130497"),
        ({"token_expires_at": 1_798_200_000}, "expires at 2026-12-2"),
    ],
)
def test_what_will_stop_meta_later_is_a_warning(doctor, meta, state, named):
    meta.display_number = "+62 811-555-0101"
    assert named not in doctor(meta).output
    vars(meta).update(state)
    result = doctor(meta)
    assert result.exit_code == 0 and named in result.output


def test_a_wrong_app_secret_is_a_fault(doctor, meta):
    result = doctor(meta, AWAS_META_APP_SECRET="wrong")
    assert result.exit_code == 1 and "Copy AWAS_META_APP_SECRET" in result.output


@pytest.mark.parametrize(("pin", "named"), [("12345", "six digits"), ("654321", "another PIN")])
def test_registering_names_a_wrong_pin(meta, pin, named):
    meta.pin = "123456"
    assert named in awas("whatsapp", "register", "--pin", pin, **meta.environment).output


def test_twilios_trial_and_sandbox_are_named_with_their_codes(doctor, twilio):
    assert "21654" not in doctor(twilio).output
    twilio.is_trial = True
    output = doctor(twilio).output
    assert "21654" in output and "63058" in output and "join code" in output


@pytest.mark.parametrize(
    ("number", "status", "path", "faults", "named"),
    [
        ("+62811", "ONLINE", "/webhooks/twilio#rc=2", 0, "is online"),
        ("+62811", "ONLINE", "/webhooks/twilio", 0, "lost while Awas restarts"),
        ("+62811", "ONLINE", "/elsewhere", 1, "does not send the messages of +62811"),
        ("+62811", "OFFLINE", "/webhooks/twilio#rc=2", 1, "is OFFLINE"),
        ("+1555", "ONLINE", "/webhooks/twilio#rc=2", 0, "63058"),
    ],
)
def test_twilios_own_number(doctor, twilio, address, number, status, path, faults, named):
    sender = {"sid": "XE1", "sender_id": f"whatsapp:{number}", "status": status}
    twilio.senders = [sender | {"webhook": {"callback_url": address + path}}]
    output = doctor(twilio).output
    assert f"Faults: {faults}." in output and named in output


def test_a_server_that_lacks_the_channel_needs_a_restart(doctor, twilio):
    with answering(404) as origin:
        assert "Next: Restart Awas" in doctor(twilio, AWAS_PUBLIC_URL=origin).output
