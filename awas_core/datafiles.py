"""Reads the YAML files in `rules/`, naming the file and the cause of any fault."""

import re
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from awas_core.errors import RulebookError

T = TypeVar("T")


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """PyYAML lets the last of two equal keys win, which drops a list or joins two entries."""
        seen = set()
        for key, _ in node.value:
            if (name := str(key.value)) in seen:
                raise _fault(f"{name} is given twice; join them, or begin a new entry with -", key)
            seen.add(name)
        return super().construct_mapping(node, deep)

    def construct_date(self, node: yaml.ScalarNode) -> object:
        try:
            return self.construct_yaml_timestamp(node)
        except ValueError:
            raise _fault(f"{node.value} is no date; write it as year-month-day", node) from None


_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_date)


def _fault(problem: str, node: yaml.Node) -> yaml.YAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), _Loader)
    except yaml.MarkedYAMLError as error:
        number = error.problem_mark.line if error.problem_mark else 0
        line = "".join(path.read_text("utf-8-sig", "replace").split("\n")[number : number + 1])
        hint = ". Use plain spaces there" if re.search("[\t\xa0]", line) else ""
        raise RulebookError(
            f"{path}: line {number + 1}: {error.problem}: {line[:80]!r}{hint}"
        ) from None
    except yaml.reader.ReaderError:
        raise RulebookError(f"{path}: not plain text in UTF-8; save it again as that") from None
    except OSError as error:
        raise RulebookError(f"{path}: {error}") from None


def validated(shape: type[T] | TypeAdapter[T], data: object, path: Path) -> T:
    adapter = shape if isinstance(shape, TypeAdapter) else TypeAdapter(shape)
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        causes = "; ".join(
            f"{'.'.join(map(str, fault['loc'])) or 'the file'}: {fault['msg']}"
            + ", so put it in quotes" * _lacks_quotes(fault["type"], fault["input"])
            for fault in error.errors()
        )
        raise RulebookError(f"{path}: {causes}") from None


def _lacks_quotes(kind: str, given: object) -> bool:
    """YAML takes 0215550101 for a number, and Norway's NO for false."""
    return kind == "string_type" and isinstance(given, int | float)
