// Looking back, at the terminal: the rules so far, the answers, and what led to what.
#pragma once

#include "cli/common.h"

void review_rules(tacit_session *session);
void review_answers(tacit_session *session, const json_t *layout);
// The rule that review_rules lists under this number, or NULL after saying that there is none.
json_t *review_find_rule(tacit_session *session, int number);
// The rule, how it came to be in the model, and the answers that led to it.
void review_reasons(tacit_session *session, const json_t *layout, const json_t *rule);
