"""What a platform's refusal means, and what the operator can do about it."""

from typing import NamedTuple

from bot.channels.base import ChannelName


class Explanation(NamedTuple):
    meaning: str
    fix: str


FOREIGN_NUMBER = Explanation(
    "WhatsApp bars this number from writing to the person's country.",
    "Use a +62 number under a verified Indonesian business.",
)
TRIAL_ACCOUNT = Explanation(
    "A new Twilio trial account refuses free text.", "Upgrade the account in Twilio's console."
)
NOT_REGISTERED = Explanation(
    "The number is not registered for the Cloud API.", "Run `awas whatsapp register`."
)
NO_PAYMENT = Explanation(
    "The account has no working payment method, so replies stop after the month's free ones.",
    "Add a payment method to the WhatsApp Business Account.",
)
_WINDOW = Explanation(
    "Over 24 hours had passed since the person last wrote.",
    "They must write again. A caseworker can send a template; see docs/whatsapp.md.",
)
_UNREACHABLE = Explanation(
    "The person cannot be reached on WhatsApp, or has blocked the bot.",
    "Nothing, unless it happens to many.",
)
_TOO_FAST = Explanation(
    "WhatsApp dropped a message for coming too fast.",
    "Keep AWAS_SEND_LIMITS on, and let no other program send from this number.",
)
_RESTRICTED = Explanation(
    "Meta has restricted or disabled the account.", "Read the notice in WhatsApp Manager."
)
_TEMPLATE = Explanation(
    "The template is missing, not approved, or has not exactly one variable.",
    "Check it against docs/whatsapp.md.",
)
_GONE = Explanation(
    "The person blocked the bot, or it was removed from the group.",
    "Nothing, unless it happens to many.",
)

_KNOWN: dict[str, dict[tuple[str, ...], Explanation]] = {
    "telegram": {
        ("blocked", "chat_not_found"): _GONE,
        ("not_enough_rights", "have_no_rights", "topic_closed"): Explanation(
            "The bot may not write in that group or topic.", "Ask the group's admin to allow it."
        ),
        ("query_is_too_old",): Explanation(
            "A mention in guest mode expired before it was answered.",
            "Check that Awas was running, and not behind with its work.",
        ),
    },
    "twilio": {
        ("21654",): TRIAL_ACCOUNT,
        ("63058",): FOREIGN_NUMBER,
        ("63016",): _WINDOW,
        ("63015",): Explanation(
            "The phone has not joined the sandbox, which forgets it after three days.",
            "Send the sandbox its join code again.",
        ),
        ("63007",): Explanation(
            "The number that was written to is no WhatsApp sender of this account.",
            "Use the SID and token of the account that owns it.",
        ),
        ("63003", "63024", "21610"): _UNREACHABLE,
        ("63018",): _TOO_FAST,
        ("63112",): _RESTRICTED,
        ("21655", "21656", "no_template"): _TEMPLATE,
    },
    "meta": {
        ("130497",): FOREIGN_NUMBER,
        ("131047",): _WINDOW,
        ("131030",): Explanation(
            "A test number writes only to the phones on its list.",
            "Add the phone as a recipient on the app's API Setup page, or use your own number.",
        ),
        ("133010",): NOT_REGISTERED,
        ("131042",): NO_PAYMENT,
        ("131026",): _UNREACHABLE,
        ("131056", "130429"): _TOO_FAST,
        ("368", "131031", "131048"): _RESTRICTED,
        ("132000", "132001", "no_template"): _TEMPLATE,
        ("10", "200", "131005"): Explanation(
            "The token lacks a permission.",
            "Give it whatsapp_business_messaging and whatsapp_business_management.",
        ),
    },
}


def explain(channel: ChannelName, code: str) -> Explanation:
    if code == "given_up":
        return Explanation(
            "The platform never confirmed a reply, which may or may not have arrived.",
            "Check this machine's connection, and the credentials.",
        )
    for codes, explanation in _KNOWN.get(channel, {}).items():
        # Telegram has no codes, so ours are its sentences, of which the start is enough.
        if any(code == known or code.startswith(f"{known}_") for known in codes):
            return explanation
    return Explanation(
        "The platform did not deliver a message.",
        f"Look the code up in {channel.title()}'s list of errors.",
    )
