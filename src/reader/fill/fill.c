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
        g_autofree char *typed = word_typed(word), *names = lexicon_sharing(f->lexicon, typed);
        fail(f, "Which %s do you mean: %s?", typed, names);
    } else if (!word->sense && !word->noun && !names_correct(f->lexicon, word, true)) {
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

static bool table_has(const TableSchema *table, const Dimension *dimension) {
    if (dimension->key_count)
        return table_has(table, dimension->keys[0]);
    return table_axis_of(table, dimension) >= 0 || table->value == dimension;
}

// How much a name speaks for a table. One that may be its value counts for more than an axis, which
// tables often share.
static int name_score(const TableSchema *table, const Word *word, bool compared) {
    const Table *declared = table->table;
    if (word->sense == SENSE_CELL)
        return word->value >= declared->first && word->value < declared->first + declared->size ? 8
                                                                                                : 0;
    if (word->sense == SENSE_NUMBER || word->sense == SENSE_ORDINAL || word->sense == SENSE_CLOCK)
        return compared && table->value->ordered && table_things(table) ? 7 : 0;
    const Dimension *dimension = word->dimension ? word->dimension : word->noun;
    if (!dimension || !declared->axis_count || !table_has(table, dimension))
        return 0;
    return dimension != table->value ? 4 : compared ? 6 : 5;
}

static int items_score(const Filler *f, const TableSchema *table, SketchItems items,
                       bool compared) {
    int score = 0;
    for (const SketchStep *step = items.steps; step < items.steps + items.count; step++) {
        if (step->keyword == KEY_WORD)
            score += name_score(table, &f->words->words[step->word], compared);
        else if (step->keyword == KEY_TIME)
            score += table->value->role == AXIS_TIME;
        else if (step->keyword >= KEY_FIRST && step->keyword <= KEY_14)
            score += name_score(table, &(Word){.sense = SENSE_NUMBER}, compared);
    }
    return score;
}

static bool needs_order(const SketchClause *clause) {
    if (clause->verb == KEY_IS)
        return clause->limits[0].relation >= KEY_LT;
    return clause->verb > KEY_IS && clause->verb <= KEY_BEHIND && clause->verb != KEY_PAIRING;
}

// In "the ochre sail", the noun says no more than the name does.
static bool introduces_name(const Words *words, int noun) {
    const Word *word = &words->words[noun];
    return (noun > 0 && word[-1].dimension == word->noun) ||
           (noun + 1 < words->count && word[1].dimension == word->noun);
}

static const TableSchema *choose_table(const Filler *f, const SketchClause *clause) {
    const TableSchema *best = NULL;
    int best_score = -1;
    for (guint t = 0; t < f->schema->tables->len; t++) {
        const TableSchema *table = f->schema->tables->pdata[t];
        int score = (table->table->axis_count > 0) + items_score(f, table, clause->each, false) +
                    items_score(f, table, clause->in, false) +
                    items_score(f, table, clause->of, false);
        for (int i = 0; i < clause->side_count; i++)
            score += items_score(f, table, clause->sides[i], false);
        if (clause->verb == KEY_IS)
            score += items_score(f, table, clause->limits[0].operand, true);
        if (needs_order(clause) && table_things(table))
            score += table->value->ordered || table_things(table) == table->value ? 12 : 0;
        // "No ties" is about an order, unless the sentence names another table.
        score += clause->verb == KEY_DIFFERENT && items_have(clause->sides[0], KEY_WHO) &&
                 table->value->ordered;
        bool named = false;
        for (int i = 0; i < f->words->count; i++)
            named |= f->words->words[i].noun == table->value && !introduces_name(f->words, i);
        score += 2 * named;
        if (score > best_score) {
            best = table;
            best_score = score;
        }
    }
    return best;
}

static json_t *fill_logic(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, false);
    scope_make_room(f, &scope);
    const TableSchema *table = f->table;
    json_t *a = fill_clause(f, clause->parts[0]);
    json_t *b = clause->parts[1] ? fill_clause(f, clause->parts[1]) : NULL;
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

// "Each row and column" is two rules.
static json_t *fill_each_line(Filler *f, const SketchClause *clause, Fill *fill) {
    json_t *rules = make(f, "[]");
    for (int i = 0; i < clause->each.count; i++) {
        SketchClause one = *clause;
        one.each = items_part(clause->each, i, 1);
        json_t *rule = fill(f, &one);
        json_array_append(rules, rule);
        if (rule && one.each.steps->keyword == KEY_DIAGONAL) {
            json_t *anti = keep(f, json_copy(rule));
            json_object_set(anti, "each", make(f, "[{s:s}]", "diagonal", "anti"));
            json_array_append(rules, anti);
        }
    }
    return join_rules(f, "and", rules);
}

json_t *fill_clause(Filler *f, const SketchClause *clause) {
    f->table = choose_table(f, clause);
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

void fill_sketch(const Schema *schema, const Lexicon *lexicon, const Words *words,
                 const SketchTree *tree, const FillSetting *setting, Filled *filled) {
    g_assert(tree->count > 0);
    g_autofree Words *copy = g_memdup2(words, sizeof *words);
    json_auto_t *kept = json_array();
    *filled = (Filled){.unknown = -1};
    Filler filler = {schema, lexicon, copy, setting, filled, .kept = kept};
    const SketchClause *whole = &tree->clauses[0];
    json_t *form = fill_clause(&filler, whole);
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
