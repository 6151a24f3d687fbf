// A simulated user answers, with a target model in mind.
#include "cli/answerers.h"

#include "cli/page.h"
#include "cli/steps.h"
#include "format/minizinc/minizinc.h"
#include "simulate/person.h"

static const struct {
    tacit_answer answer;
    const char *word;
} ANSWERS[] = {[VERDICT_YES] = {TACIT_YES, "yes"},
               [VERDICT_NO] = {TACIT_NO, "no"},
               [VERDICT_SKIP] = {TACIT_SKIP, "skip"}};

static bool answer_example(tacit_session *session, Person *person, json_t *values) {
    g_autofree const char **names = g_new(const char *, json_object_size(values));
    g_autofree const char **labels = g_new(const char *, json_object_size(values));
    int count = 0;
    for (void *at = json_object_iter(values); at; at = json_object_iter_next(values, at), count++) {
        names[count] = json_object_iter_key(at);
        labels[count] = tacit_session_value(session, names[count]);
    }
    Verdict verdict;
    g_autofree char *reason = NULL;
    g_autoptr(GError) error = NULL;
    if (!person_judge_labels(person, names, labels, count, &verdict, &reason, &error))
        return complain("%s", error->message);
    if (reason)
        page_say(stderr, STYLE_PLAIN, "> ", "%s", reason);
    return give_answer(session, ANSWERS[verdict].answer, reason);
}

static bool answer_rule(tacit_session *session, Person *person, const json_t *question) {
    Verdict verdict = person_judge_rule(person, text_at(question, "rule"));
    page_say(stderr, STYLE_PLAIN, "  ", "%s Must this hold? %s", text_at(question, "text"),
             ANSWERS[verdict].word);
    return give_answer(session, ANSWERS[verdict].answer, NULL);
}

bool answer_as_target(tacit_session *session, const char *target_path, const char *data_path,
                      guint32 seed) {
    g_autoptr(GError) error = NULL;
    // The target may have its data inside, or share the problem's.
    Problem *model = data_path ? minizinc_read_file(target_path, data_path, NULL) : NULL;
    if (!model)
        model = minizinc_read_file(target_path, NULL, &error);
    g_autoptr(Target) target = model ? target_new(model) : NULL;
    if (!target)
        return complain("%s", error->message);
    g_autoptr(Person) person = person_new(target, &(PersonOptions){.seed = seed});
    tacit_step step;
    while (is_question(step = await_step(session))) {
        json_auto_t *question = step_message(session);
        if (!(step == TACIT_ASK_RULE
                  ? answer_rule(session, person, question)
                  : answer_example(session, person, json_object_get(question, "values"))))
            return false;
    }
    return step == TACIT_DONE;
}
