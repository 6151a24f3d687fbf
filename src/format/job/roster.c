// A new roster: a shift for each person on each day.
#include "format/job/draft.h"

#include "format/sheet/find/when.h"

enum {
    MAX_WEEKS = 53,
    USUAL_WEEKS = 4,
    USUAL_REST = 11,
    USUAL_RUN = 5,
    HOURS_A_WEEK = 24 * DAYS_A_WEEK,
};

static Labels *read_days(JobDraft *draft) {
    Source from = {.key = "from"}, to = {.key = "to"};
    guint32 first = job_date(draft, from, job_text(draft, from)),
            last = job_date(draft, to, job_text(draft, to));
    int count =
        DAYS_A_WEEK * job_number(draft, (Source){.key = "weeks"}, 1, MAX_WEEKS, USUAL_WEEKS);
    if (last && (!first || last < first || last - first >= MAX_WEEKS * DAYS_A_WEEK))
        job_fail(draft, to, "the last day must follow a first day, by at most %d weeks", MAX_WEEKS);
    else if (last)
        count = (int)(last - first) + 1;
    Labels *days = labels_numbered(draft, "Day", first ? 0 : count);
    for (int d = 0; first && d < count; d++)
        labels_append(days, date_text(draft->arena, first + d));
    if (!first)
        job_remark(draft, from, true, "With no first day, the days are numbered from a Monday.");
    return days;
}

// Returns whether the shifts have times.
static bool add_times(JobDraft *draft, const Labels *shifts, const GPtrArray *rows) {
    json_t *clock = arena_json(draft->arena, json_object());
    for (guint s = 0; s < rows->len; s++) {
        const char *start = row_text(rows->pdata[s], "start"),
                   *end = row_text(rows->pdata[s], "end");
        const char *text = *end ? arena_printf(draft->arena, "%s-%s", start, end) : start;
        When when = when_parse(draft->arena, text);
        if (when.start != NO_TIME && when.end != NO_TIME)
            json_object_set_new(clock, shifts->labels[s],
                                json_string(clock_text(draft->arena, when.start, when.end)));
        else if (*text || row_column(rows->pdata[s], "start") >= 0)
            job_fail(draft, (Source){rows->pdata[s], "start"},
                     "a shift needs a start and an end, such as 07:00 and 15:00");
    }
    if (json_object_size(clock))
        job_describe(draft, "Shift", json_pack("{s:O}", "clock", clock));
    return json_object_size(clock);
}

// A shift with no number is left to the user's own rules.
static void add_cover(JobDraft *draft, const Labels *shifts, const GPtrArray *rows) {
    bool weekends = row_column(rows->pdata[0], "weekend") >= 0;
    for (int weekend = 0; weekend <= weekends; weekend++) {
        int *needed = arena_array(draft->arena, int, labels_count(shifts));
        Ints *counted = arena_ints(draft->arena);
        for (guint s = 0; s < rows->len; s++) {
            int number =
                job_number(draft, (Source){rows->pdata[s], "needed"}, 0, MAX_LIST_ROWS, -1);
            if (weekend)
                number = job_number(draft, (Source){rows->pdata[s], "weekend"}, 0, MAX_LIST_ROWS,
                                    number);
            needed[s] = MAX(number, 0);
            if (number >= 0)
                ints_add(counted, (int)s);
        }
        if (!counted->count)
            continue;
        const char *fact = weekend ? "needed_at_weekends" : "needed";
        job_fact(draft, fact, shifts, NULL, NULL, needed);
        job_case(draft, "cover",
                 json_pack("{s:s, s:o, s:o}", "fact", fact, "shifts", labels_json(shifts, counted),
                           "days",
                           weekends ? json_pack("{s:b}", "weekend", weekend) : json_null()));
    }
}

// Returns whether anyone has a contract.
static bool add_contracts(JobDraft *draft, const Labels *people, const GPtrArray *rows) {
    json_t *hours = arena_json(draft->arena, json_object());
    for (guint p = 0; p < rows->len; p++) {
        Source source = {rows->pdata[p], "contract"};
        g_autofree char *text = g_strdelimit(g_strdup(job_text(draft, source)), ",", '.');
        char *end;
        double number = g_ascii_strtod(text, &end);
        if (*text && (*end || !(number >= 1 && number <= HOURS_A_WEEK)))
            job_fail(draft, source, "'%s' must be the hours in a week, such as 37.5",
                     job_text(draft, source));
        else if (*text)
            json_object_set_new(hours, people->labels ? people->labels[p] : people->texts->pdata[p],
                                json_real(number));
    }
    if (json_object_size(hours))
        json_object_set_new(json_member(draft->schema, "facts"), "contract",
                            json_pack("{s:s, s:O}", "of", "Person", "values", hours));
    return json_object_size(hours);
}

void declare_roster(JobDraft *draft) {
    const GPtrArray *staff = lists_rows(draft->lists, "people"),
                    *duties = lists_rows(draft->lists, "shifts");
    job_reserve(draft, "Person Day Shift roster needed needed_at_weekends contract hours minutes "
                       "start finish end");
    Labels *people = labels_of_column(draft, "Person", staff, "name"), *days = read_days(draft),
           *shifts = labels_of_column(draft, "Shift", duties, "shift");
    if (!duties->len)
        job_fail(draft, (Source){0},
                 "there is no list of shifts, under headings such as Shift,Start,End,Needed");
    if (draft->error)
        return;
    int off = labels_intern(shifts, "off");
    if (off < (int)duties->len)
        job_fail(draft, (Source){duties->pdata[off], "shift"},
                 "list only the shifts that are work");
    labels_declare(people, "Person", -1);
    labels_declare(days, "Day", -1);
    labels_declare(shifts, "Shift", off);
    job_table(draft, "roster", "Person, Day", shifts);
    bool timed = add_times(draft, shifts, duties);
    add_cover(draft, shifts, duties);
    job_case_if(draft, "times", timed);
    job_case_if(draft, "contracts", add_contracts(draft, people, staff) && timed);
    job_case_if(draft, "whole weeks", labels_count(days) % DAYS_A_WEEK == 0);
    job_other_facts(draft, people, staff);
    job_remark_unknown(draft, duties);
    job_set(draft, "off", label_json(shifts, off));
    job_set(draft, "rest",
            json_integer(job_number(draft, (Source){.key = "rest"}, 0, HOURS_A_WEEK, USUAL_REST)));
    job_set(draft, "run",
            json_integer(
                job_number(draft, (Source){.key = "run"}, 1, MAX_WEEKS * DAYS_A_WEEK, USUAL_RUN)));
    draft->summary =
        arena_printf(draft->arena, "a roster for %d people and %u shifts, over %d days",
                     labels_count(people), duties->len, labels_count(days));
}
