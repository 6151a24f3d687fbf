// Declares the facts and groups of a found table.
#include "format/sheet/init.h"

#include "format/sheet/spelling.h"
#include "model/schema.h"
#include <math.h>
#include <string.h>

enum {
    PERCENT = 100
};

static const Datum *value_at(const ProblemDraft *draft, const FoundFact *fact,
                             const DeclaredSet *set, int i) {
    const Datum *datum = i < set->order->count ? fact->values[set->order->at[i]] : NULL;
    return datum ? datum : draft->found->glossary->empty;
}

static int member_count(const DeclaredSet *set) {
    return set->order->count + (set->added_rest != NULL);
}

// Facts are whole numbers, so 37.5 hours are minutes, and 0.8 of a post is a percentage.
static bool declare_numbers(ProblemDraft *draft, const FoundFact *fact, const DeclaredSet *set) {
    Arena *arena = draft->found->arena;
    bool whole = true;
    double most = 0;
    int empty = 0;
    for (int i = 0; i < member_count(set); i++) {
        const Datum *datum = value_at(draft, fact, set, i);
        if (datum->kind != DATUM_NUMBER && datum_is_work(datum))
            return false;
        whole &= datum->whole || datum->kind != DATUM_NUMBER;
        most = MAX(most, fabs(datum->number));
        empty += datum->kind != DATUM_NUMBER && i < set->order->count &&
                 set->order->at[i] != fact->of->rest;
    }
    int scale = whole ? 1 : most < 2 ? PERCENT : MINUTES_AN_HOUR;
    if (most * scale > MAX_VALUE)
        return false;
    g_autofree char *key = spelling_key(fact->heading);
    bool length = fact->of == draft->found->values &&
                  (g_str_has_prefix(key, "h") || (most <= 24 && strstr(key, "hours")));
    const char *name =
        declare_fact_name(draft->declarer, length ? (whole ? "hours" : "minutes")
                                                  : arena_printf(arena, "%s %s", fact->heading,
                                                                 whole              ? ""
                                                                 : scale == PERCENT ? "percent"
                                                                                    : "minutes"));
    scale = length && !whole ? MINUTES_AN_HOUR : scale;
    GPtrArray *items = arena_list(arena);
    for (int i = 0; i < member_count(set); i++)
        g_ptr_array_add(
            items, (void *)arena_printf(arena, "%ld",
                                        lround(value_at(draft, fact, set, i)->number * scale)));
    declare_array(draft->declarer, name, &set->written, 1, "int", items);
    g_ptr_array_add(draft->fact_names, (void *)name);
    if (empty)
        remark_add(draft->found->remarks, true, NULL, NO_RANGE,
                   "%s is not given for %d of the labels, and is 0 for them", name, empty);
    return true;
}

static void declare_labels(ProblemDraft *draft, const FoundFact *fact, const DeclaredSet *set) {
    Declarations *declarer = draft->declarer;
    GHashTable *written = arena_table(declarer->arena);
    GPtrArray *members = arena_list(declarer->arena), *items = arena_list(declarer->arena);
    const char *heading = *fact->heading ? fact->heading : "Kind";
    for (int i = 0; i < member_count(set); i++) {
        const Datum *datum = value_at(draft, fact, set, i);
        if (!tally_get(written, datum->id)) {
            const char *text =
                datum->id ? datum->text
                          : arena_printf(declarer->arena, "no %s",
                                         arena_take(declarer->arena, g_utf8_strdown(heading, -1)));
            g_ptr_array_add(
                members, (void *)declare_quoted(declarer, declare_name(declarer, text, heading)));
            tally_set(written, datum->id, (int)members->len);
        }
        g_ptr_array_add(items, members->pdata[tally_get(written, datum->id) - 1]);
    }
    const char *name = declare_fact_name(declarer, heading);
    const char *title =
        arena_printf(declarer->arena, "%c%s", g_ascii_toupper(*heading), heading + 1);
    const char *type = declare_quoted(declarer, declare_name(declarer, title, "set"));
    declare_list(declarer, arena_printf(declarer->arena, "enum %s = {", type), members, "}");
    declare_array(declarer, name, &set->written, 1, type, items);
    g_ptr_array_add(draft->fact_names, (void *)name);
}

// Times beside numbered periods, or in the cells of a shift, are their clock.
static bool note_clock(ProblemDraft *draft, const FoundFact *fact, const DeclaredSet *set) {
    json_auto_t *clock = json_object();
    for (int i = 0; i < set->order->count; i++) {
        const When *when = &value_at(draft, fact, set, i)->when;
        if (when->end != NO_TIME)
            json_object_set_new(
                clock, set->labels[set->order->at[i]],
                json_string(clock_text(draft->found->arena, when->start, when->end)));
    }
    bool people = json_object_get(draft_notes(draft, set), "role") ||
                  (fact->of == draft->found->values && draft->found->of_people);
    return !people && 2 * (int)json_object_size(clock) > set->order->count &&
           json_object_update(json_member(draft_notes(draft, set), "clock"), clock) == 0;
}

void init_facts(ProblemDraft *draft) {
    for (guint f = 0; f < draft->found->facts->len; f++) {
        const FoundFact *fact = draft->found->facts->pdata[f];
        const DeclaredSet *set = draft_set(draft, fact->of);
        if (set && !(set->is_range && fact->of == draft->found->values) &&
            !note_clock(draft, fact, set) && !declare_numbers(draft, fact, set))
            declare_labels(draft, fact, set);
    }
}

void init_groups(ProblemDraft *draft) {
    Declarations *declarer = draft->declarer;
    for (guint g = 0; g < draft->found->groups->len; g++) {
        const FoundGroup *group = draft->found->groups->pdata[g];
        const DeclaredSet *set = draft_set(draft, group->of);
        GPtrArray *members = arena_list(declarer->arena);
        for (int i = 0; set && i < group->members->count; i++) {
            const char *label = set->labels[group->members->at[i]];
            g_ptr_array_add(members,
                            (void *)(set->is_range ? label : declare_quoted(declarer, label)));
        }
        if (set)
            declare_list(declarer,
                         arena_printf(declarer->arena, "set of %s: %s = {",
                                      set->is_range ? "int" : set->written,
                                      declare_quoted(declarer,
                                                     declare_name(declarer, group->name, "group"))),
                         members, "}");
    }
}
