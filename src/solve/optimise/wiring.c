// Builds a network from terms. A gate is made after its inputs, with its value at the start.
#include "solve/optimise/extremes.h"
#include "solve/optimise/network.h"

typedef struct {
    int source; // numbered as for first_wire
    Wire wire;
} LooseWire;

typedef struct {
    Lane *lane;
    Network *network;
    GArray *gates;    // Gate
    GArray *wires;    // LooseWire
    GHashTable *made; // const Term * to its gate plus 1
} Wiring;

// The inputs of a gate that is being made.
typedef struct {
    GArray *wires; // LooseWire
    int64_t sum;
    int64_t largest; // factor of a column
} Inlet;

static const Gate IDENTITY = {.low = INT64_MIN, .high = INT64_MAX};
static const Gate EXCESS = {.low = 0, .high = INT64_MAX};
static const Gate DISTANCE = {.low = 0, .high = INT64_MAX, .absolute = true};
static const Gate POSITIVE = {.low = 0, .high = 1};
static const Gate NONZERO = {.low = 0, .high = 1, .absolute = true};

static void connect_sum(Wiring *wiring, Inlet *inlet, WeightedSum *sum);

static Gate *gate_at(const Wiring *wiring, int gate) {
    return &g_array_index(wiring->gates, Gate, gate);
}

static Inlet inlet_new(int64_t constant) {
    return (Inlet){g_array_new(false, false, sizeof(LooseWire)), constant, 1};
}

static void connect(Inlet *inlet, int source, int64_t factor, int64_t value) {
    g_array_append_vals(inlet->wires, &(LooseWire){source, {.factor = factor}}, 1);
    inlet->sum += factor * value;
}

static void connect_gate(Wiring *wiring, Inlet *inlet, int gate, int64_t factor) {
    const Columns *columns = wiring->network->columns;
    connect(inlet, columns->count + columns->problem->variable_count + gate, factor,
            gate_at(wiring, gate)->out);
}

static void connect_column(Wiring *wiring, Inlet *inlet, int column, int64_t factor) {
    const Columns *columns = wiring->network->columns;
    connect(inlet, column, factor,
            wiring->network->values[columns->variable[column]] == columns_value(columns, column));
    inlet->largest = MAX(inlet->largest, ABS(factor));
}

// Takes the inlet over.
static int add_gate(Wiring *wiring, Inlet *inlet, Gate gate) {
    int index = (int)wiring->gates->len;
    for (guint i = 0; i < inlet->wires->len; i++)
        g_array_index(inlet->wires, LooseWire, i).wire.gate = index;
    g_array_append_vals(wiring->wires, inlet->wires->data, inlet->wires->len);
    wiring->lane->work += 300 + 60 * inlet->wires->len;
    g_array_unref(inlet->wires);
    gate.sum = inlet->sum;
    gate.out = gate_output(&gate);
    g_array_append_val(wiring->gates, gate);
    return index;
}

// a - b + constant, where b may be NULL.
static Inlet difference(Wiring *wiring, const Term *a, const Term *b, int64_t constant) {
    g_auto(WeightedSum) sum = sum_new();
    sum_add(&sum, a, 1);
    if (b)
        sum_add(&sum, b, -1);
    Inlet inlet = inlet_new(constant);
    connect_sum(wiring, &inlet, &sum);
    return inlet;
}

static int add_difference(Wiring *wiring, const Term *a, const Term *b, int64_t constant,
                          Gate gate) {
    Inlet inlet = difference(wiring, a, b, constant);
    return add_gate(wiring, &inlet, gate);
}

// The sum of the arguments, times a factor, plus a constant.
static int add_total(Wiring *wiring, const Term *term, int64_t factor, int64_t constant,
                     Gate gate) {
    g_auto(WeightedSum) sum = sum_new();
    for (int i = 0; i < term->count; i++)
        sum_add(&sum, term->args[i], factor);
    Inlet inlet = inlet_new(constant);
    connect_sum(wiring, &inlet, &sum);
    return add_gate(wiring, &inlet, gate);
}

static int add_operator(Wiring *wiring, TermOp op, const int *operands, int count) {
    GArray *inputs = wiring->network->inputs;
    Gate gate = IDENTITY;
    gate.inputs = (int)inputs->len;
    g_array_append_vals(inputs, ((int[]){(int)op, count}), 2);
    g_array_append_vals(inputs, operands, count);
    Inlet inlet = inlet_new(0);
    for (int i = 0; i < count; i++)
        connect_gate(wiring, &inlet, operands[i], 1);
    inlet.sum = network_operate(gate_at(wiring, 0), &g_array_index(inputs, int, gate.inputs));
    return add_gate(wiring, &inlet, gate);
}

// Gates that add up to how many of the items repeat a value: one for each value or for each pair.
static GArray *add_repeats(Wiring *wiring, const Term *term) {
    Columns *columns = wiring->network->columns;
    GArray *gates = g_array_new(false, false, sizeof(int));
    Interval range = {TERM_HUGE, -TERM_HUGE};
    bool tabulated = true;
    for (int i = 0; i < term->count; i++) {
        tabulated &= columns_cover(columns, term->args[i]) || term->args[i]->op == TERM_CONSTANT;
        range = (Interval){MIN(range.min, term->args[i]->min), MAX(range.max, term->args[i]->max)};
    }
    tabulated &= range.max - range.min < 4 * MAX_TABULATED;
    for (int i = 0; !tabulated && i < term->count; i++)
        for (int j = 0; j < i; j++) {
            Inlet equal = inlet_new(1);
            connect_gate(wiring, &equal,
                         add_difference(wiring, term->args[i], term->args[j], 0, NONZERO), -1);
            g_array_append_vals(gates, &(int){add_gate(wiring, &equal, EXCESS)}, 1);
        }
    if (!tabulated)
        return gates;
    g_autofree Inlet *takers = g_new(Inlet, range.max - range.min + 1);
    for (int64_t value = range.min; value <= range.max; value++)
        takers[value - range.min] = inlet_new(-1);
    for (int i = 0; i < term->count; i++) {
        const Term *item = term->args[i];
        if (item->op == TERM_CONSTANT) {
            takers[item->min - range.min].sum++;
            continue;
        }
        VarId v = item->scope[0];
        for (int k = 0; k < columns->problem->variables[v].domain->size; k++) {
            columns->example[v] = columns_value(columns, columns->first[v] + k);
            connect_column(wiring, &takers[term_value(item, columns->example) - range.min],
                           columns->first[v] + k, 1);
        }
    }
    for (int64_t value = range.min; value <= range.max; value++)
        g_array_append_vals(gates, &(int){add_gate(wiring, &takers[value - range.min], EXCESS)}, 1);
    return gates;
}

static int add_gates(Wiring *wiring, const GArray *gates, Gate total) {
    Inlet inlet = inlet_new(0);
    for (guint i = 0; i < gates->len; i++)
        connect_gate(wiring, &inlet, g_array_index(gates, int, i), 1);
    return add_gate(wiring, &inlet, total);
}

// Whether the term's gate is true when the term is false.
static bool is_inverted(const Term *term) {
    return term->op == TERM_EQ || term->op == TERM_ALLDIFFERENT;
}

static int make_gate(Wiring *wiring, const Term *term) {
    const Term *const *args = term->args;
    if (term->op == TERM_EQ || term->op == TERM_NE)
        return add_difference(wiring, args[0], args[1], 0, NONZERO);
    if (term->op == TERM_LE || term->op == TERM_LT)
        return add_difference(wiring, args[1], args[0], term->op == TERM_LE, POSITIVE);
    if (term->op == TERM_AND || term->op == TERM_OR)
        return add_total(wiring, term, 1, term->op == TERM_AND ? 1 - term->count : 0, POSITIVE);
    if (term->op == TERM_NOT)
        return add_total(wiring, term, -1, 1, POSITIVE);
    if (term->op == TERM_ABS)
        return add_difference(wiring, args[0], NULL, 0, DISTANCE);
    if (term->op == TERM_ALLDIFFERENT) {
        g_autoptr(GArray) repeats = add_repeats(wiring, term);
        return add_gates(wiring, repeats, POSITIVE);
    }
    if ((term->op == TERM_MIN || term->op == TERM_MAX) && term->count == 2 &&
        args[1]->op == TERM_CONSTANT) {
        Gate held = IDENTITY;
        *(term->op == TERM_MAX ? &held.low : &held.high) = args[1]->min;
        return add_difference(wiring, args[0], NULL, 0, held);
    }
    g_autofree int *operands = g_new(int, term->count);
    for (int i = 0; i < term->count; i++)
        operands[i] = add_difference(wiring, args[i], NULL, 0, IDENTITY);
    return add_operator(wiring, term->op, operands, term->count);
}

static int gate_of(Wiring *wiring, const Term *term) {
    int known = GPOINTER_TO_INT(g_hash_table_lookup(wiring->made, term));
    if (!known) {
        known = make_gate(wiring, term) + 1;
        g_hash_table_insert(wiring->made, (void *)term, GINT_TO_POINTER(known));
    }
    return known - 1;
}

// The factors of one variable. "Not off" takes one wire, on `off`, instead of one on each shift.
static void connect_variable(Wiring *wiring, Inlet *inlet, const Coefficient *given, int count) {
    const Columns *columns = wiring->network->columns;
    VarId v = columns->variable[given[0].column];
    int size = columns->problem->variables[v].domain->size, alike = 0;
    for (int i = 0; i < count; i++)
        alike += given[i].factor == given[0].factor;
    int64_t base = alike > size - count ? given[0].factor : 0;
    inlet->sum += base;
    for (int i = 0, column = columns->first[v]; base && column < columns->first[v] + size;
         column++) {
        int64_t factor = (i < count && given[i].column == column ? given[i++].factor : 0) - base;
        if (factor && columns->allowed[column])
            connect_column(wiring, inlet, column, factor);
    }
    for (int i = 0; !base && i < count; i++)
        connect_column(wiring, inlet, given[i].column, given[i].factor);
}

// Connects the addends that are about one variable, and takes them out of the sum.
static void connect_variables(Wiring *wiring, Inlet *inlet, WeightedSum *sum) {
    Columns *columns = wiring->network->columns;
    inlet->sum += sum->constant;
    for (guint i = sum->addends->len; i--;) {
        Addend addend = g_array_index(sum->addends, Addend, i);
        if (addend.term->op != TERM_VARIABLE)
            continue;
        VarId v = addend.term->scope[0];
        connect(inlet, columns->count + v, addend.factor, wiring->network->values[v]);
        g_array_remove_index_fast(sum->addends, i);
    }
    g_autoptr(GArray) coefficients = columns_tabulate(columns, sum);
    const Coefficient *all = &g_array_index(coefficients, Coefficient, 0);
    for (int i = 0, end = 0; i < (int)coefficients->len; i = end) {
        while (end < (int)coefficients->len &&
               columns->variable[all[end].column] == columns->variable[all[i].column])
            end++;
        connect_variable(wiring, inlet, all + i, end - i);
    }
}

static void connect_sum(Wiring *wiring, Inlet *inlet, WeightedSum *sum) {
    connect_variables(wiring, inlet, sum);
    for (guint i = 0; i < sum->addends->len; i++) {
        Addend addend = g_array_index(sum->addends, Addend, i);
        bool inverted = is_inverted(addend.term);
        inlet->sum += inverted ? addend.factor : 0;
        connect_gate(wiring, inlet, gate_of(wiring, addend.term),
                     inverted ? -addend.factor : addend.factor);
    }
}

// A new gate that is 0 when the condition holds, and grows as it gets further from that.
static int add_breach(Wiring *wiring, const Term *condition, float *unit) {
    const Term *const *args = condition->args;
    TermOp op = condition->op;
    if (op == TERM_LE || op == TERM_LT ||
        (op == TERM_EQ && (args[0]->op == TERM_SUM || args[1]->op == TERM_SUM))) {
        Inlet inlet = difference(wiring, args[0], args[1], op == TERM_LT);
        *unit = MAX(*unit, (float)inlet.largest);
        return add_gate(wiring, &inlet, op == TERM_EQ ? DISTANCE : EXCESS);
    }
    if (op == TERM_EQ)
        return add_difference(wiring, args[0], args[1], 0, NONZERO);
    bool graded = op == TERM_AND;
    for (int i = 0; op == TERM_OR && i < condition->count; i++)
        graded |= args[i]->scope_size > 2;
    if (op == TERM_OR && !graded)
        return add_total(wiring, condition, -1, 1, EXCESS);
    if (!graded) {
        g_auto(WeightedSum) sum = sum_new();
        sum_add(&sum, condition, -1);
        Inlet inlet = inlet_new(1);
        connect_sum(wiring, &inlet, &sum);
        return add_gate(wiring, &inlet, EXCESS);
    }
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < condition->count; i++)
        g_array_append_vals(parts, &(int){add_breach(wiring, args[i], unit)}, 1);
    return op == TERM_AND
               ? add_gates(wiring, parts, IDENTITY)
               : add_operator(wiring, TERM_MIN, &g_array_index(parts, int, 0), condition->count);
}

static void mark_breach(Wiring *wiring, int gate, const Term *condition, float unit) {
    gate_at(wiring, gate)->breach = true;
    wiring->network->broken += gate_at(wiring, gate)->out != 0;
    g_array_append_vals(wiring->network->breaches, &(Breach){gate, condition, unit}, 1);
}

static void add_condition(Wiring *wiring, const Term *condition) {
    float unit = 1;
    if (condition->op != TERM_ALLDIFFERENT) {
        int gate = add_breach(wiring, condition, &unit);
        mark_breach(wiring, gate, condition, unit);
        return;
    }
    g_autoptr(GArray) repeats = add_repeats(wiring, condition);
    for (guint i = 0; i < repeats->len; i++)
        mark_breach(wiring, g_array_index(repeats, int, i), condition, unit);
}

static void add_guides(Wiring *wiring, Addend addend) {
    g_autoptr(GArray) extremes = extremes_of(addend);
    for (guint i = 0; i < extremes->len; i++) {
        Extreme extreme = g_array_index(extremes, Extreme, i);
        for (int k = 0; k < extreme.term->count; k++) {
            g_auto(WeightedSum) sum = sum_new();
            sum_add(&sum, extreme.term->args[k], extreme.term->op == TERM_MAX ? 1 : -1);
            Inlet inlet = inlet_new(0);
            connect_sum(wiring, &inlet, &sum);
            Guide guide = {add_gate(wiring, &inlet, EXCESS), extreme.term,
                           .weight = extreme.weight};
            g_array_append_val(wiring->network->guides, guide);
        }
    }
}

// An addend's own gate carries its factor, which saves a wire to the total.
static void add_cost(Wiring *wiring) {
    Network *network = wiring->network;
    g_auto(WeightedSum) sum = sum_new();
    sum_add(&sum, wiring->lane->cost, 1);
    Inlet inlet = inlet_new(0);
    connect_variables(wiring, &inlet, &sum);
    gate_at(wiring, add_gate(wiring, &inlet, IDENTITY))->cost = 1;
    for (guint i = 0; i < sum.addends->len; i++) {
        Addend addend = g_array_index(sum.addends, Addend, i);
        int gate = gate_of(wiring, addend.term);
        gate_at(wiring, gate)->cost += is_inverted(addend.term) ? -addend.factor : addend.factor;
        add_guides(wiring, addend);
    }
    network->cost = term_value(wiring->lane->cost, network->values);
}

static void sort_wires(Wiring *wiring) {
    Network *network = wiring->network;
    int sources =
        network->columns->count + wiring->lane->problem->variable_count + (int)wiring->gates->len;
    const LooseWire *loose = &g_array_index(wiring->wires, LooseWire, 0);
    int *first = network->first_wire = g_new0(int, sources + 2);
    for (guint i = 0; i < wiring->wires->len; i++)
        first[loose[i].source + 2]++;
    for (int s = 2; s < sources + 2; s++)
        first[s] += first[s - 1];
    network->wires = g_new(Wire, wiring->wires->len);
    for (guint i = 0; i < wiring->wires->len; i++)
        network->wires[first[loose[i].source + 1]++] = loose[i].wire;
}

// The start's values, where they are allowed.
static bool choose_values(Network *network, Lane *lane) {
    const Columns *columns = network->columns;
    network->values = example_copy(lane->problem, lane->start);
    for (VarId v = 0; v < lane->problem->variable_count; v++) {
        const ValueSet *domain = lane->problem->variables[v].domain;
        int first = lane_pick(lane, domain->size);
        for (int i = 0; !network_allows(network, v, network->values[v]); i++) {
            if (i == domain->size)
                return false;
            network->values[v] =
                columns_value(columns, columns->first[v] + (first + i) % domain->size);
        }
    }
    return true;
}

Network *network_new(Lane *lane) {
    enum {
        MAX_WIRES = 20000000
    };
    Network *network = g_new(Network, 1);
    *network = (Network){columns_new(lane->problem),
                         .inputs = g_array_set_size(g_array_new(false, true, sizeof(int)), 1),
                         .breaches = g_array_new(false, false, sizeof(Breach)),
                         .guides = g_array_new(false, false, sizeof(Guide))};
    g_autoptr(GPtrArray) conditions = g_ptr_array_new();
    for (guint i = 0; i < lane->conjuncts->len; i++)
        if (!columns_restrict(network->columns, lane->conjuncts->pdata[i]))
            g_ptr_array_add(conditions, lane->conjuncts->pdata[i]);
    g_autoptr(GArray) gates = g_array_new(false, false, sizeof(Gate));
    g_autoptr(GArray) wires = g_array_new(false, false, sizeof(LooseWire));
    g_autoptr(GHashTable) made = g_hash_table_new(NULL, NULL);
    Wiring wiring = {lane, network, gates, wires, made};
    bool fits = choose_values(network, lane);
    for (guint i = 0; i < conditions->len && fits; i++) {
        const Term *condition = conditions->pdata[i];
        fits = wires->len < MAX_WIRES && !g_cancellable_is_cancelled(lane->stop) &&
               (condition->op != TERM_ALLDIFFERENT || condition->count <= 2 * MAX_TABULATED);
        if (fits)
            add_condition(&wiring, condition);
    }
    if (!fits) {
        network_free(network);
        return NULL;
    }
    add_cost(&wiring);
    sort_wires(&wiring);
    network->gates = g_array_steal(gates, NULL);
    return network;
}
