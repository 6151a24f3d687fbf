// What a dimension stands for, as far as its names, its table and the corrections tell.
#include "model/schema/draft.h"

#include "model/calendar.h"
#include "model/ground.h"
#include "model/naming.h"
#include <math.h>
#include <string.h>

enum {
    SHORTEST_NOUN = 3, // N, R and xs are symbols
};

const char *const AXIS_ROLE_NAMES[] = {"plain", "people", "time", "places", NULL};
const char *const DURATION_NAMES[] = {"", "slot", "day", "week", "month", NULL};

static const char *label_at(const ValueSet *set, int position) {
    return set->enum_type->labels[set_member(set, position) - 1];
}

static bool is_numeric(const ValueSet *set) {
    return !set->enum_type && !set->boolean;
}

// ---- From its names ----

static const char *noun_of(SchemaDraft *draft, const Dimension *dimension) {
    const char *declared = set_declared_name(dimension->set);
    g_autofree char *phrase = name_phrase(dimension->name);
    if (g_str_equal(phrase, "col"))
        return "column";
    if (g_str_equal(phrase, "staff") || g_str_equal(phrase, "crew"))
        return phrase[0] == 's' ? "staff member" : "crew member";
    if (dimension->key_count || g_strcmp0(declared, dimension->name) != 0)
        return problem_string(draft->problem, phrase);
    g_autofree char *singular = noun_singular(phrase);
    return g_utf8_strlen(phrase, -1) < SHORTEST_NOUN ? dimension->name
                                                     : problem_string(draft->problem, singular);
}

// Dates that rise, or else names of weekdays.
static void read_calendar(SchemaDraft *draft, Dimension *dimension) {
    const ValueSet *set = dimension->set;
    if (!set->enum_type || !set->size ||
        (!date_parse(label_at(set, 0)) && !label_weekday(label_at(set, 0))))
        return;
    guint32 *dates = problem_alloc(draft->problem, sizeof *dates * set->size);
    GDateWeekday *weekdays = problem_alloc(draft->problem, sizeof *weekdays * set->size);
    bool dated = true, named = true;
    for (int p = 0; p < set->size; p++) {
        dates[p] = date_parse(label_at(set, p));
        dated &= dates[p] > (p ? dates[p - 1] : 0);
        weekdays[p] = dated ? (dates[p] - 1) % DAYS_A_WEEK + 1 : label_weekday(label_at(set, p));
        named &= !dates[p] && weekdays[p];
    }
    dimension->dates = dated ? dates : NULL;
    dimension->weekdays = dated || named ? weekdays : NULL;
}

static bool labels_are(const ValueSet *set, bool (*test)(const char *label)) {
    for (int p = 0; set->enum_type && p < set->size; p++)
        if (!test(label_at(set, p)))
            return false;
    return set->enum_type;
}

static bool is_month(const char *label) {
    return label_month(label);
}

static bool is_time_of_day(const char *label) {
    return time_parse(label) >= 0;
}

static bool has_digit(const char *label) {
    return strpbrk(label, "0123456789");
}

static bool is_letter(const char *label) {
    return *label && !label[1];
}

static bool is_proper_name(const char *label) {
    return g_unichar_isupper(g_utf8_get_char(label)) || label_is_rest(label);
}

// What a dimension's members are, by its name or else by labels such as early and night.
static NounSort sort_of(const Dimension *dimension) {
    const ValueSet *set = dimension->set;
    NounSort sort = name_sort(set_declared_name(set));
    int shifts = 0;
    for (int p = 0; !sort && set->enum_type && p < set->size; p++)
        shifts += label_is_shift(label_at(set, p));
    return shifts > 1 ? SORT_DUTY : sort;
}

static void guess_role(Dimension *dimension) {
    NounSort sort = dimension->weekdays                          ? SORT_DAY
                    : labels_are(dimension->set, is_month)       ? SORT_MONTH
                    : labels_are(dimension->set, is_time_of_day) ? SORT_SLOT
                                                                 : SORT_UNKNOWN;
    if (!sort)
        sort = name_sort(set_declared_name(dimension->set));
    if (sort >= SORT_SLOT && sort <= SORT_MONTH)
        dimension->duration = LASTS_SLOT + (sort - SORT_SLOT);
    dimension->role = dimension->duration   ? AXIS_TIME
                      : sort == SORT_PERSON ? AXIS_PEOPLE
                      : sort == SORT_PLACE  ? AXIS_PLACES
                                            : AXIS_PLAIN;
}

static int guess_rest(SchemaDraft *draft, const Dimension *dimension) {
    const ValueSet *set = dimension->set;
    if (set->boolean)
        return dimension->key_count ? HIDDEN : 0;
    for (int p = 0; set->enum_type && p < set->size; p++)
        if (label_is_rest(label_at(set, p)))
            return set_member(set, p);
    // Numbered shifts may have `int: off = 4`.
    const Value *off = g_hash_table_lookup(draft->problem->symbols, "off");
    if (is_numeric(set) && name_sort(set->name) == SORT_DUTY && off && off->kind == VALUE_SCALAR &&
        !off->term && !off->enum_type && set_position(set, off->number) >= 0)
        return (int)off->number;
    return HIDDEN;
}

// ---- Corrections ----

static bool correct_choice(SchemaDraft *draft, const Dimension *dimension, const char *key,
                           const char *const *names, unsigned *choice) {
    const json_t *given = draft_correction(draft, dimension, key);
    for (unsigned i = 0; given && names[i]; i++)
        if (g_strcmp0(json_string_value(given), names[i]) == 0) {
            *choice = i;
            return true;
        }
    g_autofree char *listed = g_strjoinv(", ", (char **)names + !*names[0]);
    return !given ||
           draft_fail(draft, "\"%s\" of %s must be one of %s", key, dimension->name, listed);
}

static bool correct_flag(SchemaDraft *draft, const Dimension *dimension, const char *key,
                         bool *flag) {
    const json_t *given = draft_correction(draft, dimension, key);
    if (json_is_boolean(given))
        *flag = json_is_true(given);
    return !given || json_is_boolean(given) ||
           draft_fail(draft, "\"%s\" of %s must be true or false", key, dimension->name);
}

static bool correct_member(SchemaDraft *draft, const Dimension *dimension, const char *key,
                           int *value) {
    const json_t *given = draft_correction(draft, dimension, key);
    if (json_is_null(given))
        *value = HIDDEN;
    return !given || json_is_null(given) || draft_member(draft, dimension, given, value);
}

static bool correct_role(SchemaDraft *draft, Dimension *dimension) {
    if (!correct_choice(draft, dimension, "lasts", DURATION_NAMES, &dimension->duration))
        return false;
    if (dimension->duration)
        dimension->role = AXIS_TIME;
    if (!correct_choice(draft, dimension, "role", AXIS_ROLE_NAMES, &dimension->role))
        return false;
    if (dimension->role != AXIS_TIME) {
        dimension->duration = LASTS_NO_TIME;
        dimension->weekdays = NULL;
        dimension->dates = NULL;
    } else if (!dimension->duration) {
        dimension->duration = LASTS_SLOT;
    }
    dimension->ordered = dimension->role == AXIS_TIME ||
                         (is_numeric(dimension->set) && dimension->role != AXIS_PEOPLE);
    return correct_flag(draft, dimension, "ordered", &dimension->ordered) &&
           correct_flag(draft, dimension, "ring", &dimension->ring);
}

// Numbered days start on a Monday, unless a correction says otherwise.
static bool correct_weekdays(SchemaDraft *draft, Dimension *dimension) {
    const ValueSet *set = dimension->set;
    const json_t *given = draft_correction(draft, dimension, "first_weekday");
    const json_t *cycle = draft_correction(draft, dimension, "weekdays");
    bool numbered = dimension->duration == LASTS_DAY && is_numeric(set) && set->min >= 0;
    if ((!given && !json_array_size(cycle) && !numbered) || set->size > MAX_VARIABLES)
        return true;
    GDateWeekday first = numbered && set->min ? (set->min - 1) % DAYS_A_WEEK + 1 : G_DATE_MONDAY;
    if (given && !draft_weekday(draft, given, &first))
        return false;
    GDateWeekday *weekdays = problem_alloc(draft->problem, sizeof *weekdays * set->size);
    for (int p = 0; p < set->size; p++) {
        weekdays[p] = ((int)first - 1 + set_member(set, p) - set->min) % DAYS_A_WEEK + 1;
        if (json_array_size(cycle) &&
            !draft_weekday(draft, json_array_get(cycle, p % json_array_size(cycle)), &weekdays[p]))
            return false;
    }
    dimension->weekdays = dimension->dates ? dimension->weekdays : weekdays;
    dimension->role = AXIS_TIME;
    dimension->duration = LASTS_DAY;
    dimension->ordered = true;
    return true;
}

static bool find_working(SchemaDraft *draft, Dimension *dimension) {
    const ValueSet *set = dimension->set;
    const json_t *leave = draft_correction(draft, dimension, "leave");
    if ((dimension->rest == HIDDEN && !leave) || set->size > MAX_VARIABLES)
        return true;
    g_autofree bool *idle = g_new0(bool, set->size);
    for (size_t i = 0; i < json_array_size(leave); i++) {
        int value;
        if (!draft_member(draft, dimension, json_array_get(leave, i), &value))
            return false;
        idle[set_position(set, value)] = true;
    }
    g_autofree int *members = g_new(int, set->size);
    int count = 0;
    for (int p = 0; p < set->size; p++)
        if (set_member(set, p) != dimension->rest && !idle[p] &&
            (leave || !set->enum_type || !label_is_leave(label_at(set, p))))
            members[count++] = set_member(set, p);
    ValueSet working = *set_of(draft->problem, members, count, set->enum_type);
    working.boolean = set->boolean;
    dimension->working = problem_copy(draft->problem, &working, sizeof working);
    return true;
}

static bool correct_names(SchemaDraft *draft, Dimension *dimension) {
    json_t *given = (json_t *)draft_correction(draft, dimension, "names"), *list;
    if (!given || dimension->set->size > MAX_VARIABLES)
        return true;
    const char ***names = problem_alloc(draft->problem, sizeof *names * dimension->set->size);
    const char *label;
    json_object_foreach(given, label, list) {
        json_auto_t *member = json_string(label);
        int value;
        if (!draft_member(draft, dimension, member, &value))
            return false;
        const char **own = problem_alloc(draft->problem, sizeof *own * (json_array_size(list) + 1));
        for (size_t i = 0; i < json_array_size(list); i++)
            own[i] = json_string_value(json_array_get(list, i));
        if (!json_is_array(list) || g_strv_length((char **)own) != json_array_size(list))
            return draft_fail(draft, "the names of \"%s\" must be a list of texts", label);
        names[set_position(dimension->set, value)] = own;
    }
    dimension->names = (const char *const *const *)names;
    return true;
}

bool draft_meaning(SchemaDraft *draft, Dimension *dimension) {
    const char *noun = json_string_value(draft_correction(draft, dimension, "noun"));
    const json_t *block = draft_correction(draft, dimension, "block");
    dimension->noun = noun && *noun ? noun : noun_of(draft, dimension);
    if (block && (!json_is_integer(block) || json_integer_value(block) < 0 ||
                  json_integer_value(block) > dimension->set->size))
        return draft_fail(draft, "\"block\" of %s must be from 0 to its size", dimension->name);
    dimension->block = (int)json_integer_value(block);
    read_calendar(draft, dimension);
    guess_role(dimension);
    dimension->rest = guess_rest(draft, dimension);
    return correct_role(draft, dimension) && correct_weekdays(draft, dimension) &&
           correct_member(draft, dimension, "rest", &dimension->rest) &&
           correct_member(draft, dimension, "blank", &dimension->blank) &&
           find_working(draft, dimension) && correct_names(draft, dimension);
}

// ---- From its table ----

// As an axis beside days, shifts and numbered lessons are the parts of a day.
static bool divides_a_day(const Dimension *axis) {
    return dimension_is_shift(axis) || labels_are(axis->set, label_is_shift) ||
           (g_str_equal(axis->noun, "lesson") &&
            (is_numeric(axis->set) || labels_are(axis->set, has_digit)));
}

static void find_times(SchemaDraft *draft, TableSchema *table) {
    int count = table->table->axis_count;
    for (int a = 0; a < count; a++) {
        const Dimension *axis = table->axes[a], *best = table->days;
        if (axis->duration &&
            (!best || (best->duration != LASTS_DAY &&
                       (axis->duration == LASTS_DAY || axis->duration > best->duration))))
            table->days = axis;
    }
    for (int a = 0; a < count && table->days && !table->slots; a++) {
        const Dimension *axis = table->axes[a];
        if (axis != table->days && axis->duration && axis->duration <= table->days->duration)
            table->slots = axis;
    }
    bool has_days = table->days && table->days->duration == LASTS_DAY;
    for (int a = 0; a < count && has_days && !table->slots; a++) {
        Dimension *axis = (Dimension *)table->axes[a];
        if (axis == table->days || !divides_a_day(axis) || draft_correction(draft, axis, "role"))
            continue;
        axis->role = AXIS_TIME;
        axis->duration = LASTS_SLOT;
        axis->ordered = true;
        table->slots = axis;
    }
}

// How surely the dimension is who does the work; 0 if it is not.
static int people_score(SchemaDraft *draft, const TableSchema *table, const Dimension *dimension) {
    bool axis = dimension != table->value, rests = table->value->rest != HIDDEN;
    int count = table->table->axis_count;
    if (dimension->role == AXIS_PEOPLE)
        return 4 + axis;
    if (dimension->role != AXIS_PLAIN || draft_correction(draft, dimension, "role"))
        return 0;
    bool only_other = axis && count == 3 && table->slots && table->value->set->enum_type;
    if (count > 2 && table->days && (dimension == table->axes[0] || only_other))
        return 1; // each class has a timetable of its own
    if (sort_of(dimension) || (!axis && count < 2 && !table->days))
        return 0;
    if (labels_are(dimension->set, is_proper_name) &&
        (table->axes[0] == dimension || !labels_are(dimension->set, is_letter) || count < 3))
        return 2 + (axis && rests);
    bool leads = dimension == table->axes[0] || is_numeric(dimension->set);
    return axis && table->days && (rests || leads || is_numeric(table->value->set));
}

static void find_people(SchemaDraft *draft, TableSchema *table) {
    int count = table->table->axis_count;
    for (int d = 0, best = 0; d <= count && count; d++) {
        const Dimension *dimension = d < count ? table->axes[d] : table->value;
        int score = people_score(draft, table, dimension);
        if (score > best) {
            best = score;
            table->people = dimension;
        }
    }
    Dimension *people = (Dimension *)table->people;
    if (people && people->role != AXIS_PEOPLE) {
        people->role = AXIS_PEOPLE;
        people->ordered = json_is_true(draft_correction(draft, people, "ordered"));
    }
}

// A square of 9 with 9 values has blocks of 3.
static void find_blocks(SchemaDraft *draft, const TableSchema *table) {
    int size = table->value->set->size, side = (int)lround(sqrt(size));
    if (side < 2 || side * side != size || table->axes[0]->set->size != size ||
        table->axes[1]->set->size != size)
        return;
    for (int a = 0; a < 2; a++)
        if (!draft_correction(draft, table->axes[a], "block"))
            ((Dimension *)table->axes[a])->block = side;
}

// In a roster with no word for a day off, O, leave or 0 is the one that is not work.
static int guess_roster_rest(const ValueSet *set) {
    for (int p = 0; set->enum_type && p < set->size; p++)
        if (g_str_equal(label_at(set, p), "O"))
            return set_member(set, p);
    for (int p = 0; set->enum_type && p < set->size; p++)
        if (label_is_leave(label_at(set, p)))
            return set_member(set, p);
    return is_numeric(set) && set->min == 0 ? 0 : HIDDEN;
}

void draft_table(SchemaDraft *draft, TableSchema *table) {
    find_times(draft, table);
    find_people(draft, table);
    Dimension *value = (Dimension *)table->value;
    if (table->people && table->people != value && table->days && value->rest == HIDDEN &&
        !draft_correction(draft, value, "rest")) {
        value->rest = guess_roster_rest(value->set);
        find_working(draft, value);
    }
    table->grid = table->table->axis_count == 2;
    for (int a = 0; a < 2 && table->grid; a++)
        table->grid = table->axes[a]->role == AXIS_PLAIN && is_numeric(table->axes[a]->set);
    if (table->grid)
        find_blocks(draft, table);
}
