"""Reads the YAML files in `rules/`, naming the file and the cause of any fault."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from awas_core.errors import RulebookError

T = TypeVar("T")


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), yaml.CSafeLoader)
    except (OSError, yaml.YAMLError) as error:
        raise RulebookError(f"{path}: {error}") from None


def validated(shape: type[T] | TypeAdapter[T], data: object, path: Path) -> T:
    adapter = shape if isinstance(shape, TypeAdapter) else TypeAdapter(shape)
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        causes = "; ".join(
            f"{'.'.join(map(str, fault['loc'])) or 'the file'}: {fault['msg']}"
            for fault in error.errors()
        )
        raise RulebookError(f"{path}: {causes}") from None
