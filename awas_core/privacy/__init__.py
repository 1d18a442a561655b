"""Takes names and contact details out of a text, and leaves what the rules need to read."""

from awas_core.privacy.redaction import redact

__all__ = ["redact"]
