#include "learn/learning_state.h"

#include "learn/conflict.h"
#include "learn/enumeration.h"
#include "learn/language.h"
#include "model/error.h"

typedef struct {
    const char *name;
    bool (*learn)(Learning *learning, GError **error);
} Learner;

// The first is the default.
static const Learner learners[] = {
    {"auto", auto_learn},
    {"llmacq", llmacq_learn},
    {"acqnogoods", acqnogoods_learn},
    {"quacq2", quacq2_learn},
    {"conacq2", conacq2_learn},
    {"conacq1", conacq1_learn},
    {NULL, NULL},
};

static const Learner *find_learner(const char *name, GError **error) {
    g_autoptr(GString) names = g_string_new("");
    for (const Learner *learner = learners; learner->name; learner++) {
        if (!name || g_str_equal(name, learner->name))
            return learner;
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", learner->name);
    }
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "algorithm: '%s' is none of %s", name, names->str);
    return NULL;
}

bool learners_check(const char *name, GError **error) {
    return find_learner(name, error);
}

static void drop_doubtful_rules(Learning *learning) {
    for (;;) {
        g_autoptr(GPtrArray) doubtful = conflict_doubtful_rules(learning);
        if (!doubtful->len)
            return;
        learning_remove_rules(learning, (const Rule *const *)doubtful->pdata, (int)doubtful->len);
        g_autoptr(GPtrArray) refusals = enumeration_refusals(learning);
        for (guint i = 0; i < refusals->len; i++) {
            const int *refused = ((const Answer *)refusals->pdata[i])->example;
            if (!learning_rejecting_rule(learning, refused))
                learning_add_rule(learning, rule_nogood(learning->problem, refused), BASIS_NOGOOD);
        }
        if (conflict_find(learning))
            return;
        if (learning->report->ending != ENDING_STOPPED)
            learning_set_ending(
                learning, ENDING_UNPROVED,
                g_strdup("There is no proof: rules that I concluded, and that you did not confirm, "
                         "left no solution, so I have dropped them. Either an answer is wrong, or "
                         "one of your rules is outside the language."));
    }
}

bool learners_run(Learning *learning, GError **error) {
    const Learner *learner = find_learner(learning->options.algorithm, error);
    if (!learner)
        return false;
    // A wrong language is an error even for an algorithm that has no use for one.
    g_autoptr(Language) language =
        language_parse(learning->problem, learning->options.language, error);
    if (!language)
        return false;
    if (conflict_find(learning))
        return true;
    if (!learner->learn(learning, error))
        return false;
    learning_stop(learning); // counts only when it was cancelled before it could end
    if (learning->report->ending != ENDING_CONFLICT && !conflict_find(learning))
        drop_doubtful_rules(learning);
    return true;
}
