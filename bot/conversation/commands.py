"""The commands that need no case."""

from awas_core.case import Listing
from awas_core.message import agency as listing
from awas_core.message import directory
from awas_core.message.quoting import linked
from bot.conversation.turn import Preferences, Turn
from bot.inbox.jobs import Heard


async def show_help(turn: Turn, heard: Heard) -> None:
    message = turn.phrase("help")
    if not turn.capabilities.command_menu:
        message += turn.phrase("help-whatsapp")
    if link := turn.channel.add_to_group_link():
        message += (linked(turn.words("chat-add-to-group"), link),)
    turn.say(message + turn.operator())


async def contacts(turn: Turn, heard: Heard) -> None:
    turn.say(directory(turn.book, turn.language)[0] + turn.operator())


async def agency(turn: Turn, heard: Heard) -> None:
    if not (lookup := heard.lookup):
        turn.tell("agency-how")
        return
    if lookup.outcome is Listing.NOT_LISTED and "[" in (lookup.name or ""):
        lookup = lookup.model_copy(update={"name": turn.words("chat-agency-redacted")})
    turn.say(listing(lookup, turn.book, turn.language))


async def mode(turn: Turn, heard: Heard) -> None:
    origin = turn.origin
    if not origin.address.is_group:
        turn.tell("mode-private")
    elif not heard.argument:
        turn.say(turn.phrase("mode", mode=turn.preferences.mode) + turn.phrase("mode-how"))
    elif not turn.capabilities.admins or await turn.channel.is_admin(origin.address, origin.sender):
        turn.prefer(mode=heard.argument)
        turn.tell("mode", mode=heard.argument)
    else:
        turn.tell("mode-admins")


async def language(turn: Turn, heard: Heard) -> None:
    if heard.argument:
        turn.prefer(language=heard.argument)
    turn.tell("language-set" if heard.argument else "language-how")


async def privacy(turn: Turn, heard: Heard) -> None:
    investigator = turn.services.investigator
    outside = (
        turn.phrase("privacy-services", services=", ".join(investigator.services))
        if investigator
        else turn.phrase("privacy-no-services")
    )
    kept = turn.phrase("privacy", days=days_kept(turn))
    turn.say(kept + outside + turn.phrase("privacy-erase") + turn.operator())


async def erase(turn: Turn, heard: Heard) -> None:
    forget_chat(turn)
    if turn.preferences != Preferences():
        turn.prefer(former_chat=None)
    turn.tell("erased")


def forget_chat(turn: Turn) -> None:
    turn.change.erase += filter(None, (turn.chat, turn.preferences.former_chat))


def days_kept(turn: Turn) -> str:
    return f"{turn.services.settings.case_days:g}"
