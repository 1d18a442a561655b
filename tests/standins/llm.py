"""An OpenAI-compatible chat server that answers as a test tells it to."""

import asyncio
import json

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

KEY = "llm-test-key"
TOKENS = 321


def completion(content, finish_reason="stop", **message):
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content, "refusal": None, **message},
    }
    usage = {"prompt_tokens": 300, "completion_tokens": TOKENS - 300, "total_tokens": TOKENS}
    return JSONResponse(
        {
            "id": "c1",
            "object": "chat.completion",
            "created": 1,
            "model": "stand-in",
            "choices": [choice],
            "usage": usage,
        }
    )


def error(status, message="no", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return JSONResponse({"error": {"message": message}}, status, headers)


class Llm:
    """`answers` maps a schema's name to a JSON object, a response, or a function of the request."""

    def __init__(self):
        self.app = FastAPI()
        self.app.post("/v1/chat/completions")(self._complete)
        self.reset()

    def reset(self):
        self.requests = []
        self.delay = 0
        self.answers = {"ad": {"flags": []}, "lines": {"lines": []}}

    @staticmethod
    def settings(origin):
        return {"llm_api_key": KEY, "llm_base_url": f"{origin}/v1/"}

    def asked(self, name):
        return [r for r in self.requests if r["response_format"]["json_schema"]["name"] == name]

    async def _complete(self, request: Request):
        if request.headers.get("authorization") != f"Bearer {KEY}":
            return error(401)
        body = await request.json()
        wrapper = body["response_format"]["json_schema"]
        if not (wrapper["strict"] and _is_strict(wrapper["schema"])):
            return error(400, "the schema is not strict")
        self.requests.append(body)
        answer = self.answers[wrapper["name"]]
        await asyncio.sleep(self.delay)
        answer = answer(body) if callable(answer) and not isinstance(answer, Response) else answer
        return answer if isinstance(answer, Response) else completion(json.dumps(answer))


def _is_strict(schema):
    if schema["type"] == "array":
        return _is_strict(schema["items"])
    return schema["type"] != "object" or (
        schema["additionalProperties"] is False
        and set(schema["required"]) == set(schema["properties"])
        and all(map(_is_strict, schema["properties"].values()))
    )
