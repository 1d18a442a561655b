"""A package, or its package-scoped servers would run on beside every later test."""
