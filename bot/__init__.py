"""The service around `awas_core`: channels, storage, the worker and the web pages."""
