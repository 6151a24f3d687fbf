// Learns the rules that a C function enforces, and prints them as a MiniZinc model.
//     cc learn.c $(pkg-config --cflags --libs tacit) -o learn && ./learn
#include <stdio.h>
#include <stdlib.h>
#include <tacit.h>

static const char PROBLEM[] = "var 1..6: wash; var 1..6: dry; var 1..6: iron;";

static long slot(tacit_session *session, const char *job) {
    return strtol(tacit_session_value(session, job), NULL, 10);
}

static bool is_acceptable(tacit_session *example) {
    return slot(example, "wash") < slot(example, "dry") &&
           slot(example, "dry") < slot(example, "iron") && slot(example, "iron") != 5;
}

int main(void) {
    const char *options[] = {"user", "program", NULL}; // only complete examples are asked
    tacit_error *error = NULL;
    tacit_problem *problem = tacit_problem_parse("laundry.mzn", PROBLEM, &error);
    tacit_session *session = problem ? tacit_session_open(problem, NULL, options, &error) : NULL;

    while (!error && tacit_session_next(session, TACIT_WAIT, &error) == TACIT_ASK_EXAMPLE)
        tacit_session_answer(session, is_acceptable(session) ? TACIT_YES : TACIT_NO, NULL, &error);

    char *model = error ? NULL : tacit_session_model(session, &error);
    if (model)
        printf("%% %s\n%s", tacit_session_text(session), model);
    else
        fprintf(stderr, "%s\n", tacit_error_message(error));

    int status = model ? EXIT_SUCCESS : EXIT_FAILURE;
    tacit_free(model);
    tacit_error_free(error);
    tacit_session_free(session);
    tacit_problem_free(problem);
    return status;
}
