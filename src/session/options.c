#include "session/options.h"

#include "learn/learners.h"
#include "model/error.h"

static const char *const NAMES[] = {"algorithm", "questions", "language",  "seed",
                                    "max-pos",   "strategy",  "tolerance", "reader",
                                    "user",      "llm",       "llm-model", NULL};
// In the order of their enums, so the default comes first.
static const char *const QUESTION_LEVELS[] = {"all", "examples", "complete", NULL};
static const char *const STRATEGIES[] = {"optimal", "optimistic", "irredundant", "random", NULL};
static const char *const TOLERANCES[] = {"closest", "approximate", NULL};
static const char *const USERS[] = {"person", "program", NULL};

static bool choose(const char *what, const char *text, const char *const *choices, int *choice,
                   GError **error) {
    for (*choice = 0; choices[*choice]; ++*choice)
        if (!text || g_str_equal(text, choices[*choice]))
            return true;
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s must be one of %s, not \"%s\"", what, list,
                text);
    return false;
}

json_t *options_collect(const char *const *options, GError **error) {
    json_auto_t *object = json_object();
    for (int index; options && *options; options += 2) {
        if (!choose("an option", options[0], NAMES, &index, error))
            return NULL;
        // A folder's name need not be UTF-8.
        if (json_object_set_new(object, options[0], json_string_nocheck(options[1])) != 0) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT, "the option %s has no value", options[0]);
            return NULL;
        }
    }
    return json_incref(object);
}

static const char *option(const json_t *options, const char *name) {
    return json_string_value(json_object_get(options, name));
}

static bool parse_choice(const json_t *options, const char *name, const char *const *choices,
                         int *choice, GError **error) {
    return choose(name, option(options, name), choices, choice, error);
}

static bool parse_number(const json_t *options, const char *name, guint64 min, guint64 max,
                         guint64 *number, GError **error) {
    const char *text = option(options, name);
    if (!text || g_ascii_string_to_unsigned(text, 10, min, max, number, NULL))
        return true;
    g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                "%s must be a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT
                ", not \"%s\"",
                name, min, max, text);
    return false;
}

bool options_parse(const json_t *options, LearnOptions *learn, GError **error) {
    int questions, strategy, tolerance, program;
    guint64 seed = 0, max_positive = 0;
    if (!learners_check(option(options, "algorithm"), error) ||
        !parse_choice(options, "questions", QUESTION_LEVELS, &questions, error) ||
        !parse_choice(options, "strategy", STRATEGIES, &strategy, error) ||
        !parse_choice(options, "tolerance", TOLERANCES, &tolerance, error) ||
        !parse_choice(options, "user", USERS, &program, error) ||
        !parse_number(options, "seed", 0, G_MAXUINT32, &seed, error) ||
        !parse_number(options, "max-pos", 1, G_MAXINT, &max_positive, error))
        return false;
    *learn = (LearnOptions){
        .algorithm = option(options, "algorithm"),
        .questions = program && questions == QUESTIONS_ALL ? QUESTIONS_COMPLETE : questions,
        .language = option(options, "language"),
        .seed = seed,
        .max_positive = max_positive,
        .strategy = strategy,
        .tolerance = tolerance,
        .user_is_program = program,
    };
    return true;
}
