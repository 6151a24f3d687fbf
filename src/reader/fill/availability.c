// Who may do what.
#include "reader/fill/filler.h"

// A rule that says no more than its selection, with the scope's picks inside where they can be.
static json_t *wrap_selection(Filler *f, Scope *scope, Selection selection) {
    json_t *outer = scope_wrap(f, scope, make(f, "{}"));
    if (!outer || json_object_get(outer, "each"))
        return scope_wrap(f, scope, presence(f, selection));
    json_object_update_missing(selection.picks, scope->picks);
    json_object_del(outer, "select");
    json_object_update(outer, presence(f, selection));
    return outer;
}

json_t *fill_some(Filler *f, const SketchClause *clause) {
    Scope scope = fill_scope(f, clause->each, true);
    Selection selection = select_side(f, clause, 0);
    if (f->setting->complaint && !selection.off)
        scope.groupings = NULL;
    scope_take(&scope, &selection);
    return wrap_selection(f, &scope, selection);
}

bool is_listed_with(const Filler *f, SketchItems items, const char *word) {
    for (int i = 1; i < items.count; i++)
        for (int at = items.steps[i - 1].word;
             items.steps[i - 1].keyword == KEY_WORD && at < items.steps[i].word; at++)
            if (words_have(f->words, at, word) && f->words->words[items.steps[i - 1].word].tag ==
                                                      f->words->words[items.steps[i].word].tag)
                return true;
    return false;
}

// "Monday or Friday off" is one of them, where "not Monday or Friday" is neither.
static bool offers_time_off(const Filler *f, SketchItems items) {
    return sentence_has(f->words, "off free") &&
           !sentence_has(f->words, "not no never neither nor") && f->table->days &&
           is_listed_with(f, items, "or");
}

static json_t *fill_time_off(Filler *f, const SketchClause *clause) {
    const TableSchema *table = f->table;
    Scope scope = fill_scope(f, clause->each, true);
    Selection selection = select_side(f, clause, 0);
    bool in_slots =
        table->slots && json_is_array(json_object_get(selection.picks, table->slots->name));
    if (clause == f->tree->clauses) {
        scope_add(f, &scope, table->people);
        scope_add_grouping(&scope,
                           fill_unit(f, (SketchStep){.keyword = in_slots ? KEY_DAY : KEY_WEEK}));
    }
    scope_take(&scope, &selection);
    return scope_wrap(f, &scope,
                      make(f, "{s:{s:O, s:s, s:{s:{}}}, s:i}", "measure", "count", selection.picks,
                           "of", (in_slots ? table->slots : table->days)->name, "where", "none",
                           "at_least", 1));
}

json_t *fill_none(Filler *f, const SketchClause *clause) {
    if (offers_time_off(f, clause->sides[0]) && !choose_other(f))
        return fill_time_off(f, clause);
    Scope scope = fill_scope(f, clause->each, true);
    Selection selection = select_side(f, clause, 0);
    selection.off = !selection.off;
    return wrap_selection(f, &scope, selection);
}

json_t *fill_only(Filler *f, const SketchClause *clause) {
    Selection whose = select_side(f, clause, 0), allowed = {0};
    select_items(f, &allowed, clause->sides[1]);
    json_t *rules = make(f, "[]"), *pick;
    const char *name;
    json_object_foreach(allowed.picks, name, pick) {
        if (json_object_get(whose.picks, name))
            return fail(f, NULL);
        json_t *banned = keep(f, json_copy(whose.picks));
        json_object_set(banned, name, pick_others(f, schema_dimension(f->schema, name), pick));
        json_array_append(rules, make(f, "{s:O}", "none", banned));
    }
    Scope scope = fill_scope(f, clause->each, true);
    return scope_wrap(f, &scope, join_rules(f, "and", rules));
}

json_t *fill_flagged(Filler *f) {
    const Dimension *flag = NULL;
    int denials = 0;
    for (int i = 0; i < f->words->count; i++) {
        const Word *word = &f->words->words[i];
        if (word->sense && word->tag != TAG_NONE)
            return NULL;
        if (word->noun && word->noun->key_count > 1 && word->noun->set->boolean)
            flag = word->noun;
        denials += words_have(f->words, i, "not no never unless");
    }
    if (!flag)
        return NULL;
    // "Never when on leave" bans where the fact holds; "only when available" where it does not.
    bool banned = (denials % 2 && !sentence_has(f->words, "only")) != choose_other(f);
    f->result->caveat = "I am not sure which way round the table of that fact is meant.";
    return make(f, "{s:{s:b}}", "none", flag->name, banned);
}
