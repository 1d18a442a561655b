"""The commands that tell about the bot, set how it behaves, or look an agency up."""

from awas_core.case import Listing
from awas_core.message import agency as listing
from awas_core.message.quoting import linked
from bot.conversation.turn import Turn
from bot.inbox.jobs import Command


def introduce(turn: Turn) -> None:
    turn.say(turn.phrase("hello"), buttons=[turn.button("contacts")][: turn.capabilities.buttons])


async def show_help(turn: Turn, command: Command) -> None:
    message = turn.phrase("help")
    if not turn.capabilities.command_menu:
        message += turn.phrase("help-plain")
    if link := turn.channel.add_to_group_link():
        message += (linked(turn.words("chat-add-to-group"), link),)
    turn.say(message + turn.operator())


async def agency(turn: Turn, command: Command) -> None:
    if not (lookup := command.lookup):
        turn.tell("agency-how")
        return
    if lookup.outcome is Listing.NOT_LISTED and "[" in (lookup.name or ""):
        lookup = lookup.model_copy(update={"name": turn.words("chat-agency-redacted")})
    turn.say(listing(lookup, turn.book, turn.language))


async def mode(turn: Turn, command: Command) -> None:
    origin = turn.origin
    if not turn.is_group:
        turn.tell("mode-private")
    elif turn.capabilities.one_reply:
        turn.tell("mode-guest")
    elif not command.argument:
        turn.say(turn.phrase("mode", mode=turn.preferences.mode) + turn.phrase("mode-how"))
    elif not turn.capabilities.admins or await turn.channel.is_admin(origin.address, origin.sender):
        turn.prefer(mode=command.argument)
        turn.tell("mode", mode=command.argument)
    else:
        turn.tell("mode-admins")


async def language(turn: Turn, command: Command) -> None:
    if command.argument:
        turn.prefer(language=command.argument, has_chosen_language=True, is_language_guessed=False)
    turn.tell("language-set" if command.argument else "language-how")


async def privacy(turn: Turn, command: Command) -> None:
    if turn.is_first_contact:
        turn.note_introduced()
    investigator, public_url = turn.services.investigator, turn.services.settings.public_url
    message = turn.phrase("privacy", days=turn.days_kept) + (
        turn.phrase("privacy-services", services=", ".join(investigator.services))
        if investigator
        else turn.phrase("privacy-no-services")
    )
    if turn.services.settings.hands_over:
        days = f"{turn.services.settings.thread_seconds / 86_400:g}"
        message += turn.phrase("privacy-handover", days=days)
    message += turn.phrase("privacy-erase")
    if provider := turn.channel.logged_by:
        message += turn.phrase("privacy-log", provider=provider)
    if public_url:
        message += (linked(turn.words("chat-privacy-page"), f"{public_url}/privacy"),)
    turn.say(message + turn.operator())
