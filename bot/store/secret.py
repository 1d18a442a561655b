"""The secret key: it names chats without identifying them, and seals what waits in the inbox."""

import hmac
import os
from base64 import b64decode, b64encode
from secrets import token_urlsafe

from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

from awas_core.files import replacing
from bot.settings import Settings, SettingsError

_NONCE_BYTES = 12
_SHORTEST_KEY = 16
_HOW_TO_MAKE_ONE = "`openssl rand -hex 32` makes one."


class Secret:
    def __init__(self, key: str) -> None:
        self._naming = hmac.new(hmac.digest(key.encode(), b"awas names", "sha256"), None, "sha256")
        self._cipher = AESGCMSIV(hmac.digest(key.encode(), b"awas seals", "sha256"))
        self.fingerprint = self.hash("fingerprint")

    def hash(self, *parts: str) -> str:
        keyed = self._naming.copy()
        keyed.update("\0".join(parts).encode(errors="replace"))
        return keyed.digest()[:16].hex()

    def seal(self, data: bytes) -> str:
        nonce = os.urandom(_NONCE_BYTES)
        return b64encode(nonce + self._cipher.encrypt(nonce, data, None)).decode()

    def unseal(self, sealed: str) -> bytes:
        raw = b64decode(sealed)
        return self._cipher.decrypt(raw[:_NONCE_BYTES], raw[_NONCE_BYTES:], None)


def load_secret(settings: Settings) -> Secret:
    """The key of a store that exists. None is made: a new one would be the wrong one."""
    if (key := _given_key(settings)) is None:
        raise SettingsError(
            f"The secret key is missing. Put it back in {settings.key_file}, or in AWAS_SECRET_KEY."
        )
    return Secret(key)


def secret_for_new_store(settings: Settings) -> Secret:
    """The operator's key or, when embedded, one that is made now."""
    if (key := _given_key(settings)) is None:
        with replacing(settings.key_file) as file:
            file.write(key := token_urlsafe(32))
    if len(key) < _SHORTEST_KEY or len(set(key)) == 1:
        where = settings.key_file if settings.secret_key is None else "AWAS_SECRET_KEY"
        raise SettingsError(
            f"The secret key in {where} is too short: it needs {_SHORTEST_KEY} varied characters"
            f" or more. {_HOW_TO_MAKE_ONE}"
        )
    return Secret(key)


def _given_key(settings: Settings) -> str | None:
    if settings.secret_key is not None:
        return settings.secret_key.get_secret_value().strip()
    if settings.redis_url:
        raise SettingsError(
            "With AWAS_REDIS_URL, set AWAS_SECRET_KEY too, the same for every process."
            f" {_HOW_TO_MAKE_ONE}"
        )
    path = settings.key_file
    return path.read_text("utf-8-sig", "replace").strip() if path.exists() else None
