"""How far a name reaches from the word that gave it away."""

from awas_core.privacy.surroundings import LONGEST_NAME, Surroundings
from awas_core.privacy.vocabulary import Kind, is_used_in_ads


def whole_name(around: Surroundings, at: int) -> range:
    first = last = at
    while last - first < LONGEST_NAME and _goes_on(around, last):
        last += 1
    while last - first < LONGEST_NAME and _began_sooner(around, first):
        first -= 1
    return range(first, last + 1)


def _goes_on(around: Surroundings, last: int) -> bool:
    name, word, after = around.words[last : last + 3]
    if not word.is_joined or word.is_shielded or not word.text.isalpha() or name.closes_mark:
        return False
    is_hyphenated = word.gap == "-" and len(word.text) < 5 and word.case == "lower" != name.case
    is_a_surname = word.text in around.cues.surnames and word.case == name.case != "lower"
    if word.kind is Kind.NAME or is_hyphenated or is_a_surname:
        return True
    if name.opens_mark and word.closes_mark and word.case == name.case and not word.is_read:
        return True
    leads_on = after.is_joined and after.may_be_name
    if word.text in around.cues.particles or len(word.text) == 1:
        return leads_on or (word.is_initials and around.ends_here(last + 1))
    if word.is_read:
        if word.kind is Kind.ORDINARY or not around.is_weighty(last + 1):
            return word.kind is Kind.EITHER
        is_bare = around.ends_here(last + 1) or around.is_beside_contact(last + 1)
        return (is_bare and not word.is_place) or (leads_on and after.kind is Kind.NAME)
    if word.kind is Kind.ORDINARY:
        return (word.is_initials and leads_on) or _is_a_surname(around, last + 1)
    return word.is_capital or not name.is_capital or name.opens_sentence


def _is_a_surname(around: Surroundings, at: int) -> bool:
    """Any word can be one: "Anton Gunung", "Tracey Brown"."""
    name, word, after = around.words[at - 1 : at + 2]
    if word.text in around.cues.not_surnames or (word.is_place and not around.has_sequel(at)):
        return False
    if word.in_ad and is_used_in_ads(word.text):
        return False
    is_last = not (after.is_joined and after.is_capital) or after.may_be_name or word.is_derived
    return is_last and word.case == "Title" and name.is_capital and word.in_prose


def _began_sooner(around: Surroundings, first: int) -> bool:
    word, name, after = around.words[first - 1 : first + 2]
    if not name.is_joined or word.is_shielded or word.text in around.cues.not_surnames:
        return False
    if word.text in around.cues.first_particles or len(word.text) == 1:
        is_cue = around.follows(first, around.cues.introductions)
        return word.is_capital and not is_cue and (not word.is_read or around.has_title(first - 1))
    if word.kind is Kind.ORDINARY:
        return word.is_derived and word.case == "Title" and word.in_prose
    if not word.is_read:
        return word.is_capital == name.is_capital or word.opens_sentence
    if around.has_title(first - 1) or around.has_lead(first - 1):
        return True
    is_sure = name.kind is Kind.NAME or (after.is_joined and after.may_be_name)
    is_place = word.is_place and word.is_joined
    return is_sure and word.case == name.case and not is_place and not around.is_where(first - 1)
