import click

from bot.channels import switched_on
from bot.cli import server
from bot.settings import Settings, SettingsError


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option(
    "--port", type=click.IntRange(0, 65535), help="Serve /healthz, /readyz and /metrics here."
)
def command(host: str, port: int | None) -> None:
    """Run a worker alone, beside `awas serve`. Needs Redis."""
    settings = Settings()
    if not settings.redis_url:
        raise SettingsError(
            "A separate worker needs Redis: set AWAS_REDIS_URL. `awas serve` has a worker built in."
        )
    if not switched_on(settings):
        raise SettingsError("No channel is set up. Give the worker the settings of `awas serve`.")
    server.run(settings, None if port is None else server.listen(host, port), worker_only=True)
