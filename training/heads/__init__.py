"""A module here named `x`, with a `RECIPE`, is fitted to `rules/classifier/x.npz`."""

from importlib import import_module
from pkgutil import iter_modules

from training.recipe import Recipe


def recipes() -> dict[str, Recipe]:
    modules = {m.name: import_module(f"{__name__}.{m.name}") for m in iter_modules(__path__)}
    return {name: module.RECIPE for name, module in modules.items() if hasattr(module, "RECIPE")}
