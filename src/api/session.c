#include "api/api.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "session/protocol.h"
#include "session/view.h"

struct tacit_session {
    Session *session;
    GPtrArray *lent; // the text that the caller has borrowed about this step
    const char *message, *text;
};

static void take_back_text(tacit_session *handle) {
    g_ptr_array_set_size(handle->lent, 0);
    handle->message = handle->text = NULL;
}

static const char *lend(tacit_session *handle, char *text) {
    g_ptr_array_add(handle->lent, text);
    return text;
}

tacit_session *tacit_session_open(const tacit_problem *problem, const char *path,
                                  const char *const *options, tacit_error **error) {
    GError *fault = NULL;
    Session *session = session_open(problem ? problem->problem : NULL, path, options, &fault);
    if (!api_report(fault, error))
        return NULL;
    tacit_session *handle = g_new0(tacit_session, 1);
    handle->session = session;
    handle->lent = g_ptr_array_new_with_free_func(g_free);
    return handle;
}

void tacit_session_free(tacit_session *session) {
    if (!session)
        return;
    session_free(session->session);
    g_ptr_array_unref(session->lent);
    g_free(session);
}

tacit_step tacit_session_next(tacit_session *session, int milliseconds, tacit_error **error) {
    static const tacit_step STEPS[] = {[STEP_FAILED] = TACIT_FAILED,
                                       [STEP_THINKING] = TACIT_THINKING,
                                       [STEP_EXAMPLE] = TACIT_ASK_EXAMPLE,
                                       [STEP_RULE] = TACIT_ASK_RULE,
                                       [STEP_DONE] = TACIT_DONE};
    GError *fault = NULL;
    take_back_text(session);
    Step step = session_next(session->session, milliseconds, &fault);
    api_report(fault, error);
    return STEPS[step];
}

const char *tacit_session_message(tacit_session *session) {
    json_t *step = session->message ? NULL : view_step(session->session);
    if (step)
        session->message = lend(session, api_json(step, NULL, NULL));
    return session->message;
}

const char *tacit_session_text(tacit_session *session) {
    if (!session->text)
        session->text = lend(session, view_step_text(session->session));
    return session->text;
}

static const int *example_asked(const Session *session) {
    return session->question ? session->question->example : NULL;
}

const char *tacit_session_value(tacit_session *session, const char *variable) {
    const Problem *problem = session->session->history->problem;
    const int *example = example_asked(session->session);
    VarId id = problem_find_variable(problem, variable);
    if (!example || id < 0 || example[id] == HIDDEN)
        return NULL;
    return lend(session, set_label(problem->variables[id].domain, example[id]));
}

bool tacit_session_answer(tacit_session *session, tacit_answer answer, const char *reason,
                          tacit_error **error) {
    static const Verdict VERDICTS[] = {
        [TACIT_NO] = VERDICT_NO, [TACIT_YES] = VERDICT_YES, [TACIT_SKIP] = VERDICT_SKIP};
    GError *fault = NULL;
    if ((size_t)answer < G_N_ELEMENTS(VERDICTS))
        session_answer(session->session, VERDICTS[answer], reason, NULL, &fault);
    else if (answer == TACIT_UNDO)
        session_undo(session->session, &fault);
    else if (answer == TACIT_STOP)
        session_stop(session->session);
    else
        g_set_error(&fault, TACIT_ERROR, ERROR_INPUT, "%d is not a tacit_answer", (int)answer);
    take_back_text(session);
    return api_report(fault, error);
}

bool tacit_session_send(tacit_session *session, const char *line, tacit_error **error) {
    GError *fault = NULL;
    protocol_apply(session->session, line, &fault);
    take_back_text(session);
    return api_report(fault, error);
}

char *tacit_session_model(tacit_session *session, G_GNUC_UNUSED tacit_error **error) {
    return view_model(session->session);
}

char *tacit_session_view(tacit_session *session, const char *name, tacit_error **error) {
    GError *fault = NULL;
    json_t *view = view_by_name(session->session, name, &fault);
    return api_json(view, fault, error);
}

char *tacit_session_read(tacit_session *session, const char *sentence, bool as_reason,
                         tacit_error **error) {
    const Session *inner = session->session;
    return api_read(inner->interpreter, inner->history->problem, inner->history, sentence,
                    as_reason ? example_asked(inner) : NULL, error);
}
