"""The durable inbox: the types of job, and the calls that wake a worker."""
