"""The desk's data. The modules that import `tables` load SQLAlchemy, so import them late."""
