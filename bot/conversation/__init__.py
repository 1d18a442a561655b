"""What to say and when, the same on every channel. Start reading at `dispatch`."""
