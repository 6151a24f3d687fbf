// A league: an opponent and a venue for each team in each round. A team with no match plays "bye",
// which is no working member of Team.
#include "format/job/draft.h"

#include "format/sheet/find/when.h"

enum {
    MAX_TEAMS = 60,
    MAX_ROUNDS = 366,
};

static Labels *read_rounds(JobDraft *draft, int least) {
    const GPtrArray *rows = lists_rows(draft->lists, "dates");
    Source from = {.key = "from"};
    guint32 first = job_date(draft, from, job_text(draft, from)), last = 0;
    int count = rows->len ? (int)rows->len
                          : job_number(draft, (Source){.key = "rounds"}, 1, MAX_ROUNDS, least);
    if (count < least || count > MAX_ROUNDS)
        job_fail(draft, (Source){0}, "these teams need from %d to %d rounds, and there are %d",
                 least, MAX_ROUNDS, count);
    if (!rows->len && !first)
        return labels_numbered(draft, "Round", count);
    Labels *rounds = labels_new(draft, "Round");
    for (int r = 0; r < count && !draft->error; r++) {
        Source source = rows->len ? (Source){rows->pdata[r], "date"} : from;
        guint32 date =
            rows->len ? job_date(draft, source, job_text(draft, source)) : first + r * DAYS_A_WEEK;
        if (date <= last)
            job_fail(draft, source, "each round needs a date, later than the one before");
        else
            labels_append(rounds, date_text(draft->arena, last = date));
    }
    return rounds;
}

// By their numbers or their dates.
static void add_closures(JobDraft *draft, const ListRow *row, json_t *team, const Labels *rounds) {
    Source source = {row, "not at home"};
    const GPtrArray *items = job_split(draft, job_text(draft, source), ",;+\n");
    Ints *closed = arena_ints(draft->arena);
    for (guint i = 0; i < items->len; i++) {
        int round;
        if (spelling_number(items->pdata[i], &round)) {
            round--;
        } else {
            guint32 date = job_date(draft, source, items->pdata[i]);
            round = date ? labels_find(rounds, date_text(draft->arena, date)) : -1;
        }
        if (round >= 0 && round < labels_count(rounds))
            ints_insert(closed, round);
        else
            job_remark(draft, source, true, "'%s' is no round, so it is left out.",
                       (const char *)items->pdata[i]);
    }
    if (closed->count)
        job_case(draft, "closed",
                 json_pack("{s:O, s:o}", "team", team, "rounds", labels_json(rounds, closed)));
}

static void add_grounds(JobDraft *draft, const Labels *teams, const GPtrArray *rows) {
    bool listed = row_column(rows->pdata[0], "ground") >= 0, shared = false;
    job_set(draft, "ground", listed ? json_string("ground") : NULL);
    if (!listed)
        return;
    int *grounds = arena_array(draft->arena, int, labels_count(teams));
    const GPtrArray *texts = job_column(draft, rows, "ground");
    job_column_fact(draft, "ground", "Ground", "no ground", teams, texts, grounds);
    GHashTable *hosts = arena_table(draft->arena);
    for (guint t = 0; t < rows->len; t++)
        shared |= *(const char *)texts->pdata[t] && tally_add(hosts, grounds[t], 1) > 1;
    job_case_if(draft, "shared", shared);
}

void declare_league(JobDraft *draft) {
    const GPtrArray *rows = lists_rows(draft->lists, "teams");
    job_reserve(draft, "Team Round Venue Ground opponent venue ground");
    Labels *teams = labels_of_column(draft, "Team", rows, "team"),
           *venues = labels_new(draft, "Venue");
    int count = labels_count(teams);
    if (count < 3 || count > MAX_TEAMS)
        job_fail(draft, (Source){0}, "a league has from 3 to %d teams, not %d", MAX_TEAMS, count);
    int meetings = job_number(draft, (Source){.key = "meetings"}, 1, 2, 2);
    Labels *rounds = read_rounds(draft, meetings * (count - 1 + count % 2));
    if (draft->error)
        return;
    int length = labels_count(rounds);
    int bye = length > meetings * (count - 1) ? labels_append(teams, "bye") : -1;
    labels_declare(teams, "Team", bye);
    labels_declare(rounds, "Round", -1);
    labels_append(venues, "home");
    labels_append(venues, "away");
    labels_declare(venues, "Venue", bye < 0 ? -1 : labels_append(venues, "no match"));
    job_table(draft, "opponent", "Team, Round", teams);
    job_table(draft, "venue", "Team, Round", venues);
    job_describe(draft, "Team", json_pack("{s:s}", "role", "people"));
    job_describe(
        draft, "opponent",
        json_pack("{s:o, s:[]}", "rest", bye < 0 ? json_null() : label_json(teams, bye), "leave"));
    add_grounds(draft, teams, rows);
    job_other_facts(draft, teams, rows);
    for (int t = 0; t < count; t++)
        add_closures(draft, rows->pdata[t], arena_json(draft->arena, label_json(teams, t)), rounds);
    job_set(draft, "home", label_json(venues, 0));
    job_set(draft, "away", label_json(venues, 1));
    job_set(draft, "meetings", json_integer(meetings));
    job_set(draft, "run",
            json_integer(job_number(draft, (Source){.key = "run"}, 1, MAX_ROUNDS, 2)));
    job_case(draft, meetings == 1 ? "once" : "twice", json_pack("{s:i}", "most", count / 2));
    if (meetings == 2 && length % 2 == 0)
        job_case(draft, "halves", json_pack("{s:i}", "half", length / 2));
    if (bye >= 0)
        job_case(draft, "byes",
                 json_pack("{s:o, s:o}", "bye", label_json(teams, bye), "nowhere",
                           label_json(venues, 2)));
    draft->summary = arena_printf(draft->arena, "a league of %d teams that meet %s, in %d rounds",
                                  count, meetings == 1 ? "once" : "twice", length);
}
