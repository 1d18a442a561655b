"""What `/metrics` shows. Each process counts its own work; the queue is the whole store's."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from awas_core.case import Case, StepName

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 45, 120, 600)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, about: str, *labels: str) -> Counter:
            return Counter(f"awas_{name}", about, labels, registry=registry)

        self.events = counter("events", "Events received", "channel", "outcome")
        self.deliveries = counter("deliveries", "Replies known to have arrived", "channel")
        self.failure_codes = counter("failure_codes", "Why replies failed", "channel", "code")
        self.sends = counter("sends", "Attempts to send a message", "channel", "outcome")
        self.failed_deliveries = counter("failed_deliveries", "Replies never delivered", "channel")
        self.limited = counter("limited", "Messages skipped by a rate limit", "channel")
        self.set_aside = counter("set_aside", "Jobs given up, or kept aside")
        self.undecodable = counter("undecodable", "Jobs that could not be read, and are kept")
        self._verdicts = counter("verdicts", "Verdicts given", "channel", "verdict")
        self._rules = counter("rules", "Findings in those verdicts", "rule")
        self._steps = counter("steps", "Steps of a check", "step", "outcome")
        self._tokens = counter("tokens", "Model tokens spent")
        self._credits = counter("credits", "Search credits spent")
        self.latency = Histogram(
            "awas_reply_seconds",
            "From receiving a message to sending its answer",
            ["channel"],
            buckets=_SECONDS,
            registry=registry,
        )
        self.queue_age = Gauge("awas_queue_age_seconds", "Age of the oldest job", registry=registry)
        self.queue_lanes = Gauge("awas_queue_lanes", "Lanes with a job waiting", registry=registry)

    def count_verdict(self, case: Case, channel: str) -> None:
        self._verdicts.labels(channel, case.verdict).inc()
        for finding in case.findings:
            self._rules.labels(finding.rule).inc()

    def count_steps(self, case: Case, *only: StepName) -> None:
        for step in case.steps:
            if not only or step.name in only:
                self._steps.labels(step.name, step.outcome).inc()
                self._tokens.inc(step.tokens)
                self._credits.inc(step.credits)
