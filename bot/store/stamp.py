"""What a store, or an export of it, says about itself."""

from pydantic import BaseModel

from bot.settings import SettingsError
from bot.store.secret import Secret

FORMAT = 2
STAMP = "stamp"
IMPORTING = "importing"
"""A record that exists from the start of an import to its end."""


class Stamp(BaseModel):
    format: int
    key_fingerprint: str = ""

    @classmethod
    def of(cls, secret: Secret) -> "Stamp":
        return cls(format=FORMAT, key_fingerprint=secret.fingerprint)

    def require(self, secret: Secret, what: str) -> None:
        if not 1 <= self.format <= FORMAT:
            raise SettingsError(
                f"{what} has format {self.format}; this version of Awas reads up to {FORMAT}."
            )
        if self.key_fingerprint != secret.fingerprint:
            raise SettingsError(
                f"{what} was written with another secret key, and a new key would orphan every"
                " chat. Set AWAS_SECRET_KEY to the old key (when embedded: data/secret.key)."
            )
