"""Asks any OpenAI-compatible server for JSON, and names each way in which that can fail."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

import openai
import openai.resources.chat  # Or the first check would wait while it loads.
from pydantic import BaseModel, Field, ValidationError

from awas_core.evidence.failures import Failure
from awas_core.evidence.prompts import Prompt
from awas_core.evidence.wording import Wording, words

Answer = TypeVar("Answer", bound=BaseModel)

_THINKING_OFF = {"chat_template_kwargs": {"enable_thinking": False}}
_THOUGHTS = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)
_FENCE = re.compile(r"\A```(?:json)?|```\Z")


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    total_tokens: int | None = Field(None, ge=0)


class _Completion(BaseModel):
    """The client library passes on whatever a server sends, unchecked."""

    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


@dataclass(frozen=True)
class Model:
    client: openai.AsyncOpenAI
    name: str
    refusals: re.Pattern[str]

    @classmethod
    def connect(cls, url: str, key: str, name: str, refusals: re.Pattern[str]) -> Self:
        # The library's own retries would sleep through the deadline and hide a 429 as a time-out.
        return cls(openai.AsyncOpenAI(base_url=url, api_key=key, max_retries=0), name, refusals)

    def named(self, name: str) -> Self:
        """Another model on the same connection."""
        return replace(self, name=name)

    @property
    def host(self) -> str:
        return self.client.base_url.host

    async def aclose(self) -> None:
        await self.client.close()

    async def ask(self, prompt: Prompt, shape: type[Answer]) -> tuple[Answer, int]:
        """The answer and the tokens that it took. The caller sets the time limit."""
        completion = await self._complete(prompt, _THINKING_OFF)
        cost = (completion.usage and completion.usage.total_tokens) or prompt.most_tokens
        choice = completion.choices[0]
        message = choice.message
        content = _FENCE.sub("", _THOUGHTS.sub("", message.content or "").strip())
        has_thought = message.reasoning or message.reasoning_content
        is_cut = choice.finish_reason == "length"
        try:
            answer = json.loads(content)
        except (ValueError, RecursionError):
            answer = content
        if message.refusal or choice.finish_reason == "content_filter":
            raise Failure("refusal", cost=cost)
        if any(self._refuses(text, prompt) for text in _strings(answer)):
            raise Failure("refusal", cost=cost)
        if isinstance(answer, str):
            if (has_thought and is_cut) or (
                not content and (has_thought or message.content or is_cut)
            ):
                raise Failure("emptied_by_reasoning", cost=cost)
            raise Failure("cut_off" if is_cut else "malformed", cost=cost)
        try:
            return shape.model_validate(answer), cost
        except ValidationError:
            raise Failure("malformed", cost=cost) from None

    async def _complete(self, prompt: Prompt, extras: dict[str, Any]) -> _Completion:
        try:
            response = await self.client.chat.completions.with_raw_response.create(
                model=self.name,
                messages=[
                    {"role": "system", "content": prompt.system},
                    {"role": "user", "content": prompt.user},
                ],
                response_format={
                    "type": "json_schema",
                    "json_schema": {"name": prompt.name, "strict": True, "schema": prompt.schema},
                },
                temperature=0,
                max_tokens=prompt.longest_answer,
                extra_body=extras,
            )
            return _Completion.model_validate_json(response.http_response.content)
        except openai.APIStatusError as error:
            if error.status_code in {400, 422} and any(name in str(error.body) for name in extras):
                return await self._complete(prompt, {})  # A server that has no such switch.
            pause = error.response.headers.get("retry-after", "")
            raise Failure.of_status(error.status_code, pause) from None
        except openai.APIConnectionError:
            raise Failure("unreachable") from None
        except ValidationError:
            raise Failure("malformed") from None

    def _refuses(self, text: str, prompt: Prompt) -> bool:
        """Some models refuse inside a field of the answer. A quotation is no refusal."""
        if not Wording(text).matches(self.refusals):
            return False
        return not any(any(Wording(given).find(words(text))) for given in _strings(prompt.data))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
