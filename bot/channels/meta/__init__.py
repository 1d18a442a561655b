from bot.channels.meta.channel import Meta

__all__ = ["Meta"]
