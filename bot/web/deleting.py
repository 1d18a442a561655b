"""Whoever made a case on the web is given a key to delete it. A case's link or code is not one."""

import hmac

from fastapi import Response

from bot.services import Services
from bot.store import StoreUnavailable
from bot.web.refusals import Refusal

COOKIE = "delete_key"


def key_for(case_id: str, services: Services) -> str:
    """Derived, so nothing is stored. None is ever given out for a chat's case."""
    return services.secret.hash("delete", case_id.upper())


def fits(key: str, case_id: str, services: Services) -> bool:
    return hmac.compare_digest(key.encode(errors="replace"), key_for(case_id, services).encode())


def hand_over(response: Response, case_id: str, services: Services, *, secure: bool) -> None:
    """The cookie goes back only to this case's page, so it cannot follow a visitor about."""
    response.set_cookie(
        COOKIE,
        key_for(case_id, services),
        max_age=round(services.settings.case_seconds),
        path=f"/case/{case_id}",
        secure=secure,
        httponly=True,
        samesite="lax",
    )


async def delete(case_id: str, key: str, services: Services) -> None:
    if not fits(key, case_id, services):
        raise Refusal("not_yours")
    try:
        if not await services.cases.erase(case_id):
            raise Refusal("no_case")
    except StoreUnavailable:
        raise Refusal("unavailable") from None
