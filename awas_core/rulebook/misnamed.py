"""An operator's file under a slightly wrong name would be passed over in silence."""

import re
from pathlib import Path, PurePosixPath

from awas_core.errors import RulebookError

_READ = re.compile(
    r"(sources|contacts|guide/(figures|answers)|(lexicon|evidence)/[^/]+)\.yaml"
    r"|(flags|papers)/[^/]+\.ya?ml|employers\.csv|locales/(id|en)/[^/]+\.ftl"
)


def refuse_misnamed(folder: Path) -> None:
    """Notepad adds ".txt", others write ".yml" or capitals. Other files are none of ours."""
    for path in sorted(folder.glob("[!.]*")) + sorted(folder.glob("[!.]*/**/[!.]*")):
        name = path.relative_to(folder).as_posix()
        meant = PurePosixPath(name.lower().removesuffix(".txt"))
        meant = meant.with_suffix(".yaml") if meant.suffix == ".yml" else meant
        if not _READ.fullmatch(name) and _READ.fullmatch(str(meant)):
            raise RulebookError(f"{path}: it is not read under this name; rename it to {meant}")
