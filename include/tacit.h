/* tacit learns a constraint model from a conversation.
 *
 * Text      Text is UTF-8, and paths are the file system's bytes. Rich data is JSON text, described
 *           in docs/protocol.md. Its objects may gain keys and the enums below may gain members,
 *           so ignore those you do not know.
 * Owners    A `char *` result is yours: release it with tacit_free. A `const char *` result stays
 *           with its object. Arguments are copied or only read, and are never NULL unless that is
 *           stated. Every _free accepts NULL.
 * Errors    A call that fails returns NULL, false or TACIT_FAILED and, unless `error` is NULL,
 *           stores a new error there for you to free, without freeing what was there. A call that
 *           succeeds leaves it alone. The library never prints or exits, but it aborts when memory
 *           runs out.
 * Threads   An object may be used by one thread at a time, and different objects are independent.
 *           Only tacit_problem_cancel may be called during another call on its object.
 *           A session does not survive fork().
 */
#ifndef TACIT_H
#define TACIT_H

#include <stdbool.h>
#include <stddef.h>

#if defined(__GNUC__)
#define TACIT_API __attribute__((visibility("default")))
#else
#define TACIT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "0.1.0". */
TACIT_API const char *tacit_version(void);
TACIT_API void tacit_free(char *text);

/* ---- Errors ---- */

typedef struct tacit_error tacit_error;

typedef enum {
    TACIT_ERROR_INPUT = 0,    /* a file, an option or a message is wrong */
    TACIT_ERROR_LIMIT = 1,    /* the input is past a stated limit */
    TACIT_ERROR_STORE = 2,    /* a file is missing, damaged, in use or cannot be written */
    TACIT_ERROR_STALE = 3,    /* the answer was meant for another question */
    TACIT_ERROR_CANCELLED = 4 /* see tacit_problem_cancel */
} tacit_code;

TACIT_API tacit_code tacit_error_code(const tacit_error *error);
/* For the user: it names the place and the cause. */
TACIT_API const char *tacit_error_message(const tacit_error *error);
TACIT_API void tacit_error_free(tacit_error *error);

/* ---- Problems: variables and the rules known about them. A learned model is a problem too. ----
 *
 * Below, VALUES is a JSON object from variable names to values: {"roster[Mon,early]": "Anna"}. */

typedef struct tacit_problem tacit_problem;

/* Reads a MiniZinc file. `data_path` is a .dzn or .json file, or NULL. */
TACIT_API tacit_problem *tacit_problem_load(const char *path, const char *data_path,
                                            tacit_error **error);
/* Reads MiniZinc text. Here and below, `name` stands for the text in messages. */
TACIT_API tacit_problem *tacit_problem_parse(const char *name, const char *text,
                                             tacit_error **error);
/* Makes a problem from the CSV text of a filled-in grid. */
TACIT_API tacit_problem *tacit_problem_from_csv(const char *name, const char *csv,
                                                tacit_error **error);
TACIT_API void tacit_problem_free(tacit_problem *problem);

/* JSON: {"name", "tables": [{"name", "axes": [{"name", "labels"}], "domain", "cells"}]}. */
TACIT_API char *tacit_problem_layout(tacit_problem *problem, tacit_error **error);
/* The problem as "minizinc", "cpmpy" or "xcsp3". */
TACIT_API char *tacit_problem_export(tacit_problem *problem, const char *format,
                                     tacit_error **error);
/* `request` is NULL for one solution, or JSON with any of "limit" (how many solutions), "count"
 * (true to count them all instead), "pins" (VALUES that must be kept) and "seed" (varies them).
 * JSON: {"solutions": [VALUES]} or {"count": N}; with no solution, also a minimal
 * "clash": {"rules": [{"rule", "text", "cells"}], "pins": [names]}. It may have a "remark" for the
 * user. Unknown keys in `request` are refused, and too many solutions are a TACIT_ERROR_LIMIT.
 *
 * With an objective or wishes, the solutions are the best that a budget of work finds, on threads
 * of the call's own. docs/library.md has the keys "seconds", "given", "near", "from", "why_not",
 * "least_broken", "clashes" and "solver", and the "status" and "results" that come back. */
TACIT_API char *tacit_problem_solve(tacit_problem *problem, const char *request,
                                    tacit_error **error);
/* `report` is JSON: {"seconds", "cost", "values"}, with VALUES only when there is a new best table.
 * Return false to end the search with the best so far. It must not use the problem. */
typedef bool (*tacit_progress)(const char *report, void *data);
/* As tacit_problem_solve. While it searches, it calls `progress` on your thread about five times a
 * second. `progress` and `data` may be NULL. */
TACIT_API char *tacit_problem_search(tacit_problem *problem, const char *request,
                                     tacit_progress progress, void *data, tacit_error **error);
/* Learns the weights of the problem's wishes from comparisons. `request` is NULL at first, and then
 * {"answers": [{"better": AMOUNTS, "worse": AMOUNTS}]} with all the answers so far.
 * JSON: {"wishes", "model", "question": {"tables", "amounts", "differences", "changes"}}; see
 * docs/solving.md. Use one problem for all the calls: it keeps the tables that they make. */
TACIT_API char *tacit_problem_prefer(tacit_problem *problem, const char *request,
                                     tacit_progress progress, void *data, tacit_error **error);
/* How a table of VALUES does. JSON: {"empty": N, "cost", "broken": [{"rule", "text", "cells"}],
 * "unmet": [{"rule", "text", "cells", "weight", "cost", "who"}], "totals": {"columns", "rows"}}. */
TACIT_API char *tacit_problem_assess(tacit_problem *problem, const char *values,
                                     tacit_error **error);
/* Finds the rules that the examples in a spreadsheet break.
 * JSON: {"examples": [{"values": VALUES, "empty": N, "broken": [{"rule", "text", "cells"}]}]},
 * where N cells were left empty; each also has the rest of tacit_problem_assess. */
TACIT_API char *tacit_problem_check(tacit_problem *problem, const char *name, const char *csv,
                                    tacit_error **error);
/* JSON: {"same": true}, or {"same": false, "values": VALUES, "solves": "first" or "second",
 * "broken": [{"rule", "text", "cells"}]} with the rules of the other problem that refuse it. */
TACIT_API char *tacit_problem_compare(tacit_problem *first, tacit_problem *second,
                                      tacit_error **error);
/* A spreadsheet, as CSV text, of `examples`: a JSON array of VALUES. */
TACIT_API char *tacit_problem_write_csv(tacit_problem *problem, const char *examples,
                                        tacit_error **error);
/* From any thread: the search in progress on this problem, and every later one, fails soon with
 * TACIT_ERROR_CANCELLED. A comparison counts as a search on its first problem. */
TACIT_API void tacit_problem_cancel(tacit_problem *problem);

/* ---- Workbooks: the bytes of an .xlsx, .ods or .csv file. docs/library.md has the JSON. ----
 */

/* Finds the table in a workbook. `corrections` is NULL or JSON.
 * JSON: {"problem": MiniZinc text, "summary", "values": VALUES, "csv", "layout", "worksheets",
 * "remarks"}. If the file opens but no table is found, "error" takes the place of the first four.
 */
TACIT_API char *tacit_sheet_init(const char *name, const void *bytes, size_t size,
                                 const char *corrections, tacit_error **error);
/* Reads a workbook by a problem's labels. `request` is NULL, or the corrections with "as".
 * For "table" (the default) and "entries", JSON: {"examples": [VALUES], "csv", "remarks"}.
 * For "fixed", "demand" and "requests", JSON: {"model": MiniZinc text, "rules", "remarks"}. */
TACIT_API char *tacit_sheet_read(tacit_problem *problem, const char *name, const void *bytes,
                                 size_t size, const char *request, tacit_error **error);
/* A file of `*size` bytes, with a NUL after them. `request` is {"values": VALUES, "format"}, where
 * the format is "xlsx", "csv", "ics" (with "person"), "people" (JSON: who can have a calendar) or
 * "into": a filled copy of the workbook `into`, which may otherwise be NULL.
 * docs/jobs.md has "by", "views", "view" and "svg". */
TACIT_API char *tacit_sheet_write(tacit_problem *problem, const char *request, const void *into,
                                  size_t into_size, size_t *size, tacit_error **error);
/* Takes a model's rules to the table of `onto` or, if that is NULL, to its own. `request` is NULL,
 * or JSON that changes the table first; see docs/carry.md.
 * JSON: {"model": MiniZinc text, "kept": N, "dropped" and "changed": [{"text", "rule", "why"}],
 * "remarks"}. */
TACIT_API char *tacit_problem_carry(tacit_problem *model, tacit_problem *onto, const char *request,
                                    tacit_error **error);

/* ---- Reading sentences ---- */

typedef struct tacit_reader tacit_reader;

/* `folder` holds a reader model; NULL is the one that comes with tacit. */
TACIT_API tacit_reader *tacit_reader_open(const char *folder, tacit_error **error);
TACIT_API void tacit_reader_free(tacit_reader *reader);
/* When it is unsure, the reader asks `model` on the OpenAI-compatible server at `url`, with the key
 * in $TACIT_LLM_KEY. People's names are replaced first. A NULL `url` switches that off again. */
TACIT_API bool tacit_reader_use_llm(tacit_reader *reader, const char *url, const char *model,
                                    tacit_error **error);
/* The rules that a sentence or a typed MiniZinc rule may mean, best first. JSON:
 * {"readings": [{"rule", "text", "cells", "form", "wish", "doubt", "case", "clash"}], "remark",
 *  "definition", "unknown", "parts"}. */
TACIT_API char *tacit_reader_read(tacit_reader *reader, tacit_problem *problem,
                                  const char *sentence, tacit_error **error);

/* ---- Sessions: a loop of tacit_session_next and tacit_session_answer ---- */

typedef struct tacit_session tacit_session;

typedef enum {
    TACIT_FAILED = 0,
    TACIT_THINKING = 1,    /* no question yet: call again */
    TACIT_ASK_EXAMPLE = 2, /* "is anything wrong with this?" */
    TACIT_ASK_RULE = 3,    /* "must this always hold?" */
    TACIT_DONE = 4         /* until an undo or a message starts the learner again */
} tacit_step;

typedef enum {
    TACIT_NO = 0,
    TACIT_YES = 1,
    TACIT_SKIP = 2, /* don't know */
    TACIT_UNDO = 3, /* take back the last answer; allowed at any step */
    TACIT_STOP = 4  /* end with what is known; allowed at any step, so it cancels a slow one */
} tacit_answer;

enum {
    TACIT_WAIT = -1
};

/* `path` is the file that keeps the answers, made if it is missing and resumed if not; with NULL
 * nothing is kept. `problem` may be NULL when the file exists: the file's problem is used, and its
 * options where none is given. The session keeps a copy of the problem, so you may free it.
 *
 * `options` is NULL or {name, value, name, value, ..., NULL}. The names are those of `tacit learn`:
 * "algorithm", "questions", "language", "seed", "max-pos", "strategy", "tolerance", "reader",
 * "llm" and "llm-model"; and "user", which is "person", or "program" for one that cannot confirm a
 * rule. */
TACIT_API tacit_session *tacit_session_open(const tacit_problem *problem, const char *path,
                                            const char *const *options, tacit_error **error);
TACIT_API void tacit_session_free(tacit_session *session);

/* Waits at most `milliseconds`, or with TACIT_WAIT as long as it takes, for the next question. The
 * learner works on a thread of its own meanwhile. A question stands until it is answered. */
TACIT_API tacit_step tacit_session_next(tacit_session *session, int milliseconds,
                                        tacit_error **error);
/* These three describe the step that tacit_session_next last returned, and are NULL when it was
 * no question or ending. They last until the next call of _next, _answer or _send. */
/* The protocol's line: {"ask": "example" or "rule", "id", ...} or {"done", "model", ...}. */
TACIT_API const char *tacit_session_message(tacit_session *session);
/* For people: the values shown, the rule in English, or what the ending means. */
TACIT_API const char *tacit_session_text(tacit_session *session);
/* One variable of an example: its digits, label, "true" or "false". NULL when it is not shown
 * or there is no such variable. */
TACIT_API const char *tacit_session_value(tacit_session *session, const char *variable);

/* `reason` says why an example is wrong, or is NULL. The answer is on disk when this returns true;
 * otherwise nothing has changed. */
TACIT_API bool tacit_session_answer(tacit_session *session, tacit_answer answer, const char *reason,
                                    tacit_error **error);
/* The same, for any line of the protocol:
 *   {"answer": "no", "reason": SENTENCE}   {"tell": SENTENCE}   {"resume": true} after a stop
 *   {"withdraw": {"answer": NUMBER}}       {"withdraw": {"rule": RULE}}
 *   {"examples": CSV, "name": NAME}        {"counterexamples": CSV, "name": NAME}
 *   {"define": SCHEMA_CORRECTION}          {"llm": {"url": URL, "model": NAME} or false}
 * Beside a sentence, "rule": RULE is the reading of it that the user has seen and confirmed.
 * With "id", the line is refused as TACIT_ERROR_STALE unless that question still stands. */
TACIT_API bool tacit_session_send(tacit_session *session, const char *line, tacit_error **error);

/* These three work at any step, also while the learner thinks. */
/* The problem with the rules learned so far, as MiniZinc text. */
TACIT_API char *tacit_session_model(tacit_session *session, tacit_error **error);
/* JSON, by name:
 *   "layout"    as tacit_problem_layout
 *   "rules"     {"rules": [{"rule", "text", "cells", "basis", "words", "answers": [NUMBER]}]}
 *   "answers"   {"answers": [{"number", "answer", "values" or "rule" and "text", "words"}]}
 *   "found"     {"found": [{"rule", "text", "cells", "form", "cases", "exceptions", "where"}]}
 *   "progress"  {"answers", "given", "rules", "questions_left", "stable", "can_undo", "counters"}
 */
TACIT_API char *tacit_session_view(tacit_session *session, const char *name, tacit_error **error);
/* As tacit_reader_read; nothing is recorded. With `as_reason`, while an example is asked, the
 * sentence says what is wrong with it, and each reading also has "broken": the cells that break it
 * there. */
TACIT_API char *tacit_session_read(tacit_session *session, const char *sentence, bool as_reason,
                                   tacit_error **error);

#ifdef __cplusplus
}
#endif

#endif
