"""The JSON API for other helplines, and its documentation."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from awas_core.errors import MAX_CHARACTERS
from awas_core.result import Result, result
from awas_core.words import Language
from bot.services import Services
from bot.web.checking import Checker
from bot.web.refusals import STATUSES, Refusal
from bot.web.rendering import HEADERS, PRIVATE, Renderer
from bot.web.requests import Form, language_of, read_body


class Question(BaseModel):
    text: str = Field(
        description=f"The message as it was received, up to {MAX_CHARACTERS:,} characters.",
        examples=["CS Kamboja, Rp 15 jt, visa turis OK"],
    )
    lang: Language = Field("id", description="The language of `reply`; `id` if left out.")


class Problem(BaseModel):
    error: str = Field(description="A fixed code for the cause.")
    detail: str = Field(description="The cause in English.")


_PROBLEMS = {
    "empty": "The text is empty.",
    "malformed": "The body is not a JSON object with a string as text, or lang is not id or en.",
    "off": "The operator has turned checks off.",
    "timeout": "The body did not arrive in time.",
    "too_long": f"The text is over {MAX_CHARACTERS:,} characters.",
    "too_large": "The body is over 1 MB.",
    "too_many": "This address is over its rate limit. See Retry-After.",
    "unavailable": "The store is down. See Retry-After.",
}
_RESPONSES: dict[int | str, dict[str, Any]] = {
    status: {
        "model": Problem,
        "description": " ".join(
            f"`{c}`: {s}" for c, s in _PROBLEMS.items() if STATUSES[c] == status
        ),
    }
    for status in STATUSES.values()
}
# FastAPI would read the whole body before a limit could apply, so the route reads its own.
_BODY = {
    "required": True,
    "content": {"application/json": {"schema": Question.model_json_schema()}},
}


def routes(services: Services, checker: Checker, render: Renderer) -> APIRouter:
    router = APIRouter()

    @router.post(
        "/api/v1/check",
        operation_id="check",
        summary="Check a job offer",
        response_model=Result,
        response_description="The result. `verdict` and `id` are null if there is no job offer.",
        responses=_RESPONSES,
        openapi_extra={"requestBody": _BODY},
    )
    async def check(request: Request) -> Response:
        """Removes names and contact details, then checks what is left against the rules.

        An offer is kept in its redacted form, and /case/{id} shows its evidence. No key is needed.
        """
        try:
            checker.ensure_on()
            question = _parse(await read_body(request))
            case, case_id = await checker.check(request, Form(question.text))
        except Refusal as refusal:
            problem = Problem(error=refusal.cause, detail=_PROBLEMS[refusal.cause]).model_dump()
            return JSONResponse(problem, refusal.status, HEADERS | PRIVATE | refusal.headers)
        body = result(case, services.book, question.lang, case_id).model_dump_json()
        return Response(body, 200, HEADERS | PRIVATE, "application/json")

    @router.get("/docs", include_in_schema=False)
    async def documentation(request: Request) -> Response:
        spec = request.app.openapi()
        return render(
            "docs",
            language_of(request),
            operation=spec["paths"]["/api/v1/check"]["post"],
            schemas={"Question": Question.model_json_schema(), **spec["components"]["schemas"]},
            origin=services.settings.public_url or str(request.base_url).rstrip("/"),
            type_of=_type_of,
        )

    return router


def _parse(body: bytes) -> Question:
    try:
        return Question.model_validate(json.loads(body))
    except (ValueError, RecursionError):
        raise Refusal("malformed") from None


def _type_of(schema: Mapping[str, Any]) -> str:
    """A JSON schema in a few words: `list of Finding`, `string | null`."""
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(map(_type_of, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(_type_of, schema['prefixItems']))}]"
    return f"list of {_type_of(schema['items'])}" if "items" in schema else str(schema["type"])
