"""The `awas` command. Each subcommand is the `command` of one module in this package."""

from importlib import import_module

import click

_MODULES = {
    "case": "case",
    "chat": "chat",
    "check": "check",
    "desk": "desk",
    "doctor": "doctor",
    "eval": "evaluate",
    "feedback": "feedback",
    "register": "register",
    "report": "report",
    "review": "review",
    "rules": "rules",
    "serve": "serve",
    "sources": "sources",
    "store": "store",
    "telegram": "telegram",
    "verify": "verify",
    "whatsapp": "whatsapp",
    "worker": "worker",
}


class _LazyGroup(click.Group):
    """Imports one subcommand only, so that `awas check` does not wait for a web server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = import_module(f"{__name__}.{_MODULES[cmd_name]}").command
        return command


@click.group(cls=_LazyGroup)
@click.version_option(package_name="awas")
def main() -> None:
    """Check job offers against rules that cite official pages."""
