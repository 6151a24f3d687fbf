#include "solve/assumed.h"

void assumed_clear(Assumed *assumed) {
    g_clear_pointer(&assumed->set, g_hash_table_unref);
}

Literal assumed_support(Assumed *assumed, Literal literal) {
    if (sat_is_fixed(assumed->sat, literal))
        return ALWAYS;
    if (!assumed->set) {
        assumed->set = g_hash_table_new(NULL, NULL);
        for (int i = 0; i < assumed->count; i++)
            g_hash_table_add(assumed->set, GINT_TO_POINTER(assumed->literals[i]));
    }
    return g_hash_table_contains(assumed->set, GINT_TO_POINTER(literal)) ? literal : 0;
}
