import click

from awas_core import check, reply
from bot.cli import server
from bot.services import Services
from bot.settings import Settings

_CONNECT_TELEGRAM = """\
No chat is connected yet. To connect Telegram:
  1. Send /newbot to @BotFather, and copy the token.
  2. In its settings there, turn on guest mode, so that a mention works in any group.
  3. Put AWAS_TELEGRAM_TOKEN=<the token> in a file named .env, and start Awas again.
Then `awas doctor --wait` leads you to a first answer. The guide is docs/setup.md."""


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def command(host: str, port: int) -> None:
    """Run the web server and a worker."""
    settings = Settings()
    with server.listen(host, port) as listener:

        def greet(services: Services) -> None:
            if not services.channels:
                book = services.book
                sample = book.words("id")("web-sample-1")
                click.echo(f"A sample ad:\n\n{sample}\n\n{reply(check(sample, book), book=book)}\n")
            shown = f"[{host}]" if ":" in host else host
            click.echo(f"Awas is running at http://{shown}:{listener.getsockname()[1]}/")
            if not services.channels:
                click.echo(_CONNECT_TELEGRAM)

        server.run(settings, listener, greet)
