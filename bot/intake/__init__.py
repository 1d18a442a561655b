"""Webhooks and polling, and the door that all they bring must pass."""
