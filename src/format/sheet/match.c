#include "format/sheet/match.h"

#include "format/sheet/layouts.h"
#include "model/error.h"

enum {
    MOST_TRIES = 26 // worksheets that are tried one by one
};

LabelIndex *label_index_new(Glossary *glossary, const Problem *problem,
                            const Dimension *dimension) {
    LabelIndex *index = arena_array(glossary->arena, LabelIndex, 1);
    const ValueSet *set = dimension->set;
    *index = (LabelIndex){dimension,
                          arena_keep(glossary->arena, spellings_of_dimension(problem, dimension),
                                     (GDestroyNotify)spellings_free),
                          arena_table(glossary->arena)};
    for (int p = 0; set->enum_type && p < set->size; p++) {
        int id =
            glossary_datum(glossary, spelling_of(problem, dimension,
                                                 set->enum_type->labels[set_member(set, p) - 1]))
                ->id;
        tally_set(index->by_id, id, tally_get(index->by_id, id) || !id ? -1 : p + 1);
    }
    return index;
}

int label_index_find(const LabelIndex *index, const Datum *datum) {
    const ValueSet *set = index->dimension->set;
    int value = spellings_find(index->spellings, datum->text),
        position = tally_get(index->by_id, datum->id) - 1;
    if (value != HIDDEN)
        return value;
    if (!set->enum_type && datum->whole && set_position(set, (int)datum->number) >= 0)
        return (int)datum->number;
    return position >= 0 ? set_member(set, position) : HIDDEN;
}

// ---- Which field is which dimension ----

static const FoundField *field_at(const FoundTable *found, int field) {
    return field < found->axis_count    ? found->axes[field]
           : field == found->axis_count ? found->values
                                        : found->parts[field - found->axis_count - 1];
}

static const Dimension *dimension_at(const TableSchema *table, int index) {
    return index < table->table->axis_count ? table->axes[index] : table->value;
}

const FoundField *match_field(const TableMatch *match, int dimension) {
    return match->fields[dimension] == NO_FIELD ? NULL
                                                : field_at(match->found, match->fields[dimension]);
}

// Dates fit days that have none if there are as many, and they start on the same weekday.
static bool fits_by_position(const FoundField *field, const Dimension *dimension) {
    const FoundLabel *first = field_label(field, 0);
    int weekday = first->date ? (int)(first->date - 1) % DAYS_A_WEEK + 1 : first->weekday;
    return field->kind == FIELD_DAYS && dimension->duration >= LASTS_DAY &&
           !(dimension->dates && first->date) && field_size(field) == dimension->set->size &&
           (!weekday || !dimension->weekdays || weekday == (int)dimension->weekdays[0]);
}

// Returns how well they fit, from 0 to 2.
static double map_labels(const FoundTable *found, const FoundField *field, const LabelIndex *index,
                         int *members) {
    const Dimension *dimension = index->dimension;
    int matched = 0, working = 0;
    for (int i = 0; i < field_size(field); i++) {
        const FoundLabel *label = field_label(field, i);
        members[i] = label_index_find(index, glossary_datum(found->glossary, label->label));
        if (members[i] == HIDDEN && !(label->date && dimension->dates))
            members[i] = label_index_find(index, glossary_datum(found->glossary, label->spelling));
        if (i == field->rest && members[i] == HIDDEN)
            members[i] = dimension->rest;
        working += i != field->rest;
        matched += i != field->rest && members[i] != HIDDEN;
    }
    if (matched < working && fits_by_position(field, dimension)) {
        const Ints *order = field_in_order(found->arena, field);
        for (int p = 0; p < order->count; p++)
            members[order->at[p]] = set_member(dimension->set, p);
        return 1;
    }
    // Another period's days are still the days.
    if (!matched)
        return field->kind == FIELD_DAYS && dimension->dates ? 0.01 : 0;
    return (double)matched / working + (double)matched / dimension->set->size;
}

typedef struct {
    int dimensions, fields, values; // `values` is the field of the cells
    bool truths;
    double fit[MAX_AXES + 1][MAX_FIELDS];
    int chosen[MAX_AXES + 1], best[MAX_AXES + 1];
    double best_score;
} Pairing;

static void pair_from(Pairing *pairing, int dimension, unsigned used, double score) {
    if (dimension == pairing->dimensions) {
        // Every axis of the sheet that is left over makes cells clash.
        score -= __builtin_popcount(~used & ((1U << pairing->values) - 1)) * 0.1;
        for (int d = 0; score > pairing->best_score && d < dimension; d++)
            pairing->best[d] = pairing->chosen[d];
        pairing->best_score = MAX(score, pairing->best_score);
        return;
    }
    bool is_value = dimension + 1 == pairing->dimensions, inverted = used >> pairing->values & 1;
    if (is_value && inverted && pairing->truths) {
        pairing->chosen[dimension] = NO_FIELD;
        pair_from(pairing, dimension + 1, used, score + 1);
    }
    for (int f = 0; f < (is_value ? pairing->fields : pairing->values + 1); f++) {
        bool possible = pairing->fit[dimension][f] > 0 || (is_value && f == pairing->values);
        if (used >> f & 1 || !possible || (is_value && f < pairing->values && !inverted))
            continue;
        pairing->chosen[dimension] = f;
        pair_from(pairing, dimension + 1, used | 1U << f, score + pairing->fit[dimension][f]);
    }
}

static TableMatch *match_table(const Problem *problem, const FoundTable *found,
                               const TableSchema *table, bool linked) {
    int count = table->table->axis_count, *members[MAX_AXES + 1][MAX_FIELDS];
    Pairing pairing = {count + 1, found->axis_count + 1 + found->part_count, found->axis_count,
                       .truths = table->value->set->boolean};
    TableMatch *match = arena_array(found->arena, TableMatch, 1);
    for (int d = 0; d <= count; d++) {
        match->values = label_index_new(found->glossary, problem, dimension_at(table, d));
        for (int f = 0; f < pairing.fields; f++) {
            members[d][f] = arena_array(found->arena, int, field_size(field_at(found, f)) + 1);
            pairing.fit[d][f] =
                field_size(field_at(found, f))
                    ? map_labels(found, field_at(found, f), match->values, members[d][f])
                    : 0;
        }
    }
    pair_from(&pairing, 0, 0, 0);
    if (pairing.best_score <= 0 || !count || (linked && pairing.best[count] <= found->axis_count))
        return NULL;
    match->found = found;
    match->table = table;
    for (int d = 0; d <= count; d++) {
        match->fields[d] = pairing.best[d];
        match->members[d] = pairing.best[d] == NO_FIELD ? NULL : members[d][pairing.best[d]];
        match->inverted |= d < count && pairing.best[d] == found->axis_count;
    }
    return match;
}

VarId match_cell(const TableMatch *match, const FoundEntry *entry, int pick) {
    const Table *table = match->table->table;
    int positions[MAX_AXES];
    for (int a = 0; a < table->axis_count; a++) {
        int field = match->fields[a],
            label = field < match->found->axis_count ? entry->keys[field] : pick;
        positions[a] = set_position(table->axes[a], match->members[a][label]);
        if (positions[a] < 0)
            return -1;
    }
    return table_cell(table, positions);
}

int match_value(const TableMatch *match, const FoundEntry *entry) {
    int last = match->table->table->axis_count, field = match->fields[last],
        part = field - match->found->axis_count - 1;
    if (field == NO_FIELD)
        return true;
    if (part < 0)
        return match->members[last][entry->keys[field]];
    return entry->parts[part] && entry->parts[part]->id
               ? label_index_find(match->values, entry->parts[part])
               : match->table->value->rest;
}

// ---- Searching ----

bool match_fail(const FoundTable *found, const FoundEntry *entry, GError **error,
                const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *sheet = entry->sheet->sheet->name;
    g_autofree char *column = column_name(entry->column);
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s%s%s:%d: column %s: %s", found->book->path,
                *sheet ? ", worksheet " : "", sheet, entry->row + 1, column, cause);
    return false;
}

static const FoundEntry *first_with(const FoundTable *found, int axis, int label) {
    guint e = 0;
    while (e + 1 < found->entries->len && found_entry(found, e)->keys[axis] != label)
        e++;
    return found_entry(found, e);
}

static bool check_axis(const TableMatch *match, int a, bool partial, bool lenient, GError **error) {
    const FoundTable *found = match->found;
    const FoundField *field = match_field(match, a);
    const Dimension *dimension = match->table->axes[a];
    if (field == found->values)
        return true;
    g_autofree bool *seen = g_new0(bool, dimension->set->size);
    int strangers = 0;
    for (int i = 0; i < field_size(field); i++) {
        if (match->members[a][i] != HIDDEN) {
            seen[set_position(dimension->set, match->members[a][i])] = true;
        } else if (lenient || field_label(field, i)->date) {
            strangers++;
        } else {
            g_autofree char *members = describe_members(dimension->set);
            return match_fail(found, first_with(found, match->fields[a], i), error,
                              "%s must be %s, not '%s'", dimension->name, members,
                              field_label(field, i)->spelling);
        }
    }
    bool listed =
        ((const SheetBlock *)found->blocks->pdata[0])->records && strangers < field_size(field);
    for (int p = 0; p < dimension->set->size; p++)
        if (!seen[p] && !(partial && strangers < field_size(field)) && !listed) {
            g_autofree char *label = set_label(dimension->set, set_member(dimension->set, p));
            return match_fail(found, found_entry(found, 0), error,
                              "the table that starts here has no %s for %s",
                              field->side == SIDE_ROWS ? "row" : "column", label);
        }
    if (strangers)
        remark_add(found->remarks, false, NULL, NO_RANGE,
                   "%d of the sheet's days are not the problem's, and are left out", strangers);
    return true;
}

static bool try_search(Arena *arena, const Problem *problem, const Workbook *book,
                       SheetOptions options, bool partial, bool lenient, SheetMatch *result,
                       GError **error) {
    const Dimension *days = schema_calendar(problem->schema);
    options.near = days && days->dates ? days->dates[0] : 0;
    options.several = json_is_true(spelling_notes(problem, "several"));
    FoundTable *found = found_new(arena, book, &options);
    if (!found_search(found, error))
        return false;
    GPtrArray *matches = arena_list(arena);
    for (guint t = 0; t < problem->schema->tables->len; t++) {
        TableMatch *match =
            !matches->len || found->part_count
                ? match_table(problem, found, problem->schema->tables->pdata[t], matches->len)
                : NULL;
        if (match)
            g_ptr_array_add(matches, match);
    }
    if (!matches->len)
        return match_fail(found, found_entry(found, 0), error,
                          "the table that starts here does not have the labels of %s",
                          problem->variables->table->name);
    const TableMatch *main = matches->pdata[0];
    result->found = result->recognised ? result->found : found;
    result->recognised = true;
    for (int a = 0; a < main->table->table->axis_count; a++)
        if (!check_axis(main, a, partial, lenient, error))
            return false;
    result->found = found;
    result->matches = matches;
    return true;
}

// First as the problem's own sheet was read, then afresh, then each worksheet alone.
bool match_search(Arena *arena, const Problem *problem, const Workbook *book,
                  const json_t *corrections, bool partial, bool lenient, SheetMatch *result,
                  GError **error) {
    *result = (SheetMatch){0};
    SheetOptions given, stored;
    if (!sheet_options_read(arena, corrections, &given, error) ||
        !sheet_options_read(arena, spelling_notes(problem, "corrections"), &stored, error))
        return false;
    given.cells = given.cells ? given.cells : stored.cells;
    given.rest = given.rest ? given.rest : stored.rest;
    g_autoptr(GError) first = NULL;
    int sheets =
        given.worksheet || book->sheets->len == 1 ? 0 : (int)MIN(book->sheets->len, MOST_TRIES);
    for (int try = json_object_size(corrections) || !spelling_notes(problem, "corrections") ? -1
                                                                                            : -2;
         try < sheets; try++) {
        SheetOptions options = try == -2 ? stored : given;
        options.worksheet =
            try < 0 ? options.worksheet : ((const Worksheet *)book->sheets->pdata[try])->name;
        g_autoptr(GError) fault = NULL;
        bool recognised = result->recognised;
        if (try_search(arena, problem, book, options, partial, lenient, result, &fault))
            return true;
        if (!first || (!recognised && (result->recognised || try == -1))) {
            g_clear_error(&first);
            first = g_steal_pointer(&fault);
        }
    }
    g_propagate_error(error, g_steal_pointer(&first));
    return false;
}
