#include "solve/precedences.h"

#include <math.h>

enum {
    MAX_STEPS = 20000000
};

// after >= before + delay. A bound on one number has the constant 0 on its other side.
typedef struct {
    const Number *before, *after;
    int64_t delay;
    Literal guard;
} PrecedenceEdge;

struct Precedences {
    Numbers *numbers;
    GArray *edges;
};

// The edges that hold. The other arrays go by number id.
typedef struct {
    const PrecedenceEdge *edges;
    int count;
    int64_t *latest;
    const PrecedenceEdge **reasons; // the edge that set `latest`, if any
    int steps;
} Graph;

Precedences *precedences_new(Numbers *numbers) {
    Precedences precedences = {numbers, g_array_new(false, false, sizeof(PrecedenceEdge))};
    return g_memdup2(&precedences, sizeof precedences);
}

void precedences_free(Precedences *precedences) {
    g_array_unref(precedences->edges);
    g_free(precedences);
}

void precedences_note(Precedences *precedences, Literal guard, int sign, Number *number,
                      int64_t bound) {
    if (isfinite(number->cost) || guard == NEVER)
        return;
    if (number->kind == NUMBER_SCALED && ABS(number->factor) == 1) {
        sign *= (int)number->factor;
        bound = (bound - number->offset) * number->factor;
        number = number->a;
    }
    const Number *plus = number, *minus = number_constant(precedences->numbers, 0);
    if (number->kind == NUMBER_SUM && number->b->factor == -1) {
        plus = number->a;
        minus = number->b->a;
    }
    // This keeps the sums along a path far from overflow.
    if (MAX(MAX(-plus->min, plus->max), MAX(-minus->min, minus->max)) > MAX_VALUE)
        return;
    PrecedenceEdge edge = sign > 0 ? (PrecedenceEdge){minus, plus, bound, guard}
                                   : (PrecedenceEdge){plus, minus, -bound, guard};
    g_array_append_val(precedences->edges, edge);
}

// Passes go back and forth, so that a chain takes two in whichever order it was given.
static const PrecedenceEdge *edge_in_pass(const Graph *graph, int pass, int i) {
    return &graph->edges[pass % 2 ? graph->count - 1 - i : i];
}

// Follows the reasons from `number`. Returns a number on a cycle of them, or NULL where they end.
static const Number *find_cycle(const Graph *graph, const Number *number) {
    for (int i = 0; i <= graph->count && number; i++)
        number = graph->reasons[number->id] ? graph->reasons[number->id]->after : NULL;
    return number;
}

// Bellman-Ford. Returns a number whose reasons are a clash, or NULL.
static const Number *find_latest(Graph *graph) {
    for (int pass = 1; graph->steps > 0; pass++, graph->steps -= graph->count) {
        const Number *lowered = NULL;
        for (int i = 0; i < graph->count; i++) {
            const PrecedenceEdge *edge = edge_in_pass(graph, pass, i);
            int64_t latest = graph->latest[edge->after->id] - edge->delay;
            if (latest >= graph->latest[edge->before->id])
                continue;
            lowered = edge->before;
            graph->latest[lowered->id] = latest;
            graph->reasons[lowered->id] = edge;
            if (latest < lowered->min)
                return find_cycle(graph, lowered) ? find_cycle(graph, lowered) : lowered;
        }
        if (!lowered || (lowered = find_cycle(graph, lowered)))
            return lowered;
    }
    return NULL;
}

static void forbid_path(Circuit *circuit, const Graph *graph, const Number *first) {
    g_autoptr(GArray) clause = g_array_new(false, false, sizeof(Literal));
    const PrecedenceEdge *edge = graph->reasons[first->id];
    for (; edge; edge = edge->after == first ? NULL : graph->reasons[edge->after->id])
        g_array_append_vals(clause, &(Literal){-edge->guard}, 1);
    circuit_clause(circuit, &g_array_index(clause, Literal, 0), (int)clause->len);
}

// No value starts above its latest, so none ends there.
static void raise_values(Graph *graph, int64_t *values) {
    bool raised = true;
    for (int pass = 0; raised && graph->steps > 0; pass++, graph->steps -= graph->count) {
        raised = false;
        for (int i = 0; i < graph->count; i++) {
            const PrecedenceEdge *edge = edge_in_pass(graph, pass, i);
            int64_t earliest = values[edge->before->id] + edge->delay;
            raised |= earliest > values[edge->after->id];
            values[edge->after->id] = MAX(values[edge->after->id], earliest);
        }
    }
}

static void fit_start(const GPtrArray *numbers, Graph *graph, Number *const *inputs, int *start,
                      int count) {
    g_autofree int64_t *values = g_new(int64_t, numbers->len);
    for (guint id = 0; id < numbers->len; id++)
        values[id] = ((const Number *)numbers->pdata[id])->min;
    for (int v = 0; v < count; v++) {
        // One that is too late wraps round: cut off, random values would all become the latest.
        const Number *input = inputs[v];
        if (input)
            values[input->id] +=
                (start[v] - input->min) % (graph->latest[input->id] - input->min + 1);
    }
    raise_values(graph, values);
    for (int v = 0; v < count; v++)
        if (inputs[v])
            start[v] = (int)values[inputs[v]->id];
}

bool precedences_apply(Precedences *precedences, Assumed *assumed, Number *const *inputs,
                       int *start, int count) {
    const GPtrArray *numbers = precedences->numbers->all;
    g_autoptr(GArray) holding = g_array_new(false, false, sizeof(PrecedenceEdge));
    for (guint i = 0; i < precedences->edges->len; i++) {
        PrecedenceEdge edge = g_array_index(precedences->edges, PrecedenceEdge, i);
        edge.guard = assumed_support(assumed, edge.guard);
        if (edge.guard)
            g_array_append_val(holding, edge);
    }
    if (!holding->len)
        return false;
    g_autofree int64_t *latest = g_new(int64_t, numbers->len);
    g_autofree const PrecedenceEdge **reasons = g_new0(const PrecedenceEdge *, numbers->len);
    for (guint id = 0; id < numbers->len; id++)
        latest[id] = ((const Number *)numbers->pdata[id])->max;
    Graph graph = {&g_array_index(holding, PrecedenceEdge, 0), (int)holding->len, latest, reasons,
                   MAX_STEPS};
    const Number *clash = find_latest(&graph);
    if (clash)
        forbid_path(precedences->numbers->circuit, &graph, clash);
    else
        fit_start(numbers, &graph, inputs, start, count);
    return !clash;
}
