// Declares a problem from the table that was found in a workbook.
#include "format/sheet/init.h"

#include "format/sheet/sheet.h"
#include "format/sheet/spelling.h"
#include "model/error.h"
#include "model/naming.h"
#include <string.h>

enum {
    LONGEST_HEADING = 30,
    SHORTEST_WORD = 3,
};

const DeclaredSet *draft_set(const ProblemDraft *draft, const FoundField *field) {
    for (guint s = 0; s < draft->sets->len; s++)
        if (((const DeclaredSet *)draft->sets->pdata[s])->field == field)
            return draft->sets->pdata[s];
    return NULL;
}

json_t *draft_notes(const ProblemDraft *draft, const DeclaredSet *set) {
    return json_member(json_member(draft->schema, "dimensions"), set->name);
}

static const Datum *datum_of(const FoundTable *found, const FoundField *field, int index) {
    return glossary_datum(found->glossary, field_label(field, index)->label);
}

// ---- Sets ----

// How a field takes part in the table.
typedef enum {
    USE_AXIS,
    USE_WORKING_AXIS, // the cells' values, less the rest value
    USE_VALUE,
    USE_VALUE_OR_REST, // it has no rest value of its own, and needs one
} FieldUse;

static bool find_range(const FoundTable *found, const DeclaredSet *set, FieldUse use, int *min,
                       int *max) {
    for (int i = 0; i < set->order->count; i++) {
        const Datum *datum = datum_of(found, set->field, set->order->at[i]);
        if (!datum->whole || (use == USE_AXIS && i && datum->number != *max + 1))
            return false;
        *min = i ? MIN(*min, (int)datum->number) : (int)datum->number;
        *max = i ? MAX(*max, (int)datum->number) : (int)datum->number;
    }
    return use == USE_AXIS || (use == USE_VALUE && found->of_numbers);
}

// The user's way of writing dates, if it is a common one.
static void note_date_format(ProblemDraft *draft, const FoundField *days) {
    static const char *const formats[] = {"%d/%m/%Y",   "%m/%d/%Y",  "%d.%m.%Y", "%d-%m-%Y",
                                          "%Y/%m/%d",   "%d/%m/%y",  "%m/%d/%y", "%-m/%-d/%Y",
                                          "%-d/%-m/%Y", "%-d.%-m.%Y"};
    for (size_t f = 0; f < G_N_ELEMENTS(formats); f++) {
        bool fits = true;
        for (int i = 0; fits && i < field_size(days); i++) {
            g_autofree char *text = spelling_date(field_label(days, i)->date, formats[f]);
            fits = g_strcmp0(text, field_label(days, i)->spelling) == 0;
        }
        if (fits) {
            json_object_set_new(json_member(draft->schema, "sheet"), "dates",
                                json_string(formats[f]));
            return;
        }
    }
}

static void note_label(ProblemDraft *draft, const DeclaredSet *set, int index) {
    const FoundLabel *label = field_label(set->field, index);
    const char *name = set->labels[index];
    json_t *notes = draft_notes(draft, set);
    if (!label->date && !set->is_range && !g_str_equal(name, label->spelling))
        json_object_set_new(
            json_member(json_member(json_member(draft->schema, "sheet"), "spellings"), set->name),
            name, json_string(label->spelling));
    if (label->name)
        json_object_set_new(json_member(notes, "names"), name, json_pack("[s]", label->name));
    const char *clock =
        label->start != NO_TIME && label->end != NO_TIME && set->field->kind != FIELD_DAYS
            ? clock_text(draft->found->arena, label->start, label->end)
            : name;
    if (!g_str_equal(clock, name))
        json_object_set_new(json_member(notes, "clock"), name, json_string(clock));
    if (label->leave && index != set->field->rest) {
        if (!json_object_get(notes, "leave"))
            json_object_set_new(notes, "leave", json_array());
        json_array_append_new(json_object_get(notes, "leave"), json_string(name));
    }
}

static void note_time(ProblemDraft *draft, const DeclaredSet *set) {
    const FoundField *field = set->field;
    const FoundLabel *first = field_label(field, set->order->at[0]);
    if (field->of_weeks || (field->kind == FIELD_SLOTS && name_sort(set->name) != SORT_SLOT))
        json_object_set_new(draft_notes(draft, set), "lasts",
                            json_string(field->of_weeks ? "week" : "slot"));
    if (first->date)
        note_date_format(draft, field);
    else if (first->weekday && set->is_range)
        json_object_set_new(draft_notes(draft, set), "first_weekday",
                            json_stringn(weekday_name(first->weekday), 3));
}

static DeclaredSet *declare_set(ProblemDraft *draft, const FoundField *field, const char *title,
                                FieldUse use) {
    const FoundTable *found = draft->found;
    Declarations *declarer = draft->declarer;
    DeclaredSet *set = arena_array(found->arena, DeclaredSet, 1);
    *set = (DeclaredSet){field, .order = field_in_order(found->arena, field),
                         .labels = arena_array(found->arena, const char *, field_size(field) + 1)};
    for (int i = 0; i < field_size(field); i++)
        if (i == field->rest ? use == USE_WORKING_AXIS : field_label(field, i)->count <= 0)
            ints_remove(set->order, i);
    int min = 0, max = 0;
    set->is_range = find_range(found, set, use, &min, &max);
    GPtrArray *members = arena_list(found->arena);
    for (int i = 0; i < set->order->count; i++) {
        int index = set->order->at[i];
        set->labels[index] =
            set->is_range
                ? arena_printf(found->arena, "%.0f", datum_of(found, field, index)->number)
                : declare_name(declarer, field_label(field, index)->label, title);
        g_ptr_array_add(members, (void *)declare_quoted(declarer, set->labels[index]));
    }
    if (use == USE_VALUE_OR_REST) {
        set->added_rest = declare_name(declarer, EMPTY_LABEL, title);
        g_ptr_array_add(members, (void *)declare_quoted(declarer, set->added_rest));
    }
    set->written = declare_quoted(declarer, set->name = declare_name(declarer, title, "set"));
    // Among amounts for each day, an empty cell is none of them.
    bool zero =
        set->is_range && use == USE_VALUE && found->has_blank && found_axis(found, FIELD_DAYS) >= 0;
    if (set->is_range)
        g_string_append_printf(declarer->out, "set of int: %s = %d..%d;\n", set->written,
                               zero ? MIN(min, 0) : min, zero ? MAX(max, 0) : max);
    else
        declare_list(declarer, arena_printf(found->arena, "enum %s = {", set->written), members,
                     "}");
    g_ptr_array_add(draft->sets, set);

    for (int i = 0; i < set->order->count; i++)
        note_label(draft, set, set->order->at[i]);
    const char *rest = set->added_rest           ? set->added_rest
                       : field->rest == NO_LABEL ? NULL
                                                 : set->labels[field->rest];
    json_auto_t *off = zero ? json_integer(0) : rest ? json_string(rest) : NULL;
    if (off && !(rest && label_is_rest(rest)))
        json_object_set(draft_notes(draft, set), "rest", off);
    if (off && (found->has_blank || set->added_rest))
        json_object_set(draft_notes(draft, set), "blank", off);
    if (field->kind)
        note_time(draft, set);
    return set;
}

static bool is_within(const FoundTable *found, const FoundField *part, const FoundField *whole) {
    for (int i = 0; i < field_size(part); i++)
        if (i == part->rest || datum_of(found, part, i)->whole ||
            field_find(whole, datum_of(found, part, i)) == NO_LABEL)
            return false;
    return true;
}

static bool is_truths(const FoundField *field) {
    for (int i = 0; i < field_size(field); i++)
        if (g_ascii_strcasecmp(field_label(field, i)->label, "true") &&
            g_ascii_strcasecmp(field_label(field, i)->label, "false") &&
            *field_label(field, i)->spelling)
            return false;
    return true;
}

// ---- Names ----

// A corner may name both axes: "Nurse / Day".
static const char *heading_of(const FoundTable *found, const FoundField *field) {
    const char *corner = glossary_datum(found->glossary, found->corner)->text;
    g_auto(GStrv) halves = g_strsplit_set(found->corner, "/\\\n", 2);
    if (found->axis_count != 2 || g_strv_length(halves) != 2 || !*g_strstrip(halves[0]) ||
        !*g_strstrip(halves[1]) ||
        !g_str_equal(found->axes[0]->kind == FIELD_DAYS ? corner : found->axes[0]->heading, corner))
        return field->heading;
    int days = found_axis(found, FIELD_DAYS);
    bool swapped = days >= 0 && name_sort(halves[found->axes[days]->side == SIDE_ROWS]) == SORT_DAY;
    return glossary_datum(found->glossary, halves[field->side != swapped])->text;
}

static bool is_numbered(const FoundTable *found, const FoundField *field) {
    int numbered = 0;
    for (int i = 0; i < field_size(field); i++)
        numbered += strpbrk(datum_of(found, field, i)->text, "0123456789") != NULL;
    return 2 * numbered > field_size(field);
}

// Where the cells hold no people, one axis beside the days may.
static const FoundField *people_axis(const FoundTable *found) {
    const FoundField *people = NULL;
    for (int a = found->axis_count - 1; a >= 0; a--) {
        NounSort sort = name_sort(found->axes[a]->heading);
        if (sort == SORT_PERSON)
            return found->axes[a];
        if (!sort && found->axes[a]->kind == FIELD_PLAIN && !is_numbered(found, found->axes[a]))
            people = found->axes[a];
    }
    return found->of_people || found_axis(found, FIELD_DAYS) < 0 ||
                   found_axis(found, FIELD_SLOTS) >= 0
               ? NULL
               : people;
}

static bool is_timetable(const FoundTable *found) {
    int days = found_axis(found, FIELD_DAYS);
    for (int a = 0; days >= 0 && !field_label(found->axes[days], 0)->date && a < found->axis_count;
         a++)
        if (a != days && is_numbered(found, found->axes[a]) && !people_axis(found))
            return true;
    return found_axis(found, FIELD_SLOTS) >= 0;
}

// "Seat" of Seat 1, Seat 2 and so on; else NULL.
static const char *shared_word(const FoundTable *found, const FoundField *field) {
    const char *first = field_label(field, 0)->label;
    size_t length = strcspn(first, " 0123456789");
    for (int i = 0; i < field_size(field); i++)
        if (length < SHORTEST_WORD || strncmp(first, field_label(field, i)->label, length) != 0 ||
            !strpbrk(field_label(field, i)->label, "0123456789"))
            return NULL;
    return arena_take(found->arena, g_strndup(first, length));
}

static const char *axis_title(const FoundTable *found, const FoundField *field) {
    const char *heading = heading_of(found, field);
    bool unheaded_week =
        field_size(field) >= DAYS_A_WEEK - 2 && field_size(field) <= DAYS_A_WEEK &&
        !((const SheetBlock *)found->blocks->pdata[0])->sides[SIDE_ROWS].heads->count;
    if (field->kind == FIELD_DAYS)
        return field->of_weeks ? "Week" : "Day";
    if (*heading && g_utf8_strlen(heading, -1) <= LONGEST_HEADING &&
        (name_sort(heading) != SORT_DAY || found_axis(found, FIELD_DAYS) < 0))
        return heading;
    if (shared_word(found, field))
        return shared_word(found, field);
    if (field->kind == FIELD_SLOTS || (is_timetable(found) && is_numbered(found, field)))
        return field->kind == FIELD_SLOTS           ? "Time"
               : found_axis(found, FIELD_DAYS) >= 0 ? "Period"
               : unheaded_week                      ? "Day"
                                                    : "Column";
    return field == people_axis(found) ? "Person"
           : found->of_people          ? "Post"
           : field->side == SIDE_ROWS  ? "Row"
                                       : "Column";
}

static const char *values_title(const FoundTable *found) {
    bool timed = found_axis(found, FIELD_DAYS) >= 0;
    if (*found->values->heading &&
        (((const SheetBlock *)found->blocks->pdata[0])->records || found->axis_count > 1 ||
         name_sort(found->values->heading) == SORT_DUTY) &&
        !(found->axis_count == 1 && !timed))
        return found->values->heading;
    return found->of_people      ? "Person"
           : found->of_numbers   ? "Value"
           : is_timetable(found) ? "Subject"
           : timed               ? "Shift"
                                 : "Value";
}

static void note_people(ProblemDraft *draft, const DeclaredSet *set) {
    if (name_sort(set->name) == SORT_PERSON)
        return;
    json_object_set_new(draft_notes(draft, set), "role", json_string("people"));
    if (strstr(arena_take(draft->found->arena, g_utf8_strdown(set->name, -1)), "name"))
        json_object_set_new(draft_notes(draft, set), "noun", json_string("person"));
}

// ---- The table ----

// With several people to a post, each person's post is the value, if nobody has two at once.
static int axis_to_invert(const FoundTable *found) {
    int axis = found_axis(found, FIELD_PLAIN);
    if (!found->several || !found->of_people || axis < 0 || found->axis_count < 2)
        return -1;
    g_autoptr(Arena) arena = arena_new();
    GHashTable *posts = arena_table(arena);
    for (guint e = 0; e < found->entries->len; e++) {
        const FoundEntry *entry = found_entry(found, e);
        for (int p = 0; p < entry->count; p++) {
            int person = found->picks->at[entry->first + p];
            gint64 place = entry_place(found, entry, axis) * field_size(found->values) + person;
            if (person != found->values->rest && tally_get(posts, place) &&
                tally_get(posts, place) != entry->keys[axis] + 1)
                return -1;
            tally_set(posts, place, entry->keys[axis] + 1);
        }
    }
    return axis;
}

typedef struct {
    const DeclaredSet *axes[MAX_AXES + 1];
    int count;
    const DeclaredSet *value; // NULL for true or false
} TableShape;

static TableShape declare_shape(ProblemDraft *draft) {
    const FoundTable *found = draft->found;
    TableShape shape = {0};
    int inverted = axis_to_invert(found);
    if (found->several)
        shape.axes[shape.count++] =
            declare_set(draft, found->values, values_title(found), USE_WORKING_AXIS);
    for (int a = 0; a < found->axis_count; a++) {
        const FoundField *field = found->axes[a], *first = found->axes[0];
        bool twin = a && field_size(field) == field_size(first) && is_within(found, field, first);
        if (a != inverted)
            shape.axes[shape.count++] =
                twin ? draft_set(draft, first)
                     : declare_set(draft, field, axis_title(found, field), USE_AXIS);
        if (field == people_axis(found) && !twin && a != inverted)
            note_people(draft, shape.axes[shape.count - 1]);
        if (a != inverted && !shape.axes[shape.count - 1])
            shape.axes[shape.count - 1] =
                declare_set(draft, field, axis_title(found, field), USE_AXIS);
    }
    // Each class has a timetable of its own, so it comes before the days.
    for (int a = 1; a < shape.count && shape.count > 2 && !found->several; a++)
        if (shape.axes[0]->field->kind && !shape.axes[a]->field->kind &&
            shape.axes[a]->field->side == SIDE_ROWS &&
            !g_str_equal(shape.axes[a]->name, "Period")) {
            const DeclaredSet *outer = shape.axes[a];
            memmove(shape.axes + 1, shape.axes, sizeof *shape.axes * a);
            shape.axes[0] = outer;
        }
    if (inverted >= 0)
        shape.value = declare_set(draft, found->axes[inverted],
                                  axis_title(found, found->axes[inverted]), USE_VALUE_OR_REST);
    else if (!found->several && is_within(found, found->values, found->axes[0]))
        shape.value = shape.axes[0];
    else if (!found->several && !is_truths(found->values))
        shape.value = declare_set(draft, found->values, values_title(found), USE_VALUE);
    if (found->of_people && draft_set(draft, found->values))
        note_people(draft, draft_set(draft, found->values));
    return shape;
}

static void declare_table(ProblemDraft *draft, const TableShape *shape, const DeclaredSet *value,
                          const char *name) {
    GString *out = draft->declarer->out;
    for (int a = 0; a < shape->count; a++)
        g_string_append_printf(out, "%s%s", a ? ", " : "array[", shape->axes[a]->written);
    g_string_append_printf(out, "] of var %s: %s;\n", value ? value->written : "bool",
                           declare_quoted(draft->declarer, name));
}

static const char *count_members(Arena *arena, const DeclaredSet *set) {
    g_autofree char *phrase = name_phrase(set->name), *one = noun_singular(phrase),
                    *many = noun_plural(one);
    int count = set->order->count + (set->added_rest != NULL);
    return arena_printf(arena, "%d %s", count, count == 1 ? one : many);
}

static json_t *summarise(const ProblemDraft *draft, const TableShape *shape) {
    Arena *arena = draft->found->arena;
    g_autoptr(GString) text = g_string_new("");
    for (int a = 0; a < shape->count; a++)
        g_string_append_printf(text, "%s%s", a ? " by " : "", count_members(arena, shape->axes[a]));
    g_string_append_printf(text, ", with %s in the cells",
                           !shape->value            ? "yes or no"
                           : shape->value->is_range ? "numbers"
                                                    : count_members(arena, shape->value));
    for (guint f = 0; f < draft->fact_names->len; f++)
        g_string_append_printf(text, "%s%s",
                               f ? ", " : "; facts: ", (const char *)draft->fact_names->pdata[f]);
    return json_string(text->str);
}

static void remark_on_meaning(const ProblemDraft *draft) {
    const FoundTable *found = draft->found;
    const DeclaredSet *values = draft_set(draft, found->values);
    g_autoptr(GString) spellings = g_string_new("");
    GHashTable *seen = arena_table(found->arena);
    for (guint e = 0; e < found->entries->len; e++) {
        const FoundEntry *entry = found_entry(found, e);
        if (entry->count == 1 && found->picks->at[entry->first] == found->values->rest &&
            tally_add(seen, entry->datum->id, 1) == 1)
            g_string_append_printf(spellings, entry->datum->id ? "%s'%s'" : "%san empty cell%s",
                                   spellings->len ? ", " : "", entry->datum->text);
    }
    if (spellings->len)
        remark_add(found->remarks, false, NULL, NO_RANGE, "taken for %s: %s",
                   found->of_people ? "nobody" : "not working", spellings->str);
    for (int i = 0; values && i < field_size(found->values); i++)
        if (field_label(found->values, i)->leave && values->labels[i])
            remark_add(found->remarks, false, NULL, NO_RANGE, "taken for leave: '%s'",
                       values->labels[i]);
    if (found->of_people && !found->options.cells)
        remark_add(found->remarks, false, NULL, NO_RANGE, "the cells are taken to name people");
    if (found->several)
        remark_add(
            found->remarks, true, NULL, NO_RANGE,
            "some places have several entries, so what the cells name is an axis of the table");
}

static void note_reading(ProblemDraft *draft, const json_t *corrections) {
    const FoundTable *found = draft->found;
    json_auto_t *kept = corrections ? json_deep_copy(corrections) : json_object();
    json_object_del(kept, "first_date");
    if (found->of_people)
        json_object_set_new(kept, "cells", json_string("people"));
    if (json_object_size(kept))
        json_object_set(json_member(draft->schema, "sheet"), "corrections", kept);
    if (found->several)
        json_object_set_new(json_member(draft->schema, "sheet"), "several", json_true());
    const char *name;
    json_t *notes;
    void *next;
    json_object_foreach_safe(json_object_get(draft->schema, "dimensions"), next, name, notes) {
        if (!json_object_size(notes))
            json_object_del(json_object_get(draft->schema, "dimensions"), name);
    }
}

static bool check_found(const FoundTable *found, GError **error) {
    double size = found->several ? field_size(found->values) : 1;
    for (int a = 0; a < found->axis_count; a++)
        size *= a == axis_to_invert(found) ? 1 : field_size(found->axes[a]);
    const char *path = found->book->path,
               *first = field_label(found->axes[found->axis_count - 1], 0)->label;
    if (size * (1 + found->part_count) > MAX_VARIABLES ||
        found->axis_count + found->several > MAX_AXES)
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT, "%s: the grid has more than %d cells", path,
                    MAX_VARIABLES);
    else if (g_str_has_suffix(found->corner, "]") && strchr(found->corner, '['))
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "%s: '%s' names a variable, but a problem is made from a grid: labels down the "
                    "side and across the top",
                    path, g_str_has_suffix(first, "]") ? first : found->corner);
    else if (field_size(found->values) == (found->values->rest != NO_LABEL))
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "%s: there is no filled-in grid: its cells are empty, or are formulas whose "
                    "results were not saved",
                    path);
    else
        return true;
    return false;
}

static char *declare_problem(const FoundTable *found, const json_t *corrections, json_t *report) {
    Arena *arena = found->arena;
    ProblemDraft draft = {found, declarer_new(arena), arena_list(arena),
                          arena_json(arena, json_object()), arena_list(arena)};
    g_string_append(draft.declarer->out,
                    "% Made from a spreadsheet. Add any value that it did not use.\n");
    TableShape shape = declare_shape(&draft);
    const DeclaredSet *parts[MAX_PARTS];
    for (int p = 0; p < found->part_count; p++)
        parts[p] =
            declare_set(&draft, found->parts[p], found->parts[p]->heading, USE_VALUE_OR_REST);
    init_facts(&draft);
    init_groups(&draft);
    bool timed = found_axis(found, FIELD_DAYS) >= 0,
         list = !timed && shape.count == 1 && *found->values->heading;
    declare_table(&draft, &shape, shape.value,
                  declare_name(draft.declarer,
                               list ? found->values->heading
                               : timed && is_timetable(found) && !found->of_people ? "timetable"
                               : timed                                             ? "roster"
                                                                                   : "grid",
                               "table"));
    for (int p = 0; p < found->part_count; p++)
        declare_table(&draft, &shape, parts[p], declare_fact_name(draft.declarer, parts[p]->name));
    note_reading(&draft, corrections);
    declare_schema(draft.declarer, draft.schema);
    remark_on_meaning(&draft);
    json_object_set_new(report, "summary", summarise(&draft, &shape));
    return g_strdup(draft.declarer->out->str);
}

char *sheet_init(const Workbook *book, const json_t *corrections, json_t *report, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    SheetOptions options;
    if (!sheet_options_read(arena, corrections, &options, error))
        return NULL;
    FoundTable *found = found_new(arena, book, &options);
    char *text = found_search(found, error) && check_found(found, error)
                     ? declare_problem(found, corrections, report)
                     : NULL;
    found_describe(found, report);
    return text;
}
