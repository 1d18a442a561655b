from bot.channels.twilio.channel import Twilio

__all__ = ["Twilio"]
