// Finds rules in the tables that the user brought, and has them confirmed.
#pragma once

#include "learn/learning.h"

typedef struct Discovery Discovery;

// NULL unless the user brought a complete table and can confirm rules. Borrows `learning` for its
// whole life.
Discovery *discovery_new(Learning *learning);
void discovery_free(Discovery *discovery);

// Asks about the conjectures that are unlikely to hold by chance, most telling first, unless the
// conversation has gone on to examples since the last table.
void discovery_propose(Discovery *discovery);
// Fills in a solution of the model that breaks several of the weaker conjectures at once. False
// when it is not worth a question.
bool discovery_next(Discovery *discovery, int *example);
// Asks about the likeliest conjectures that a refused example breaks. True when one was confirmed.
bool discovery_explain(Discovery *discovery, const Answer *refusal);
// The same for a few cells that the user refuses together.
bool discovery_explain_part(Discovery *discovery, const Answer *refusal);
