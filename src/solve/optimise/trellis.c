#include "solve/optimise/trellis.h"

#include <math.h>
#include <string.h>

// The arcs that lie on a path, with `first` set for each layer and one past the last.
static GArray *live_arcs(const Automaton *row, const int *kept, int from, int to, int *first) {
    g_autofree bool *reached = g_new0(bool, row->state_count);
    GArray *arcs = g_array_sized_new(false, false, sizeof(Arc), row->first_arc[row->length]);
    Arc *live = &g_array_index(arcs, Arc, 0);
    int count = 0;
    reached[0] = true;
    for (int t = 0; t < row->length; t++) {
        first[t] = count;
        for (int a = row->first_arc[t]; a < row->first_arc[t + 1]; a++) {
            Arc arc = row->arcs[a];
            if (reached[arc.from] && ((t >= from && t < to) || row->symbols[arc.symbol].value ==
                                                                   row->symbols[kept[t]].value)) {
                reached[arc.to] = true;
                live[count++] = arc;
            }
        }
    }
    memset(reached, 0, sizeof *reached * row->state_count);
    reached[row->state_count - 1] = true;
    for (int a = count - 1; a >= 0; a--)
        reached[live[a].from] |= reached[live[a].to];
    int left = 0;
    for (int t = 0; t < row->length; t++) {
        int a = first[t], end = t + 1 < row->length ? first[t + 1] : count;
        for (first[t] = left; a < end; a++)
            if (reached[live[a].to])
                live[left++] = live[a];
        g_assert(left > first[t]);
    }
    first[row->length] = left;
    return arcs;
}

// Numbers the states afresh, in their order.
static void copy_arcs(Trellis *trellis, const Arc *live, const int *first) {
    int count = first[trellis->length] - first[0], states = 0;
    g_autofree int *numbers = g_new(int, trellis->row->state_count);
    trellis->arcs = g_memdup2(live + first[0], sizeof(Arc) * count);
    trellis->first_state = g_new(int, trellis->length + 2);
    trellis->first_arc = g_new(int, count + 2);
    for (int t = 0; t < trellis->length; t++) {
        trellis->first_state[t] = states;
        for (int a = first[t]; a < first[t + 1]; a++) {
            if (a > first[t] && live[a].from == live[a - 1].from)
                continue;
            trellis->first_arc[states] = a - first[0];
            numbers[live[a].from] = states++;
        }
    }
    numbers[live[first[trellis->length] - 1].to] = trellis->first_state[trellis->length] = states;
    trellis->first_state[trellis->length + 1] = states + 1;
    trellis->first_arc[states] = trellis->first_arc[states + 1] = count;
    for (int a = 0; a < count; a++) {
        trellis->arcs[a].from = numbers[trellis->arcs[a].from];
        trellis->arcs[a].to = numbers[trellis->arcs[a].to];
    }
}

static int use_of(const Automaton *row, int symbol, int resource) {
    return row->uses[symbol * row->resource_count + resource];
}

// What every path uses goes into the base, and what is left is in the fewest units.
static void measure_units(const Trellis *trellis, Resource *resource) {
    const Automaton *row = trellis->row;
    for (int t = 0; t < row->length; t++)
        if (t < trellis->start || t >= trellis->start + trellis->length)
            resource->base += use_of(row, trellis->path[t], resource->index);
    int a = 0, *units = resource->units;
    for (int t = 0; t < trellis->length; t++) {
        int first = a, end = trellis->first_arc[trellis->first_state[t + 1]], least = INT_MAX;
        for (a = first; a < end; a++) {
            units[a] = use_of(row, trellis->arcs[a].symbol, resource->index);
            least = MIN(least, units[a]);
        }
        resource->base += least;
        for (a = first; a < end; a++) {
            units[a] -= least;
            if (resource->step != 1 && units[a] && units[a] != resource->step)
                resource->step = greatest_common_divisor(resource->step, units[a]);
        }
    }
    resource->step = MAX(resource->step, 1);
    while (a--) {
        if (resource->step > 1)
            units[a] /= (int)resource->step;
        resource->largest = MAX(resource->largest, units[a]);
    }
}

static void clear_resource(Resource *resource) {
    g_free(resource->units);
    g_free(resource->least);
    g_free(resource->most);
}

static void add_resource(Trellis *trellis, int index, const Coupling *coupling) {
    int last = trellis->first_state[trellis->length], arc_count = trellis->first_arc[last];
    Resource resource = {index, *coupling, .units = g_new(int, arc_count),
                         .least = g_new0(int, last + 1), .most = g_new0(int, last + 1)};
    measure_units(trellis, &resource);
    for (int s = last - 1; s >= 0; s--) {
        resource.least[s] = INT_MAX;
        for (int a = trellis->first_arc[s]; a < trellis->first_arc[s + 1]; a++) {
            int to = trellis->arcs[a].to;
            resource.least[s] = MIN(resource.least[s], resource.least[to] + resource.units[a]);
            resource.most[s] = MAX(resource.most[s], resource.most[to] + resource.units[a]);
        }
    }
    if ((double)(resource.base + resource.step * resource.least[0]) < coupling->low ||
        (double)(resource.base + resource.step * resource.most[0]) > coupling->high)
        trellis->resources[trellis->resource_count++] = resource;
    else
        clear_resource(&resource);
}

Trellis *trellis_new(const Automaton *row, const Coupling *couplings, const int *kept, int from,
                     int to, int64_t *work) {
    g_assert(kept ? from >= 0 && from <= to : from == 0 && to == row->length);
    g_autofree int *first = g_new(int, row->length + 1);
    g_autoptr(GArray) arcs = live_arcs(row, kept, from, to, first);
    const Arc *live = &g_array_index(arcs, Arc, 0);
    Trellis *trellis = g_new0(Trellis, 1);
    trellis->row = row;
    trellis->path = g_new(int, row->length);
    for (int t = 0; t < row->length; t++)
        trellis->path[t] = live[first[t]].symbol;
    int start = 0, end = row->length;
    while (end > 1 && first[end] - first[end - 1] == 1)
        end--;
    while (start < end - 1 && first[start + 1] - first[start] == 1)
        start++;
    trellis->start = start;
    trellis->length = end - start;
    copy_arcs(trellis, live, first + start);
    for (int r = 0; r < row->resource_count; r++)
        add_resource(trellis, r, &couplings[row->resources[r]]);
    *work += 2 * row->first_arc[row->length] +
             (int64_t)(first[end] - first[start]) * (10 + 6 * row->resource_count);
    return trellis;
}

void trellis_free(Trellis *trellis) {
    for (int r = 0; r < trellis->resource_count; r++)
        clear_resource(&trellis->resources[r]);
    g_free(trellis->path);
    g_free(trellis->first_state);
    g_free(trellis->first_arc);
    g_free(trellis->arcs);
    g_free(trellis);
}

double resources_cost(const Automaton *row, const Coupling *couplings, const int *path) {
    double cost = 0;
    for (int r = 0; r < row->resource_count; r++) {
        int64_t used = 0;
        for (int t = 0; t < row->length; t++)
            used += use_of(row, path[t], r);
        cost += coupling_cost(&couplings[row->resources[r]], (double)used);
    }
    return cost;
}
