// Carries changes through a network. wiring.c builds it.
#include "solve/optimise/network.h"

void network_free(Network *network) {
    columns_free(network->columns);
    g_free(network->values);
    g_free(network->gates);
    g_free(network->first_wire);
    g_free(network->wires);
    g_array_unref(network->inputs);
    g_array_unref(network->breaches);
    g_array_unref(network->guides);
    g_free(network->trail);
    g_free(network);
}

static int column_of(const Columns *columns, VarId variable, int value) {
    const ValueSet *domain = columns->problem->variables[variable].domain;
    return columns->first[variable] +
           (domain->members ? set_position(domain, value) : value - domain->min);
}

bool network_allows(const Network *network, VarId variable, int value) {
    const Columns *columns = network->columns;
    return columns->first[variable] < 0 || columns->allowed[column_of(columns, variable, value)];
}

int64_t network_operate(const Gate *gates, const int *inputs) {
    TermOp op = (TermOp)inputs[0];
    int64_t result = gates[inputs[2]].out, last = gates[inputs[1 + inputs[1]]].out;
    if (op != TERM_MIN && op != TERM_MAX)
        return interval_apply(op, (Interval[]){{result, result}, {last, last}}, 2).min;
    for (int i = 1; i < inputs[1]; i++) {
        int64_t value = gates[inputs[2 + i]].out;
        result = op == TERM_MIN ? MIN(result, value) : MAX(result, value);
    }
    return result;
}

// The same when one input has just changed to `now`. Few changes move a minimum or a maximum.
static int64_t operate_again(Network *network, const Gate *gate, int64_t now, int64_t change) {
    const int *inputs = &g_array_index(network->inputs, int, gate->inputs);
    if (inputs[0] == TERM_MAX || inputs[0] == TERM_MIN) {
        if (inputs[0] == TERM_MAX ? now >= gate->sum : now <= gate->sum)
            return now;
        if (now - change != gate->sum)
            return gate->sum;
    }
    network->work += 2 * inputs[1] + 10;
    return network_operate(network->gates, inputs);
}

static void send(Network *network, int source, int64_t now, int64_t change);

static inline void shift(Network *network, int index, int64_t now, int64_t change) {
    Gate *gate = &network->gates[index];
    if (G_UNLIKELY(network->trail_size == network->trail_room)) {
        network->trail_room = 2 * network->trail_room + 64;
        network->trail = g_renew(GateChange, network->trail, network->trail_room);
    }
    int64_t before = gate->out;
    network->trail[network->trail_size++] = (GateChange){index, gate->sum, before};
    gate->sum = gate->inputs ? operate_again(network, gate, now, change) : gate->sum + change;
    gate->out = gate_output(gate);
    change = gate->out - before;
    if (!change)
        return;
    network->cost += gate->cost * change;
    network->energy += ((double)gate->cost + gate->weight) * (double)change;
    if (gate->breach)
        network->broken += !before - !gate->out;
    else
        send(network, network->columns->count + network->columns->problem->variable_count + index,
             gate->out, change);
}

static void send(Network *network, int source, int64_t now, int64_t change) {
    for (int w = network->first_wire[source], end = network->first_wire[source + 1]; w < end; w++)
        shift(network, network->wires[w].gate, now, network->wires[w].factor * change);
}

void network_shift(Network *network, int gate, int64_t change) {
    shift(network, gate, 0, change);
}

void network_assign(Network *network, VarId variable, int value) {
    const Columns *columns = network->columns;
    int before = network->values[variable];
    network->values[variable] = value;
    if (columns->first[variable] >= 0) {
        send(network, column_of(columns, variable, before), 0, -1);
        send(network, column_of(columns, variable, value), 1, 1);
    }
    send(network, columns->count + variable, value, (int64_t)value - before);
}

void network_rewind(Network *network) {
    while (network->trail_size) {
        GateChange change = network->trail[--network->trail_size];
        network->gates[change.gate].sum = change.sum;
        network->gates[change.gate].out = change.out;
    }
}
