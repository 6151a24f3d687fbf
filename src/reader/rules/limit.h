// The bounds that a clause states: "at least 3", "no more than two", "between 4 and 9".
#pragma once

#include "reader/rules/builder.h"

typedef struct {
    Operator op; // OP_EQ to OP_GE, or OP_IN for number..last
    int64_t number, last;
    bool stated;  // the clause has a number for it
    bool bare;    // and no word such as "exactly" or "at most"
    bool outside; // of the range
    bool ends;    // of the range, and nothing between them: "2 or 4"
} Limit;

// From the numbers with `role`; `unstated` stands in when there is none. Words that the builder has
// used are passed over, so read patterns first.
Limit limit_read(Builder *builder, Role role, int64_t unstated);
// The comparison that the first word with one of `roles` states, or OP_EQ. Denials are not applied.
Operator limit_comparison(const Builder *builder, Role roles);
// For "too many" with no number, in a quantity that runs from `least` to `most`.
void limit_observe(Builder *builder, Limit *limit, int64_t least, int64_t most);

// "Fewer than 3" becomes "at most 2".
Limit limit_closed(Limit limit);
const Expr *limit_apply(Builder *builder, const Limit *limit, const Expr *term);
