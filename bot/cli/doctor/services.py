"""The public address, the model and the search."""

from collections.abc import AsyncIterator

import httpx
from pydantic import SecretStr

from bot.cli.doctor.note import Note, fault, ok, warning
from bot.settings import Settings


async def check_address(public_url: str) -> Note:
    response = await ask(f"{public_url}/healthz")
    if response is None or response.status_code != 200:
        return warning(
            f"Awas does not answer at {public_url} from here.",
            "Start it, and check that the name points to this server and its certificate is valid.",
        )
    if not public_url.startswith("https://"):
        return warning(
            "AWAS_PUBLIC_URL is not https, and the platforms deliver only there.",
            "Put Caddy in front of Awas; see docs/operations.md.",
        )
    return ok(f"Awas answers at {public_url}.")


async def check_evidence(settings: Settings) -> AsyncIterator[Note]:
    if key := settings.llm_api_key:
        response = await ask(f"{settings.llm_base_url}/models", key)
        yield _key_note("The model service", "AWAS_LLM_API_KEY and AWAS_LLM_BASE_URL", response)
    if key := settings.tavily_api_key:
        search = {"query": "KP2MI", "max_results": 1}  # It costs one credit.
        response = await ask(f"{settings.tavily_api_url}/search", key, search)
        yield _key_note("Tavily", "AWAS_TAVILY_API_KEY and the plan's credits", response)
    if not (settings.llm_api_key or settings.tavily_api_key):
        yield ok("No model or search key: the rules alone decide.")


def _key_note(service: str, what: str, response: httpx.Response | None) -> Note:
    if response is not None and response.is_success:
        return ok(f"{service} accepts the key.")
    trouble = "does not answer" if response is None else f"answers {response.status_code}"
    return fault(f"{service} {trouble}, so no offer can be fully checked.", f"Check {what}.")


async def ask(url: str, key: SecretStr | None = None, body: object = None) -> httpx.Response | None:
    headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else None
    try:
        async with httpx.AsyncClient(timeout=10, headers=headers) as http:
            return await http.request("POST" if body else "GET", url, json=body)
    except (httpx.HTTPError, httpx.InvalidURL):
        return None
