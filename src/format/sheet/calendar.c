// One person's assignments as iCalendar (RFC 5545). Times are local to whoever opens it.
#include "format/sheet/sheet.h"

#include "format/sheet/spelling.h"
#include <string.h>

enum {
    LINE_OCTETS = 75
};

static const TableSchema *dated_table(const Problem *problem) {
    for (guint t = 0; t < problem->schema->tables->len; t++) {
        const TableSchema *table = problem->schema->tables->pdata[t];
        if (table->people && table->days && table->days->dates)
            return table;
    }
    return NULL;
}

const ValueSet *calendar_people(const Problem *problem) {
    const TableSchema *table = dated_table(problem);
    return !table                          ? NULL
           : table->people == table->value ? table->people->working
                                           : table->people->set;
}

static void append_text(GString *out, const char *key, const char *text) {
    size_t line = out->len;
    g_string_append_printf(out, "%s:", key);
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        size_t size = g_utf8_next_char(c) - c;
        if (out->len - line + size + 1 > LINE_OCTETS)
            line = g_string_append(out, "\r\n ")->len - 1;
        if (strchr("\\;,", *c))
            g_string_append_c(out, '\\');
        g_string_append_len(out, g_ascii_iscntrl(*c) ? " " : c, (gssize)size);
    }
    g_string_append(out, "\r\n");
}

static void append_time(GString *out, const char *key, guint32 date, int minutes, bool timed) {
    g_autofree char *day = spelling_date(date + minutes / MINUTES_A_DAY, "%Y%m%d");
    if (timed)
        g_string_append_printf(out, "%s:%sT%02d%02d00\r\n", key, day,
                               minutes % MINUTES_A_DAY / MINUTES_AN_HOUR,
                               minutes % MINUTES_AN_HOUR);
    else
        g_string_append_printf(out, "%s;VALUE=DATE:%s\r\n", key, day);
}

typedef struct {
    guint32 date;
    ClockTimes times;
    GString *summary;
} CalendarEvent;

static void add_member(CalendarEvent *event, const Problem *problem, const TableSchema *table,
                       const Dimension *dimension, int value) {
    int position = set_position(dimension->set, value);
    if (dimension == table->days)
        event->date = dimension->dates[position];
    if (dimension->clock && dimension->clock[position].start != dimension->clock[position].end)
        event->times = dimension->clock[position];
    if (dimension == table->days || dimension == table->people || dimension->set->boolean)
        return;
    g_autofree char *label = set_label(dimension->set, value);
    const char *const *names = dimension->names ? dimension->names[position] : NULL;
    g_string_append_printf(event->summary, "%s%s", event->summary->len ? ", " : "",
                           names && *names ? *names : spelling_of(problem, dimension, label));
}

static void append_event(GString *out, const Problem *problem, const TableSchema *table,
                         const int *example, VarId cell, const char *stamp) {
    g_autoptr(GString) summary = g_string_new("");
    CalendarEvent event = {.summary = summary};
    int positions[MAX_AXES];
    table_positions(table->table, cell, positions);
    for (int a = 0; a < table->table->axis_count; a++)
        add_member(&event, problem, table, table->axes[a],
                   set_member(table->axes[a]->set, positions[a]));
    for (guint t = 0; t < problem->schema->tables->len; t++) {
        const TableSchema *linked = problem->schema->tables->pdata[t];
        bool same =
            linked->table->axis_count == table->table->axis_count &&
            !memcmp(linked->axes, table->axes, sizeof *table->axes * table->table->axis_count);
        int value = same ? example[linked->table->first + cell - table->table->first] : HIDDEN;
        if (value != HIDDEN && value != linked->value->rest)
            add_member(&event, problem, table, linked->value, value);
    }
    // The same cell keeps its identity, so that a second import replaces the first.
    g_autofree char *id =
        g_compute_checksum_for_string(G_CHECKSUM_SHA1, problem->variables[cell].name, -1);
    g_string_append_printf(out, "BEGIN:VEVENT\r\nUID:%s@tacit\r\nDTSTAMP:%s\r\n", id, stamp);
    bool timed = event.times.start != event.times.end;
    int days = table->days->duration == LASTS_WEEK ? DAYS_A_WEEK : 1;
    append_time(out, "DTSTART", event.date, event.times.start, timed);
    append_time(out, "DTEND", event.date, timed ? event.times.end : days * MINUTES_A_DAY, timed);
    append_text(out, "SUMMARY", summary->len ? summary->str : table->table->name);
    g_string_append(out, "END:VEVENT\r\n");
}

char *calendar_write(const Problem *problem, const int *example, int person) {
    const TableSchema *table = dated_table(problem);
    g_assert(table);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *stamp = g_date_time_format(now, "%Y%m%dT%H%M%SZ"),
                    *label = set_label(table->people->set, person);
    GString *out = g_string_new("BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//tacit//" TACIT_VERSION
                                "//EN\r\n");
    append_text(out, "X-WR-CALNAME", spelling_of(problem, table->people, label));
    int axis = table_axis_of(table, table->people);
    for (VarId v = table->table->first; v < table->table->first + table->table->size; v++) {
        int positions[MAX_AXES];
        table_positions(table->table, v, positions);
        bool theirs =
            (axis < 0 ? example[v] : set_member(table->people->set, positions[axis])) == person;
        if (theirs && example[v] != HIDDEN && example[v] != table->value->rest)
            append_event(out, problem, table, example, v, stamp);
    }
    return g_string_free(g_string_append(out, "END:VCALENDAR\r\n"), false);
}
