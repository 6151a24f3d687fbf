#include "cli/steps.h"

#include "cli/input.h"
#include "cli/page.h"
#include "cli/tables.h"
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

enum {
    POLL_MILLISECONDS = 100,
    QUIET_POLLS = 7,        // a shorter wait passes without a word
    MAX_VALUES_IN_LINE = 3, // a larger example is shown as tables
};

static bool tracing;

void trace_steps(void) {
    tracing = true;
}

static void print_trace(tacit_session *session) {
    json_auto_t *question = step_message(session);
    fprintf(stderr, "trace: question %d (%s): %s\n",
            number_at(json_object_get(question, "progress"), "answers") + 1,
            text_at(question, "ask"), text_at(question, "why"));
}

tacit_step await_step(tacit_session *session) {
    g_autoptr(tacit_error) error = NULL;
    tacit_step step = TACIT_THINKING;
    bool announced = false;
    for (int polls = 0; step == TACIT_THINKING; polls++) {
        if (interrupted())
            tacit_session_answer(session, TACIT_STOP, NULL, NULL);
        if (polls >= QUIET_POLLS && page_is_screen(stderr)) {
            fprintf(stderr, CLEAR_LINE "Thinking... %d s (Ctrl-C stops)",
                    (polls * POLL_MILLISECONDS + 500) / 1000);
            announced = true;
        }
        step = tacit_session_next(session, POLL_MILLISECONDS, &error);
    }
    fputs(announced ? CLEAR_LINE : "", stderr);
    if (step == TACIT_FAILED)
        complain_of(error);
    if (tracing && is_question(step))
        print_trace(session);
    return step;
}

bool is_question(tacit_step step) {
    return step == TACIT_ASK_EXAMPLE || step == TACIT_ASK_RULE;
}

json_t *step_message(tacit_session *session) {
    return json_loads(tacit_session_message(session), 0, NULL);
}

bool give_answer(tacit_session *session, tacit_answer answer, const char *reason) {
    g_autoptr(tacit_error) error = NULL;
    return tacit_session_answer(session, answer, reason, &error) || complain_of(error);
}

bool send_line(tacit_session *session, json_t *line) {
    g_autofree char *text = json_dumps(line, 0);
    json_decref(line);
    g_autoptr(tacit_error) error = NULL;
    return tacit_session_send(session, text, &error) || complain_of(error);
}

static const char *verdict_in_words(const json_t *answer) {
    bool about_rule = json_object_get(answer, "rule");
    if (g_str_equal(text_at(answer, "answer"), "skip"))
        return about_rule ? "you did not know about the rule" : "you did not know about";
    if (g_str_equal(text_at(answer, "answer"), "yes"))
        return about_rule ? "you confirmed the rule" : "you accepted";
    return about_rule ? "you said that this need not hold" : "you refused";
}

void print_answer(const json_t *layout, const json_t *answer) {
    const json_t *values = json_object_get(answer, "values");
    const char *source = text_at(answer, "source"), *words = text_at(answer, "words");
    g_autofree char *lead = g_strdup_printf("  Answer %d: ", number_at(answer, "number"));
    g_autoptr(GString) text = g_string_new(verdict_in_words(answer));
    bool in_line = values && json_object_size(values) <= MAX_VALUES_IN_LINE;
    g_autofree char *shown = in_line ? values_in_words(values) : g_strdup("this example");
    if (values)
        g_string_append_printf(text, " %s", shown);
    if (source)
        g_string_append_printf(text, ", from %s", source);
    if (words)
        g_string_append_printf(text, values ? ", saying \"%s\"" : ", read from \"%s\"", words);
    page_say(stderr, STYLE_PLAIN, lead, "%s%s", text->str, in_line ? "" : ":");
    if (!values) {
        page_rule(stderr, "      ", answer);
    } else if (!in_line) {
        fputc('\n', stderr);
        print_tables(stderr, layout, values);
    }
}

static bool is_among(const json_t *rule, const json_t *answers) {
    for (size_t i = 0; i < json_array_size(answers); i++)
        if (json_equal(json_object_get(json_array_get(answers, i), "rule"),
                       json_object_get(rule, "rule")))
            return true;
    return false;
}

static void print_clash(const json_t *layout, const json_t *clash) {
    const json_t *answers = json_object_get(clash, "answers");
    const json_t *rules = json_object_get(clash, "rules");
    fputc('\n', stderr);
    for (size_t i = 0; i < json_array_size(answers); i++)
        print_answer(layout, json_array_get(answers, i));
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i);
        if (is_among(rule, answers))
            continue;
        page_say(stderr, STYLE_PLAIN, "  ", "%s",
                 json_is_true(json_object_get(rule, "file")) ? "The problem file says:"
                                                             : "From your answers I concluded:");
        page_rule(stderr, "      ", rule);
    }
    const json_t *culprits = json_object_get(clash, "broken");
    g_autofree char *where = values_in_words(culprits);
    if (*where)
        page_say(stderr, STYLE_PLAIN, "  ", "The example breaks the rule with %s", where);
}

void print_ending(const json_t *layout, const json_t *ending) {
    const json_t *progress = json_object_get(ending, "progress");
    const json_t *clash = json_object_get(ending, "clash");
    const json_t *tested = json_object_get(ending, "tested");
    int answers = number_at(progress, "answers"), rules = number_at(progress, "rules");
    page_say(stderr, clash ? STYLE_WARNING : STYLE_STRONG, "",
             "Result: %s, with %d rule%s from %d answer%s.", text_at(ending, "done"), rules,
             plural(rules), answers, plural(answers));
    page_say(stderr, STYLE_PLAIN, "", "%s", text_at(ending, "text"));
    if (clash)
        print_clash(layout, clash);
    if (json_array_size(tested) > 0)
        page_say(stderr, STYLE_PLAIN, "",
                 "Nobody confirmed these rules, which rest on testing alone:");
    page_rules(stderr, tested);
}
