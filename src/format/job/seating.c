// A seating plan: a table and a chair for each guest, at each course.
#include "format/job/draft.h"

enum {
    MAX_SEATS = 200,
    MAX_COURSES = 12,
    USUAL_SEATS = 8,
};

typedef struct {
    JobDraft *draft;
    const GPtrArray *rows;
    Labels *guests, *tables;
    int *seats, *rings;
    int largest, total;
} Seating;

static bool is_ring(JobDraft *draft, Source source) {
    static const char *const RINGS[] = {"",       "round", "ring",      "oval",        "circle",
                                        "square", "long",  "rectangle", "rectangular", NULL};
    static const char *const ROWS[] = {"row", "top", "head", "straight", "one side", NULL};
    g_autofree char *shape = g_utf8_strdown(job_text(draft, source), -1);
    if (!g_strv_contains(RINGS, shape) && !g_strv_contains(ROWS, shape))
        job_fail(draft, source, "the shape must be round, or row for a table with one side");
    return g_strv_contains(RINGS, shape);
}

// Without a list there is a spare chair for each table, since parties seldom fill them exactly.
static void read_tables(Seating *plan) {
    JobDraft *draft = plan->draft;
    const GPtrArray *rows = lists_rows(draft->lists, "tables");
    int guests = labels_count(plan->guests);
    int usual = job_number(draft, (Source){.key = "seats"}, 2, MAX_SEATS, USUAL_SEATS);
    plan->tables = rows->len ? labels_of_column(draft, "Table", rows, "table")
                             : labels_numbered(draft, "Table", (guests + usual - 2) / (usual - 1));
    int count = labels_count(plan->tables);
    plan->seats = arena_array(draft->arena, int, count);
    plan->rings = arena_array(draft->arena, int, count);
    for (int t = 0; t < count; t++) {
        const ListRow *row = rows->len ? rows->pdata[t] : NULL;
        plan->seats[t] = row ? job_number(draft, (Source){row, "seats"}, 1, MAX_SEATS, 0) : usual;
        if (!plan->seats[t])
            job_fail(draft, (Source){row, "seats"}, "this table has no number of seats");
        plan->rings[t] = !row || is_ring(draft, (Source){row, "shape"});
        plan->largest = MAX(plan->largest, plan->seats[t]);
        plan->total += plan->seats[t];
    }
    job_remark_unknown(draft, rows);
    if (!rows->len)
        job_remark(draft, (Source){0}, true,
                   "No tables are listed, so there are %d round ones of %d.", count, usual);
    if (plan->total < guests)
        job_fail(draft, (Source){0}, "there are %d guests and only %d seats", guests, plan->total);
}

// Round a table, the first and the last chair are neighbours too.
static void declare_tables(const Seating *plan) {
    JobDraft *draft = plan->draft;
    int count = labels_count(plan->tables), *ends = arena_array(draft->arena, int, count);
    Ints *smaller = arena_ints(draft->arena);
    bool alike = true;
    for (int t = 0; t < count; t++) {
        ends[t] = plan->rings[t] ? MAX(plan->seats[t] - 1, 1) : 1;
        alike &= plan->rings[t] && plan->seats[t] == plan->largest;
        if (plan->seats[t] < plan->largest)
            ints_insert(smaller, plan->seats[t]);
    }
    job_fact(draft, "seats", plan->tables, NULL, NULL, plan->seats);
    job_truths(draft, "is_round", plan->tables, NULL, plan->rings);
    job_fact(draft, "end_to_end", plan->tables, NULL, NULL, ends);
    job_describe(draft, "Chair", json_pack("{s:b}", "ring", alike));
    for (int i = 0; i < smaller->count; i++)
        job_case(draft, "smaller",
                 json_pack("{s:i, s:i}", "seats", smaller->at[i], "beyond", smaller->at[i] + 1));
    job_set(draft, "spare",
            json_integer((plan->total - labels_count(plan->guests) + count - 1) / count));
    json_object_set_new(
        draft->schema, "plan",
        json_pack("{s:s, s:s, s:s}", "chair", "Chair", "seats", "seats", "round", "is_round"));
}

static Ints *others_of(const Seating *plan, int guest, const char *key) {
    Source source = {plan->rows->pdata[guest], key};
    Ints *others = labels_listed(plan->guests, source);
    if (ints_has(others, guest))
        job_fail(plan->draft, source, "this must name another guest");
    return others;
}

// A rule for each pair, so that a clash names them.
static void add_pairs(const Seating *plan, const char *key) {
    GHashTable *seen = arena_table(plan->draft->arena);
    for (int g = 0; g < labels_count(plan->guests); g++) {
        const Ints *others = others_of(plan, g, key);
        for (const int *other = others->at; others->count && other < others->at + others->count;
             other++)
            if (tally_add(seen, tally_pair(MIN(g, *other), MAX(g, *other)), 1) == 1)
                job_case(plan->draft, key,
                         json_pack("{s:o, s:o}", "guest", label_json(plan->guests, g), "other",
                                   label_json(plan->guests, *other)));
    }
}

// A fact that leads to another guest, and the group of those who have one. A `second` fact takes a
// second name; without one, the tie is mutual.
static void add_tie(const Seating *plan, const char *key, const char *second, const char *group) {
    JobDraft *draft = plan->draft;
    int count = labels_count(plan->guests);
    int *firsts = arena_array(draft->arena, int, count),
        *lasts = arena_array(draft->arena, int, count);
    for (int g = 0; g < count; g++)
        firsts[g] = lasts[g] = g;
    for (int g = 0; g < count; g++) {
        const Ints *others = others_of(plan, g, key);
        if (!others->count)
            continue;
        int other = others->at[0];
        if (others->count > (second ? 2 : 1) || (firsts[g] != g && firsts[g] != other) ||
            (!second && firsts[other] != other && firsts[other] != g))
            job_fail(draft, (Source){plan->rows->pdata[g], key}, "this gives someone more than %s",
                     second ? "two parents" : "one partner");
        firsts[g] = other;
        lasts[g] = ints_last(others);
        firsts[other] = second ? firsts[other] : g;
    }
    Ints *tied = arena_ints(draft->arena);
    for (int g = 0; g < count; g++)
        if (firsts[g] != g)
            ints_add(tied, g);
    if (!tied->count)
        return;
    job_fact(draft, key, plan->guests, NULL, plan->guests, firsts);
    if (second)
        job_fact(draft, second, plan->guests, NULL, plan->guests, lasts);
    job_group(draft, group, plan->guests, tied);
    job_case(draft, key,
             json_pack("{s:s, s:{s:{s:s}}}", "group", group, "other", "is", "value", key));
}

// Returns each guest's party, or NULL. A guest with none has a number of their own.
static const int *add_parties(const Seating *plan) {
    JobDraft *draft = plan->draft;
    int count = labels_count(plan->guests), *of = arena_array(draft->arena, int, count);
    if (row_column(plan->rows->pdata[0], "party") < 0)
        return NULL;
    const Labels *parties = job_column_fact(draft, "party", "Party", "no party", plan->guests,
                                            job_column(draft, plan->rows, "party"), of);
    int *sizes = arena_array(draft->arena, int, labels_count(parties));
    for (int g = 0; g < count; g++) {
        of[g] = *row_text(plan->rows->pdata[g], "party") ? of[g] : count + g;
        if (of[g] < count)
            sizes[of[g]]++;
    }
    Ints *large = arena_ints(draft->arena);
    bool any = false;
    for (int p = 0; p < labels_count(parties); p++) {
        any |= sizes[p] > 1 && sizes[p] <= plan->largest;
        if (sizes[p] <= plan->largest)
            continue;
        ints_add(large, p);
        job_remark(draft, (Source){0}, true,
                   "No table has room for all %d of '%s', so they may be split.", sizes[p],
                   (const char *)parties->texts->pdata[p]);
    }
    if (any)
        job_case(draft, "parties",
                 json_pack("{s:o}", "parties",
                           large->count ? json_pack("{s:b, s:o}", "working", true, "not",
                                                    labels_json(parties, large))
                                        : json_null()));
    return of;
}

// Returns those who stay put: the guests who have a table, and their parties.
static Ints *add_places(const Seating *plan, const int *parties) {
    JobDraft *draft = plan->draft;
    Ints *staying = arena_ints(draft->arena);
    GPtrArray *placed = arena_list(draft->arena);
    for (int t = 0; t < labels_count(plan->tables); t++)
        g_ptr_array_add(placed, arena_ints(draft->arena));
    for (int g = 0; g < labels_count(plan->guests); g++) {
        Source source = {plan->rows->pdata[g], "table"};
        const Ints *tables = labels_listed(plan->tables, source);
        if (tables->count > 1)
            job_fail(draft, source, "this must name one table");
        if (!tables->count)
            continue;
        ints_add(placed->pdata[tables->at[0]], g);
        for (int other = 0; other < labels_count(plan->guests); other++)
            if (other == g || (parties && parties[other] == parties[g]))
                ints_insert(staying, other);
    }
    for (guint t = 0; t < placed->len; t++)
        if (((const Ints *)placed->pdata[t])->count)
            job_case(draft, "placed",
                     json_pack("{s:o, s:o}", "guests", labels_json(plan->guests, placed->pdata[t]),
                               "table", label_json(plan->tables, (int)t)));
    return staying;
}

// NULL for one sitting.
static Labels *read_courses(JobDraft *draft) {
    Source source = {.key = "courses"};
    const GPtrArray *names = job_split(draft, job_text(draft, source), ",;+");
    Labels *courses = labels_numbered(
        draft, "Course", names->len == 1 ? job_number(draft, source, 1, MAX_COURSES, 1) : 0);
    for (guint i = 0; names->len > 1 && i < names->len; i++)
        labels_intern(courses, names->pdata[i]);
    return labels_count(courses) > 1 ? courses : NULL;
}

void declare_seating(JobDraft *draft) {
    Seating plan = {draft, .rows = lists_rows(draft->lists, "guests")};
    job_reserve(draft, "Guest Table Chair Course Party seat chair seats is_round end_to_end party "
                       "partner parent other_parent");
    plan.guests = labels_of_column(draft, "Guest", plan.rows, "guest");
    read_tables(&plan);
    Labels *courses = read_courses(draft), *chairs = labels_numbered(draft, "Chair", plan.largest);
    if (draft->error)
        return;
    labels_declare(plan.guests, "Guest", -1);
    labels_declare(plan.tables, "Table", -1);
    labels_declare(chairs, "Chair", -1);
    if (courses) {
        labels_declare(courses, "Course", -1);
        job_describe(draft, "Course", json_pack("{s:s}", "lasts", "slot"));
    }
    job_table(draft, "seat", courses ? "Guest, Course" : "Guest", plan.tables);
    job_table(draft, "chair", courses ? "Guest, Course" : "Guest", chairs);
    job_set(draft, "course", courses ? json_string("Course") : NULL);
    declare_tables(&plan);
    const Ints *staying = add_places(&plan, add_parties(&plan));
    add_tie(&plan, "partner", NULL, "Couples");
    add_tie(&plan, "parent", "other_parent", "Children");
    add_pairs(&plan, "avoid");
    add_pairs(&plan, "same table");
    add_pairs(&plan, "next to");
    job_other_facts(draft, plan.guests, plan.rows);
    if (courses && labels_count(courses) <= labels_count(plan.tables))
        job_case(draft, "courses",
                 json_pack("{s:o}", "movers",
                           staying->count
                               ? json_pack("{s:o}", "not", labels_json(plan.guests, staying))
                               : json_null()));
    draft->summary =
        arena_printf(draft->arena, "a seating plan for %d guests, at %d tables with %d seats",
                     labels_count(plan.guests), labels_count(plan.tables), plan.total);
}
