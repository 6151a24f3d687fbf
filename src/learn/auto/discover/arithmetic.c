// Relations among the cells of a line, of two lines or of two tables: repeats, differences and
// distances, also against the indices; meetings and scalar products; arithmetic among indices.
#include "learn/auto/discover/feature.h"
#include "learn/auto/tuning.h"
#include <math.h>
#include <string.h>

// What is read off one tuple of cells, whose `offset` comes from its indices.
typedef enum {
    READ_VALUE,      // the first less the offset
    READ_DIFFERENCE, // the second less the first, less the offset
    READ_DISTANCE,   // the size of that
    READ_ATTACK,     // 1 when the distance is the offset
    READ_FALL,       // 1 when the difference is below the offset
    READ_SAME,       // 1 when all are equal
    READ_MISPLACED,  // 1 when two are equal, but not to the offset
    READ_SUM,
    READ_MEETINGS, // the places at which its two halves agree
    READ_PRODUCT,  // of its two halves
} TupleReading;

// Which positions of a line make a tuple.
typedef enum {
    TAKE_SINGLES,
    TAKE_NEIGHBOURS,
    TAKE_PAIRS,
    TAKE_DOUBLES,      // i and 2i
    TAKE_SUMS,         // i, j and i + j
    TAKE_PROGRESSIONS, // three at equal steps
} Taking;

typedef enum {
    OFFSET_NONE,
    OFFSET_ONE,
    OFFSET_INDEX,   // of the tuple's first cell
    OFFSET_LINE,    // the index of its line, in a table with two axes
    OFFSET_GAP,     // between its cells
    OFFSET_BETWEEN, // the cells between them
} Offset;

typedef enum {
    REPEATS_IGNORED,
    REPEATS_IN_LINE, // a reading is 1 when an earlier tuple of the line has its value
    REPEATS_AT_GAP,  // the same among tuples with one gap
} Repeats;

typedef struct {
    TupleReading reading;
    int size;
    GArray *cells;   // VarId, tuple after tuple
    GArray *offsets; // int
    GArray *groups;  // int: with repeats, the tuples of one group must differ; else empty
} Tuples;

// In the forms, $T is the table, $U another, $A the axis and $B the other axis. In MiniZinc, $S is
// the axis's set and $i, $j and $k are free names.
#define HERE "{'value': $T}"
#define NEXT "{'value': $T, 'select': {$A: {'after': 1}}}"
#define OTHER "{'value': $T, 'select': {$A: {'other': true}}}"
#define INDEX "{'value': $A}"
#define OTHER_INDEX "{'value': $A, 'select': {$A: {'other': true}}}"
#define PAIRS "'each': [{'pair': $A}], "
#define EACH "'each': [$A], "
#define STEP "{'minus': [" NEXT ", " HERE "]}"
#define UNEQUAL "($T[$i] != $T[$j] \\/ $T[$j] != $T[$k])"

static const struct {
    Taking taking;
    TupleReading reading;
    Offset offset;
    Repeats repeats;
    Fit fit;
    bool any_values; // they need not be numbers
    double bits;
    const char *form;
} LINE_PATTERNS[] = {
    {TAKE_NEIGHBOURS, READ_FALL, OFFSET_ONE, .bits = 0,
     .form = "{'rising': " HERE ", 'across': [$A], 'strictly': true}"},
    {TAKE_NEIGHBOURS, READ_FALL, .bits = 1, .form = "{'rising': " HERE ", 'across': [$A]}"},
    {TAKE_NEIGHBOURS, READ_SAME, .any_values = true, .bits = 2,
     .form = "{" EACH "'measure': " HERE ", 'other_than': " NEXT "}"},
    {TAKE_NEIGHBOURS, READ_DIFFERENCE, .fit = FIT_BOTH, .bits = 3,
     .form = "{" EACH "'measure': " STEP "}"},
    {TAKE_NEIGHBOURS, READ_DIFFERENCE, OFFSET_LINE, .fit = FIT_BOTH, .bits = 4,
     .form = "{" EACH "'measure': {'minus': [" STEP ", {'value': $B}]}}"},
    {TAKE_NEIGHBOURS, READ_DISTANCE, .fit = FIT_BOTH, .bits = 2,
     .form = "{" EACH "'measure': {'distance': [" NEXT ", " HERE "]}}"},
    {TAKE_NEIGHBOURS, READ_DISTANCE, .repeats = REPEATS_IN_LINE, .bits = 2,
     .form = "{'different': {'distance': [" NEXT ", " HERE "]}, 'across': [$A]}"},
    {TAKE_NEIGHBOURS, READ_DIFFERENCE, .repeats = REPEATS_IN_LINE, .bits = 3,
     .form = "{'different': " STEP ", 'across': [$A]}"},
    {TAKE_PAIRS, READ_DISTANCE, .fit = FIT_BOTH, .bits = 3,
     .form = "{" PAIRS "'measure': {'distance': [" OTHER ", " HERE "]}}"},
    {TAKE_PAIRS, READ_ATTACK, OFFSET_GAP, .bits = 2,
     .form = "{" PAIRS "'measure': {'distance': [" OTHER ", " HERE
             "]}, 'other_than': {'minus': [" OTHER_INDEX ", " INDEX "]}}"},
    {TAKE_PAIRS, READ_DISTANCE, .repeats = REPEATS_IN_LINE, .bits = 2,
     .form = "{'different': {'distance': [" OTHER ", " HERE "]}, 'across': [{'pair': $A}]}"},
    {TAKE_PAIRS, READ_DIFFERENCE, .repeats = REPEATS_AT_GAP, .bits = 3,
     .form = "forall($k in $S)(alldifferent([$T[$j] - $T[$i] | $i, $j in $S where $j - $i = $k]))"},
    {TAKE_PAIRS, READ_MISPLACED, OFFSET_GAP, .bits = 3,
     .form = "forall($i, $j in $S where $i < $j)($T[$i] = $T[$j] -> $T[$i] = $j - $i)"},
    {TAKE_PAIRS, READ_MISPLACED, OFFSET_BETWEEN, .bits = 3,
     .form = "forall($i, $j in $S where $i < $j)($T[$i] = $T[$j] -> $T[$i] = $j - $i - 1)"},
    {TAKE_SINGLES, READ_VALUE, .fit = FIT_BOTH, .bits = 3, .form = "{" EACH "'measure': " HERE "}"},
    {TAKE_SINGLES, READ_VALUE, OFFSET_INDEX, .fit = FIT_BOTH, .bits = 4,
     .form = "{" EACH "'measure': {'minus': [" HERE ", " INDEX "]}}"},
    {TAKE_SINGLES, READ_ATTACK, OFFSET_INDEX, .bits = 3,
     .form = "{" EACH "'measure': " HERE ", 'other_than': " INDEX "}"},
    {TAKE_SINGLES, READ_VALUE, OFFSET_INDEX, REPEATS_IN_LINE, .bits = 4,
     .form = "{'different': {'minus': [" HERE ", " INDEX "]}, 'across': [$A]}"},
    {TAKE_DOUBLES, READ_SAME, .any_values = true, .bits = 4,
     .form = "forall($i, $j in $S where $i < $j /\\ $j = 2 * $i)($T[$i] != $T[$j])"},
    {TAKE_SUMS, READ_SAME, .any_values = true, .bits = 3,
     .form = "forall($i, $j, $k in $S where $i < $j /\\ $j < $k /\\ $k = $i + $j)" UNEQUAL},
    {TAKE_PROGRESSIONS, READ_SAME, .any_values = true, .bits = 3,
     .form = "forall($i, $j, $k in $S where $i < $j /\\ $k = 2 * $j - $i)" UNEQUAL},
};

// ---- Reading ----

static int64_t read_tuple(const Tuples *tuples, const VarId *cells, int offset,
                          const int *example) {
    int64_t first = example[cells[0]], total = 0;
    int64_t difference = tuples->size > 1 ? example[cells[1]] - first : first;
    int half = tuples->size / 2;
    switch (tuples->reading) {
    case READ_VALUE:
    case READ_DIFFERENCE:
        return difference - offset;
    case READ_DISTANCE:
        return ABS(difference - offset);
    case READ_ATTACK:
        return ABS(difference) == offset;
    case READ_FALL:
        return difference < offset;
    case READ_SAME:
        return !difference && example[cells[tuples->size - 1]] == first;
    case READ_MISPLACED:
        return !difference && first != offset;
    case READ_SUM:
        for (int i = 0; i < tuples->size; i++)
            total += example[cells[i]];
        return total;
    default:
        for (int i = 0; i < half; i++) {
            int64_t a = example[cells[i]], b = example[cells[half + i]];
            total += tuples->reading == READ_PRODUCT ? a * b : a == b;
        }
        return total;
    }
}

static void read_tuples(const void *data, const int *example, GArray *readings) {
    const Tuples *tuples = data;
    g_autofree int64_t *keys = g_new(int64_t, tuples->groups->len);
    g_autoptr(GHashTable) seen = keys ? g_hash_table_new(g_int64_hash, g_int64_equal) : NULL;
    for (guint t = 0; t < tuples->offsets->len; t++) {
        int64_t reading = read_tuple(tuples, &g_array_index(tuples->cells, VarId, t * tuples->size),
                                     g_array_index(tuples->offsets, int, t), example);
        if (keys) {
            keys[t] = reading * (MOST_TUPLE_CELLS + 1) + g_array_index(tuples->groups, int, t);
            reading = !g_hash_table_add(seen, &keys[t]);
        }
        add_reading(readings, reading);
    }
}

// ---- Listing ----

typedef struct {
    Features *features;
    const TableSchema *table;
    int axis;
    const Table *second; // $U, or NULL
} Listing;

static Tuples *tuples_new(Features *features, TupleReading reading, int size) {
    Tuples tuples = {reading, size, g_array_new(false, false, sizeof(VarId)),
                     g_array_new(false, false, sizeof(int)),
                     g_array_new(false, false, sizeof(int))};
    g_ptr_array_add(features->arrays, tuples.cells);
    g_ptr_array_add(features->arrays, tuples.offsets);
    g_ptr_array_add(features->arrays, tuples.groups);
    return features_copy(features, &tuples, sizeof tuples);
}

// `group` is -1 where repeats are not looked for.
static void add_tuple(Tuples *tuples, const VarId *cells, int offset, int group) {
    g_array_append_vals(tuples->cells, cells, tuples->size);
    g_array_append_val(tuples->offsets, offset);
    if (group >= 0)
        g_array_append_val(tuples->groups, group);
}

static void replace_with_string(GString *text, const char *mark, const char *name) {
    json_auto_t *string = json_string(name);
    g_autofree char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    g_string_replace(text, mark, quoted, 0);
}

static json_t *fill_minizinc(Listing at, GString *text) {
    const ValueSet *set = at.table->axes[0]->set;
    const char *names[3];
    static const char *const marks[] = {"$i", "$j", "$k"};
    for (int i = 0; i < 3; i++) {
        names[i] = problem_fresh_name(at.features->problem, NULL, names, i);
        g_string_replace(text, marks[i], names[i], 0);
    }
    g_autofree char *range = set->name ? g_strdup_printf("'%s'", set->name)
                                       : g_strdup_printf("%d..%d", set->min, set->max);
    g_autofree char *table = g_strdup_printf("'%s'", at.table->table->name);
    g_string_replace(text, "$S", range, 0);
    g_string_replace(text, "$T", table, 0);
    return json_pack("{s:s}", "minizinc", text->str);
}

static json_t *fill(Listing at, const char *pattern) {
    g_autoptr(GString) text = g_string_new(pattern);
    if (*pattern != '{')
        return fill_minizinc(at, text);
    g_strdelimit(text->str, "'", '"');
    replace_with_string(text, "$A", at.table->axes[at.axis]->name);
    if (at.table->table->axis_count == 2)
        replace_with_string(text, "$B", at.table->axes[!at.axis]->name);
    if (at.second)
        replace_with_string(text, "$U", at.second->name);
    replace_with_string(text, "$T", at.table->table->name);
    return json_loads(text->str, 0, NULL);
}

// Takes `form` over. It is to hold for each member of the axes in `each`, which has a bit for each.
static void add(Listing at, const Tuples *tuples, json_t *form, unsigned each, Fit fit,
                double bits) {
    if (!form || !tuples->offsets->len || tuples->cells->len > MOST_TUPLE_CELLS) {
        json_decref(form);
        return;
    }
    for (int a = at.table->table->axis_count; a-- > 0;) {
        if (!(each >> a & 1))
            continue;
        json_object_update_missing_new(form, json_pack("{s:[]}", "each"));
        json_array_insert_new(json_object_get(form, "each"), 0,
                              json_string(at.table->axes[a]->name));
    }
    features_add(
        at.features, at.table->table,
        (Feature){form, fit, bits + (fit ? LIMIT_BITS : 0),
                  .natural = tuples->reading == READ_DISTANCE || tuples->reading == READ_MEETINGS,
                  .read = read_tuples, .data = tuples});
}

static int stride_of(const Table *table, int axis) {
    int stride = 1;
    for (int a = axis + 1; a < table->axis_count; a++)
        stride *= table->axes[a]->size;
    return stride;
}

// The first cell of a line along the axis.
static VarId line_start(const Table *table, int axis, int line) {
    int stride = stride_of(table, axis);
    return table->first + line / stride * stride * table->axes[axis]->size + line % stride;
}

// The position of a tuple's last cell, or -1 when positions i <= j start none.
static int last_position(Taking taking, const ValueSet *axis, int i, int j) {
    switch (taking) {
    case TAKE_SINGLES:
        return i == j ? j : -1;
    case TAKE_NEIGHBOURS:
        return j == i + 1 ? j : -1;
    case TAKE_PAIRS:
        return i < j ? j : -1;
    case TAKE_DOUBLES:
        return i < j && axis->min + j == 2 * (axis->min + i) ? j : -1;
    case TAKE_SUMS:
        return i < j && axis->min + i > 0 ? set_position(axis, (int64_t)2 * axis->min + i + j) : -1;
    default:
        return i < j && 2 * j - i < axis->size ? 2 * j - i : -1;
    }
}

static void add_line_pattern(Listing at, size_t index) {
    const Table *table = at.table->table;
    const ValueSet *axis = table->axes[at.axis];
    Taking taking = LINE_PATTERNS[index].taking;
    Offset offset = LINE_PATTERNS[index].offset;
    Repeats repeats = LINE_PATTERNS[index].repeats;
    const char *form = LINE_PATTERNS[index].form;
    bool numbered = holds_numbers(at.table->axes[at.axis]) && !axis->members;
    if ((!LINE_PATTERNS[index].any_values && !holds_numbers(at.table->value)) ||
        (*form != '{' && (table->axis_count > 1 || !numbered)) ||
        (offset == OFFSET_LINE ? table->axis_count != 2 || !holds_numbers(at.table->axes[!at.axis])
                               : offset > OFFSET_ONE && !numbered) ||
        (taking == TAKE_NEIGHBOURS && !numbered && !at.table->axes[at.axis]->ordered) ||
        (taking >= TAKE_PAIRS && (int64_t)table->size * axis->size > MOST_TUPLE_CELLS))
        return;
    Tuples *tuples = tuples_new(at.features, LINE_PATTERNS[index].reading,
                                taking == TAKE_SINGLES ? 1
                                : taking >= TAKE_SUMS  ? 3
                                                       : 2);
    int stride = stride_of(table, at.axis);
    for (int line = 0; line < table->size / axis->size; line++) {
        VarId start = line_start(table, at.axis, line);
        for (int i = 0; i < axis->size; i++) {
            for (int j = i; j < (taking >= TAKE_PAIRS ? axis->size : MIN(i + 2, axis->size)); j++) {
                int last = last_position(taking, axis, i, j);
                int offsets[] = {
                    0,
                    1,
                    axis->min + i,
                    offset == OFFSET_LINE ? set_member(table->axes[!at.axis], line) : 0,
                    j - i,
                    j - i - 1};
                if (last >= 0)
                    add_tuple(
                        tuples,
                        (VarId[]){start + i * stride, start + j * stride, start + last * stride},
                        offsets[offset],
                        repeats == REPEATS_AT_GAP ? j - i
                        : repeats                 ? line
                                                  : -1);
            }
        }
    }
    add(at, tuples, fill(at, form), ~(1U << at.axis), LINE_PATTERNS[index].fit,
        LINE_PATTERNS[index].bits + (table->axis_count > 1));
}

// All different in each slice that fixes the axes in `each` or, with `blocks`, in each block.
static void add_different(Listing at, unsigned each, bool blocks) {
    const Table *table = at.table->table;
    Tuples *tuples = tuples_new(at.features, READ_VALUE, 1);
    for (VarId cell = table->first; cell < table->first + table->size; cell++) {
        int positions[MAX_AXES], group = 0;
        table_positions(table, cell, positions);
        for (int a = 0; a < table->axis_count; a++)
            group = group * table->axes[a]->size + (blocks ? positions[a] / at.table->axes[a]->block
                                                    : each >> a & 1 ? positions[a]
                                                                    : 0);
        add_tuple(tuples, &cell, 0, group);
    }
    json_t *form = fill(at, "{'different': " HERE "}");
    if (blocks)
        json_object_set_new(form, "each",
                            json_pack("[{s:i, s:s}, {s:i, s:s}]", "block", at.table->axes[0]->block,
                                      "of", at.table->axes[0]->name, "block",
                                      at.table->axes[1]->block, "of", at.table->axes[1]->name));
    add(at, tuples, form, each, FIT_NOTHING, 0);
}

static void add_diagonal(Listing at, bool anti) {
    const Table *table = at.table->table;
    int size = table->axes[0]->size;
    Tuples *sum = tuples_new(at.features, READ_SUM, size),
           *different = tuples_new(at.features, READ_VALUE, 1),
           *indexed = tuples_new(at.features, READ_VALUE, 1);
    for (int i = 0; i < size; i++) {
        VarId cell = table_cell(table, (int[]){i, anti ? size - 1 - i : i});
        add_tuple(different, &cell, 0, 0);
        add_tuple(indexed, &cell, set_member(table->axes[0], i), -1);
    }
    add_tuple(sum, (const VarId *)(void *)different->cells->data, 0, -1);
    static const char *const forms[] = {"{'different': " HERE "}", "{'measure': {'sum': $T}}",
                                        "{" EACH "'measure': {'minus': [{'sum': $T}, " INDEX "]}}"};
    const Tuples *tuples[] = {different, sum, indexed};
    for (int i = 0; i < (holds_numbers(at.table->value) ? 3 : 1); i++) {
        json_t *form = fill(at, forms[i]);
        json_object_update_missing_new(form, json_pack("{s:[]}", "each"));
        json_array_insert_new(json_object_get(form, "each"), 0,
                              json_pack("{s:s}", "diagonal", anti ? "anti" : "main"));
        add(at, tuples[i], form, 0, i ? FIT_BOTH : FIT_NOTHING, 1 + i);
    }
}

// Each two members of the axis, compared along the other one.
static void add_row_pairs(Listing at) {
    const Table *table = at.table->table;
    int rows = table->axes[at.axis]->size, length = table->size / rows;
    if ((int64_t)table->size * rows > MOST_TUPLE_CELLS)
        return;
    static const char *const forms[] = {
        "{" PAIRS "'measure': {'count': {}, 'of': $B, 'where': {'same': [" HERE ", " OTHER "]}}}",
        "{" PAIRS "'measure': {'plus': {'times': [" HERE ", " OTHER "]}, 'across': [$B]}}",
        "{" PAIRS "'measure': {'count': {}, 'of': $B, 'where': {'and': [{'some': {}}, {'some': "
        "{$A: {'other': true}}}]}}}"};
    const ValueSet *domain = table->domain;
    for (int product = 0;
         product <= (!domain->enum_type && MAX(domain->max, -domain->min) <= MOST_KINDS);
         product++) {
        Tuples *tuples =
            tuples_new(at.features, product ? READ_PRODUCT : READ_MEETINGS, 2 * length);
        g_autofree VarId *cells = g_new(VarId, 2 * length);
        for (int a = 0; a < rows; a++) {
            for (int b = a + 1; b < rows; b++) {
                for (int i = 0; i < 2 * length; i++)
                    cells[i] = line_start(table, !at.axis, i < length ? a : b) +
                               i % length * stride_of(table, !at.axis);
                add_tuple(tuples, cells, 0, -1);
            }
        }
        add(at, tuples, fill(at, forms[product + (product && domain->boolean)]), 0, FIT_BOTH,
            at.axis + (product || (at.table->value->rest == HIDDEN && domain->size > 2)
                           ? 1
                           : 2 * GROUP_BITS));
    }
}

// Two lists over one axis.
static void add_table_pair(Listing at) {
    const Table *table = at.table->table;
    static const struct {
        TupleReading reading;
        bool indexed;
        Fit fit;
        const char *form;
    } patterns[] = {
        {READ_SAME, false, FIT_NOTHING,
         "{" EACH "'measure': " HERE ", 'other_than': {'value': $U}}"},
        {READ_DIFFERENCE, false, FIT_BOTH,
         "{" EACH "'measure': {'minus': [{'value': $U}, " HERE "]}}"},
        {READ_DISTANCE, false, FIT_BOTH,
         "{" EACH "'measure': {'distance': [{'value': $U}, " HERE "]}}"},
        {READ_DIFFERENCE, true, FIT_BOTH,
         "{" EACH "'measure': {'minus': [{'minus': [{'value': $U}, " HERE "]}, " INDEX "]}}"},
    };
    for (size_t p = 0; p < (holds_numbers(at.table->value) ? G_N_ELEMENTS(patterns) : 1); p++) {
        Tuples *tuples = tuples_new(at.features, patterns[p].reading, 2);
        for (int i = 0; i < table->size; i++)
            add_tuple(tuples, (VarId[]){table->first + i, at.second->first + i},
                      patterns[p].indexed ? set_member(table->axes[0], i) : 0, -1);
        add(at, tuples, fill(at, patterns[p].form), 0, patterns[p].fit, 2 + patterns[p].indexed);
    }
    Tuples *apart = tuples_new(at.features, READ_SAME, 2);
    for (int i = 0; i < table->size * table->size && apart->cells->len <= MOST_TUPLE_CELLS; i++)
        if (i / table->size != i % table->size)
            add_tuple(apart,
                      (VarId[]){table->first + i / table->size, at.second->first + i % table->size},
                      0, -1);
    add(at, apart,
        fill(at, "{'each': [{'pair': $A, 'ordered': true}], 'measure': " HERE
                 ", 'other_than': {'value': $U, 'select': {$A: {'other': true}}}}"),
        0, FIT_NOTHING, 2);
}

// The cell has the value that it has in the first table.
static void add_fixed_cell(Listing at, VarId cell) {
    const Table *table = at.table->table;
    int value = ((const int *)at.features->tables->pdata[0])[cell], positions[MAX_AXES];
    if (value == at.table->value->rest)
        return;
    Tuples *tuples = tuples_new(at.features, READ_DISTANCE, 1);
    add_tuple(tuples, &cell, value, -1);
    table_positions(table, cell, positions);
    json_t *select = json_object();
    for (int a = 0; a < table->axis_count; a++)
        json_object_set_new(
            select, at.table->axes[a]->name,
            member_to_json(table->axes[a], set_member(table->axes[a], positions[a])));
    add(at, tuples,
        json_pack("{s:{s:s, s:o}, s:o}", "measure", "value", table->name, "select", select,
                  "exactly", member_to_json(table->domain, value)),
        0, FIT_NOTHING, log2(table->size) + PERSONAL_BITS);
}

void arithmetic_list(Features *features, const TableSchema *table) {
    int axes = table->table->axis_count;
    Listing at = {features, table, 0, NULL};
    for (unsigned each = 0; each + 1 < 1U << axes; each++)
        add_different(at, each, false);
    if (axes == 2 && table->axes[0]->block && table->axes[1]->block)
        add_different(at, 0, true);
    for (int anti = 0;
         anti < 2 && table->grid && table->axes[0]->set->size == table->axes[1]->set->size; anti++)
        add_diagonal(at, anti);
    for (int i = 0;
         i < table->table->size && table->table->size <= MOST_MEMBERS && features->tables->len > 1;
         i++)
        add_fixed_cell(at, table->table->first + i);
    const GPtrArray *tables = features->problem->schema->tables;
    for (guint t = 0; axes == 1 && t < tables->len; t++) {
        const TableSchema *second = tables->pdata[t];
        if (second->table->first > table->table->first && second->table->axis_count == 1 &&
            second->axes[0] == table->axes[0] &&
            second->value->set->enum_type == table->value->set->enum_type)
            add_table_pair((Listing){features, table, 0, second->table});
    }
    for (; at.axis < axes; at.axis++) {
        for (size_t i = 0; i < G_N_ELEMENTS(LINE_PATTERNS); i++)
            add_line_pattern(at, i);
        if (axes == 2)
            add_row_pairs(at);
    }
}
