// A sheet of requests: a list with a row for each, or a grid of people by days. Each request rules
// some assignments out, for certain or if possible, so all of them make two facts.
#include "format/sheet/rules/mention.h"

#include "format/minizinc/minizinc.h"
#include "format/sheet/sheet.h"
#include "model/error.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_LEAVE,
    REQUEST_RATHER_NOT,
    REQUEST_CANNOT,
    REQUEST_MUST,
    REQUEST_LIKE,
    REQUEST_KIND_COUNT,
} RequestKind;

// The first that a text has counts: "would rather not" before "not".
static const struct {
    const char *words, *name;
} KINDS[REQUEST_KIND_COUNT] = {
    [REQUEST_LEAVE] = {"leave|holiday|vacation|sick|absen", "leave"},
    [REQUEST_RATHER_NOT] = {"(rather|prefer\\w*|like) (not|no\\b|to avoid)|avoid|dislike|(not|n.t) "
                            "(want|like)|undesir",
                            "would rather not"},
    [REQUEST_CANNOT] = {"can.?t\\b|cannot|unavailable|unable|not?\\b|never|x$|busy|away", "cannot"},
    [REQUEST_MUST] = {"must|fixed|has to|booked", "must"},
    [REQUEST_LIKE] = {"like|prefer|want|wish|please|rather|desir", "would like"},
};

typedef struct {
    RuleSheet *rules;
    RuleFact *facts[2]; // what is ruled out, and what is unwanted
    json_t *forms;
    int counts[REQUEST_KIND_COUNT];
} RequestReader;

typedef struct {
    CellMention mention;
    RequestKind kind;
    bool off; // it is about not working
    const Worksheet *sheet;
    CellRange place;
} StaffRequest;

static RequestKind kind_of(const Datum *datum) {
    for (RequestKind kind = REQUEST_LEAVE; kind < REQUEST_KIND_COUNT; kind++)
        if (kind == REQUEST_LEAVE && datum->leave ? true
                                                  : text_has_word(datum->text, KINDS[kind].words))
            return kind;
    return REQUEST_NONE;
}

static unsigned all_keys(const RuleSheet *rules) {
    return (1U << (rules->count - rules->table->value->set->boolean)) - 1;
}

static json_t *ruled_out_form(const RuleSheet *rules, const RuleFact *fact, bool wish) {
    const Dimension *value = rules->table->value;
    json_t *selection = json_pack("{s:i}", fact->name, 1);
    if (!value->set->boolean && value->working != value->set)
        json_object_set_new(selection, value->name, json_object());
    return json_pack("{s:o, s:s*}", "none", selection, "wish", wish ? "middle" : NULL);
}

// The values that are picked or, if none is, the working ones; with `others`, all but those.
static const bool *values_meant(const RuleSheet *rules, const bool *picked, bool others) {
    const Dimension *value = rules->table->value;
    bool *meant = arena_array(rules->arena, bool, value->set->size);
    for (int p = 0; p < value->set->size; p++)
        meant[p] =
            (picked ? picked[p] : set_position(value->working, set_member(value->set, p)) >= 0) !=
            others;
    return meant;
}

// To be given something is to be given nothing else only where one cell a day is the person's.
static json_t *some_form(const RuleSheet *rules, const CellMention *mention, bool wish) {
    json_t *selection = json_object();
    for (int d = 0; d < rules->count; d++) {
        const ValueSet *set = rules->dimensions[d]->set;
        json_auto_t *members = json_array();
        for (int p = 0; p < set->size; p++)
            if (mention_covers(rules, mention, d, p))
                json_array_append_new(members, member_to_json(set, set_member(set, p)));
        if ((int)json_array_size(members) < set->size)
            json_object_set(selection, rules->dimensions[d]->name, members);
    }
    return json_pack("{s:o, s:o*, s:{}, s:s*}", "select", selection, "each",
                     rules->days < 0 ? NULL
                                     : json_pack("[s]", rules->dimensions[rules->days]->name),
                     "some", "wish", wish ? "middle" : NULL);
}

static void add_request(RequestReader *reader, StaffRequest request) {
    RuleSheet *rules = reader->rules;
    const Dimension *value = rules->table->value;
    int last = rules->count - 1, days = 0;
    const bool *picked = request.mention.picked[last];
    bool own_cell = rules->people != last && !value->set->boolean && rules->count <= 3;
    RequestKind kind = request.kind ? request.kind : REQUEST_LIKE;
    bool wish = kind == REQUEST_LIKE || kind == REQUEST_RATHER_NOT;
    bool wanted = kind == REQUEST_LIKE || kind == REQUEST_MUST ||
                  (kind == REQUEST_LEAVE && picked && own_cell);
    if (request.off && !(wanted && picked && own_cell)) {
        wanted = false;
        picked = rules->people == last ? picked : NULL;
    }
    for (int p = 0; rules->days >= 0 && p < rules->dimensions[rules->days]->set->size; p++)
        days += mention_covers(rules, &request.mention, rules->days, p);
    if (rules->days >= 0 && !days) {
        remark_add(rules->found->remarks, false, request.sheet, request.place,
                   "left out: it is for days that the table does not have");
        return;
    }
    reader->counts[kind]++;
    if (wanted && !own_cell) {
        json_array_append_new(reader->forms, some_form(rules, &request.mention, wish));
        return;
    }
    request.mention.picked[last] = values_meant(rules, picked, wanted);
    if (!reader->facts[wish])
        reader->facts[wish] =
            rule_fact_new(rules, wish ? "unwanted" : "ruled out", all_keys(rules), 0);
    rule_fact_set(rules, reader->facts[wish], &request.mention, 1);
}

// ---- Layouts ----

static CellMention mention_at(RuleSheet *rules, const Datum *datum, bool in_days) {
    CellMention mention = *mention_of(rules, datum);
    if (in_days || datum->number > MAX_VARIABLES / 10.0)
        mention_day_number(rules, datum, &mention);
    return mention;
}

// Two dates in a row are the first day and the last.
static void add_cell(StaffRequest *request, const CellMention *mention, const Datum *datum,
                     int people) {
    if (request->mention.from && mention->from)
        request->mention.to = MAX(request->mention.to, mention->to);
    mention_merge(&request->mention, mention);
    if (!request->kind && !(mention->picked[people] && !mention->unknown_words))
        request->kind = kind_of(datum);
    request->off |= (datum->off && datum->kind == DATUM_TEXT && !spelling_is_empty(datum->text)) ||
                    text_has_word(datum->text, "off\\b");
}

// The line with the most days, if it has more than the two of a request.
static int find_day_line(RuleSheet *rules, SheetView view) {
    int best = -1, most = 2;
    for (int line = 0; line < view_lines(view); line++) {
        g_autofree const Datum **data = view_data(view, line, NULL);
        DayLine days = day_line(rules->arena, data, view_places(view));
        int people = 0;
        for (int other = 0; days.count >= most && other < view_lines(view); other++)
            people +=
                mention_of(rules, view_own(view, other, days.first))->picked[rules->people] != NULL;
        if (days.kind > DAYS_MONTHS && !people &&
            (days.count > most || (best >= 0 && days.count == most && days.kind > DAYS_WEEKDAYS))) {
            best = line;
            most = days.count;
        }
    }
    return best;
}

static void read_grid(RequestReader *reader, SheetView view, int header, RequestKind otherwise) {
    RuleSheet *rules = reader->rules;
    for (int line = header + 1; line < view_lines(view); line++) {
        CellMention person = {0};
        for (int place = 0; place < view_places(view); place++) {
            const Datum *datum = view_at(view, line, place);
            StaffRequest request = {mention_at(rules, view_at(view, header, place), true),
                                    .sheet = view.sheet->sheet,
                                    .place = view.turned ? (CellRange){place, line, place, line}
                                                         : (CellRange){line, place, line, place}};
            if (!mention_has_days(&request.mention) &&
                !request.mention.picked[MAX(rules->days, 0)]) {
                person.picked[rules->people] =
                    person.picked[rules->people] ? person.picked[rules->people]
                                                 : mention_of(rules, datum)->picked[rules->people];
                continue;
            }
            if (spelling_is_empty(datum->text) || mention_has_days(mention_of(rules, datum)))
                continue;
            add_cell(&request, mention_of(rules, datum), datum, rules->people);
            mention_merge(&request.mention, &person);
            bool understood =
                request.kind || request.off || !mention_is_empty(mention_of(rules, datum));
            request.kind = request.kind ? request.kind : otherwise;
            if (understood && request.mention.picked[rules->people])
                add_request(reader, request);
            else
                remark_add(rules->found->remarks, true, request.sheet, request.place,
                           understood ? "left out: '%s' is beside no person of the problem"
                                      : "left out: '%s' is no shift, and no kind of request",
                           datum->text);
        }
    }
}

static void read_list(RequestReader *reader, SheetView view, RequestKind otherwise) {
    RuleSheet *rules = reader->rules;
    for (int row = 0, header = -1; row < view_lines(view); row++) {
        StaffRequest request = {.sheet = view.sheet->sheet,
                                .place = {row, 0, row, view_places(view) - 1}};
        RequestKind by_heading = REQUEST_NONE;
        int filled = 0, strange = 0;
        for (int c = 0; c < view_places(view); c++) {
            const Datum *datum = view_at(view, row, c), *heading = view_at(view, header, c);
            CellMention mention = mention_at(rules, datum, false);
            filled += datum->id != 0;
            if (!datum->id || (spelling_is_aside(heading->text) && request.kind))
                continue;
            add_cell(&request, &mention, datum, rules->people);
            by_heading =
                by_heading || mention.picked[rules->people] ? by_heading : kind_of(heading);
            strange += mention_is_empty(&mention) && !kind_of(datum) && !datum->off &&
                       text_has_word(heading->text, "date|day|from|to\\b|until|start|end|shift") &&
                       !text_has_word(datum->text, "all\\b|any");
        }
        request.kind = request.kind ? request.kind : by_heading ? by_heading : otherwise;
        CellMention about = request.mention;
        about.picked[rules->people] = NULL;
        const char *fault =
            !request.mention.picked[rules->people] ? "it names no person of the problem"
            : strange || mention_is_empty(&about)  ? "its days or its shift are not the problem's"
            : !request.kind && !request.off
                ? "it does not say whether this is leave, cannot, would like or would rather not"
                : NULL;
        if (!fault)
            add_request(reader, request);
        else if (header < 0 && !request.mention.picked[rules->people] && !mention_has_days(&about))
            header = filled > 1 ? row : header;
        else if (filled)
            remark_add(rules->found->remarks, true, request.sheet, request.place, "left out: %s",
                       fault);
    }
}

static void read_worksheet(RequestReader *reader, DataSheet *data) {
    SheetView view = {data, false};
    RequestKind otherwise = kind_of(glossary_datum(data->glossary, data->sheet->name));
    int people = 0, across = find_day_line(reader->rules, view);
    // Dates down the side are a list's, unless people head the columns.
    for (int i = 0; i < data->sheet->rows * data->sheet->columns && people < 2; i++)
        people = people * (i % data->sheet->columns != 0) +
                 (mention_of(reader->rules, data->data[i])->picked[reader->rules->people] != NULL);
    int down = across < 0 && people > 1 ? find_day_line(reader->rules, view_turn(view)) : -1;
    if (across >= 0 || down >= 0)
        read_grid(reader, (SheetView){data, across < 0}, MAX(across, down), otherwise);
    else
        read_list(reader, view, otherwise);
}

char *sheet_requests(Problem *problem, const Workbook *book, const json_t *corrections,
                     json_t *forms, json_t *remarks, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    RequestReader reader = {rule_sheet_open(arena, problem, book, corrections, error),
                            .forms = forms};
    RuleSheet *rules = reader.rules;
    if (!rules)
        return NULL;
    // A workbook may hold the roster too, which would read as requests for every shift.
    const DataSheet *named = NULL;
    for (guint s = 0; s < book->sheets->len && !rules->found->options.worksheet; s++)
        named = text_has_word(((const Worksheet *)book->sheets->pdata[s])->name, "request")
                    ? rules->found->sheets->pdata[s]
                    : named;
    for (guint s = 0; s < book->sheets->len; s++) {
        DataSheet *data = rules->found->sheets->pdata[s];
        if (rule_sheet_is_meant(rules, data) &&
            (!named || data == named || kind_of(glossary_datum(data->glossary, data->sheet->name))))
            read_worksheet(&reader, data);
        else if (!rules->found->options.worksheet)
            remark_add(rules->found->remarks, false, NULL, NO_RANGE,
                       "the worksheet '%s' is left out", data->sheet->name);
    }
    for (int wish = 0; wish < 2; wish++)
        if (reader.facts[wish]) {
            rule_fact_declare(rules, reader.facts[wish]);
            json_array_append_new(forms, ruled_out_form(rules, reader.facts[wish], wish));
        }
    for (RequestKind kind = REQUEST_LEAVE; kind < REQUEST_KIND_COUNT; kind++)
        if (reader.counts[kind])
            remark_add(rules->found->remarks, false, NULL, NO_RANGE, "taken for \"%s\": %d",
                       KINDS[kind].name, reader.counts[kind]);
    json_array_extend(remarks, rules->found->remarks);
    if (json_array_size(forms))
        return rule_sheet_close(rules);
    g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                "%s: there is no request for the table's days in it: each needs a person, days or "
                "a shift, and leave, cannot, would like or would rather not",
                book->path);
    return NULL;
}

char *sheet_fixed(Problem *problem, const int *example, json_t *forms, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    RuleSheet *rules = rule_sheet_open(arena, problem, NULL, NULL, NULL);
    const Table *table = rules->table->table;
    const ValueSet *values = table->domain;
    if (!example_shown_count(problem, example)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "the sheet has no entry to keep");
        return NULL;
    }
    // Only a table of labels has a fact for each value.
    if (!values->enum_type || problem->tables->len > 1 || !table->axis_count ||
        table->axis_count == MAX_AXES || table_axis_of(rules->table, rules->table->value) >= 0 ||
        !values->name || !g_str_equal(values->name, rules->table->value->name)) {
        g_autoptr(GPtrArray) cells = g_ptr_array_new();
        for (VarId v = 0; v < problem->variable_count; v++)
            if (example[v] != HIDDEN)
                g_ptr_array_add(cells,
                                (void *)expr_binary(
                                    problem, OP_EQ, expr_variable(problem, v),
                                    expr_value(problem, problem->variables[v].domain, example[v])));
        g_autofree char *text = minizinc_write_expr(
            expr_call(problem, CALL_FORALL,
                      expr_list(problem, (const Expr *const *)cells->pdata, (int)cells->len)));
        json_array_append_new(forms, json_pack("{s:s}", "minizinc", text));
        return rule_sheet_close(rules);
    }
    RuleFact *fact = rule_fact_new(rules, "against fixed entries", all_keys(rules), 0);
    for (int i = 0; i < fact->size; i++) {
        int fixed = example[table->first + i / values->size];
        fact->values[i] = fixed != HIDDEN && fixed != set_member(values, i % values->size);
    }
    rule_fact_declare(rules, fact);
    json_array_append_new(forms, ruled_out_form(rules, fact, false));
    return rule_sheet_close(rules);
}
