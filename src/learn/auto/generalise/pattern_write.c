// Writes a pattern as one forall, in a form that MiniZinc's type checker accepts.
#include "learn/auto/generalise/pattern.h"
#include "learn/auto/stated.h"
#include "learn/auto/tuning.h"

typedef struct {
    Problem *problem;
    const Pattern *pattern;
    Nest nest;
    const Expr *starts[MAX_SEED_AXES];  // the generator over a dimension's starts
    const Expr *sources[MAX_SEED_AXES]; // its whole set, shared so that `d, e in Day` is written
    int key_count;
    struct {
        int dimension, offset;
        const Expr *expr;
    } keys[MAX_SITES + MAX_AXES]; // the keys made so far
} Writer;

static const Expr *member_at(Problem *problem, const ValueSet *set, int position) {
    return expr_value(problem, set, set_member(set, position));
}

static const Expr *listed_starts(Problem *problem, const ValueSet *set, Spread span) {
    g_autofree int *members = g_new(int, span.count);
    int count = 0;
    for (int i = 0; i < span.count; i++)
        if (!span.left_out || !span.left_out[i])
            members[count++] = set_member(set, span.first + i * span.step);
    return expr_value_set(problem, set_of(problem, members, count, set->enum_type));
}

// Whether "all but these" reads better than the list of starts.
static bool has_few_exceptions(Spread span) {
    int missing = 0, runs = 0;
    for (int i = 0; span.left_out && i < span.count; i++) {
        missing += span.left_out[i];
        runs += !span.left_out[i] && (!i || span.left_out[i - 1]);
    }
    return runs > 1 && missing <= MOST_EXCEPTIONS && 2 * missing < span.count - missing;
}

static const Expr *add_start_loop(Writer *writer, int d) {
    Problem *problem = writer->problem;
    const ValueSet *set = writer->pattern->seed->dimensions[d].set;
    Spread span = writer->pattern->spans[d], full = span;
    bool excepting = has_few_exceptions(span);
    full.left_out = excepting ? NULL : span.left_out;
    // Beside `e = d + 1`, an enum's last labels drop out by themselves.
    bool whole = !full.left_out && span.step == 1 && (span.count == set->size || set->enum_type);
    bool periodic =
        !full.left_out && span.step > 1 && span.count > LONGEST_START_LIST && set->min >= 0;
    const Expr *source = whole || periodic ? writer->sources[d] : listed_starts(problem, set, full);
    const Expr *start = nest_add(&writer->nest, set, source);
    if (periodic) {
        const Expr *rest = expr_binary(problem, OP_MOD, start, expr_number(problem, span.step));
        nest_where(&writer->nest,
                   expr_binary(problem, OP_EQ, rest, expr_number(problem, set->min % span.step)));
    }
    for (int i = 0; excepting && i < span.count; i++)
        if (span.left_out[i])
            nest_where(&writer->nest,
                       expr_binary(problem, OP_NE, start,
                                   member_at(problem, set, span.first + i * span.step)));
    return start;
}

// The key `offset` positions after each start.
static const Expr *key_at(Writer *writer, int d, int offset) {
    Problem *problem = writer->problem;
    const ValueSet *set = writer->pattern->seed->dimensions[d].set;
    Spread span = writer->pattern->spans[d];
    if (span.count == 1)
        return member_at(problem, set, span.first + offset);
    if (!writer->starts[d])
        writer->starts[d] = add_start_loop(writer, d);
    if (!offset)
        return writer->starts[d];
    for (int i = 0; i < writer->key_count; i++)
        if (writer->keys[i].dimension == d && writer->keys[i].offset == offset)
            return writer->keys[i].expr;
    const Expr *key =
        expr_binary(problem, OP_PLUS, writer->starts[d], expr_number(problem, offset));
    if (set->enum_type) {
        const Expr *label = nest_add(&writer->nest, set, writer->sources[d]);
        nest_where(&writer->nest, expr_binary(problem, OP_EQ, label, key));
        key = label;
    }
    writer->keys[writer->key_count].dimension = d;
    writer->keys[writer->key_count].offset = offset;
    return writer->keys[writer->key_count++].expr = key;
}

static Stretch stretch_at(Writer *writer, int d) {
    const SeedAxis *dimension = &writer->pattern->seed->dimensions[d];
    int width = writer->pattern->spans[d].width;
    width = width ? width : dimension->high - dimension->low + 1;
    if (width == dimension->set->size)
        return (Stretch){NULL, NULL};
    const Expr *low = key_at(writer, d, 0);
    return (Stretch){low, width > 1 ? key_at(writer, d, width - 1) : NULL};
}

static const Expr *write_group(Writer *writer, Function function) {
    const Seed *seed = writer->pattern->seed;
    int axis_count = seed->table->axis_count;
    Stretch stretches[MAX_AXES];
    for (int a = 0; a < axis_count; a++)
        stretches[a] = stretch_at(writer, a);
    const Expr *value = function == CALL_COUNT ? key_at(writer, axis_count, 0) : NULL;
    const Expr *call = stretches_call(&writer->nest, seed->table, stretches, function, value);
    if (function == CALL_ALLDIFFERENT)
        return call;
    return expr_binary(writer->problem, seed->op, call, expr_number(writer->problem, seed->bound));
}

// ends[d][cell] is the key of each cell of a pair on the dimensions where it does not keep its
// shape.
static const Expr *fill_seed(Writer *writer, const Expr *ends[][2], const Expr *number) {
    const Seed *seed = writer->pattern->seed;
    const Expr *keys[MAX_SITES];
    for (int i = 0; i < seed->site_count; i++) {
        Site site = seed->sites[i];
        int d = site.dimension;
        keys[i] = ends[d][site.cell] ? ends[d][site.cell]
                                     : key_at(writer, d, site.position - seed->dimensions[d].low);
    }
    return seed_fill(writer->problem, seed, keys, number);
}

static const Expr *write_spans(Writer *writer) {
    const Pattern *pattern = writer->pattern;
    const Seed *seed = pattern->seed;
    bool clique = pattern_is_clique(pattern) && pattern->size > 1;
    if (seed->kind == SEED_GROUP)
        return write_group(writer, seed->function);
    if (clique && is_difference(seed->term))
        return write_group(writer, CALL_ALLDIFFERENT);
    // The loops over starts go first, and then those over the cells of an instance.
    Stretch stretches[MAX_SEED_AXES];
    for (int d = 0; d < seed->dimension_count; d++)
        if (pattern->spans[d].count > 1 || pattern->spans[d].width)
            stretches[d] = stretch_at(writer, d);
    const Expr *ends[MAX_SEED_AXES][2] = {{NULL}}, *number = NULL;
    for (int d = 0; d < seed->dimension_count; d++) {
        if (!pattern->spans[d].width)
            continue;
        const ValueSet *set = seed->dimensions[d].set;
        const Expr *source = stretch_source(writer->problem, set, stretches[d]);
        for (int cell = 0; cell < 2; cell++)
            ends[d][cell] = nest_add(&writer->nest, set, source);
        if (pattern->shape == SHAPE_GAP)
            number = expr_binary(writer->problem, OP_MINUS, ends[d][1], ends[d][0]);
    }
    if (clique)
        nest_where(&writer->nest, ends_in_order(writer->problem, ends, seed->table->axis_count));
    return fill_seed(writer, ends, number);
}

// The column of the main diagonal or the antidiagonal in this row.
static const Expr *diagonal_column(const Writer *writer, const Expr *row) {
    Problem *problem = writer->problem;
    const ValueSet *const *axes = writer->pattern->seed->table->axes;
    if (writer->pattern->shape == SHAPE_ANTIDIAGONAL)
        return expr_binary(problem, OP_MINUS, expr_number(problem, axes[0]->min + axes[1]->max),
                           row);
    int shift = axes[1]->min - axes[0]->min;
    return shift ? expr_binary(problem, OP_PLUS, row, expr_number(problem, shift)) : row;
}

static const Expr *write_diagonal(Writer *writer) {
    Problem *problem = writer->problem;
    const Seed *seed = writer->pattern->seed;
    const ValueSet *const *axes = seed->table->axes;
    bool every = writer->pattern->shape == SHAPE_DIAGONALS;
    const Expr *ends[MAX_SEED_AXES][2] = {{NULL}};
    ends[0][0] = nest_add(&writer->nest, axes[0], writer->sources[0]);
    if (!every && is_difference(seed->term)) {
        const Expr *keys[] = {ends[0][0], diagonal_column(writer, ends[0][0])};
        const Expr *all =
            nest_close(&writer->nest, CALL_ALLDIFFERENT, expr_index(problem, seed->table, keys));
        g_array_set_size(writer->nest.generators, 0);
        return all;
    }
    ends[0][1] = nest_add(&writer->nest, axes[0], writer->sources[0]);
    nest_where(&writer->nest, expr_binary(problem, OP_LT, ends[0][0], ends[0][1]));
    for (int cell = 0; cell < 2; cell++)
        ends[1][cell] = every ? nest_add(&writer->nest, axes[1], writer->sources[1])
                              : diagonal_column(writer, ends[0][cell]);
    if (every) {
        const Expr *across = expr_binary(problem, OP_MINUS, ends[1][0], ends[1][1]);
        nest_where(&writer->nest,
                   expr_binary(problem, OP_EQ, expr_call(problem, CALL_ABS, across),
                               expr_binary(problem, OP_MINUS, ends[0][1], ends[0][0])));
    }
    return fill_seed(writer, ends, NULL);
}

const Rule *pattern_rule(Problem *problem, const Pattern *pattern) {
    const Seed *seed = pattern->seed;
    Writer writer = {.problem = problem, .pattern = pattern, .nest = nest_new(problem)};
    seed_list_names(seed, writer.nest.names);
    for (int d = 0; d < seed->dimension_count; d++)
        writer.sources[d] = expr_value_set(problem, seed->dimensions[d].set);
    const Expr *body =
        pattern->shape >= SHAPE_DIAGONAL ? write_diagonal(&writer) : write_spans(&writer);
    // One forall reads better than two.
    if (writer.nest.generators->len && body->kind == EXPR_CALL && body->function == CALL_FORALL &&
        body->generator_count) {
        g_array_append_vals(writer.nest.generators, body->generators, body->generator_count);
        body = body->args[0];
    }
    const Expr *expr = nest_close(&writer.nest, CALL_FORALL, body);
    nest_clear(&writer.nest);
    return rule_new(problem, expr, NULL);
}

const Rule *rule_shortened(Problem *problem, const Rule *rule) {
    Seed seed;
    if (rule->term->scope_size < 4 || !seed_from_constraint(problem, rule->term, &seed))
        return rule;
    Pattern alone = pattern_of_seed(&seed);
    const Rule *shorter = pattern_rule(problem, &alone);
    return shorter && shorter->term == rule->term ? shorter : rule;
}
