// A school week: a subject, and a room, for each class in each period.
//
// A lesson that joins classes is in the line of each, and follows the first. Each of its teachers
// is the `teacher` of just one of those lines, so a count by teacher sees the lesson once. A
// teacher for whom no line is left gets a spare one, which is no working member of Class.
#include "format/job/school.h"

#include <string.h>

// ---- Classes ----

// "7A/1" is a part of 7A if the list has 7A too. Else -1.
static int whole_of(const School *school, int named) {
    const char *text = school->named->texts->pdata[named], *slash = strrchr(text, '/');
    g_autofree char *stem = slash ? g_strstrip(g_strndup(text, slash - text)) : NULL;
    return stem && !strchr(stem, '/') ? labels_find(school->named, stem) : -1;
}

static void find_lines(School *school) {
    JobDraft *draft = school->draft;
    int count = labels_count(school->named);
    int *wholes = arena_array(draft->arena, int, count);
    for (int n = 0; n < count; n++) {
        wholes[n] = whole_of(school, n);
        g_ptr_array_add(school->lines, arena_ints(draft->arena));
    }
    for (int n = 0; n < count; n++) {
        Ints *lines = school->lines->pdata[n];
        for (int part = 0; part < count; part++)
            if (wholes[part] == n) {
                ints_add(lines, labels_append(school->classes, school->named->texts->pdata[part]));
                ints_add(school->lines->pdata[part], ints_last(lines));
            }
        if (wholes[n] >= 0)
            continue;
        const char *name = school->named->texts->pdata[n];
        if (!lines->count)
            ints_add(lines, labels_append(school->classes, name));
        else if (lines->count != 2)
            job_remark(draft, (Source){0}, true,
                       "%s is taken to be %d part%s with no pupil in common.", name, lines->count,
                       lines->count > 1 ? "s" : "");
    }
}

// An empty cell, as under a merged one, is the class above.
static void read_classes(School *school) {
    JobDraft *draft = school->draft;
    for (int i = 0; i < school->count; i++) {
        Lesson *lesson = &school->lessons[i];
        const GPtrArray *names = job_split(draft, row_text(lesson->row, "class"), "+,;&\n");
        lesson->classes = names->len || !i ? arena_ints(draft->arena) : lesson[-1].classes;
        for (guint n = 0; n < names->len; n++)
            ints_add(lesson->classes, labels_intern(school->named, names->pdata[n]));
        if (!lesson->classes->count)
            job_fail(draft, (Source){lesson->row, "class"}, "this lesson has no class");
    }
    if (labels_count(school->named) > MAX_LIST_ROWS)
        job_fail(draft, (Source){0}, "there may be at most %d classes", MAX_LIST_ROWS);
    if (draft->error)
        return;
    find_lines(school);
    for (Lesson *lesson = school->lessons; lesson < school->lessons + school->count; lesson++) {
        const Ints *named = lesson->classes;
        lesson->classes = arena_ints(draft->arena);
        for (int n = 0; n < named->count; n++) {
            const Ints *lines = school->lines->pdata[named->at[n]];
            for (int l = 0; l < lines->count; l++)
                ints_insert(lesson->classes, lines->at[l]);
        }
    }
}

// ---- Lessons ----

// A subject has one lesson a day, so with more periods than days some lessons are longer.
static void read_lengths(School *school, Lesson *lesson) {
    JobDraft *draft = school->draft;
    Source counted = {lesson->row, "how many"}, split = {lesson->row, "lengths"};
    if (strchr(job_text(draft, counted), '+') && !*job_text(draft, split)) {
        split = counted;
        counted.key = "lengths";
    }
    int days = labels_count(school->days), sum = 0;
    int total = job_number(draft, counted, 1, days * MAX_PERIODS, 0);
    const GPtrArray *pieces = job_split(draft, job_text(draft, split), "+,; ");
    Ints *lengths = lesson->lengths = arena_ints(draft->arena);
    for (guint i = 0; i < pieces->len; i++) {
        int length = 1;
        if (!spelling_number(pieces->pdata[i], &length) || length < 1 || length > MAX_PERIODS)
            job_fail(draft, split, "'%s' must be lengths such as 2+2+1", job_text(draft, split));
        ints_add(lengths, CLAMP(length, 1, MAX_PERIODS));
        sum += ints_last(lengths);
    }
    // "4" periods of length "2" are 2+2.
    for (; pieces->len == 1 && sum + lengths->at[0] <= total; sum += lengths->at[0])
        ints_add(lengths, lengths->at[0]);
    if (!total && !sum)
        job_fail(draft, counted, "this lesson has neither a number of periods nor lengths");
    if (total && sum && total != sum)
        job_fail(draft, split, "the lengths add up to %d periods, not %d", sum, total);
    if (sum && lengths->count <= days)
        return;
    total = MAX(total, sum);
    lengths->count = 0;
    for (int d = 0; d < MIN(total, days); d++)
        ints_add(lengths, (total + days - 1 - d) / days);
    if (total > days)
        job_remark(draft, sum ? split : counted, sum > 0,
                   "%d periods are spread over the %d days, with one lesson on each.", total, days);
}

// A comma parts two teachers only if each has a lesson alone: "Oak, A." is one.
static void read_teachers(School *school, Lesson *lesson, const Labels *alone) {
    JobDraft *draft = school->draft;
    const GPtrArray *names = job_split(draft, row_text(lesson->row, "teacher"), "+;&/\n");
    lesson->teachers = arena_ints(draft->arena);
    for (guint n = 0; n < names->len; n++) {
        const GPtrArray *parts = job_split(draft, names->pdata[n], ",");
        guint known = 0;
        for (guint p = 0; p < parts->len; p++)
            known += labels_find(alone, parts->pdata[p]) >= 0;
        for (guint p = 0; known == parts->len && p < known; p++)
            ints_insert(lesson->teachers, labels_intern(school->teachers, parts->pdata[p]));
        if (known < parts->len && parts->len > 1 &&
            labels_find(school->teachers, names->pdata[n]) < 0)
            job_remark(draft, (Source){lesson->row, "teacher"}, true,
                       "'%s' is taken to be one teacher. Put + between two.",
                       (const char *)names->pdata[n]);
        if (known < parts->len)
            ints_insert(lesson->teachers, labels_intern(school->teachers, names->pdata[n]));
    }
    for (int spare = 2; lesson->classes->count < lesson->teachers->count; spare++) {
        int line = labels_intern(
            school->classes,
            arena_printf(draft->arena, "%s (teacher %d)",
                         (const char *)school->classes->texts->pdata[lesson->classes->at[0]],
                         spare));
        ints_add(lesson->classes, line);
        ints_insert(school->spares, line);
    }
}

// Lessons that suit the same rooms have one need. The first need is for no room.
static void read_rooms(School *school, Lesson *lesson) {
    JobDraft *draft = school->draft;
    g_autoptr(GString) text = g_string_new(row_text(lesson->row, "rooms"));
    g_string_replace(text, " or ", ",", 0);
    const GPtrArray *names = job_split(draft, text->str, ",;/|\n");
    if (strchr(text->str, '+'))
        job_fail(draft, (Source){lesson->row, "rooms"},
                 "a lesson takes one room; list those that suit with 'or' between them");
    lesson->rooms = arena_ints(draft->arena);
    for (guint n = 0; n < names->len; n++)
        ints_insert(lesson->rooms, labels_intern(school->rooms, names->pdata[n]));
    if (!names->len)
        return;
    g_string_assign(text, "in");
    for (int r = 0; r < lesson->rooms->count; r++)
        g_string_append_printf(text, "%s %s", r ? " or" : "",
                               (const char *)school->rooms->texts->pdata[lesson->rooms->at[r]]);
    lesson->need = labels_intern(school->needs, arena_printf(draft->arena, "%s", text->str));
    if (lesson->need == (int)school->need_rooms->len)
        g_ptr_array_add(school->need_rooms, lesson->rooms);
}

// A class's second row of one subject is a subject of its own.
static void read_subject(School *school, Lesson *lesson) {
    JobDraft *draft = school->draft;
    Source source = {lesson->row, "subject"};
    const char *text = job_text(draft, source), *name = text;
    if (!*text)
        job_fail(draft, source, "this lesson has no subject");
    for (int n = 2, taken = 1; taken; n++) {
        lesson->subject = labels_intern(school->subjects, name);
        taken = 0;
        for (int c = 0; c < lesson->classes->count; c++)
            taken += tally_get(school->taught, tally_pair(lesson->classes->at[c], lesson->subject));
        name = taken ? arena_printf(draft->arena, "%s (%d)", text, n) : name;
    }
    for (int c = 0; c < lesson->classes->count; c++)
        tally_set(school->taught, tally_pair(lesson->classes->at[c], lesson->subject), 1);
    if (name != text)
        job_remark(draft, source, true, "The class has %s already, so this is the subject '%s'.",
                   text, name);
}

static int total_of(const Ints *lengths) {
    int total = 0;
    for (int i = 0; i < lengths->count; i++)
        total += lengths->at[i];
    return total;
}

static int count_of(const Ints *lengths, int length) {
    int count = 0;
    for (int i = 0; i < lengths->count; i++)
        count += lengths->at[i] == length;
    return count;
}

static int longest_of(const Ints *lengths) {
    int longest = 0;
    for (int i = 0; i < lengths->count; i++)
        longest = MAX(longest, lengths->at[i]);
    return longest;
}

// The day is long enough for the busiest class and teacher, and the longest lesson.
static void read_periods(School *school) {
    JobDraft *draft = school->draft;
    GHashTable *loads = arena_table(draft->arena);
    int days = labels_count(school->days), least = 1;
    const char *cause = "";
    for (const Lesson *lesson = school->lessons; lesson < school->lessons + school->count; lesson++)
        for (int side = 0; side < 2; side++) {
            const Ints *who = side ? lesson->teachers : lesson->classes;
            for (int i = 0; i < who->count; i++) {
                int load =
                    tally_add(loads, tally_pair(side, who->at[i]), total_of(lesson->lengths));
                int needed = MAX((load + days - 1) / days, longest_of(lesson->lengths));
                if (needed > least)
                    cause = (side ? school->teachers : school->classes)->texts->pdata[who->at[i]];
                least = MAX(least, needed);
            }
        }
    Source source = {.key = "periods"};
    int periods = job_number(draft, source, 1, MAX_PERIODS, MIN(least, MAX_PERIODS));
    if (periods < least)
        job_fail(draft, source, "the lessons of %s need %d periods a day, and there are %d", cause,
                 least, periods);
    if (!*job_text(draft, source))
        job_remark(draft, source, true,
                   "A day is taken to have %d periods, the fewest that can do.", periods);
    school->periods = labels_numbered(draft, "Period", periods);
}

// ---- Declaring ----

typedef enum {
    FACT_PERIODS,
    FACT_LESSONS,
    FACT_LONGEST,
    FACT_BETWEEN,
    FACT_JOINS,
    FACT_LEADER,
    FACT_TEACHER,
    FACT_NEED,
    FACT_OF_LENGTH, // plus the length
} LessonFact;

// In the lesson's `nth` line.
static int fact_of(const Lesson *lesson, int nth, int fact, int otherwise) {
    const int values[] = {total_of(lesson->lengths),
                          lesson->lengths->count,
                          longest_of(lesson->lengths),
                          lesson->between,
                          nth > 0,
                          lesson->classes->at[0],
                          nth < lesson->teachers->count ? lesson->teachers->at[nth] : otherwise,
                          lesson->need};
    return fact < FACT_OF_LENGTH ? values[fact] : count_of(lesson->lengths, fact - FACT_OF_LENGTH);
}

// By class and subject; NULL if it is `otherwise` in every lesson and not `needed`.
static const int *tabulate(const School *school, int fact, int otherwise, bool needed) {
    int width = labels_count(school->subjects), size = labels_count(school->classes) * width;
    int *values = arena_array(school->draft->arena, int, size);
    for (int i = 0; i < size; i++)
        values[i] = fact == FACT_LEADER ? i / width : otherwise;
    for (const Lesson *lesson = school->lessons; lesson < school->lessons + school->count; lesson++)
        for (int c = 0; c < lesson->classes->count; c++) {
            int value = fact_of(lesson, c, fact, otherwise);
            values[lesson->classes->at[c] * width + lesson->subject] = value;
            needed |= value != otherwise;
        }
    return needed ? values : NULL;
}

static bool add_fact(const School *school, const char *name, int fact, const Labels *type,
                     int otherwise) {
    const int *values = tabulate(school, fact, otherwise, type != NULL);
    if (values)
        job_fact(school->draft, name, school->classes, school->subjects, type, values);
    return values;
}

static void declare_lengths(const School *school) {
    JobDraft *draft = school->draft;
    add_fact(school, "periods", FACT_PERIODS, NULL, 0);
    add_fact(school, "lessons", FACT_LESSONS, NULL, 0);
    add_fact(school, "longest", FACT_LONGEST, NULL, 0);
    for (int length = 2; length <= labels_count(school->periods); length++) {
        const char *name = declare_fact_name(
            draft->declarer, length == 2   ? "doubles"
                             : length == 3 ? "triples"
                                           : arena_printf(draft->arena, "lessons of %d", length));
        if (add_fact(school, name, FACT_OF_LENGTH + length, NULL, 0))
            job_case(draft, "length", json_pack("{s:s, s:i}", "fact", name, "length", length));
    }
    job_case_if(draft, "doubles", json_object_get(draft->cases, "length"));
    job_case_if(draft, "between", add_fact(school, "days_between", FACT_BETWEEN, NULL, 0));
}

static void declare_rooms(School *school, bool joined) {
    JobDraft *draft = school->draft;
    ints_add(school->need_rooms->pdata[0], labels_append(school->rooms, "no room"));
    labels_declare(school->rooms, "Room", labels_count(school->rooms) - 1);
    labels_declare(school->needs, "needs", -1);
    add_fact(school, "needs", FACT_NEED, school->needs, 0);
    job_table(draft, "room", "Class, Day, Period", school->rooms);
    for (int n = 0; n < labels_count(school->needs); n++)
        job_case(draft, "need",
                 json_pack("{s:o, s:o}", "need", label_json(school->needs, n), "rooms",
                           labels_json(school->rooms, school->need_rooms->pdata[n])));
    // A room's rule looks only at the lessons that it suits, which keeps it small.
    for (int r = 0; r < labels_count(school->rooms) - 1; r++) {
        Ints *suited = arena_ints(draft->arena);
        for (int n = 0; n < labels_count(school->needs); n++)
            if (ints_has(school->need_rooms->pdata[n], r))
                ints_add(suited, n);
        job_case(draft, "room",
                 json_pack("{s:o, s:o}", "this", label_json(school->rooms, r), "needs",
                           labels_json(school->needs, suited)));
    }
    job_case_if(draft, "rooms", true);
    job_case_if(draft, "joined rooms", joined);
}

// A rule over every teacher's gaps is too large to ground unless each looks only at their own
// classes and subjects.
static void add_teacher(const School *school, int teacher) {
    JobDraft *draft = school->draft;
    Ints *classes = arena_ints(draft->arena), *subjects = arena_ints(draft->arena);
    for (const Lesson *lesson = school->lessons; lesson < school->lessons + school->count; lesson++)
        for (int t = 0; t < lesson->teachers->count; t++)
            if (lesson->teachers->at[t] == teacher) {
                ints_insert(classes, lesson->classes->at[t]);
                ints_insert(subjects, lesson->subject);
            }
    job_case(draft, "teacher",
             json_pack("{s:o, s:o, s:o}", "teacher", label_json(school->teachers, teacher),
                       "classes", labels_json(school->classes, classes), "subjects",
                       labels_json(school->subjects, subjects)));
}

static void declare_all(School *school) {
    JobDraft *draft = school->draft;
    int teachers = labels_count(school->teachers), rooms = labels_count(school->rooms);
    labels_declare(school->days, "Day", -1);
    labels_declare(school->periods, "Period", -1);
    labels_declare(school->classes, "Class", -1);
    labels_declare(school->subjects, "Subject", labels_append(school->subjects, "free"));
    job_table(draft, "lesson", "Class, Day, Period", school->subjects);
    job_describe(draft, "Class",
                 json_pack("{s:s, s:o}", "role", "people", "leave",
                           labels_json(school->classes, school->spares)));
    job_describe(draft, "Day", json_pack("{s:s}", "lasts", "day"));
    for (int n = 0; n < labels_count(school->named); n++)
        if (((const Ints *)school->lines->pdata[n])->count > 1)
            job_group(draft, school->named->texts->pdata[n], school->classes,
                      school->lines->pdata[n]);
    declare_lengths(school);
    job_truths(draft, "joins", school->classes, school->subjects,
               tabulate(school, FACT_JOINS, false, true));
    bool joined = tabulate(school, FACT_JOINS, false, false);
    if (joined) {
        add_fact(school, "taught_with", FACT_LEADER, school->classes, 0);
        json_object_set_new(draft->schema, "together", json_string("taught_with"));
    }
    if (teachers) {
        labels_declare(school->teachers, "teacher", labels_append(school->teachers, "nobody"));
        add_fact(school, "teacher", FACT_TEACHER, school->teachers, teachers);
    }
    for (int t = 0; t < teachers; t++)
        add_teacher(school, t);
    if (rooms)
        declare_rooms(school, joined);
    job_case_if(draft, "joined", joined);
    job_case_if(draft, "teachers", teachers);
    job_set(draft, "teachers", teachers ? json_string("teacher") : NULL);
    job_set(draft, "room", rooms ? json_string("Room") : NULL);
}

void declare_school(JobDraft *draft) {
    const GPtrArray *rows = lists_rows(draft->lists, "lessons");
    School school = {draft,
                     labels_new(draft, "Class"),
                     labels_new(draft, "Subject"),
                     labels_new(draft, "Teacher"),
                     labels_new(draft, "Room"),
                     labels_new(draft, "Need"),
                     labels_new(draft, "Day"),
                     .named = labels_new(draft, ""),
                     arena_list(draft->arena),
                     arena_list(draft->arena),
                     arena_ints(draft->arena),
                     arena_table(draft->arena),
                     arena_array(draft->arena, Lesson, rows->len),
                     (int)rows->len};
    job_reserve(draft, "Class Subject Teacher Room Need Day Period lesson room periods lessons "
                       "longest days_between joins taught_with teacher needs");
    labels_append(school.needs, "in no room");
    g_ptr_array_add(school.need_rooms, arena_ints(draft->arena));
    Labels *alone = labels_new(draft, "");
    for (guint i = 0; i < rows->len; i++) {
        school.lessons[i].row = rows->pdata[i];
        labels_intern(alone, row_text(rows->pdata[i], "teacher"));
    }
    school_read_days(&school);
    read_classes(&school);
    for (Lesson *lesson = school.lessons; !draft->error && lesson < school.lessons + school.count;
         lesson++) {
        read_teachers(&school, lesson, alone);
        read_subject(&school, lesson);
        read_lengths(&school, lesson);
        read_rooms(&school, lesson);
        lesson->between =
            job_number(draft, (Source){lesson->row, "days between"}, 0, MAX_SCHOOL_DAYS, 0);
    }
    if ((gint64)labels_count(school.classes) * labels_count(school.subjects) > MAX_VARIABLES)
        job_fail(draft, (Source){0}, "classes times subjects may be at most %d", MAX_VARIABLES);
    if (!draft->error)
        read_periods(&school);
    if (draft->error)
        return;
    int wholes = 0;
    for (int n = 0; n < labels_count(school.named); n++)
        wholes += whole_of(&school, n) < 0;
    draft->summary = arena_printf(
        draft->arena, "a school week of %d days by %d periods, for %d classes and %d teachers",
        labels_count(school.days), labels_count(school.periods), wholes,
        labels_count(school.teachers));
    job_remark_unknown(draft, rows);
    declare_all(&school);
    rows = lists_rows(draft->lists, "teachers");
    job_remark_unknown(draft, rows);
    for (guint i = 0; i < rows->len; i++)
        school_read_teacher(&school, rows->pdata[i]);
}
