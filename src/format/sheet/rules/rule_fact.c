#include "format/sheet/rules/mention.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "model/naming.h"

enum {
    MAX_RULE_CELLS = 200000,
    MAX_FACT_SIZE = 1000000,
};

// The sheet's dates say whether the month comes first, and its weekdays say their language.
static void settle_conventions(RuleSheet *sheet) {
    const Dimension *days = sheet->days < 0 ? NULL : sheet->dimensions[sheet->days];
    unsigned months = 0;
    for (int p = 0; days && days->dates && p < days->set->size; p++) {
        GDate date = {0};
        g_date_set_julian(&date, days->dates[p]);
        months |= 1U << g_date_get_month(&date);
    }
    int votes[LANGUAGE_COUNT] = {0}, month_first = 0;
    GHashTableIter data;
    const Datum *datum;
    g_hash_table_iter_init(&data, sheet->found->glossary->data);
    while (g_hash_table_iter_next(&data, NULL, (void **)&datum)) {
        const When *when = &datum->when;
        if (when->either_order && datum->kind == DATUM_DATE)
            month_first += (int)(months >> when->day & 1) - (int)(months >> when->month & 1);
        for (int language = 0; when->weekdays && when->letters > 1 && language < LANGUAGE_COUNT;
             language++)
            votes[language] += when->weekdays[language] && !when->other_words;
    }
    sheet->month_first = month_first > 0;
    for (int language = 1; language < LANGUAGE_COUNT; language++)
        sheet->language = votes[language] > votes[sheet->language] + 1 ? language : sheet->language;
}

RuleSheet *rule_sheet_open(Arena *arena, Problem *problem, const Workbook *book,
                           const json_t *corrections, GError **error) {
    const TableSchema *table = problem->schema->tables->pdata[0];
    RuleSheet *sheet = arena_array(arena, RuleSheet, 1);
    *sheet = (RuleSheet){problem,
                         table,
                         .arena = arena,
                         .count = table->table->axis_count + 1,
                         .people = -1,
                         .days = -1,
                         .mentions = arena_table(arena),
                         .declarer = declarer_new(arena),
                         .weekly = arena_json(arena, json_object())};
    declarer_avoid(sheet->declarer, problem);
    for (int d = 0; d < sheet->count; d++) {
        sheet->dimensions[d] = d < table->table->axis_count ? table->axes[d] : table->value;
        sheet->people = sheet->dimensions[d] == table->people ? d : sheet->people;
        sheet->days = sheet->dimensions[d] == table->days ? d : sheet->days;
    }
    SheetOptions options;
    if (!book || !sheet_options_read(arena, corrections, &options, error))
        return book ? NULL : sheet;
    const char *cause = sheet->people < 0 ? "the problem's table has no people"
                        : book->cell_count > MAX_RULE_CELLS ||
                                (double)table->table->size * table->value->set->size > MAX_FACT_SIZE
                            ? "the sheet or the problem is too large for a table of rules"
                        : options.worksheet && !book_find(book, options.worksheet)
                            ? "it has no worksheet of that name"
                            : NULL;
    if (cause) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: %s", book->path, cause);
        return NULL;
    }
    sheet->found = found_new(arena, book, &options);
    settle_conventions(sheet);
    for (int d = 0; d < sheet->count; d++)
        sheet->labels[d] = label_index_new(sheet->found->glossary, problem, sheet->dimensions[d]);
    return sheet;
}

bool rule_sheet_is_meant(const RuleSheet *sheet, const DataSheet *data) {
    const char *name = sheet->found->options.worksheet;
    return name ? data->sheet == book_find(sheet->found->book, name) : !data->sheet->hidden;
}

char *rule_sheet_close(RuleSheet *sheet) {
    json_auto_t *notes = json_pack("{s:{s:O}}", "sheet", "weekly", sheet->weekly);
    if (json_object_size(sheet->weekly))
        declare_schema(sheet->declarer, notes);
    g_autofree char *model = minizinc_write_model(sheet->problem, NULL, NULL, 0);
    return g_strconcat(model, "\n", sheet->declarer->out->str, NULL);
}

RuleFact *rule_fact_new(RuleSheet *sheet, const char *name, unsigned keys, int otherwise) {
    RuleFact *fact = arena_array(sheet->arena, RuleFact, 1);
    *fact = (RuleFact){declare_fact_name(sheet->declarer, name), .size = 1,
                       .weekly = arena_json(sheet->arena, json_pack("{s:i}", "", otherwise))};
    for (int d = 0; d < sheet->count; d++)
        if (keys >> d & 1) {
            fact->keys[fact->key_count++] = d;
            fact->size *= sheet->dimensions[d]->set->size;
        }
    fact->values = arena_array(sheet->arena, int, fact->size);
    for (int i = 0; i < fact->size; i++)
        fact->values[i] = otherwise;
    return fact;
}

// The weekday, and the labels of the other keys.
static void note_weekly(const RuleSheet *sheet, RuleFact *fact, const int *positions, int value) {
    g_autoptr(GString) key = g_string_new("");
    for (int k = 0; k < fact->key_count; k++) {
        const Dimension *dimension = sheet->dimensions[fact->keys[k]];
        g_autofree char *label =
            dimension->dates ? g_strndup(weekday_name(dimension->weekdays[positions[k]]), 3)
                             : set_label(dimension->set, set_member(dimension->set, positions[k]));
        g_string_append_printf(key, "%s%s", k ? "\\" : "", label);
    }
    json_object_set_new(fact->weekly, key->str, json_integer(value));
}

static int set_from(const RuleSheet *sheet, RuleFact *fact, const CellMention *mention, int value,
                    int *positions, int key, int index) {
    if (key == fact->key_count) {
        fact->values[index] = value;
        if (!mention->from && sheet->days >= 0 && sheet->dimensions[sheet->days]->dates)
            note_weekly(sheet, fact, positions, value);
        return 1;
    }
    int count = 0, size = sheet->dimensions[fact->keys[key]]->set->size;
    for (positions[key] = 0; positions[key] < size; positions[key]++)
        if (mention_covers(sheet, mention, fact->keys[key], positions[key]))
            count += set_from(sheet, fact, mention, value, positions, key + 1,
                              index * size + positions[key]);
    return count;
}

int rule_fact_set(const RuleSheet *sheet, RuleFact *fact, const CellMention *mention, int value) {
    int positions[MAX_AXES + 1];
    return set_from(sheet, fact, mention, value, positions, 0, 0);
}

void rule_fact_declare(RuleSheet *sheet, const RuleFact *fact) {
    const char *sets[MAX_AXES + 1];
    GPtrArray *items = arena_list(sheet->arena);
    for (int i = 0; i < fact->size; i++)
        g_ptr_array_add(
            items,
            (void *)(fact->values[i] ? arena_printf(sheet->arena, "%d", fact->values[i]) : "0"));
    for (int k = 0; k < fact->key_count; k++) {
        sets[k] = declare_set_name(sheet->declarer, sheet->dimensions[fact->keys[k]]->set);
        if (sheet->dimensions[fact->keys[k]]->dates)
            json_object_set(sheet->weekly, fact->name, fact->weekly);
    }
    declare_array(sheet->declarer, fact->name, sets, fact->key_count, "int", items);
}
