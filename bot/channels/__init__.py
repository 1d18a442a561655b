"""One adapter a platform: payload to `Incoming`, `Outgoing` to API call, nothing more."""
