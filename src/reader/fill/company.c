// Who or what goes together in a timetable, and who meets whom.
#include "reader/fill/filler.h"

static bool is_noun(const Filler *f, SketchStep step) {
    if (step.keyword == KEY_WORD)
        return f->words->words[step.word].noun && !f->words->words[step.word].sense;
    return step.keyword == KEY_WHO || step.keyword == KEY_WHAT || step.keyword == KEY_DAY ||
           step.keyword == KEY_SLOT;
}

// The dimension whose members the first side lists, or that it names.
static const Dimension *listed_dimension(Filler *f, SketchItems items) {
    int at = 0;
    if (!items.count)
        return f->table->value;
    const Dimension *dimension = is_noun(f, *items.steps) ? noun_dimension(f, *items.steps)
                                                          : read_pick(f, items, &at).dimension;
    if (!dimension)
        fail(f, NULL);
    return dimension && dimension->key_count ? dimension->keys[0] : dimension;
}

static json_t *relate(Filler *f, bool together, Selection a, Selection b) {
    if (together)
        return make(f, "{s:[OO]}", "iff", presence(f, a), presence(f, b));
    return make(f, "{s:O, s:O}", "if", presence(f, a), "then", negate(f, presence(f, b)));
}

static json_t *fill_partners(Filler *f, const SketchClause *clause, Scope *scope) {
    const Dimension *partner = label_fact(f, true);
    if (!partner)
        return NULL;
    const char *people = partner->keys[0]->name;
    Selection own = {0}, theirs = {0};
    select_items(f, &own, clause->in);
    select_items(f, &theirs, clause->in);
    json_object_set(theirs.picks, people, fellow_pick(f, partner));
    if (scope_has(scope, f->table->people))
        scope_drop_people(f, scope);
    return scope_wrap(
        f, scope, over_fellows(f, partner, relate(f, clause->verb == KEY_TOGETHER, own, theirs)));
}

static json_t *fill_likeness_of_sides(Filler *f, const SketchClause *clause) {
    SketchStep steps[MAX_STEPS];
    SketchClause same = {KEY_SAME, 1, .sides = {{steps, 0}}, .each = clause->each,
                         .in = clause->in};
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < clause->sides[side].count; i++)
            steps[same.sides[0].count++] = clause->sides[side].steps[i];
    return fill_likeness(f, &same);
}

json_t *fill_company(Filler *f, const SketchClause *clause) {
    bool together = clause->verb == KEY_TOGETHER;
    if (clause->along.count && !together)
        return fill_separation(f, clause);
    Scope scope = fill_scope(f, clause->each, false);
    if (items_have(clause->sides[0], KEY_PARTNER))
        return fill_partners(f, clause, &scope);
    const Dimension *listed = listed_dimension(f, clause->sides[0]);
    // "The same shift on Saturday and Sunday" is more than working both.
    if (together && listed == f->table->days && clause->side_count == 2 && is_named(f, f->table) &&
        f->table->value != f->table->people && !holds_truths(f->table) && !choose_other(f))
        return fill_likeness_of_sides(f, clause);
    if (listed == f->table->people)
        scope_make_room(f, &scope);
    // Where nobody has the cells, what they hold is compared.
    if (!f->table->people && clause->side_count == 2 && listed != f->table->value)
        scope_add(f, &scope, f->table->value);
    SketchClause split = *clause;
    if (clause->side_count == 1 && clause->sides[0].count == 2 &&
        clause->sides[0].steps->keyword == KEY_WORD) {
        split.sides[0] = items_part(clause->sides[0], 0, 1);
        split.sides[1] = items_part(clause->sides[0], 1, 1);
    }
    if (split.sides[0].count && is_noun(f, *split.sides[0].steps))
        split.sides[0].count = 0;
    Selection a = select_side(f, &split, 0), b = select_side(f, &split, 1);
    if (f->failed)
        return NULL;
    if (split.sides[1].count) {
        json_t *shared = select_side(f, &(SketchClause){.in = clause->in}, 0).picks;
        scope_take(&scope, &(Selection){.picks = shared});
        for (size_t i = 0; i < json_array_size(scope.groupings); i++) {
            const char *name = json_string_value(json_array_get(scope.groupings, i));
            if (name &&
                json_equal(json_object_get(a.picks, name), json_object_get(scope.picks, name))) {
                json_object_del(a.picks, name);
                json_object_del(b.picks, name);
            }
        }
        return scope_wrap(f, &scope, relate(f, together, a, b));
    }
    json_object_update(scope.picks, a.picks);
    json_t *present = presence(f, (Selection){make(f, "{}"), a.off});
    json_t *rule =
        together ? make(f, "{s:{s:O}, s:[s]}", "same", "holds", present, "across", listed->name)
                 : make(f, "{s:{s:{}, s:s, s:O*}, s:i}", "measure", "count", "of", listed->name,
                        "where", a.off ? present : NULL, "at_most", 1);
    return scope_wrap(f, &scope, rule);
}

json_t *fill_likeness(Filler *f, const SketchClause *clause) {
    const TableSchema *table = f->table;
    SketchItems items = clause->sides[0];
    bool different = clause->verb == KEY_DIFFERENT, named = items.count && is_noun(f, *items.steps);
    if (table->grid)
        return fill_list_rule(f, clause);
    Scope scope = fill_scope(f, clause->each, false);
    const Dimension *listed = listed_dimension(f, items);
    if (f->failed)
        return NULL;
    if (named && (listed != table->value || listed->rest != HIDDEN)) {
        if (!different)
            return scope_wrap(f, &scope,
                              make(f, "{s:{s:{}, s:s}, s:i}", "measure", "count", "of",
                                   listed->name, "at_most", 1));
        scope_add(f, &scope, listed);
        return scope_wrap(f, &scope, make(f, "{s:{s:{}}, s:i}", "measure", "count", "at_most", 1));
    }
    if (!named && (table->value == table->people || holds_truths(table))) {
        SketchClause company = *clause;
        company.verb = different ? KEY_APART : KEY_TOGETHER;
        return fill_company(f, &company);
    }
    // "Maths is at the same time every day."
    if (!named && !different && listed == table->value && table->slots) {
        SketchStep once[] = {{.keyword = KEY_SLOT}, {.keyword = KEY_WHO}, {.keyword = KEY_1}};
        return fill_count(f, &(SketchClause){KEY_COUNT,
                                             1,
                                             {items},
                                             .of = {once, 1},
                                             .each = {once + 1, 1},
                                             .limit_count = 1,
                                             .limits = {{KEY_MAX, .operand = {once + 2, 1}}}});
    }
    // Two people or two days are compared cell by cell.
    for (int a = 0; !named && a < table->table->axis_count; a++)
        if (table->axes[a] != listed)
            scope_add(f, &scope, table->axes[a]);
    json_t *picks = named ? NULL : select_side(f, clause, 0).picks;
    return scope_wrap(f, &scope,
                      make(f, "{s:{s:s, s:O*}}", KEYWORD_NAMES[clause->verb], "value",
                           table->table->name, "select", picks));
}

// The table whose values are the others of its own people, such as each side's opponent.
static const TableSchema *opponents(const Filler *f, const Dimension *people) {
    for (guint t = 0; t < f->schema->tables->len; t++) {
        const TableSchema *table = f->schema->tables->pdata[t];
        if (table_axis_of(table, people) >= 0 && set_equal(table->value->set, people->set) &&
            !g_strcmp0(table->value->set->name, people->set->name))
            return table;
    }
    return NULL;
}

// The number of times that the person in hand is with the one whom `other` picks.
static json_t *count_meetings(Filler *f, const Dimension *people, json_t *other, Selection when) {
    const TableSchema *table = f->table, *against = opponents(f, people);
    json_t *theirs = make(f, "{s:O}", people->name, other);
    if (against) {
        json_t *pick = json_object_get(other, "other") ? make(f, "{s:{s:s, s:O}}", "is", "value",
                                                              people->name, "select", theirs)
                                                       : other;
        json_object_set(when.picks, against->table->name, pick);
        return make(f, "{s:O}", "count", when.picks);
    }
    json_t *with = make(f, "{s:[{s:s}, {s:s, s:O}]}", "same", "value", table->table->name, "value",
                        table->table->name, "select", theirs);
    if (table->value == people || holds_truths(table))
        with = make(f, "{s:O}", "some", theirs);
    if (table->value == people || table->value->working->size < table->value->set->size)
        with = both(f, make(f, "{s:{}}", "some"), with);
    return make(f, "{s:O, s:s, s:O}", "count", when.picks, "of",
                table->days ? table->days->name : NULL, "where", with);
}

// "The first round of each half" is two rounds, each by itself.
static void spread_over_halves(Filler *f, Scope *scope, Selection *when) {
    const Dimension *days = f->table->days;
    json_int_t place =
        json_integer_value(json_object_get(json_object_get(when->picks, days->name), "position"));
    json_int_t half = (days->set->size + 1) / 2;
    if (!place)
        return;
    json_array_clear(scope->groupings);
    scope_add(f, scope, days);
    json_object_set(when->picks, days->name,
                    make(f, "[{s:I}, {s:I}]", "position", place > 0 ? 1 : half, "position",
                         place > 0 ? half + 1 : -1));
    scope_take(scope, when);
}

json_t *fill_meet(Filler *f, const SketchClause *clause) {
    const Dimension *people = f->table->people;
    if (!people || !f->table->days)
        return fail(f, NULL);
    const TableSchema *against = opponents(f, people);
    if (items_have(clause->sides[0], KEY_THAT))
        return make(f, "{s:[s], s:{s:{s:{s:s}}}}", "each", people->name, "none",
                    against ? against->table->name : NULL, "is", "value", people->name);
    // "At each venue" is about the table beside the opponents.
    for (guint t = 0; f->table == against && t < f->schema->tables->len; t++) {
        const TableSchema *table = f->schema->tables->pdata[t];
        if (table->people == people && table->days && items_have(clause->each, KEY_WHAT))
            f->table = table;
    }
    Scope scope = fill_scope(f, clause->each, false);
    Selection when = {0}, sides[2] = {0};
    select_items(f, &when, clause->in);
    if (items_have(clause->each, KEY_HALF))
        spread_over_halves(f, &scope, &when);
    for (int i = 0; i < 2; i++)
        select_items(f, &sides[i], clause->sides[i]);
    json_object_update(scope.picks, sides[0].picks);
    json_t *other = keep(f, json_incref(json_object_get(sides[1].picks, people->name)));
    // "Meet in the first round" has a time where an opponent could be.
    json_object_del(sides[1].picks, people->name);
    json_object_update(when.picks, sides[1].picks);
    if (other) {
        scope_add(f, &scope, people);
    } else {
        other = make(f, "{s:b}", "other", true);
        json_array_insert(
            scope.groupings, 0,
            make(f, "{s:s, s:O*}", "pair", people->name, "ordered", against ? json_true() : NULL));
    }
    json_t *rule = make(f, "{s:O}", "measure", count_meetings(f, people, other, when));
    f->table = against ? against : f->table;
    return scope_wrap(f, &scope, add_limits(f, clause, rule, NULL));
}
