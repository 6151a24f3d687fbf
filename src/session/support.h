// Which answers led to a rule. It is worked out from the facts, whatever learner found the rule.
#pragma once

#include "learn/learners.h"
#include "session/entry.h"

typedef struct Support Support;

// Borrows `entries` and `model` (LearnedRule), which are about one problem.
Support *support_new(const GPtrArray *entries, const GArray *model);
void support_free(Support *support);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Support, support_free)

// As const Entry *, in order: the confirmations of the rule or of its parts, and the refusals that
// nothing else explains or whose reason it is. With none of those, every refusal that it explains.
GPtrArray *support_answers(const Support *support, const Rule *rule);

bool is_rule_of_file(const Problem *problem, const Rule *rule);
