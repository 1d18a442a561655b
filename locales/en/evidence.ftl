## Why an evidence step ended as it did. Each follows the name of the step.

cause-cached = a recent result was reused
cause-timeout = the service did not answer in time
cause-rate_limited = the service was too busy
cause-refusal = the model declined to answer
cause-emptied_by_reasoning = the model used up its answer on thinking
cause-cut_off = the model's answer was cut off
cause-malformed = the service's answer could not be read
cause-key_rejected = the service did not accept our key
cause-plan_spent = our allowance with the service has run out
cause-request_rejected = the service turned down our request
cause-service_down = the service has a fault
cause-unreachable = the service could not be reached
cause-internal = something went wrong on our side
