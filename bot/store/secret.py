"""The secret key: it names chats without identifying them, and seals what waits in the inbox."""

import hmac
import os
from base64 import b64decode, b64encode
from pathlib import Path
from secrets import token_urlsafe
from tempfile import NamedTemporaryFile

from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

from bot.settings import Settings, SettingsError

_NONCE_BYTES = 12


class Secret:
    def __init__(self, key: str) -> None:
        self._naming = hmac.digest(key.encode(), b"awas names", "sha256")
        self._cipher = AESGCMSIV(hmac.digest(key.encode(), b"awas seals", "sha256"))
        self.fingerprint = self.hash("fingerprint")

    def hash(self, *parts: str) -> str:
        joined = "\0".join(parts).encode(errors="replace")
        return hmac.digest(self._naming, joined, "sha256")[:16].hex()

    def seal(self, data: bytes) -> str:
        nonce = os.urandom(_NONCE_BYTES)
        return b64encode(nonce + self._cipher.encrypt(nonce, data, None)).decode()

    def unseal(self, sealed: str) -> bytes:
        raw = b64decode(sealed)
        return self._cipher.decrypt(raw[:_NONCE_BYTES], raw[_NONCE_BYTES:], None)


def load_secret(settings: Settings) -> Secret:
    """The operator's key or, when embedded, one that is made on first use."""
    if settings.secret_key:
        return Secret(settings.secret_key.get_secret_value().strip())
    if settings.redis_url:
        raise SettingsError(
            "With AWAS_REDIS_URL, set AWAS_SECRET_KEY too, the same for every process."
            " `openssl rand -hex 32` makes one."
        )
    path = settings.key_file
    if not path.exists():
        # Moved into place when whole, so that a crash cannot leave half a key.
        with NamedTemporaryFile(dir=path.parent, buffering=0, delete=False) as new:
            new.write(token_urlsafe(32).encode())
            os.fsync(new.fileno())
        Path(new.name).rename(path)
    return Secret(path.read_text().strip())
