// The school's days, and when each teacher is there.
#include "format/job/school.h"

#include "model/naming.h"
#include <string.h>

static bool is_weekday(const char *text) {
    return label_weekday(text) && !strpbrk(text, " -0123456789");
}

// The ends of "Mon-Fri" or "1 to 3"; twice the text if it is no range.
static GPtrArray *range_ends(JobDraft *draft, const char *text) {
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "–", "-", 0);
    g_string_replace(plain, " to ", "-", 0);
    GPtrArray *ends = job_split(draft, plain->str, "-");
    if (ends->len != 2) {
        g_ptr_array_set_size(ends, 0);
        g_ptr_array_add(ends, (void *)text);
        g_ptr_array_add(ends, (void *)text);
    }
    return ends;
}

void school_read_days(School *school) {
    JobDraft *draft = school->draft;
    Source source = {.key = "days"};
    const GPtrArray *items = job_split(draft, job_text(draft, source), ",;+");
    for (guint i = 0; i < items->len; i++) {
        const GPtrArray *ends = range_ends(draft, items->pdata[i]);
        int first = label_weekday(ends->pdata[0]), last = label_weekday(ends->pdata[1]);
        bool named = is_weekday(ends->pdata[0]) && is_weekday(ends->pdata[1]);
        for (int d = 0; named && d <= (last - first + DAYS_A_WEEK) % DAYS_A_WEEK; d++)
            labels_intern(school->days,
                          arena_printf(draft->arena, "%.3s",
                                       weekday_name((first + d - 1) % DAYS_A_WEEK + 1)));
        if (!named)
            labels_intern(school->days, items->pdata[i]);
    }
    if (labels_count(school->days) < 2 || labels_count(school->days) > MAX_SCHOOL_DAYS)
        job_fail(draft, source, "list from 2 to %d days, such as Mon-Fri", MAX_SCHOOL_DAYS);
}

// Empty if the text is neither a label nor a range of them.
static Ints *span_of(const Labels *labels, const char *text) {
    const GPtrArray *ends = range_ends(labels->draft, text);
    Ints *span = arena_ints(labels->draft->arena);
    int first = labels_find(labels, ends->pdata[0]), last = labels_find(labels, ends->pdata[1]);
    for (int p = first; first >= 0 && p <= last; p++)
        ints_add(span, p);
    return span;
}

// Sets the flags, by day and period, of a cell such as "Mon-Tue, Fri 1-3".
static void read_times(School *school, Source source, bool *flags, bool value) {
    JobDraft *draft = school->draft;
    int width = labels_count(school->periods);
    const GPtrArray *items = job_split(draft, job_text(draft, source), ",;+&/\n");
    for (guint i = 0; i < items->len; i++) {
        const char *item = items->pdata[i], *digits = strpbrk(item, "123456789");
        const Ints *days = span_of(school->days, item), *periods = NULL;
        if (!days->count && strrchr(item, ' ') && digits) {
            digits = is_weekday(school->days->texts->pdata[0]) ? digits : strrchr(item, ' ') + 1;
            days = span_of(school->days,
                           arena_printf(draft->arena, "%.*s", (int)(digits - item), item));
            periods = span_of(school->periods, digits);
        }
        if (!days->count || (periods && !periods->count))
            job_fail(draft, source,
                     "'%s' must be days of the school's week, with or without periods from 1 to "
                     "%d, such as Mon-Wed or Fri 1-2",
                     item, width);
        for (int d = 0; d < days->count; d++)
            for (int p = 0; p < width; p++)
                if (!periods || ints_has(periods, p))
                    flags[days->at[d] * width + p] = value;
    }
}

void school_read_teacher(School *school, const ListRow *row) {
    JobDraft *draft = school->draft;
    int teacher = labels_find(school->teachers, row_text(row, "teacher"));
    if (teacher < 0) {
        job_remark(draft, (Source){row, "teacher"}, true, "'%s' has no lessons.",
                   row_text(row, "teacher"));
        return;
    }
    int width = labels_count(school->periods);
    bool away[MAX_SCHOOL_DAYS * MAX_PERIODS];
    memset(away, *row_text(row, "works") != '\0', sizeof away);
    read_times(school, (Source){row, "works"}, away, false);
    read_times(school, (Source){row, "not available"}, away, true);
    Ints *whole = arena_ints(draft->arena);
    for (int d = 0; d <= labels_count(school->days); d++) {
        bool last = d == labels_count(school->days);
        Ints *periods = arena_ints(draft->arena);
        for (int p = 0; p < width && !last; p++)
            if (away[d * width + p])
                ints_add(periods, p);
        if (periods->count == width)
            ints_add(whole, d);
        else if (last ? whole->count : periods->count)
            job_case(
                draft, "away",
                json_pack("{s:o, s:o, s:o}", "teacher", label_json(school->teachers, teacher),
                          "days",
                          last ? labels_json(school->days, whole) : label_json(school->days, d),
                          "periods", last ? json_null() : labels_json(school->periods, periods)));
    }
    int most = job_number(draft, (Source){row, "most a day"}, 1, MAX_PERIODS, 0);
    if (most)
        job_case(draft, "load",
                 json_pack("{s:o, s:i}", "teacher", label_json(school->teachers, teacher), "most",
                           most));
}
