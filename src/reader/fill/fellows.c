// People whom a fact puts together: partners, couples, a family.
#include "reader/fill/filler.h"

bool is_partner_fact(const Dimension *fact) {
    const ValueSet *people = fact->keys[0]->set;
    if (fact->set->enum_type || people->enum_type)
        return fact->set->enum_type == people->enum_type;
    for (int p = 0; p < people->size; p++) {
        int partner = set_position(people, fact->values[p]);
        if (partner < 0 || fact->values[partner] != set_member(people, p))
            return false;
    }
    return true;
}

const Dimension *label_fact(Filler *f, bool of_people) {
    const Dimension *people = people_of(f->table), *found = NULL;
    for (guint d = 0, best = 0; people && d < f->schema->dimensions->len; d++) {
        const Dimension *fact = f->schema->dimensions->pdata[d];
        if (fact->key_count != 1 || fact->keys[0] != people)
            continue;
        bool named = false;
        for (int i = 0; i < f->words->count; i++)
            named |= f->words->words[i].noun == fact;
        bool partners = is_partner_fact(fact);
        guint score = named                              ? 3
                      : fact->set->enum_type || partners ? 1 + (partners == of_people)
                                                         : 0;
        if (score > best) {
            found = fact;
            best = score;
        }
    }
    if (!found)
        fail(f,
             "I don't know who belongs with whom. Name them, or declare a fact such as partner.");
    return found;
}

json_t *fellow_pick(Filler *f, const Dimension *fact) {
    return is_partner_fact(fact) ? make(f, "{s:{s:s}}", "is", "value", fact->name)
                                 : make(f, "{s:b}", "other", true);
}

json_t *over_fellows(Filler *f, const Dimension *fact, json_t *rule) {
    const char *people = fact->keys[0]->name;
    json_t *own = make(f, "{s:s}", "value", fact->name);
    if (is_partner_fact(fact))
        return make(f, "{s:[s], s:{s:O, s:{s:s}}, s:O}", "each", people, "if", "measure", own,
                    "other_than", "value", people, "then", rule);
    json_t *shared = make(f, "{s:[O{s:s, s:{s:O}}]}", "same", own, "value", fact->name, "select",
                          people, fellow_pick(f, fact));
    // Where couples are numbered from 1, those with 0 came alone.
    if (!fact->set->enum_type && fact->set->min == 0)
        shared = both(f, shared, make(f, "{s:O, s:i}", "measure", own, "other_than", 0));
    return make(f, "{s:[{s:s}], s:O, s:O}", "each", "pair", people, "if", shared, "then", rule);
}
