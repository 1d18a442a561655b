"""Pictures and documents to text. The heavy libraries load with the first file, not on import."""

from awas_core.media.limits import MAX_BYTES
from awas_core.media.reader import MediaReader, ReaderDied, Reading, is_media, read_media, refused

__all__ = ["MAX_BYTES", "MediaReader", "ReaderDied", "Reading", "is_media", "read_media", "refused"]
