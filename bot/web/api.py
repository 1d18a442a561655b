"""The JSON API for other helplines."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

from awas_core.blocks import plain
from awas_core.errors import MAX_CHARACTERS
from awas_core.result import Result as CaseResult
from awas_core.rulebook import Rulebook
from awas_core.words import Language
from bot.services import Services
from bot.web import deleting
from bot.web.checking import Checker
from bot.web.hearing import Heard, Kind
from bot.web.refusals import STATUSES, Refusal
from bot.web.rendering import HEADERS, PRIVATE
from bot.web.requests import Form, read_body

SAMPLE = "CS Kamboja, Rp 15 jt, visa turis OK"


class Question(BaseModel):
    text: str = Field(
        description=f"The message as it was received, up to {MAX_CHARACTERS:,} characters.",
        examples=[SAMPLE],
    )
    lang: Language = Field("id", description="The language of `reply`; `id` if left out.")


class Result(CaseResult):
    kind: Kind
    """What the text is. Only an `offer` has a verdict and is kept. For a `plea`, show `reply` at
    once: it holds the numbers to ring. For a `question`, it holds a prepared answer."""
    delete_key: str | None = None
    """Deletes the case. It is given only here, so keep it and do not pass it on with the link."""


class Problem(BaseModel):
    error: str = Field(description="A fixed code for the cause.")
    detail: str = Field(description="The cause in English.")


_OF_A_CHECK = {
    "empty": "The text is empty.",
    "malformed": "The body is not a JSON object with a string as text, or lang is not id or en.",
    "off": "The operator has turned checks off.",
    "timeout": "The body did not arrive in time.",
    "too_long": f"The text is over {MAX_CHARACTERS:,} characters.",
    "too_large": "The body is over 1 MB.",
    "too_many": "This address is over its rate limit. See Retry-After.",
    "unavailable": "The store is down. See Retry-After.",
}
_OF_A_DELETION = {
    "not_yours": "The bearer token is not the delete_key of this case.",
    "no_case": "The case has expired or is deleted already.",
    "unavailable": _OF_A_CHECK["unavailable"],
}
# FastAPI would read the whole body before a limit could apply, so the route reads its own.
_BODY = {
    "required": True,
    "content": {"application/json": {"schema": Question.model_json_schema()}},
}
_Key = Annotated[
    HTTPAuthorizationCredentials | None,
    Depends(HTTPBearer(scheme_name="delete_key", auto_error=False)),
]


def routes(services: Services, checker: Checker) -> APIRouter:
    router = APIRouter(prefix="/api/v1")

    @router.post(
        "/check",
        operation_id="check",
        summary="Check a job offer",
        response_model=Result,
        response_description="The result. `verdict` and `id` are null if there is no job offer.",
        responses=_responses(_OF_A_CHECK),
        openapi_extra={"requestBody": _BODY},
    )
    async def check(request: Request) -> Response:
        """Removes names and contact details, then checks what is left against the rules.

        An offer is kept in its redacted form, and `/case/{id}` shows its evidence. A call for help
        or a question is answered, and not kept. No key is needed.
        """
        case_id = key = None
        try:
            checker.ensure_on()
            question = _parse(await read_body(request))
            heard = await checker.hear(request, form := Form(question.text))
            if heard.kind == "offer":
                case_id = await checker.file(heard.case, form)
                if not (case := await checker.settled(case_id)):
                    raise Refusal("unavailable")
                heard, key = heard._replace(case=case), deleting.key_for(case_id, services)
            else:
                await checker.count(request, heard)
        except Refusal as refusal:
            return _problem(refusal, _OF_A_CHECK)
        body = result_of(heard, services.book, question.lang, case_id, key).model_dump_json()
        return Response(body, 200, HEADERS | PRIVATE, "application/json")

    @router.delete(
        "/case/{id}",
        operation_id="delete",
        summary="Delete a case",
        status_code=204,
        response_description="It is deleted.",
        responses=_responses(_OF_A_DELETION),
    )
    async def delete(id: str, key: _Key) -> Response:
        """Erases a case with its page and its evidence. Send its `delete_key` as a bearer token."""
        try:
            await deleting.delete(id, key.credentials if key else "", services)
        except Refusal as refusal:
            return _problem(refusal, _OF_A_DELETION)
        return Response(None, 204, HEADERS | PRIVATE)

    return router


def result_of(
    heard: Heard, book: Rulebook, lang: Language, case_id: str | None, key: str | None
) -> Result:
    reply = plain(heard.reply(book, lang))
    return Result(**dict(heard.case), id=case_id, reply=reply, kind=heard.kind, delete_key=key)


def _parse(body: bytes) -> Question:
    try:
        return Question.model_validate(json.loads(body))
    except (ValueError, RecursionError):
        raise Refusal("malformed") from None


def _problem(refusal: Refusal, details: dict[str, str]) -> Response:
    problem = Problem(error=refusal.cause, detail=details[refusal.cause]).model_dump()
    return JSONResponse(problem, refusal.status, HEADERS | PRIVATE | refusal.headers)


def _responses(details: dict[str, str]) -> dict[int | str, dict[str, Any]]:
    causes: dict[int | str, list[str]] = {}
    for cause, detail in details.items():
        causes.setdefault(STATUSES[cause], []).append(f"`{cause}`: {detail}")
    causes["default"] = ["Any other refusal."]  # Else FastAPI lists a 422 that is never given.
    return {
        status: {"model": Problem, "description": " ".join(said)} for status, said in causes.items()
    }
