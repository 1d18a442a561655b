"""A visa, a ticket, a contract or an identity card, reduced to the few facts that findings need."""

from awas_core.papers.findings import is_foreign, leads_to, with_papers
from awas_core.papers.recognition import purpose_in, recognise

__all__ = ["is_foreign", "leads_to", "purpose_in", "recognise", "with_papers"]
