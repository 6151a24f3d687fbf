// From a rule to plain English.
#pragma once

#include "model/rule.h"

// One line that states the rule exactly. The caller frees it.
char *english_rule(Problem *problem, const Rule *rule);
