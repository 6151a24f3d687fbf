#include "reader/fill/filler.h"

#include "reader/link/names.h"

json_t *keep(Filler *f, json_t *json) {
    if (json)
        json_array_append_new(f->kept, json);
    return json;
}

json_t *make(Filler *f, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *json = json_vpack_ex(NULL, 0, format, arguments);
    va_end(arguments);
    f->failed |= !json;
    return keep(f, json);
}

json_t *fail(Filler *f, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!f->failed && format)
        f->result->fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    f->failed = true;
    return NULL;
}

json_t *fail_unknown(Filler *f, int word) {
    if (!f->failed)
        f->result->unknown = word;
    return fail(f, NULL);
}

bool choose_other(Filler *f) {
    return f->setting->variant >> f->result->choices++ & 1;
}

const Word *take_word(Filler *f, SketchStep step) {
    if (step.keyword != KEY_WORD)
        return NULL;
    Word *word = &f->words->words[step.word];
    f->result->used[step.word] = true;
    if (word->sense == SENSE_AMBIGUOUS) {
        g_autofree char *typed = word_typed(word);
        g_autoptr(GString) names = g_string_new(NULL);
        for (guint i = 0; i < word->sharers->len; i++)
            g_string_append_printf(names, "%s%s", i ? " or " : "",
                                   ((const Name *)word->sharers->pdata[i])->name);
        fail(f, "Which %s do you mean: %s?", typed, names->str);
    } else if (!word->sense && !word->noun && !names_correct(f->lexicon, word)) {
        fail_unknown(f, step.word);
    }
    return word;
}

json_t *member_label(Filler *f, const Dimension *dimension, int value) {
    return keep(f, member_to_json(dimension->set, value));
}

json_t *join_rules(Filler *f, const char *verb, json_t *rules) {
    json_t *flat = make(f, "[]");
    for (size_t i = 0; i < json_array_size(rules); i++) {
        json_t *rule = json_array_get(rules, i), *inner = json_object_get(rule, verb);
        if (inner && json_object_size(rule) == 1)
            json_array_extend(flat, inner);
        else
            json_array_append(flat, rule);
    }
    if (!json_array_size(flat))
        return fail(f, NULL);
    return json_array_size(flat) == 1 ? json_array_get(flat, 0) : make(f, "{s:O}", verb, flat);
}

json_t *both(Filler *f, json_t *a, json_t *b) {
    return join_rules(f, "and", make(f, "[OO]", a, b));
}

json_t *negate(Filler *f, json_t *rule) {
    static const char *const OPPOSITES[][2] = {
        {"some", "none"},
        {"exactly", "other_than"},
        {"at_least", "less_than"},
        {"at_most", "more_than"},
    };
    size_t simple = json_object_get(rule, "measure") ? 2 : 1;
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(OPPOSITES) && json_object_size(rule) == simple; i++) {
        json_t *value = json_object_get(rule, OPPOSITES[i / 2][i % 2]);
        if (value)
            return make(f, "{s:O*, s:O}", "measure", json_object_get(rule, "measure"),
                        OPPOSITES[i / 2][1 - i % 2], value);
    }
    return make(f, "{s:O}", "not", rule);
}

// In "Evans is on Housing unless Diallo is", the second part borrows from the first.
static json_t *fill_second(Filler *f, const SketchClause *first, const SketchClause *second) {
    SketchItems subject = second->sides[0];
    bool elliptic = first->verb == KEY_IS && first->limits[0].relation <= KEY_NE &&
                    second->verb <= KEY_SOME && subject.count == 1 &&
                    subject.steps->keyword == KEY_WORD &&
                    f->words->words[subject.steps->word].sense == SENSE_MEMBER &&
                    f->words->words[subject.steps->word].tag == TAG_THING &&
                    !choose_table(f, second)->value->set->boolean;
    if (!elliptic)
        return fill_clause(f, second);
    SketchClause whole = *first;
    whole.sides[0] = subject;
    whole.limits[0].relation = second->verb == KEY_SOME ? KEY_EQ : KEY_NE;
    return fill_clause(f, &whole);
}

static json_t *fill_logic(Filler *f, const SketchClause *clause) {
    bool weekly = clause->verb == KEY_IF && items_have(clause->each, KEY_WEEK);
    json_t *succession = weekly ? fill_next_week(f, clause) : NULL;
    if (succession)
        return succession;
    Scope scope = fill_scope(f, clause->each, false);
    scope_make_room(f, &scope);
    const TableSchema *table = f->table;
    json_t *a = fill_clause(f, clause->parts[0]);
    json_t *b = clause->parts[1] ? fill_second(f, clause->parts[0], clause->parts[1]) : NULL;
    f->table = table;
    json_t *pair = b ? make(f, "[OO]", a, b) : NULL, *rule;
    switch (clause->verb) {
    case KEY_IF:
        rule = make(f, "{s:O, s:O}", "if", a, "then", b);
        break;
    case KEY_IFF:
        rule = make(f, "{s:O}", "iff", pair);
        break;
    case KEY_XOR:
        rule = make(f, "{s:{s:O}}", "not", "iff", pair);
        break;
    case KEY_FALSE:
        rule = negate(f, a);
        break;
    default:
        rule = join_rules(f, KEYWORD_NAMES[clause->verb], pair);
    }
    return scope_wrap(f, &scope, rule);
}

typedef json_t *Fill(Filler *f, const SketchClause *clause);

// For each verb: on a timetable or a grid, and on things that each have one value.
static Fill *const FILLS[KEY_ALIAS + 1][2] = {
    [KEY_NONE] = {fill_none, fill_none},
    [KEY_SOME] = {fill_some, fill_some},
    [KEY_ONLY] = {fill_only, fill_only},
    [KEY_COUNT] = {fill_count, fill_count},
    [KEY_EVEN] = {fill_even, fill_even},
    [KEY_RUN] = {fill_run},
    [KEY_BLOCK] = {fill_block},
    [KEY_GAP] = {fill_gap},
    [KEY_AFTER] = {fill_succession},
    [KEY_NEVER] = {fill_succession},
    [KEY_ENDING] = {fill_ending},
    [KEY_PRECEDED] = {fill_succession},
    [KEY_APART] = {fill_company, fill_list_rule},
    [KEY_TOGETHER] = {fill_company, fill_list_rule},
    [KEY_MEET] = {fill_meet},
    [KEY_DIFFERENT] = {fill_likeness, fill_list_rule},
    [KEY_SAME] = {fill_likeness, fill_list_rule},
    [KEY_IS] = {fill_precedence, fill_relation},
    [KEY_LATER] = {NULL, fill_relation},
    [KEY_EARLIER] = {NULL, fill_relation},
    [KEY_DISTANCE] = {fill_separation, fill_relation},
    [KEY_SPACING] = {fill_separation, fill_relation},
    [KEY_BETWEEN] = {NULL, fill_between},
    [KEY_SUM] = {fill_aggregate, fill_aggregate},
    [KEY_PRODUCT] = {fill_aggregate, fill_aggregate},
    [KEY_AVERAGE] = {NULL, fill_aggregate},
    [KEY_DIFFERENCE] = {NULL, fill_aggregate},
    [KEY_GREATEST] = {fill_aggregate, fill_aggregate},
    [KEY_LEAST] = {fill_aggregate, fill_aggregate},
    [KEY_RISING] = {fill_list_rule, fill_list_rule},
    [KEY_FALLING] = {fill_list_rule, fill_list_rule},
    [KEY_PAIRING] = {NULL, fill_pairing},
    [KEY_MULTIPLE] = {NULL, fill_relation},
    [KEY_AHEAD] = {NULL, fill_rank},
    [KEY_BEHIND] = {NULL, fill_rank},
    [KEY_AND] = {fill_logic, fill_logic},
    [KEY_OR] = {fill_logic, fill_logic},
    [KEY_XOR] = {fill_logic, fill_logic},
    [KEY_IFF] = {fill_logic, fill_logic},
    [KEY_IF] = {fill_logic, fill_logic},
    [KEY_FALSE] = {fill_logic, fill_logic},
    [KEY_LIKEWISE] = {fill_likewise, fill_likewise},
    [KEY_GROUP] = {fill_definition, fill_definition},
    [KEY_FACT] = {fill_definition, fill_definition},
    [KEY_ALIAS] = {fill_definition, fill_definition},
};

typedef enum {
    DIAGONAL_MAIN,
    DIAGONAL_ANTI,
    DIAGONAL_BOTH
} Diagonals;

static Diagonals diagonals_meant(const Words *words) {
    int at = 0;
    while (at < words->count && !words_have(words, at, "diagonal antidiagonal"))
        at++;
    int before = at - 1 - words_have(words, at - 1, "-");
    if (words_have(words, at, "antidiagonal") || words_have(words, before, "anti other counter"))
        return DIAGONAL_ANTI;
    before -= words_have(words, before, "main leading principal");
    return at < words->count && words_have(words, before, "the") ? DIAGONAL_MAIN : DIAGONAL_BOTH;
}

// "Each row and column" is two rules.
static json_t *fill_each_line(Filler *f, const SketchClause *clause, Fill *fill) {
    json_t *rules = make(f, "[]");
    for (int i = 0; i < clause->each.count; i++) {
        SketchClause one = *clause;
        one.each = items_part(clause->each, i, 1);
        json_t *rule = fill(f, &one);
        json_array_append(rules, rule);
        if (rule && one.each.steps->keyword == KEY_DIAGONAL) {
            Diagonals meant = diagonals_meant(f->words);
            json_t *anti = keep(f, json_copy(rule));
            json_object_set(anti, "each", make(f, "[{s:s}]", "diagonal", "anti"));
            if (meant == DIAGONAL_ANTI)
                json_array_remove(rules, json_array_size(rules) - 1);
            if (meant != DIAGONAL_MAIN)
                json_array_append(rules, anti);
        }
    }
    return join_rules(f, "and", rules);
}

json_t *fill_clause(Filler *f, const SketchClause *clause) {
    f->table = choose_table(f, clause);
    for (int a = 1; a < f->table->table->axis_count && !f->table->grid; a++)
        if (f->table->axes[a]->set->enum_type &&
            f->table->axes[a]->set->enum_type == f->table->axes[a - 1]->set->enum_type &&
            !names_cells(f, clause->sides[0]))
            f->result->caveat =
                "The table has the same names on two sides, and I am not sure which you mean.";
    bool cells = names_cells(f, clause->sides[0]) || names_cells(f, clause->each);
    bool things = cells || table_things(f->table) || !f->table->table->axis_count ||
                  (f->table->grid && clause->verb >= KEY_IS);
    Fill *fill = FILLS[clause->verb][things];
    if (clause->verb <= KEY_COUNT && (cells || !f->table->table->axis_count))
        fill = fill_choice;
    if (!fill)
        return fail(f, NULL);
    bool lines = clause->each.count > 0;
    for (int i = 0; i < clause->each.count; i++)
        lines &= clause->each.steps[i].keyword >= KEY_ROW &&
                 clause->each.steps[i].keyword <= KEY_DIAGONAL;
    return lines ? fill_each_line(f, clause, fill) : fill(f, clause);
}

static bool mentions(json_t *form, const char *name) {
    bool found = json_object_get(form, name) || !g_strcmp0(json_string_value(form), name);
    for (void *at = json_object_iter(form); at && !found; at = json_object_iter_next(form, at))
        found = mentions(json_object_iter_value(at), name);
    for (size_t i = 0; i < json_array_size(form) && !found; i++)
        found = mentions(json_array_get(form, i), name);
    return found;
}

static bool mentions_dimension(const Schema *schema, json_t *form, const Dimension *dimension) {
    bool found = mentions(form, dimension->name);
    for (guint t = 0; t < schema->tables->len && !found; t++) {
        const TableSchema *table = schema->tables->pdata[t];
        found = table->value == dimension && mentions(form, table->table->name);
    }
    return found;
}

void fill_sketch(const Schema *schema, const Lexicon *lexicon, const Words *words,
                 const SketchTree *tree, const FillSetting *setting, Filled *filled) {
    g_assert(tree->count > 0);
    g_autofree Words *copy = g_memdup2(words, sizeof *words);
    json_auto_t *kept = json_array();
    *filled = (Filled){.unknown = -1};
    Filler filler = {schema, lexicon, copy, tree, setting, filled, .kept = kept};
    const SketchClause *whole = &tree->clauses[0];
    filler.table = schema->tables->pdata[0];
    json_t *flagged = fill_flagged(&filler),
           *form = flagged ? flagged : fill_clause(&filler, whole);
    // A complaint about an amount has turned its limit round already.
    if (setting->complaint && whole->verb != KEY_COUNT && whole->verb != KEY_RUN) {
        bool denies =
            whole->verb == KEY_NEVER || whole->verb == KEY_APART || whole->verb == KEY_AND;
        form = denies ? NULL : negate(&filler, form);
    }
    if (filler.failed || !form) {
        g_clear_pointer(&filled->definition, json_decref);
    } else if (!filled->definition) {
        filled->form = json_deep_copy(form);
        for (int i = 0; i < words->count; i++)
            filled->used[i] |=
                words->words[i].noun && mentions_dimension(schema, form, words->words[i].noun);
        // Puzzles about plain numbers seldom have wishes.
        filled->strained |=
            tree->wish && !filler.table->people && !filler.table->days &&
            filler.table->value->role == AXIS_PLAIN &&
            (filler.table->table->axis_count != 1 || is_numbered_list(filler.table));
        if (tree->wish)
            json_object_set_new(filled->form, "wish",
                                json_string(tree->wish == KEY_WISH_LOW    ? "low"
                                            : tree->wish == KEY_WISH_HIGH ? "high"
                                                                          : "middle"));
    }
}

void filled_clear(Filled *filled) {
    json_decref(filled->form);
    json_decref(filled->definition);
    g_free(filled->defines);
    g_free(filled->fault);
}
