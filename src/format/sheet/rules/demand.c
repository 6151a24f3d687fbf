// A sheet of how many people are needed. Each number is read by the labels to its left and above
// it.
#include "format/sheet/rules/mention.h"

#include "format/sheet/sheet.h"
#include "model/error.h"
#include "model/naming.h"

#define AMOUNT "^(\\d{1,6})(?:[.,]0+)?\\s*(?:\\+|(?:-|–|to)\\s*(\\d{1,6}))?$"
#define NEUTRAL_WORDS                                                                              \
    "need|requir|staff|count|number|all\\b|any|cover|demand|min|max|least|most|daily|every"

enum {
    WHOLE_WEEK = 7
};

typedef struct {
    CellMention mention;
    int least, most; // -1 where it says none
    const Worksheet *sheet;
    CellRange place;
} Need;

// A cell as a label.
typedef struct {
    CellMention mention;
    bool is_amount, is_most, is_unknown;
    int least, most;
} DemandCell;

typedef struct {
    RuleSheet *rules;
    SheetView view;
    DemandCell *cells;
    GArray *needs;
} DemandReader;

static DemandCell *cell_at(const DemandReader *reader, int row, int column) {
    return &reader->cells[row * view_places(reader->view) + column];
}

static void read_cell(DemandReader *reader, GRegex *amount, int row, int column,
                      const char *heading, bool in_days) {
    const Datum *datum = view_at(reader->view, row, column);
    DemandCell *cell = cell_at(reader, row, column);
    g_autoptr(GMatchInfo) match = NULL;
    if (!datum->id || mention_grade(reader->rules, heading, datum->text, &cell->mention) ||
        (in_days && mention_day_number(reader->rules, datum, &cell->mention)))
        return;
    cell->is_amount = !in_days && g_regex_match(amount, datum->text, 0, &match);
    if (cell->is_amount) {
        g_autofree char *least = g_match_info_fetch(match, 1), *most = g_match_info_fetch(match, 2);
        cell->least = (int)g_ascii_strtoll(least, NULL, 10);
        cell->most = most && *most ? (int)g_ascii_strtoll(most, NULL, 10) : -1;
        return;
    }
    cell->mention = *mention_of(reader->rules, datum);
    cell->is_most = text_has_word(datum->text, "max|most");
    cell->is_unknown = mention_is_empty(&cell->mention) && !datum->off &&
                       !text_has_word(datum->text, NEUTRAL_WORDS) &&
                       name_sort(datum->text) != SORT_PERSON;
}

static bool is_day_line(SheetView view, int line) {
    g_autofree const Datum **data = view_data(view, line, NULL);
    DayLine days = day_line(view.sheet->glossary->arena, data, view_places(view));
    return days.kind == DAYS_SERIALS || (days.kind == DAYS_NUMBERS && days.count >= WHOLE_WEEK);
}

static void read_cells(DemandReader *reader) {
    SheetView view = reader->view;
    g_autoptr(GRegex) amount = g_regex_new(AMOUNT, 0, 0, NULL);
    g_autofree bool *day_rows = g_new(bool, view_lines(view) + 1);
    for (int r = 0; r < view_lines(view); r++)
        day_rows[r] = is_day_line(view, r);
    for (int c = 0; c < view_places(view); c++) {
        const char *heading = "";
        bool day_column = is_day_line(view_turn(view), c);
        for (int r = 0; r < view_lines(view); r++) {
            read_cell(reader, amount, r, c, heading, day_rows[r] || day_column);
            heading = cell_at(reader, r, c)->is_unknown ? view_at(view, r, c)->text : heading;
        }
    }
}

// ---- What a number is about ----

typedef struct {
    Need need;
    bool is_most;
    const Datum *stranger; // a label that the problem does not have
} NeedContext;

static bool has_amounts(const DemandReader *reader, bool turned, int line) {
    for (int place = 0; place < view_places((SheetView){reader->view.sheet, turned}); place++)
        if ((turned ? cell_at(reader, place, line) : cell_at(reader, line, place))->is_amount)
            return true;
    return false;
}

// An empty label repeats the one before it. A strange one matters where its neighbours are known.
static void add_label(const DemandReader *reader, bool turned, int line, int place,
                      NeedContext *context) {
    SheetView view = {reader->view.sheet, turned};
    while (place > 0 && !view_at(view, line, place)->id)
        place--;
    const DemandCell *cell = turned ? cell_at(reader, place, line) : cell_at(reader, line, place);
    mention_merge(&context->need.mention, &cell->mention);
    context->is_most |= cell->is_most;
    for (int p = 0; cell->is_unknown && place && p < view_places(view) && !context->stranger; p++)
        if (!mention_is_empty(
                &(turned ? cell_at(reader, p, line) : cell_at(reader, line, p))->mention))
            context->stranger = view_at(view, line, place);
}

static void read_needs(DemandReader *reader) {
    SheetView view = reader->view;
    const Worksheet *sheet = view.sheet->sheet;
    Ints *header = arena_ints(reader->rules->arena), *labels = arena_ints(reader->rules->arena);
    GHashTable *told = arena_table(reader->rules->arena);
    for (int c = 0; c < view_places(view); c++)
        if (!has_amounts(reader, true, c))
            ints_add(labels, c);
    for (int r = 0, last_amounts = -1; r < view_lines(view); r++) {
        int filled = 0;
        for (int c = 0; c < view_places(view); c++)
            filled += view_own(view, r, c)->id != 0;
        if (!has_amounts(reader, false, r)) {
            header->count *= !(filled > 1 && header->count && ints_last(header) < last_amounts);
            if (filled > 1 || (filled && r && !mention_is_empty(&cell_at(reader, r, 0)->mention) &&
                               !view_own(view, r - 1, 0)->id))
                ints_add(header, r);
            continue;
        }
        last_amounts = r;
        for (int c = 0; c < view_places(view); c++) {
            const DemandCell *cell = cell_at(reader, r, c);
            NeedContext context = {.need = {.sheet = sheet, .place = {r, c, r, c}}};
            for (int i = labels->count - 1; cell->is_amount && i >= 0; i--)
                if (labels->at[i] < c || view_at(view, r, labels->at[i])->id)
                    add_label(reader, true, labels->at[i], r, &context);
            for (int i = header->count - 1; cell->is_amount && i >= 0; i--)
                add_label(reader, false, header->at[i], c, &context);
            if (context.stranger && tally_add(told, context.stranger->id, 1) == 1)
                remark_add(reader->rules->found->remarks,
                           !spelling_is_aside(context.stranger->text), sheet, context.need.place,
                           "left out: '%s' is no day, shift or grade of the problem",
                           context.stranger->text);
            context.need.least = context.is_most && cell->most < 0 ? -1 : cell->least;
            context.need.most = context.is_most && cell->most < 0 ? cell->least : cell->most;
            if (cell->is_amount && !context.stranger && !mention_is_empty(&context.need.mention) &&
                !context.need.mention.picked[reader->rules->people])
                g_array_append_val(reader->needs, context.need);
        }
    }
}

// ---- Facts and the rule ----

static unsigned keys_of(const RuleSheet *rules, const GArray *needs) {
    unsigned keys = rules->days < 0 ? 0 : 1U << rules->days;
    for (guint i = 0; i < needs->len; i++)
        for (int d = 0; d < rules->count; d++)
            keys |= (unsigned)(g_array_index(needs, Need, i).mention.picked[d] != NULL) << d;
    return keys;
}

// One for each grade, and one for everyone.
static json_t *grade_rule(RuleSheet *rules, const GArray *needs, const CellMention *grade,
                          unsigned keys) {
    RuleFact *bounds[2] = {0};
    // A date overrides a day of the week.
    for (int step = 0; step < 2 * 2 * (int)needs->len; step++) {
        const Need *need = &g_array_index(needs, Need, step / 2 % needs->len);
        int is_most = step % 2, value = is_most ? need->most : need->least;
        if (value < 0 || g_strcmp0(need->mention.grade_name, grade->grade_name) ||
            !need->mention.from != (step / 2 < (int)needs->len))
            continue;
        if (!bounds[is_most])
            bounds[is_most] =
                rule_fact_new(rules,
                              arena_printf(rules->arena, "%s %s", is_most ? "most" : "demand",
                                           grade->grade ? grade->grade_name
                                           : is_most    ? "allowed"
                                                        : ""),
                              keys, is_most ? rules->table->people->set->size : 0);
        if (!rule_fact_set(rules, bounds[is_most], &need->mention, value))
            remark_add(rules->found->remarks, false, need->sheet, need->place,
                       "left out: it is for days that the table does not have");
    }
    json_t *rule =
        json_pack("{s:O*, s:[], s:{s:{}}}", "select", grade->grade, "each", "measure", "count");
    for (int d = 0; d < rules->count; d++)
        if (keys >> d & 1)
            json_array_append_new(json_object_get(rule, "each"),
                                  json_string(rules->dimensions[d]->name));
    for (int is_most = 0; is_most < 2; is_most++)
        if (bounds[is_most]) {
            rule_fact_declare(rules, bounds[is_most]);
            json_object_set_new(rule, is_most ? "at_most" : "at_least",
                                json_pack("{s:s}", "value", bounds[is_most]->name));
        }
    return rule;
}

char *sheet_demand(Problem *problem, const Workbook *book, const json_t *corrections, json_t *forms,
                   json_t *remarks, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    RuleSheet *rules = rule_sheet_open(arena, problem, book, corrections, error);
    g_autoptr(GArray) needs = g_array_new(false, false, sizeof(Need));
    for (guint s = 0; rules && s < book->sheets->len; s++) {
        DataSheet *data = rules->found->sheets->pdata[s];
        if (!rule_sheet_is_meant(rules, data))
            continue;
        if (needs->len) {
            remark_add(rules->found->remarks, true, NULL, NO_RANGE,
                       "the worksheet '%s' is left out", data->sheet->name);
            continue;
        }
        DemandReader reader = {
            rules,
            {data, false},
            arena_array(arena, DemandCell, data->sheet->rows * data->sheet->columns + 1),
            needs};
        read_cells(&reader);
        read_needs(&reader);
    }
    unsigned keys = rules ? keys_of(rules, needs) : 0;
    if (rules && (!needs->len || !keys))
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "%s: there is no demand in it: it needs numbers beside or under the problem's "
                    "days or shifts",
                    book->path);
    if (!needs->len || !keys)
        return NULL;
    json_auto_t *done = json_object();
    for (guint i = 0; i < needs->len; i++) {
        const CellMention *grade = &g_array_index(needs, Need, i).mention;
        const char *name = grade->grade ? grade->grade_name : "";
        if (!json_object_get(done, name))
            json_array_append_new(forms, grade_rule(rules, needs, grade, keys));
        json_object_set_new(done, name, json_true());
    }

    remark_add(
        rules->found->remarks, false, NULL, NO_RANGE,
        "%u numbers are read; one alone is the fewest that are needed, and 2-3 sets the most too",
        needs->len);
    json_array_extend(remarks, rules->found->remarks);
    return rule_sheet_close(rules);
}
