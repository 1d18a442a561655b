"""What a family may ask about. Each topic has a prepared answer in `rules/guide/`."""

from typing import Literal, get_args

QuestionTopic = Literal[
    "find-lawful-job",
    "route-korea",
    "route-japan",
    "route-taiwan",
    "route-hongkong",
    "route-malaysia",
    "route-singapore",
    "route-saudi",
    "route-germany",
    "route-australia",
    "route-poland",
    "route-crew",
    "job-at-home",
    "cost",
    "wage",
    "salary-deduction",
    "loan",
    "check-agency",
    "lpk-or-agency",
    "documents-needed",
    "visa",
    "contract",
    "passport-holding",
    "going-anyway",
    "cancel-and-fine",
    "money-back",
    "report-to-police",
    "report-ad",
    "home-leave",
    "death",
    "agency-complaint",
]
QUESTION_TOPICS: tuple[QuestionTopic, ...] = get_args(QuestionTopic)
