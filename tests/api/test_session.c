// The session API as a front end uses it.
#include "tacit.h"
#include <glib.h>
#include <jansson.h>
#include <string.h>

#define NUMBERS "var 1..1: a; var 1..9: b; var 1..9: c;"

static tacit_session *open_session(const char *text, const char *algorithm) {
    tacit_problem *problem = tacit_problem_parse("test", text, NULL);
    const char *options[] = {"algorithm", algorithm, NULL};
    tacit_session *session = tacit_session_open(problem, NULL, options, NULL);
    tacit_problem_free(problem); // the session has a copy
    g_assert_nonnull(session);
    return session;
}

static tacit_step next(tacit_session *session) {
    return tacit_session_next(session, TACIT_WAIT, NULL);
}

static json_t *view(tacit_session *session, const char *name) {
    g_autofree char *text = tacit_session_view(session, name, NULL);
    json_auto_t *whole = json_loads(text, 0, NULL);
    return json_incref(json_object_get(whole, name));
}

static bool model_has(tacit_session *session, const char *text) {
    g_autofree char *model = tacit_session_model(session, NULL);
    return strstr(model, text);
}

static void assert_refused(tacit_session *session, const char *line, tacit_code code) {
    tacit_error *error = NULL;
    g_assert_false(tacit_session_send(session, line, &error));
    g_assert_cmpint(tacit_error_code(error), ==, code);
    tacit_error_free(error);
}

static void test_a_question_stands(void) {
    tacit_session *session = open_session(NUMBERS, "llmacq");
    g_assert_null(tacit_session_message(session));
    assert_refused(session, "{\"answer\": \"yes\"}", TACIT_ERROR_INPUT);
    g_assert_cmpint(next(session), ==, TACIT_ASK_EXAMPLE);
    g_autofree char *first = g_strdup(tacit_session_message(session));
    g_assert_cmpint(tacit_session_next(session, 0, NULL), ==, TACIT_ASK_EXAMPLE);
    g_assert_cmpstr(tacit_session_message(session), ==, first);
    g_assert_cmpstr(tacit_session_value(session, "a"), ==, "1");
    g_assert_null(tacit_session_value(session, "z"));
    g_assert_true(g_str_has_prefix(tacit_session_text(session), "a = 1, b = "));
    g_assert_false(tacit_session_answer(session, (tacit_answer)99, NULL, NULL));
    g_assert_false(tacit_session_answer(session, TACIT_NO, "Jos\xE9", NULL));
    tacit_session_free(session);
}

static void test_a_stale_answer_is_refused(void) {
    tacit_session *session = open_session(NUMBERS, "llmacq");
    next(session);
    json_auto_t *question = json_loads(tacit_session_message(session), 0, NULL);
    g_autofree char *line = g_strdup_printf("{\"answer\": \"yes\", \"id\": \"%s\"}",
                                            json_string_value(json_object_get(question, "id")));
    g_assert_true(tacit_session_send(session, line, NULL));
    assert_refused(session, line, TACIT_ERROR_STALE);
    next(session);
    assert_refused(session, line, TACIT_ERROR_STALE);
    tacit_session_free(session);
}

static void test_a_reason_and_its_rule_are_one_turn(void) {
    tacit_session *session = open_session(NUMBERS, "llmacq");
    next(session);
    g_autofree char *rule = g_strdup_printf("b != %s", tacit_session_value(session, "b"));
    g_autofree char *readings = tacit_session_read(session, rule, true, NULL);
    g_autofree char *volunteered = tacit_session_read(session, rule, false, NULL);
    g_assert_null(strstr(volunteered, "broken"));
    g_assert_nonnull(strstr(readings, "\"broken\": [\"b\"]"));
    g_autofree char *line =
        g_strdup_printf("{\"answer\": \"no\", \"reason\": \"%s\", \"rule\": \"%s\"}", rule, rule);
    g_assert_true(tacit_session_send(session, line, NULL));
    g_assert_true(model_has(session, rule));
    g_assert_cmpint(next(session), ==, TACIT_ASK_EXAMPLE);
    json_auto_t *rules = view(session, "rules");
    g_assert_cmpuint(json_array_size(rules), ==, 1);
    g_assert_cmpuint(json_array_size(json_object_get(json_array_get(rules, 0), "answers")), ==, 2);

    g_assert_true(tacit_session_answer(session, TACIT_UNDO, NULL, NULL));
    g_assert_false(model_has(session, rule));
    json_auto_t *answers = view(session, "answers");
    g_assert_cmpuint(json_array_size(answers), ==, 0);
    tacit_session_free(session);
}

static void test_stop_and_resume(void) {
    tacit_session *session = open_session(NUMBERS, "llmacq");
    g_assert_true(tacit_session_send(session, "{\"tell\": \"up\", \"rule\": \"b < c\"}", NULL));
    g_assert_true(tacit_session_answer(session, TACIT_STOP, NULL, NULL));
    g_assert_cmpint(next(session), ==, TACIT_DONE);
    g_assert_true(g_str_has_prefix(tacit_session_message(session), "{\"done\": \"stopped\""));
    g_assert_true(model_has(session, "constraint b < c;"));
    g_assert_true(tacit_session_send(session, "{\"resume\": true}", NULL));
    g_assert_cmpint(next(session), ==, TACIT_ASK_EXAMPLE);
    tacit_session_free(session);
}

// Fifteen pigeons in fourteen holes, written so that the solver cannot see why it fails.
#define PIGEONS                                                                                    \
    "array[1..15, 1..14] of var bool: p;"                                                          \
    "constraint forall(i in 1..15)(exists(h in 1..14)(p[i, h]));"                                  \
    "constraint forall(h in 1..14, i, j in 1..15 where i < j)(not p[i, h] \\/ not p[j, h]);"

static void test_a_slow_step_can_be_stopped(void) {
    tacit_session *session = open_session(PIGEONS, "acqnogoods");
    g_assert_cmpint(tacit_session_next(session, 0, NULL), ==, TACIT_THINKING);
    json_auto_t *rules = view(session, "rules");
    g_assert_cmpuint(json_array_size(rules), ==, 2);
    g_assert_true(tacit_session_answer(session, TACIT_STOP, NULL, NULL));
    g_assert_cmpint(next(session), ==, TACIT_DONE);
    g_assert_true(g_str_has_prefix(tacit_session_message(session), "{\"done\": \"stopped\""));
    g_assert_true(tacit_session_send(session, "{\"resume\": true}", NULL));
    g_assert_cmpint(tacit_session_next(session, 0, NULL), ==, TACIT_THINKING);
    tacit_session_free(session);
}

static void test_a_deduced_rule_can_be_withdrawn(void) {
    tacit_session *session = open_session("var 1..3: a; var 1..3: b;", "quacq2");
    while (next(session) != TACIT_DONE) {
        const char *a = tacit_session_value(session, "a"), *b = tacit_session_value(session, "b");
        tacit_session_answer(session, a && b && g_str_equal(a, b) ? TACIT_NO : TACIT_YES, NULL,
                             NULL);
    }
    g_assert_true(model_has(session, "a != b"));
    g_assert_true(tacit_session_send(session, "{\"withdraw\": {\"rule\": \"b != a\"}}", NULL));
    g_assert_cmpint(next(session), ==, TACIT_ASK_EXAMPLE);
    g_assert_false(model_has(session, "a != b"));
    tacit_session_free(session);
}

static void test_bad_options(void) {
    tacit_problem *problem = tacit_problem_parse("test", NUMBERS, NULL);
    const char *const cases[][3] = {
        {"colour", "red"}, {"seed", NULL}, {"seed", "-1"}, {"user", "cat"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        tacit_error *error = NULL;
        g_assert_null(tacit_session_open(problem, NULL, cases[i], &error));
        g_assert_nonnull(strstr(tacit_error_message(error), cases[i][0]));
        tacit_error_free(error);
    }
    g_assert_null(tacit_session_open(NULL, NULL, NULL, NULL));
    tacit_problem_free(problem);
}

static void test_pins_clashes_and_cancelling(void) {
    tacit_problem *problem = tacit_problem_parse("test", NUMBERS "constraint b < c;", NULL);
    g_autofree char *count =
        tacit_problem_solve(problem, "{\"count\": true, \"pins\": {\"b\": 7}}", NULL);
    g_assert_cmpstr(count, ==, "{\"count\": 2}");
    g_autofree char *clash = tacit_problem_solve(problem, "{\"pins\": {\"a\": 1, \"b\": 9}}", NULL);
    g_assert_nonnull(strstr(clash, "\"pins\": [\"b\"]"));
    g_assert_null(tacit_problem_solve(problem, "{\"pins\": {\"b\": 10}}", NULL));
    g_assert_null(tacit_problem_solve(problem, "{\"limit\": \"all\"}", NULL));
    g_assert_null(tacit_problem_solve(problem, "{\"limt\": 5}", NULL));
    g_assert_null(tacit_problem_write_csv(problem, "[{\"z\": 1}]", NULL));
    tacit_error *error = NULL;
    tacit_problem_cancel(problem);
    g_assert_null(tacit_problem_solve(problem, NULL, &error));
    g_assert_cmpint(tacit_error_code(error), ==, TACIT_ERROR_CANCELLED);
    tacit_error_free(error);
    tacit_problem_free(problem);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/session/question-stands", test_a_question_stands);
    g_test_add_func("/session/stale", test_a_stale_answer_is_refused);
    g_test_add_func("/session/one-turn", test_a_reason_and_its_rule_are_one_turn);
    g_test_add_func("/session/stop-and-resume", test_stop_and_resume);
    g_test_add_func("/session/slow-step", test_a_slow_step_can_be_stopped);
    g_test_add_func("/session/withdraw-deduced", test_a_deduced_rule_can_be_withdrawn);
    g_test_add_func("/session/bad-options", test_bad_options);
    g_test_add_func("/problem/pins", test_pins_clashes_and_cancelling);
    return g_test_run();
}
