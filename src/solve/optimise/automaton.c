// A state is what is left of the row's rules, and of each feature that has begun, after some cells.
#include "solve/optimise/automaton.h"

#include "solve/optimise/diagram.h"
#include <stdlib.h>
#include <string.h>

enum {
    MAX_STATES = 3000, // in a layer
    WORK_AN_ARC = 100,
};

// Lists of numbers of one length, each kept once and numbered from 0.
typedef struct {
    GHashTable *numbers; // GBytes * to its number plus 1
    GPtrArray *lists;    // GBytes *
} Register;

typedef struct {
    Automaton *automaton;
    const RowTerms *terms;
    Columns *columns;
    const int *levels;
    const Payload *payloads;
    Diagrams *diagrams;
    GArray *arcs, *symbols, *contributions, *uses;
    GArray *active; // int: the features that the states of this layer track
} Unrolling;

static Register register_new(void) {
    return (Register){g_hash_table_new(g_bytes_hash, g_bytes_equal),
                      g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
}

static void register_clear(Register *known) {
    g_hash_table_unref(known->numbers);
    g_ptr_array_unref(known->lists);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Register, register_clear)

static int register_add(Register *known, const void *list, size_t size) {
    enum {
        SCANNED = 24 // comparing with so few is quicker than making a key
    };
    for (guint i = 0; i < MIN(known->lists->len, SCANNED); i++)
        if (!memcmp(g_bytes_get_data(known->lists->pdata[i], NULL), list, size))
            return (int)i;
    g_autoptr(GBytes) key = g_bytes_new(list, size);
    int number = GPOINTER_TO_INT(g_hash_table_lookup(known->numbers, key));
    if (!number) {
        g_ptr_array_add(known->lists, g_bytes_ref(key));
        number = (int)known->lists->len;
        g_hash_table_insert(known->numbers, key, GINT_TO_POINTER(number));
    }
    return number - 1;
}

static const RowFeature *feature_at(const Unrolling *unrolling, int index) {
    return unrolling->terms->features->pdata[index];
}

static int last_level(const Unrolling *unrolling, const Term *term) {
    return unrolling->levels[term->scope[term->scope_size - 1]];
}

static void add_payload(Unrolling *unrolling, Symbol *symbol, int *uses, Payload payload,
                        int64_t units) {
    const Automaton *automaton = unrolling->automaton;
    symbol->cost += payload.cost * (double)units;
    for (guint i = 0; units && payload.contributions && i < payload.contributions->len; i++) {
        Contribution part = g_array_index(payload.contributions, Contribution, i);
        part.factor *= (float)units;
        int r = 0;
        while (r < automaton->resource_count && automaton->resources[r] != part.coupling)
            r++;
        if (r < automaton->resource_count)
            uses[r] += (int)part.factor;
        else
            g_array_append_val(unrolling->contributions, part);
    }
}

// `settled` has the column, and then the value that each active feature gets here, or else 0.
static void add_symbol(Unrolling *unrolling, const int64_t *settled) {
    int uses[MAX_RESOURCES] = {0};
    Symbol symbol = {columns_value(unrolling->columns, (int)settled[0]),
                     .first = (int)unrolling->contributions->len};
    add_payload(unrolling, &symbol, uses, unrolling->payloads[settled[0]], 1);
    for (guint i = 0; i < unrolling->active->len; i++)
        add_payload(unrolling, &symbol, uses,
                    feature_at(unrolling, g_array_index(unrolling->active, int, i))->payload,
                    settled[1 + i]);
    symbol.end = (int)unrolling->contributions->len;
    g_array_append_val(unrolling->symbols, symbol);
    g_array_append_vals(unrolling->uses, uses, unrolling->automaton->resource_count);
}

static int compare_arcs(const void *left, const void *right) {
    const Arc *a = left, *b = right;
    return a->to != b->to ? a->to - b->to : a->symbol - b->symbol;
}

// Adds the arcs out of one state. `left` has its rules, and then each active feature.
static void expand(Unrolling *unrolling, int level, const Diagram *left, int from, Register *next,
                   Register *symbols) {
    const Automaton *automaton = unrolling->automaton;
    const Columns *columns = unrolling->columns;
    int active_count = (int)unrolling->active->len;
    int64_t *settled = g_newa(int64_t, 1 + active_count), value;
    Diagram *reached = g_newa(Diagram, 1 + active_count);
    VarId cell = automaton->cells[level];
    guint first_arc = unrolling->arcs->len;
    for (int i = 0, branch = -1; i < columns->problem->variables[cell].domain->size; i++) {
        settled[0] = columns->first[cell] + i;
        if (!columns->allowed[settled[0]])
            continue;
        reached[0] = diagram_follow(unrolling->diagrams, left[0], level, ++branch);
        if (reached[0] == DIAGRAM_ZERO)
            continue;
        int size = 1;
        for (int k = 0; k < active_count; k++) {
            Diagram rest = diagram_follow(unrolling->diagrams, left[1 + k], level, branch);
            bool done = diagram_is_leaf(unrolling->diagrams, rest, &value);
            settled[1 + k] = done ? value : 0;
            const Term *term =
                feature_at(unrolling, g_array_index(unrolling->active, int, k))->term;
            if (last_level(unrolling, term) > level)
                reached[size++] = done ? DIAGRAM_ZERO : rest;
        }
        Arc arc = {from,
                   automaton->state_count + register_add(next, reached, sizeof(Diagram) * size),
                   automaton->first_symbol[level] +
                       register_add(symbols, settled, sizeof(int64_t) * (1 + active_count))};
        if (arc.symbol == (int)unrolling->symbols->len)
            add_symbol(unrolling, settled);
        g_array_append_val(unrolling->arcs, arc);
    }
    if (unrolling->arcs->len > first_arc)
        qsort(&g_array_index(unrolling->arcs, Arc, first_arc), unrolling->arcs->len - first_arc,
              sizeof(Arc), compare_arcs);
}

// Replaces the states before the cell by those after it.
static void add_layer(Unrolling *unrolling, int level, Register *states) {
    Automaton *automaton = unrolling->automaton;
    GArray *active = unrolling->active;
    automaton->first_arc[level] = (int)unrolling->arcs->len;
    automaton->first_symbol[level] = (int)unrolling->symbols->len;
    guint carried = 1 + active->len;
    g_autoptr(GArray) left = g_array_new(false, true, sizeof(Diagram));
    g_array_set_size(left, carried);
    for (int f = 0; f < (int)unrolling->terms->features->len; f++) {
        const Term *term = feature_at(unrolling, f)->term;
        if (unrolling->levels[term->scope[0]] == level) {
            g_array_append_val(active, f);
            g_array_append_vals(left, &(Diagram){diagram_of_term(unrolling->diagrams, term)}, 1);
        }
    }
    Register next = register_new();
    g_auto(Register) symbols = register_new();
    int count = (int)states->lists->len;
    for (int s = 0; s < count && !diagrams_are_full(unrolling->diagrams); s++) {
        memcpy(left->data, g_bytes_get_data(states->lists->pdata[s], NULL),
               sizeof(Diagram) * carried);
        expand(unrolling, level, &g_array_index(left, Diagram, 0),
               automaton->state_count - count + s, &next, &symbols);
    }
    for (int k = (int)active->len - 1; k >= 0; k--)
        if (last_level(unrolling, feature_at(unrolling, g_array_index(active, int, k))->term) ==
            level)
            g_array_remove_index(active, k);
    register_clear(states);
    *states = next;
    automaton->state_count += (int)next.lists->len;
}

// The rules that start at one cell are joined first, and then put on top of all later ones.
static Diagram join_rules(Unrolling *unrolling) {
    int length = unrolling->automaton->length;
    g_autofree Diagram *starting = g_new(Diagram, length);
    for (int level = 0; level < length; level++)
        starting[level] = DIAGRAM_ONE;
    for (guint i = 0; i < unrolling->terms->rules->len; i++) {
        const Term *rule = unrolling->terms->rules->pdata[i];
        Diagram *joined = &starting[unrolling->levels[rule->scope[0]]];
        *joined = diagram_apply(unrolling->diagrams, TERM_AND, *joined,
                                diagram_of_term(unrolling->diagrams, rule));
    }
    Diagram all = DIAGRAM_ONE;
    for (int level = length - 1; level >= 0; level--)
        all = diagram_apply(unrolling->diagrams, TERM_AND, starting[level], all);
    return all;
}

bool automaton_build(Automaton *automaton, const RowTerms *terms, Columns *columns,
                     const int *levels, const Payload *payloads, int64_t *work, int64_t most_work) {
    int length = automaton->length = (int)terms->cells->len;
    automaton->cells = g_memdup2(terms->cells->data, sizeof(VarId) * length);
    automaton->first_arc = g_new(int, length + 1);
    automaton->first_symbol = g_new(int, length + 1);
    automaton->state_count = 1;
    g_autoptr(Diagrams) diagrams = diagrams_new(columns, automaton->cells, length, levels);
    g_autoptr(GArray) active = g_array_new(false, false, sizeof(int));
    Unrolling unrolling = {automaton,
                           terms,
                           columns,
                           levels,
                           payloads,
                           diagrams,
                           .arcs = g_array_new(false, false, sizeof(Arc)),
                           .symbols = g_array_new(false, false, sizeof(Symbol)),
                           .contributions = g_array_new(false, false, sizeof(Contribution)),
                           .uses = g_array_sized_new(false, false, sizeof(int), 1),
                           .active = active};
    g_auto(Register) states = register_new();
    register_add(&states, &(Diagram){join_rules(&unrolling)}, sizeof(Diagram));
    bool fits = true;
    for (int level = 0; level < length && fits; level++) {
        add_layer(&unrolling, level, &states);
        fits = states.lists->len && states.lists->len <= MAX_STATES &&
               !diagrams_are_full(diagrams) &&
               *work + (int64_t)WORK_AN_ARC * unrolling.arcs->len <= most_work;
    }
    g_assert(!fits || states.lists->len == 1);
    *work += diagrams_work(diagrams) + (int64_t)WORK_AN_ARC * unrolling.arcs->len;
    automaton->first_arc[length] = (int)unrolling.arcs->len;
    automaton->first_symbol[length] = (int)unrolling.symbols->len;
    automaton->arcs = (void *)g_array_free(unrolling.arcs, false);
    automaton->symbols = (void *)g_array_free(unrolling.symbols, false);
    automaton->contributions = (void *)g_array_free(unrolling.contributions, false);
    automaton->uses = (void *)g_array_free(unrolling.uses, false);
    return fits;
}

void automaton_clear(Automaton *automaton) {
    g_free(automaton->cells);
    g_free(automaton->first_arc);
    g_free(automaton->first_symbol);
    g_free(automaton->arcs);
    g_free(automaton->symbols);
    g_free(automaton->contributions);
    g_free(automaton->uses);
}
