"""Names in an ad's own wording, and names that are set apart in bold or on a line of their own.

An ad capitalises its trades, tools, brands and towns, so there a capital is no sign of a name.
The people in it are those to get in touch with, and the ad says so.
"""

import re
from collections.abc import Sequence

from awas_core.privacy.surroundings import Surroundings
from awas_core.privacy.vocabulary import Kind, is_a_given_name, is_a_slip, is_used_in_ads
from awas_core.privacy.words import Word

_LONGEST_SET_APART = 4
_BULLET = re.compile(r"[^\s.,:!?)]\s*\Z")
_PERSON_SIGN = re.compile("[👤👩👨🧕🧑🙋💁]")


def is_a_name_in_an_ad(around: Surroundings, at: int) -> bool:
    before, word = around.words[at - 1 : at + 1]
    told = around.cues
    if word.kind is Kind.NAME:
        # Streets and districts are named after people: "kantor di Gatot Subroto".
        return around.is_beside_contact(at) or not _is_a_location(around, at)
    if word.text in told.not_surnames:
        return False
    if word.kind is Kind.ORDINARY:
        return word.case == "Title" and not word.is_read and _is_a_word_as_a_name(around, at)
    if around.has_title(at):
        is_sure = before.text not in told.doubtful_titles or word.kind is Kind.EITHER
        return is_sure or word.is_near_phone or _is_plainly_a_title(before, word)
    if _is_introduced(around, at) or around.has_degree_or_age(at) or around.has_role_after(at):
        return True
    if word.case == "Title" and around.has_sequel(at):
        return True
    if around.is_signature(at) and not _is_a_common_word(word):
        return word.has_contact_in_sentence or around.follows(at, told.sign_offs)
    if word.is_near_phone and word.case == "Title" and around.is_in_brackets(at):
        return word.kind is Kind.EITHER or around.is_beside_contact(at)
    if around.is_where(at):
        return False
    is_called = around.follows(at, told.calls) and (word.is_joined or ":" in word.gap)
    is_labelled = ":" in word.gap and before.text in told.roles and before.line == word.line
    is_wanted = word.has_contact_in_sentence or around.follows(at - 1, told.calls)
    is_led = is_wanted and word.stands_out and around.has_lead(at)
    if word.is_capital and (is_called or is_labelled or is_led):
        return word.kind is Kind.EITHER or not is_a_slip(word.text)
    is_reached = word.is_near_phone or (word.case == "Title" and word.stands_out)
    if is_reached and around.is_beside_contact(at):
        if word.text in told.signboard_words and not is_called:
            return word.text in told.surnames and before.may_be_name
        is_plain = word.is_capital or word.kind is Kind.UNKNOWN or is_called
        return is_plain and len(word.text) > 2 and not _is_a_slip(word)
    return word.is_capital and (_is_a_given_name(around, at) or _is_a_full_name(around, at))


def is_called_by_a_word(around: Surroundings, at: int) -> bool:
    """Between a call and a number even a plain word is a name: "hubungi April [nomor]"."""
    word, after = around.words[at : at + 2]
    if word.case != "Title" or not after.text.startswith("[nomor") or word.is_place:
        return False
    is_taken = word.is_read or word.text in around.cues.not_surnames or is_used_in_ads(word.text)
    return around.follows(at, around.cues.calls) and (
        not is_taken or word.text in around.cues.month_names
    )


def is_set_apart(around: Surroundings, at: int) -> bool:
    """Whether a name starts here that fills a line, or a pair of WhatsApp's marks for bold."""
    first = around.words[at]
    opens_line = around.words[at - 1].line != first.line
    if not (opens_line or first.opens_mark):
        return False
    run = _run_from(around, at)
    if not run:
        return False
    fills_line = opens_line and around.words[at + len(run)].line != first.line
    if not fills_line and not (first.opens_mark and run[-1].closes_mark):
        return False
    if _PERSON_SIGN.search(first.gap):
        return True
    if _is_a_signboard(around, run):
        return False
    after = around.words[at + len(run)]
    is_first, is_last = not around.words[at - 1].text, not after.text
    is_given = any(is_a_given_name(word.text) and not is_used_in_ads(word.text) for word in run)
    if not first.is_capital:
        return first.is_near_phone and is_given and len(run) > 1
    if len(run) > 1 and any(is_a_given_name(word.text) for word in run):
        return is_given or first.is_near_phone or is_last
    if any(map(_is_a_common_word, run)) or around.is_where(at):
        return False
    if first.case == "UPPER":
        return first.is_near_phone and (is_given or not first.in_ad)
    if first.is_near_phone or (is_last and not is_first):
        return True
    # An ad opens with the firm's name, and lists its tools one to a line.
    if is_first or (first.in_ad and not first.opens_mark and _BULLET.search(first.gap)):
        return False
    is_signed = after.text in around.cues.roles or after.text in around.cues.offices
    return not first.in_ad or first.opens_mark or is_given or is_signed or len(run) > 1


def _is_a_signboard(around: Surroundings, run: Sequence[Word]) -> bool:
    told = around.cues
    signs = [word.text for word in run if word.text in told.signboard_words]
    return run[0].text in told.signboard_words or not told.surnames.issuperset(signs)


def _run_from(around: Surroundings, at: int) -> list[Word]:
    told = around.cues
    run: list[Word] = []
    for word in around.words[at : at + _LONGEST_SET_APART]:
        is_namelike = word.kind is not Kind.ORDINARY and word.text not in told.not_surnames
        is_needed = word.is_place or (word.is_read and word.text in told.weighty)
        if not (is_namelike or (run and word.text in told.surnames)) or is_needed:
            break
        if word.is_shielded or (run and (not word.is_joined or run[-1].closes_mark)):
            break
        run.append(word)
    return run


def _is_a_location(around: Surroundings, at: int) -> bool:
    while around.words[at].is_joined and around.words[at - 1].may_be_name:
        at -= 1
    before, word = around.words[at - 1 : at + 1]
    return before.line == word.line and before.text in around.cues.before_locations


def _is_a_word_as_a_name(around: Surroundings, at: int) -> bool:
    """ "Pak Kumis" is a man, but "Ms Project" and "PIC Gudang" are not."""
    before, word, after = around.words[at - 1 : at + 2]
    if word.is_place or after.is_shielded:
        return False
    is_cued = around.has_title(at) and before.text not in around.cues.doubtful_titles
    if is_used_in_ads(word.text):
        return is_cued and around.is_beside_contact(at)
    if around.has_title(at):
        return word.in_prose and (is_cued or around.is_beside_contact(at))
    is_by_phone = word.is_near_phone and around.is_beside_contact(at)
    if _is_introduced(around, at):
        return is_by_phone or around.ends_here(at) or after.may_be_name
    return is_by_phone and word.is_derived and word.stands_out and around.ends_here(at)


def _is_plainly_a_title(title: Word, word: Word) -> bool:
    """Unlike the "Ms" of "MS Visio", or an "S1" that a scan has made "SI"."""
    return word.case == "Title" and title.case != "UPPER" and not is_a_slip(word.text)


def _is_introduced(around: Surroundings, at: int) -> bool:
    before, word = around.words[at - 1 : at + 1]
    if before.text == "an" and word.gap == " ":  # the English article, unless after an account
        return around.words[at - 2].is_contact
    if before.text == "up" and before.case == "UPPER":  # "untuk perhatian"
        return word.kind is not Kind.ORDINARY and word.gap.strip() in {".", ":"}
    is_a_template = "_" in word.gap or "(" in word.gap  # "subjek: Nama_Domisili"
    return around.is_introduced(at) and not is_a_template and len(word.text) > 2


def _is_a_given_name(around: Surroundings, at: int) -> bool:
    """A word that people are called by and ads have no use for, with a capital in mid-sentence."""
    before, word, after = around.words[at - 1 : at + 2]
    if not is_a_given_name(word.text) or word.is_place:
        return False
    is_in_a_title = (word.is_joined and before.stands_out) or (after.is_joined and after.is_capital)
    is_unused = not is_used_in_ads(word.text) and word.text not in around.cues.signboard_words
    return word.stands_out and word.case == "Title" and is_unused and not is_in_a_title


def _is_a_full_name(around: Surroundings, at: int) -> bool:
    """Two unusual words together, where the ad tells whom to write to."""
    before, word, after = around.words[at - 1 : at + 2]
    if not (after.is_joined and after.may_be_name and after.case == word.case == "Title"):
        return False
    is_before_a_street = around.words[at + 2].text in around.cues.before_things
    if is_before_a_street or _is_a_signboard(around, (word, after)):
        return False
    if word.kind is after.kind is Kind.EITHER and is_a_given_name(word.text):
        return True
    is_led = around.has_lead(at) and before.text not in around.cues.offices
    is_wanted = word.has_contact_in_sentence or is_led or around.has_office_after(at + 1)
    return is_wanted and not (_is_a_slip(word) or _is_a_slip(after))


def _is_a_slip(word: Word) -> bool:
    return word.kind is Kind.UNKNOWN and is_a_slip(word.text)


def _is_a_common_word(word: Word) -> bool:
    return is_used_in_ads(word.text) or len(word.text) < 3 or _is_a_slip(word)
