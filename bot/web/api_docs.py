"""The API's documentation: `/docs` is made from `/openapi.json`, and its sample is a real check."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response

from awas_core.datafiles import read_yaml
from awas_core.rulebook import Rulebook
from bot.services import Services
from bot.web.api import SAMPLE, Question, result_of
from bot.web.hearing import hear
from bot.web.rendering import READING, Renderer
from bot.web.requests import Lang, origin_of

_FIELDS = Path(__file__).with_name("api_fields.yaml")
_SAMPLE_ID, _SAMPLE_KEY = "BCDFGHJKLMNPQRSTVWXZ", "0123456789abcdef" * 2


def describe_fields(app: FastAPI) -> None:
    """The models' own comments are for engineers. A caller gets those of `api_fields.yaml`."""
    generate = app.openapi

    def described() -> dict[str, Any]:
        if app.openapi_schema is None:
            schemas = generate()["components"]["schemas"]
            for name, fields in read_yaml(_FIELDS).items():
                for field, description in fields.items():
                    schemas[name]["properties"][field]["description"] = description
        return generate()

    app.openapi = described  # type: ignore[method-assign]


def routes(services: Services, render: Renderer) -> APIRouter:
    router = APIRouter()

    @router.api_route("/docs", methods=READING)
    async def documentation(request: Request, lang: Lang) -> Response:
        spec = request.app.openapi()
        return render(
            "docs",
            lang,
            check=spec["paths"]["/api/v1/check"]["post"],
            delete=spec["paths"]["/api/v1/case/{id}"]["delete"],
            schemas={"Question": Question.model_json_schema(), **spec["components"]["schemas"]},
            origin=origin_of(request, services.settings),
            request=json.dumps({"text": SAMPLE, "lang": "en"}),
            response=_sample(services.book),
            sample_id=_SAMPLE_ID,
            sample_key=_SAMPLE_KEY,
            type_of=_type_of,
        )

    return router


def _sample(book: Rulebook) -> str:
    result = result_of(hear(SAMPLE, None, book), book, "en", _SAMPLE_ID, _SAMPLE_KEY)
    findings = tuple(f.model_copy(update={"sources": f.sources[:1]}) for f in result.findings[:1])
    shown = result.model_copy(update={"findings": findings, "steps": result.steps[:1]})
    return shown.model_dump_json(indent=1)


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
