"""Fits the classifier's heads to the project's cases. For development only: it is not shipped."""
