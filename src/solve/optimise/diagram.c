#include "solve/optimise/diagram.h"

#include <string.h>

enum {
    LEAF = INT_MAX, // as a level
    MAX_NODES = 400000,
    CACHE_SIZE = 1 << 13,
};

typedef struct {
    int level;
    guint hash;
    int64_t data; // a leaf's value, or where its branches start
} DiagramNode;

typedef struct {
    TermOp op;
    Diagram a, b, result;
} Applied;

struct Diagrams {
    Columns *columns;
    const int *levels;
    int *widths; // by level
    GArray *nodes, *branches;
    Diagram *slots; // open addressing; -1 is free
    guint slot_count;
    int64_t work;
    Applied cache[CACHE_SIZE];
};

static DiagramNode node_at(const Diagrams *diagrams, Diagram diagram) {
    return g_array_index(diagrams->nodes, DiagramNode, diagram);
}

static const Diagram *branches_of(const Diagrams *diagrams, DiagramNode node) {
    return &g_array_index(diagrams->branches, Diagram, node.data);
}

static void grow_slots(Diagrams *diagrams) {
    diagrams->slot_count = MAX(4 * diagrams->slot_count, 1024);
    diagrams->slots = g_renew(Diagram, diagrams->slots, diagrams->slot_count);
    memset(diagrams->slots, -1, sizeof(Diagram) * diagrams->slot_count);
    for (guint i = 0; i < diagrams->nodes->len; i++) {
        guint slot = node_at(diagrams, (Diagram)i).hash;
        while (diagrams->slots[slot & (diagrams->slot_count - 1)] >= 0)
            slot++;
        diagrams->slots[slot & (diagrams->slot_count - 1)] = (Diagram)i;
    }
}

static Diagram intern(Diagrams *diagrams, int level, int64_t value, const Diagram *branches) {
    int width = branches ? diagrams->widths[level] : 0;
    guint64 mixed = (guint64)value + (guint64)level;
    for (int i = 0; i < width; i++)
        mixed = mixed * 1000003 + (guint64)branches[i];
    guint hash = (guint)(mixed * UINT64_C(0x9E3779B97F4A7C15) >> 32);
    if (2 * diagrams->nodes->len >= diagrams->slot_count)
        grow_slots(diagrams);
    for (guint slot = hash;; slot++) {
        Diagram *found = &diagrams->slots[slot & (diagrams->slot_count - 1)];
        if (*found < 0) {
            DiagramNode made = {level, hash, branches ? diagrams->branches->len : value};
            g_array_append_vals(diagrams->branches, branches, width);
            g_array_append_val(diagrams->nodes, made);
            return *found = (Diagram)diagrams->nodes->len - 1;
        }
        DiagramNode node = node_at(diagrams, *found);
        if (node.hash == hash && node.level == level &&
            (branches ? !memcmp(branches_of(diagrams, node), branches, sizeof(Diagram) * width)
                      : node.data == value))
            return *found;
    }
}

static Diagram make_leaf(Diagrams *diagrams, int64_t value) {
    return value == 0 || value == 1 ? (Diagram)value : intern(diagrams, LEAF, value, NULL);
}

static Diagram make_node(Diagrams *diagrams, int level, const Diagram *branches) {
    diagrams->work += 20 + 10 * diagrams->widths[level];
    for (int i = 1; i < diagrams->widths[level]; i++)
        if (branches[i] != branches[0])
            return intern(diagrams, level, 0, branches);
    return branches[0];
}

Diagrams *diagrams_new(Columns *columns, const VarId *cells, int length, const int *levels) {
    Diagrams *diagrams = g_new0(Diagrams, 1);
    diagrams->columns = columns;
    diagrams->levels = levels;
    diagrams->widths = g_new0(int, length);
    for (int level = 0; level < length; level++) {
        for (int i = 0; i < columns->problem->variables[cells[level]].domain->size; i++)
            diagrams->widths[level] += columns->allowed[columns->first[cells[level]] + i];
        g_assert(diagrams->widths[level] > 0);
    }
    diagrams->nodes = g_array_new(false, false, sizeof(DiagramNode));
    diagrams->branches = g_array_new(false, false, sizeof(Diagram));
    intern(diagrams, LEAF, 0, NULL);
    intern(diagrams, LEAF, 1, NULL);
    return diagrams;
}

void diagrams_free(Diagrams *diagrams) {
    g_free(diagrams->widths);
    g_array_unref(diagrams->nodes);
    g_array_unref(diagrams->branches);
    g_free(diagrams->slots);
    g_free(diagrams);
}

bool diagrams_are_full(const Diagrams *diagrams) {
    return diagrams->nodes->len > MAX_NODES || diagrams->work > INT64_C(1000) * MAX_NODES;
}

int64_t diagrams_work(const Diagrams *diagrams) {
    return diagrams->work;
}

Diagram diagram_follow(const Diagrams *diagrams, Diagram diagram, int level, int branch) {
    DiagramNode node = node_at(diagrams, diagram);
    return node.level == level ? branches_of(diagrams, node)[branch] : diagram;
}

bool diagram_is_leaf(const Diagrams *diagrams, Diagram diagram, int64_t *value) {
    *value = node_at(diagrams, diagram).data;
    return node_at(diagrams, diagram).level == LEAF;
}

Diagram diagram_apply(Diagrams *diagrams, TermOp op, Diagram a, Diagram b) {
    if (op == TERM_AND || op == TERM_OR) {
        Diagram neutral = op == TERM_AND ? DIAGRAM_ONE : DIAGRAM_ZERO;
        if (a == neutral || b == neutral || a == b)
            return a == neutral ? b : a;
        if (MIN(a, b) <= DIAGRAM_ONE)
            return !neutral;
    }
    DiagramNode x = node_at(diagrams, a), y = node_at(diagrams, b);
    int level = MIN(x.level, y.level);
    if (level == LEAF) {
        Interval values[] = {{x.data, x.data}, {y.data, y.data}};
        return make_leaf(diagrams, interval_apply(op, values, 2).min);
    }
    Applied *known =
        &diagrams->cache[((guint)a * 12582917U + (guint)b * 4256249U + op) % CACHE_SIZE];
    if ((known->op == op && known->a == a && known->b == b) || diagrams_are_full(diagrams))
        return known->result;
    Diagram *branches = g_newa(Diagram, diagrams->widths[level]);
    for (int i = 0; i < diagrams->widths[level]; i++)
        branches[i] = diagram_apply(diagrams, op, diagram_follow(diagrams, a, level, i),
                                    diagram_follow(diagrams, b, level, i));
    Diagram result = make_node(diagrams, level, branches);
    *known = (Applied){op, a, b, result};
    return result;
}

static Diagram tabulate(Diagrams *diagrams, const Term *term) {
    Columns *columns = diagrams->columns;
    VarId v = term->scope[0];
    const ValueSet *domain = columns->problem->variables[v].domain;
    Diagram branches[MAX_TABULATED] = {0};
    for (int i = 0, count = 0; i < domain->size; i++) {
        if (!columns->allowed[columns->first[v] + i])
            continue;
        columns->example[v] = set_member(domain, i);
        branches[count++] = make_leaf(diagrams, term_value(term, columns->example));
    }
    return make_node(diagrams, diagrams->levels[v], branches);
}

static Diagram all_different(Diagrams *diagrams, const Term *term) {
    g_autofree Diagram *items = g_new(Diagram, term->count);
    Diagram all = DIAGRAM_ONE;
    for (int i = 0; i < term->count && !diagrams_are_full(diagrams); i++) {
        items[i] = diagram_of_term(diagrams, term->args[i]);
        for (int j = 0; j < i; j++)
            all = diagram_apply(diagrams, TERM_AND, all,
                                diagram_apply(diagrams, TERM_NE, items[i], items[j]));
    }
    return all;
}

Diagram diagram_of_term(Diagrams *diagrams, const Term *term) {
    if (term->op == TERM_CONSTANT || diagrams_are_full(diagrams))
        return make_leaf(diagrams, term->min);
    if (term->scope_size == 1)
        return tabulate(diagrams, term);
    if (term->op == TERM_ALLDIFFERENT)
        return all_different(diagrams, term);
    // From the last cell back, so that each step builds on top of what is there.
    Diagram result = diagram_of_term(diagrams, term->args[term->count - 1]);
    if (term->count == 1)
        return diagram_apply(diagrams, term->op, result, result);
    for (int i = term->count - 2; i >= 0; i--)
        result =
            diagram_apply(diagrams, term->op, diagram_of_term(diagrams, term->args[i]), result);
    return result;
}
