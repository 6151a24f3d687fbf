#include "reader/link/layout.h"

enum {
    MAX_LISTED = 100000
};

static bool all_labels(const ValueSet *set, int (*test)(const char *name)) {
    const Enum *type = set->enum_type;
    for (int i = 0; type && i < type->count; i++)
        if (!test(type->labels[i]))
            return false;
    return type != NULL;
}

static int is_proper_name(const char *name) {
    return g_unichar_isupper(g_utf8_get_char(name));
}

Noun set_noun(const ValueSet *set) {
    if (all_labels(set, name_weekday))
        return NOUN_DAY;
    if (all_labels(set, name_month))
        return NOUN_MONTH;
    return noun_of_name(set->enum_type ? set->enum_type->name : set->name);
}

bool set_is_ordered(const ValueSet *set) {
    Noun noun = set_noun(set);
    return noun_is_time(noun) || (set_is_numeric(set) && noun != NOUN_PERSON);
}

bool sets_are_alike(const ValueSet *a, const ValueSet *b) {
    if (a->enum_type || b->enum_type)
        return a->enum_type == b->enum_type;
    return set_equal(a, b) && g_strcmp0(a->name, b->name) == 0;
}

int set_step(const ValueSet *set) {
    if (!set->members)
        return 1;
    int step = set->members[1] - set->members[0];
    for (int i = 2; i < set->size; i++)
        if (set->members[i] - set->members[i - 1] != step)
            return 1;
    return step;
}

// The members of `set` that are in `other`, or those that are not.
static const ValueSet *filtered(Problem *problem, const ValueSet *set, const ValueSet *other,
                                bool inside) {
    g_autofree int *members = g_new(int, set->size + 1);
    int count = 0;
    for (int i = 0; i < set->size; i++)
        if ((set_position(other, set_member(set, i)) >= 0) == inside)
            members[count++] = set_member(set, i);
    return set_of(problem, members, count, set->enum_type);
}

const ValueSet *set_between(Problem *problem, const ValueSet *set, int64_t min, int64_t max) {
    const ValueSet *range = set_range(problem, CLAMP(min, set->min, set->max + 1),
                                      CLAMP(max, set->min - 1, set->max), set->enum_type);
    return set->members ? filtered(problem, set, range, true) : range;
}

const ValueSet *set_with(Problem *problem, const ValueSet *a, const ValueSet *b) {
    if (a->size > MAX_LISTED || b->size > MAX_LISTED)
        return NULL;
    g_autofree int *members = g_new(int, a->size + b->size + 1);
    for (int i = 0; i < a->size + b->size; i++)
        members[i] = i < a->size ? set_member(a, i) : set_member(b, i - a->size);
    return set_of(problem, members, a->size + b->size, a->enum_type);
}

const ValueSet *set_without(Problem *problem, const ValueSet *a, const ValueSet *b) {
    return a->size > MAX_LISTED ? NULL : filtered(problem, a, b, false);
}

bool layout_is_unordered(const Layout *layout) {
    for (int d = 0; d <= layout->value; d++)
        if (!layout->sets[d]->enum_type || set_is_ordered(layout->sets[d]))
            return false;
    return layout->value == 1;
}

static void find_rest(Layout *layout) {
    const ValueSet *domain = layout->table->domain;
    layout->can_rest = !domain->enum_type && domain->min == 0;
    for (int i = 0; domain->enum_type && i < domain->size && !layout->can_rest; i++) {
        layout->rest = set_member(domain, i);
        layout->can_rest = name_means_rest(domain->enum_type->labels[layout->rest - 1]);
    }
}

static int person_score(const Layout *layout, int dimension) {
    Noun noun = layout->nouns[dimension];
    bool axis = dimension != layout->value;
    if (noun == NOUN_PERSON)
        return 4 + axis;
    if (dimension == 0 && layout->value > 2 && layout->time > 0 && noun != NOUN_PLACE)
        return 1; // each class has a timetable of its own
    if (noun != NOUN_NONE || (!axis && layout->value < 2))
        return 0;
    if (all_labels(layout->sets[dimension], is_proper_name))
        return 2 + (axis && layout->can_rest);
    return axis && layout->time != NO_DIMENSION &&
           (layout->can_rest || set_is_numeric(layout->table->domain));
}

Layout layout_of(const Table *table) {
    Layout layout = {table, table->axis_count, .person = NO_DIMENSION, .time = NO_DIMENSION,
                     .step = NO_DIMENSION};
    for (int d = 0; d <= layout.value; d++) {
        layout.sets[d] = d == layout.value ? table->domain : table->axes[d];
        Noun noun = layout.nouns[d] = set_noun(layout.sets[d]);
        if (d == layout.value || !noun_is_time(noun))
            continue;
        if (layout.time == NO_DIMENSION || noun == NOUN_DAY)
            layout.time = d;
        if (layout.step == NO_DIMENSION || noun < layout.nouns[layout.step])
            layout.step = d;
    }
    find_rest(&layout);
    for (int d = 0, best = 0; d <= layout.value; d++) {
        int score = person_score(&layout, d);
        if (score > best) {
            best = score;
            layout.person = d;
        }
    }
    layout.grid = layout.value == 2 && set_is_numeric(table->axes[0]) &&
                  set_is_numeric(table->axes[1]) && layout.time == NO_DIMENSION &&
                  layout.person == NO_DIMENSION;
    return layout;
}
