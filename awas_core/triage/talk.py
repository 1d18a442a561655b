"""Which sort of talk a message is, once it is known to be no offer, plea or question."""

from awas_core.triage.intent import Utterance
from awas_core.triage.kinds import Context, Sort, Talk

# Erasing cannot be undone.
_ODDS_NEEDED = {Sort.ERASE: 0.7, Sort.OBJECTION: 0.35, Sort.THANKS: 0.35, Sort.GREETING: 0.35}
_OBJECTS_UNASKED = 0.6


def sort_talk(said: Utterance, context: Context) -> Talk:
    if not (context.addressed or (context.has_case and said.is_brief)):
        return Talk()
    intent = said.intent
    sort = max(_ODDS_NEEDED, key=intent.__getitem__)
    speaks_unasked = sort is Sort.OBJECTION and not context.addressed
    needed = _OBJECTS_UNASKED if speaks_unasked else _ODDS_NEEDED[sort]
    return Talk(sort if intent[sort] >= needed else Sort.OTHER)
