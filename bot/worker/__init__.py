"""Takes lanes on lease and does their jobs: conversing, reading, investigating, sending."""
