#include "solve/optimise/pricer.h"

#include <math.h>
#include <string.h>

enum {
    VECTOR = 8, // floats; the table's windows are whole numbers of them
    MAX_BEAM = 256,
};

#define LEAST_STEP 0.01 // of a multiplier, in typical prices

// The table has, for each state and each amount of the dense resources used so far, the least cost
// of going on to the end. The amounts make one index, with the first resource outermost, so that an
// arc is a shift of it.
typedef struct {
    int low, high;    // the indices worked out: low..high - 1
    int origin, size; // those stored for each state
    int offset;       // of the layer in the table
} TableLayer;

struct Pricer {
    const Trellis *trellis;
    Scarcity *scarcities;
    int dense_count, loose_count;
    const Resource *dense[MAX_RESOURCES], *loose[MAX_RESOURCES];
    int inner;   // indices for one unit of the first dense resource
    int *shifts; // by arc
    TableLayer *layers;
    int table_size;
    float *endings; // by index from the last layer's `low`
    float *mask;    // by index: INFINITY where an inner resource has run over; NULL if none can
    float *costs;   // by arc: its price with the multipliers
    int64_t work;   // of filling the table
};

// The start of a path.
typedef struct {
    float rank; // lower is better
    float cost; // with the multipliers
    int state, index;
    int parent, arc;
    guint key; // the same for the same future
    int used[MAX_RESOURCES];
} PathLabel;

static double amount(const Resource *resource, int units) {
    return (double)(resource->base + resource->step * units);
}

// The units that a lawful path can have used at its end.
static Interval lawful_units(const Resource *resource) {
    Interval units = {resource->least[0], resource->most[0]};
    double base = (double)resource->base, step = (double)resource->step;
    if (isinf(resource->coupling.under))
        units.min = (int64_t)fmax(ceil((resource->coupling.low - base) / step), (double)units.min);
    if (isinf(resource->coupling.over))
        units.max =
            (int64_t)fmin(floor((resource->coupling.high - base) / step), (double)units.max);
    return (Interval){MAX(MIN(units.min, units.max), 0), MAX(units.max, 0)};
}

static int inner_size(const Resource *resource) {
    return (int)lawful_units(resource).max + 1 + resource->largest;
}

// A multiplier cannot stand in for a narrow range, so those resources come first.
static double urgency(const Pricer *pricer, const Resource *resource) {
    bool two_sided = resource->coupling.low > amount(resource, resource->least[0]) &&
                     resource->coupling.high < amount(resource, resource->most[0]);
    return two_sided
               ? 1e9 + inner_size(resource)
               : (pricer->scarcities[resource->index].binding + 1) / log(1 + inner_size(resource));
}

static void choose_dense(Pricer *pricer, int64_t most_work) {
    const Trellis *trellis = pricer->trellis;
    const Resource *order[MAX_RESOURCES];
    for (int i = 0; i < trellis->resource_count; i++) {
        int at = i;
        for (; at && urgency(pricer, order[at - 1]) < urgency(pricer, &trellis->resources[i]); at--)
            order[at] = order[at - 1];
        order[at] = &trellis->resources[i];
    }
    // About half of the first resource's amounts are within reach at a layer.
    double work = trellis->first_arc[trellis->first_state[trellis->length]] / (2.0 * VECTOR);
    for (int i = 0; i < trellis->resource_count; i++) {
        double size = inner_size(order[i]);
        // The first is worth far more than the others.
        if (work * size > (double)most_work * (pricer->dense_count ? 1 : 30)) {
            pricer->loose[pricer->loose_count++] = order[i];
            continue;
        }
        work *= size;
        pricer->inner *= pricer->dense_count ? (int)size : 1;
        pricer->dense[pricer->dense_count++] = order[i];
    }
}

// The amounts of the first dense resource that a lawful path can have used at each layer.
static void set_windows(Pricer *pricer) {
    const Trellis *trellis = pricer->trellis;
    const Resource *first = pricer->dense_count ? pricer->dense[0] : NULL;
    int state_count = trellis->first_state[trellis->length + 1];
    g_autofree Interval *used = g_new(Interval, state_count);
    for (int s = 0; s < state_count; s++)
        used[s] = (Interval){s ? INT_MAX : 0, 0};
    Interval lawful = first ? lawful_units(first) : (Interval){0, 0};
    for (int t = 0; t <= trellis->length; t++) {
        Interval window = {first ? INT_MAX : 0, 0};
        for (int s = trellis->first_state[t]; first && s < trellis->first_state[t + 1]; s++) {
            window.min = MIN(window.min, MAX(used[s].min, lawful.min - first->most[s]));
            window.max = MAX(window.max, MIN(used[s].max, lawful.max - first->least[s]));
            for (int a = trellis->first_arc[s]; a < trellis->first_arc[s + 1]; a++) {
                Interval *next = &used[trellis->arcs[a].to];
                next->min = MIN(next->min, used[s].min + first->units[a]);
                next->max = MAX(next->max, used[s].max + first->units[a]);
            }
        }
        int low = t ? (int)MIN(window.min, window.max) * pricer->inner : 0;
        int width = t ? (int)(window.max + 1) * pricer->inner - low : 1;
        pricer->layers[t] = (TableLayer){low, .high = low + (width + VECTOR - 1) / VECTOR * VECTOR};
    }
}

static void lay_out(Pricer *pricer) {
    const Trellis *trellis = pricer->trellis;
    int arc_count = trellis->first_arc[trellis->first_state[trellis->length]], longest = 0;
    pricer->shifts = g_new0(int, arc_count);
    for (int a = 0; a < arc_count; a++) {
        for (int d = 0; d < pricer->dense_count; d++)
            pricer->shifts[a] = (d ? pricer->shifts[a] * inner_size(pricer->dense[d]) : 0) +
                                pricer->dense[d]->units[a];
        longest = MAX(longest, pricer->shifts[a]);
    }
    pricer->costs = g_new(float, arc_count);
    pricer->layers = g_new(TableLayer, trellis->length + 1);
    set_windows(pricer);
    for (int t = 0; t <= trellis->length; t++) {
        TableLayer *layer = &pricer->layers[t], before = pricer->layers[MAX(t - 1, 0)];
        layer->origin = MIN(layer->low, before.low);
        layer->size = MAX(layer->high, before.high + longest) - layer->origin;
        layer->size = (layer->size + VECTOR - 1) / VECTOR * VECTOR;
        layer->offset = pricer->table_size;
        pricer->table_size += layer->size * (trellis->first_state[t + 1] - trellis->first_state[t]);
    }
    pricer->work = (int64_t)arc_count * (3 + pricer->loose_count) + pricer->table_size / 4;
}

// What the dense resources cost at the end of a path with this index. Sets `lawful` unless an inner
// one has run over.
static double ending_cost(const Pricer *pricer, int index, bool *lawful) {
    double cost = 0;
    *lawful = true;
    for (int d = pricer->dense_count - 1; d >= 0; d--) {
        const Resource *resource = pricer->dense[d];
        int size = inner_size(resource), units = d ? index % size : index;
        index /= size;
        *lawful &= !d || units < size - resource->largest;
        cost += coupling_cost(&resource->coupling, amount(resource, units));
    }
    return cost;
}

Pricer *pricer_new(const Trellis *trellis, Scarcity *scarcities, int64_t most_work) {
    Pricer *pricer = g_new0(Pricer, 1);
    *pricer = (Pricer){trellis, scarcities, .inner = 1};
    choose_dense(pricer, most_work);
    lay_out(pricer);
    TableLayer last = pricer->layers[trellis->length];
    bool lawful;
    pricer->endings = g_new(float, last.high - last.low);
    for (int i = last.low; i < last.high; i++)
        pricer->endings[i - last.low] = (float)ending_cost(pricer, i, &lawful);
    int widest = 0;
    for (int t = 0; t < trellis->length; t++)
        widest = MAX(widest, pricer->layers[t].high - pricer->layers[t].low);
    pricer->mask = pricer->inner > 1 ? g_new(float, widest) : NULL;
    for (int i = 0; pricer->mask && i < widest; i++) {
        if (i < pricer->inner)
            ending_cost(pricer, i, &lawful);
        pricer->mask[i] = i >= pricer->inner ? pricer->mask[i - pricer->inner]
                          : lawful           ? 0
                                             : INFINITY;
    }
    return pricer;
}

void pricer_free(Pricer *pricer) {
    g_free(pricer->shifts);
    g_free(pricer->layers);
    g_free(pricer->endings);
    g_free(pricer->mask);
    g_free(pricer->costs);
    g_free(pricer);
}

// Where index 0 of the state would be.
static ptrdiff_t place_of(const Pricer *pricer, int layer, int state) {
    const TableLayer *at = &pricer->layers[layer];
    return at->offset + (ptrdiff_t)(state - pricer->trellis->first_state[layer]) * at->size -
           at->origin;
}

static inline void fill_vectors(float *to, float value, int count) {
    for (int i = 0; i < count; i += VECTOR)
        for (int k = 0; k < VECTOR; k++)
            to[i + k] = value;
}

static inline void add_vectors(float *restrict to, const float *restrict from, int count) {
    for (int i = 0; i < count; i += VECTOR)
        for (int k = 0; k < VECTOR; k++)
            to[i + k] += from[i + k];
}

static inline void relax_vectors(float *restrict to, const float *restrict from, float cost,
                                 int count) {
    for (int i = 0; i < count; i += VECTOR)
        for (int k = 0; k < VECTOR; k++)
            to[i + k] = from[i + k] + cost < to[i + k] ? from[i + k] + cost : to[i + k];
}

// Most of a search's time goes here. Both versions give the same numbers.
#if defined(__x86_64__) && defined(__GLIBC__)
__attribute__((target_clones("avx2", "default")))
#endif
static int64_t
fill_table(const Pricer *pricer, float *table) {
    const Trellis *trellis = pricer->trellis;
    const Arc *arcs = trellis->arcs;
    int64_t work = pricer->work;
    for (int t = trellis->length; t >= 0; t--) {
        TableLayer layer = pricer->layers[t];
        int width = layer.high - layer.low;
        for (int s = trellis->first_state[t]; s < trellis->first_state[t + 1]; s++) {
            float *window = table + (place_of(pricer, t, s) + layer.low);
            fill_vectors(window - (layer.low - layer.origin), INFINITY, layer.size);
            if (t == trellis->length)
                memcpy(window, pricer->endings, sizeof *window * width);
            for (int a = trellis->first_arc[s], end = trellis->first_arc[s + 1]; a < end; a++) {
                float cost = pricer->costs[a];
                for (; a + 1 < end && arcs[a + 1].to == arcs[a].to &&
                       pricer->shifts[a + 1] == pricer->shifts[a];
                     a++)
                    cost = MIN(cost, pricer->costs[a + 1]);
                ptrdiff_t next =
                    place_of(pricer, t + 1, arcs[a].to) + layer.low + pricer->shifts[a];
                relax_vectors(window, table + next, cost, width);
                work += 2 + width / VECTOR / 2;
            }
            if (pricer->mask && t < trellis->length)
                add_vectors(window, pricer->mask, width);
        }
    }
    return work;
}

static double multiplier_of(const Pricer *pricer, int loose) {
    return pricer->scarcities[pricer->loose[loose]->index].multiplier;
}

// Returns the size of a typical price.
static double set_costs(Pricer *pricer, const float *prices) {
    const Trellis *trellis = pricer->trellis;
    int count = trellis->first_arc[trellis->first_state[trellis->length]];
    float total = 0;
    for (int a = 0; a < count; a++) {
        pricer->costs[a] = prices[trellis->arcs[a].symbol];
        total += fabsf(pricer->costs[a]);
    }
    for (int r = 0; r < pricer->loose_count; r++) {
        float price = (float)(multiplier_of(pricer, r) * (double)pricer->loose[r]->step);
        const int *units = pricer->loose[r]->units;
        for (int a = 0; price && a < count; a++)
            pricer->costs[a] += price * (float)units[a];
    }
    return total / (float)count + 1e-3;
}

// The most that a multiplier can overstate the cost of its resource, in its units.
static double conjugate(const Resource *resource, double multiplier) {
    double bound = multiplier > 0 ? resource->coupling.high : resource->coupling.low;
    return multiplier ? multiplier * (bound - (double)resource->base) : 0;
}

// The table's own best path, whatever it uses of the loose resources.
static void trace(const Pricer *pricer, const float *table, int *path, int *used) {
    const Trellis *trellis = pricer->trellis;
    for (int t = 0, state = 0, index = 0; t < trellis->length; t++) {
        int best = -1;
        float least = INFINITY;
        for (int a = trellis->first_arc[state]; a < trellis->first_arc[state + 1]; a++) {
            float cost =
                pricer->costs[a] +
                table[place_of(pricer, t + 1, trellis->arcs[a].to) + index + pricer->shifts[a]];
            best = cost < least ? a : best;
            least = MIN(cost, least);
        }
        g_assert(best >= 0);
        path[t] = trellis->arcs[best].symbol;
        state = trellis->arcs[best].to;
        index += pricer->shifts[best];
        for (int r = 0; r < pricer->loose_count; r++)
            used[r] += pricer->loose[r]->units[best];
    }
}

// A step of the multiplier towards where the table's best path just fits. Steps grow while they go
// one way, and shrink when they turn.
static void adjust(Scarcity *scarcity, const Resource *resource, int units, double typical) {
    const Coupling *coupling = &resource->coupling;
    double used = amount(resource, units), was = scarcity->multiplier;
    bool outside = used > coupling->high || used < coupling->low;
    scarcity->binding = 0.98 * scarcity->binding + (outside || was);
    int direction = used > coupling->high || (was < 0 && used > coupling->low)   ? 1
                    : used < coupling->low || (was > 0 && used < coupling->high) ? -1
                                                                                 : 0;
    if (!direction)
        return;
    double size = fabs(scarcity->step) * (scarcity->step * direction > 0 ? 1.4 : 0.5);
    typical /= coupling->unit;
    scarcity->step = direction * CLAMP(size, LEAST_STEP * typical, 4 * typical);
    double next = was + scarcity->step;
    scarcity->multiplier =
        next * was < 0 && !outside ? 0 : CLAMP(next, -coupling->under, coupling->over);
}

// Ranks a path by what it is sure to cost beyond its multipliers. False when it cannot end
// lawfully.
static bool extend(const Pricer *pricer, const PathLabel *parent, int arc, PathLabel *label) {
    guint key = (guint)label->state * 7919U + (guint)label->index * 104729U;
    for (int r = 0; r < pricer->loose_count; r++) {
        const Resource *resource = pricer->loose[r];
        const Coupling *coupling = &resource->coupling;
        int used = label->used[r] = parent->used[r] + resource->units[arc];
        double least = amount(resource, used + resource->least[label->state]);
        double most = amount(resource, used + resource->most[label->state]);
        if (least > coupling->high)
            label->rank +=
                (float)((coupling->over - multiplier_of(pricer, r)) * (least - coupling->high));
        else if (most < coupling->low)
            label->rank +=
                (float)((coupling->under + multiplier_of(pricer, r)) * (coupling->low - most));
        // Paths that differ only in what is plentiful would fill the beam with near copies.
        if (pricer->scarcities[resource->index].binding >= 1)
            key = key * 1000003U + (guint)used;
    }
    label->key = key;
    return isfinite(label->rank);
}

// `order` lists the places of the labels from the best on. Returns their new count.
static int keep_label(PathLabel *labels, int *order, int count, int beam, const PathLabel *label,
                      size_t size) {
    int at = 0;
    while (at < count && labels[order[at]].key != label->key)
        at++;
    if (at == count && count < beam)
        order[count++] = at;
    at = MIN(at, count - 1);
    int place = order[at];
    if (labels[place].rank <= label->rank)
        return count;
    for (; at && labels[order[at - 1]].rank > label->rank; at--)
        order[at] = order[at - 1];
    order[at] = place;
    memcpy(&labels[place], label, size);
    return count;
}

// What a whole path costs, less a constant.
static double final_cost(const Pricer *pricer, const PathLabel *label) {
    double cost =
        label->cost + pricer->endings[label->index - pricer->layers[pricer->trellis->length].low];
    for (int r = 0; r < pricer->loose_count; r++) {
        double used = amount(pricer->loose[r], label->used[r]);
        cost += coupling_cost(&pricer->loose[r]->coupling, used) - multiplier_of(pricer, r) * used;
    }
    return cost;
}

static bool search_beam(const Pricer *pricer, const float *table, PathLabel *labels, int beam,
                        int *path, int64_t *work) {
    const Trellis *trellis = pricer->trellis;
    size_t size = offsetof(PathLabel, used) + sizeof(int) * pricer->loose_count;
    int orders[2][MAX_BEAM] = {{0}}, count = 1;
    labels[0] = (PathLabel){0};
    for (int t = 0; t < trellis->length && count; t++) {
        PathLabel *next = labels + (t + 1) * beam, label;
        int *order = orders[(t + 1) % 2], next_count = 0;
        for (int i = 0; i < beam; i++)
            next[i].rank = INFINITY;
        for (int i = 0; i < count; i++) {
            const PathLabel *parent = labels + t * beam + orders[t % 2][i];
            for (int a = trellis->first_arc[parent->state];
                 a < trellis->first_arc[parent->state + 1]; a++) {
                label.state = trellis->arcs[a].to;
                label.index = parent->index + pricer->shifts[a];
                label.cost = parent->cost + pricer->costs[a];
                label.rank = label.cost + table[place_of(pricer, t + 1, label.state) + label.index];
                *work += 4;
                if (label.rank >= (next_count < beam ? INFINITY : next[order[beam - 1]].rank))
                    continue;
                *work += 20 + beam;
                label.parent = (int)(parent - labels);
                label.arc = a;
                if (extend(pricer, parent, a, &label))
                    next_count = keep_label(next, order, next_count, beam, &label, size);
            }
        }
        count = next_count;
    }
    const PathLabel *last = labels + trellis->length * beam, *best = last;
    for (int i = 1; i < count; i++)
        best = final_cost(pricer, last + i) < final_cost(pricer, best) ? last + i : best;
    for (int t = trellis->length - 1; count && t >= 0; t--, best = labels + best->parent)
        path[t] = trellis->arcs[best->arc].symbol;
    return count > 0;
}

bool pricer_search(Pricer *pricer, PricerSpace *space, const float *prices, int beam, int *path,
                   double *bound, int64_t *work) {
    g_assert(beam > 0 && beam <= MAX_BEAM);
    g_array_set_size(space->table, MAX(space->table->len, sizeof(float) * pricer->table_size));
    float *table = (float *)(void *)space->table->data;
    for (int r = 0; r < pricer->loose_count; r++) {
        const Coupling *coupling = &pricer->loose[r]->coupling;
        double *multiplier = &pricer->scarcities[pricer->loose[r]->index].multiplier;
        *multiplier = CLAMP(*multiplier, isfinite(coupling->low) ? -coupling->under : 0,
                            isfinite(coupling->high) ? coupling->over : 0);
    }
    double typical = set_costs(pricer, prices), slack = 0;
    *work += fill_table(pricer, table);
    *bound = table[place_of(pricer, 0, 0)];
    if (isinf(*bound))
        return false;
    int used[MAX_RESOURCES] = {0};
    trace(pricer, table, path, used);
    for (int r = 0; r < pricer->loose_count; r++) {
        const Resource *resource = pricer->loose[r];
        double multiplier = multiplier_of(pricer, r);
        *bound -= conjugate(resource, multiplier);
        slack += coupling_cost(&resource->coupling, amount(resource, used[r])) +
                 conjugate(resource, multiplier) - multiplier * (double)resource->step * used[r];
    }
    size_t label_bytes = sizeof(PathLabel) * beam * (pricer->trellis->length + 1);
    g_array_set_size(space->labels, MAX(space->labels->len, label_bytes));
    bool found =
        slack < 1e-6 ||
        search_beam(pricer, table, (PathLabel *)(void *)space->labels->data, beam, path, work);
    for (int r = 0; r < pricer->loose_count; r++)
        adjust(&pricer->scarcities[pricer->loose[r]->index], pricer->loose[r], used[r], typical);
    return found;
}
