"""The steps that make a number work, and how far they have got."""

from contextlib import suppress
from typing import Any

from pydantic import BaseModel, OnErrorOmit

from bot.channels.base import RetryLater, Undeliverable
from bot.channels.meta.channel import Meta


class Obstacle(BaseModel):
    error_code: int
    error_description: str = ""
    possible_solution: str = ""


class Entity(BaseModel):
    """The number, its account, the business or the app."""

    entity_type: str
    id: str = ""
    can_send_message: str = ""
    errors: tuple[OnErrorOmit[Obstacle], ...] = ()


class _Health(BaseModel):
    entities: tuple[OnErrorOmit[Entity], ...] = ()


class Number(BaseModel):
    """A field that Meta did not give is None."""

    display_phone_number: str = ""
    status: str | None = None
    health_status: _Health = _Health()
    webhook_configuration: dict[str, str | None] | None = None

    def id_of(self, entity_type: str) -> str | None:
        entities = self.health_status.entities
        return next((entity.id for entity in entities if entity.entity_type == entity_type), None)

    @property
    def callback_url(self) -> str | None:
        """The narrowest setting wins."""
        levels = ("phone_number", "whatsapp_business_account", "application")
        return next(filter(None, map((self.webhook_configuration or {}).get, levels)), None)


async def describe_number(meta: Meta) -> Number:
    """One field at a time, since a field that the token may not read fails the whole request."""
    fields = await meta.call(meta.phone_id)
    for name in Number.model_fields.keys() - fields.keys():
        fields |= await _if_told(meta, f"{meta.phone_id}?fields={name}") or {}
    return Number.model_validate(fields)


def account_of(meta: Meta, number: Number) -> str | None:
    return meta.account_id or number.id_of("WABA")


async def register(meta: Meta, pin: str) -> None:
    await meta.call(f"{meta.phone_id}/register", {"pin": pin})


async def subscribe(meta: Meta, account: str) -> None:
    await meta.call(f"{account}/subscribed_apps", {})


async def is_subscribed(meta: Meta, account: str, app: str | None) -> bool | None:
    """None if Meta does not tell."""
    if (listed := await _if_told(meta, f"{account}/subscribed_apps")) is None:
        return None
    apps = [entry.get("whatsapp_business_api_data", {}).get("id") for entry in listed["data"]]
    return app in apps if app else bool(apps)


async def subscribed_fields(meta: Meta, app: str) -> set[str] | None:
    """Which events the app's webhook asks for. None if Meta does not tell."""
    if (listed := await _if_told(meta, f"{app}/subscriptions", as_app=app)) is None:
        return None
    return {field["name"] for entry in listed["data"] for field in entry.get("fields", ())}


async def accepts_app_secret(meta: Meta) -> bool:
    try:
        await meta.call(f"{meta.phone_id}?appsecret_proof={meta.signature(meta.token.encode())}")
    except Undeliverable:
        return False
    return True


async def token_expiry(meta: Meta) -> int | None:
    """None if it never expires, or Meta does not tell."""
    about = await _if_told(meta, f"debug_token?input_token={meta.token}") or {}
    return about.get("data", {}).get("expires_at") or None


async def _if_told(meta: Meta, path: str, as_app: str | None = None) -> Any:
    with suppress(Undeliverable, RetryLater):
        return await meta.call(path, as_app=as_app)
    return None
