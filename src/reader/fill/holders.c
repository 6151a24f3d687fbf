// Things that are known by what they have, as "the dog's owner" is.
#include "reader/fill/filler.h"

// Whether each row has its own member of every dimension that the selection picks.
static bool picks_one_row(const Filler *f, json_t *selection) {
    const char *name;
    json_t *pick;
    json_object_foreach(selection, name, pick) {
        const Dimension *dimension = schema_dimension(f->schema, name);
        if (dimension->key_count || dimension->set->size != f->table->axes[0]->set->size)
            return false;
    }
    return true;
}

static bool picks_fact(const Filler *f, json_t *selection) {
    return schema_dimension(f->schema, json_object_iter_key(json_object_iter(selection)))
        ->key_count;
}

json_t *identify(Filler *f, Operand a, Operand b, bool same) {
    if (!a.selection || !b.selection || !(a.holder || b.holder))
        return NULL;
    const char *rows = f->table->axes[0]->name;
    json_t *joined = keep(f, json_copy(a.selection));
    json_object_update(joined, b.selection);
    if (json_object_size(joined) < json_object_size(a.selection) + json_object_size(b.selection))
        return NULL;
    // "Ann sits with the vegetarians" compares seats, and does not say what she eats.
    if (json_object_get(joined, rows) && !picks_fact(f, a.selection) && !picks_fact(f, b.selection))
        return make(f, "{s:O}", same ? "some" : "none", joined);
    if (!picks_one_row(f, joined))
        return NULL;
    return same ? make(f, "{s:[s], s:{s:O}, s:{s:O}}", "each", rows, "if", "some", a.selection,
                       "then", "some", b.selection)
                : make(f, "{s:O}", "none", joined);
}

json_t *operand_measure(Filler *f, Operand operand, Holders *holders) {
    if (operand.measure && !(operand.holder && holders))
        return operand.measure;
    int place = 0;
    while (holders && place < holders->count &&
           !json_equal(holders->selections[place], operand.selection))
        place++;
    if (!holders || !operand.holder || place == G_N_ELEMENTS(holders->selections))
        return fail(f, NULL);
    holders->selections[place] = operand.selection;
    holders->count = MAX(holders->count, place + 1);
    const char *rows = f->table->axes[0]->name;
    json_t *other = place ? make(f, "{s:b}", "other", true) : NULL;
    if (!lists_places(f->table))
        return thing_value(f, other);
    return make(f, "{s:s, s:O*}", "value", rows, "select",
                other ? make(f, "{s:O}", rows, other) : NULL);
}

json_t *holders_wrap(Filler *f, const Holders *holders, json_t *rule) {
    if (!holders->count)
        return rule;
    const char *things = f->table->axes[0]->name;
    json_t *has = make(f, "{s:O}", "some", holders->selections[0]), *each = make(f, "s", things);
    if (holders->count == 2) {
        json_t *second = keep(f, json_copy(holders->selections[1]));
        json_object_set(second, things, make(f, "{s:b}", "other", true));
        has = both(f, has, make(f, "{s:O}", "some", second));
        each = make(f, "{s:s, s:b}", "pair", things, "ordered", true);
    }
    return make(f, "{s:[O], s:O, s:O}", "each", each, "if", has, "then", rule);
}
