#include "cli/review.h"

#include "cli/page.h"
#include "cli/steps.h"

typedef struct {
    const char *name, *meaning;
    bool listed; // the list of rules says so too, as the user has not vouched for the rule
} BasisWording;

static const BasisWording BASES[] = {
    {"given", "It is written in the problem file.", true},
    {"confirmed", "You confirmed it.", false},
    {"refused-example", "It forbids just what you refused.", false},
    {"deduced", "It follows from your answers, if your rules are of the kinds that I tried.",
     false},
    {"tested", "It rests on testing alone: no example refuted it.", true},
    {"open", "It is still open: no answer refutes it, but none proves it.", true},
};

static const BasisWording *basis_of(const json_t *rule) {
    for (size_t i = 0; i < G_N_ELEMENTS(BASES); i++)
        if (g_str_equal(BASES[i].name, text_at(rule, "basis")))
            return &BASES[i];
    return NULL;
}

// The array that the view `name` has under that name.
static json_t *list_of(tacit_session *session, const char *name) {
    json_auto_t *view = take_json(tacit_session_view(session, name, NULL), NULL);
    return json_incref(json_object_get(view, name));
}

void review_rules(tacit_session *session) {
    json_auto_t *rules = list_of(session, "rules");
    if (json_array_size(rules) == 0)
        page_say(stderr, STYLE_PLAIN, "", "There are no rules yet.");
    for (size_t i = 0; i < json_array_size(rules); i++) {
        g_autofree char *lead = g_strdup_printf("%3zu. ", i + 1);
        page_rule(stderr, lead, json_array_get(rules, i));
        const BasisWording *basis = basis_of(json_array_get(rules, i));
        if (basis && basis->listed)
            page_say(stderr, STYLE_PLAIN, "     ", "%s", basis->meaning);
    }
}

void review_answers(tacit_session *session, const json_t *layout) {
    json_auto_t *answers = list_of(session, "answers");
    if (json_array_size(answers) == 0)
        page_say(stderr, STYLE_PLAIN, "", "There are no answers yet.");
    for (size_t i = 0; i < json_array_size(answers); i++)
        print_answer(layout, json_array_get(answers, i));
}

json_t *review_find_rule(tacit_session *session, int number) {
    json_auto_t *rules = list_of(session, "rules");
    json_t *rule = number > 0 ? json_array_get(rules, number - 1) : NULL;
    if (!rule)
        page_say(stderr, STYLE_WARNING, "", "There is no rule %d. Type rules to list them.",
                 number);
    return json_incref(rule);
}

void review_reasons(tacit_session *session, const json_t *layout, const json_t *rule) {
    page_rule(stderr, "", rule);
    if (basis_of(rule))
        page_say(stderr, STYLE_PLAIN, "", "%s", basis_of(rule)->meaning);
    json_auto_t *answers = list_of(session, "answers");
    const json_t *numbers = json_object_get(rule, "answers");
    // Both lists are in order of number.
    for (size_t i = 0, next = 0; i < json_array_size(answers); i++) {
        const json_t *answer = json_array_get(answers, i);
        if (json_equal(json_object_get(answer, "number"), json_array_get(numbers, next))) {
            print_answer(layout, answer);
            next++;
        }
    }
}
