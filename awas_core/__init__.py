"""Text in, Case out."""
