#include "session/worker.h"

#include "format/minizinc/minizinc.h"
#include "learn/learners.h"

// What a person can take in as one rule.
enum {
    MAX_RULE_LENGTH = 400,
    MAX_RULE_CLAUSES = 3,
};

struct Worker {
    Problem *problem;
    const LearnOptions *options;
    Interpreter *interpreter;
    Evidence *evidence;
    Learning *learning;
    GError *error;
    GCancellable *cancel;
    GThread *thread;

    GMutex lock; // guards the rest
    GCond changed;
    WorkerState state;
    const Question *question;
    Reply reply;
    bool stopping;
};

static void set_state(Worker *worker, WorkerState state) {
    worker->state = state;
    g_cond_broadcast(&worker->changed);
}

static Reply ask(void *data, const Question *question) {
    Worker *worker = data;
    g_mutex_lock(&worker->lock);
    worker->reply = (Reply){.verdict = VERDICT_STOP};
    worker->question = question;
    if (!worker->stopping)
        set_state(worker, WORKER_ASKING);
    while (worker->state == WORKER_ASKING)
        g_cond_wait(&worker->changed, &worker->lock);
    Reply reply = worker->reply;
    g_mutex_unlock(&worker->lock);
    return reply;
}

static Readings *read_words(void *data, const char *words, const int *shown) {
    Worker *worker = data;
    return interpreter_read(worker->interpreter, worker->problem, words,
                            (ReadContext){.shown = shown});
}

static int count_clauses(const Expr *expr) {
    if (expr->kind != EXPR_BINARY || expr->op != OP_AND)
        return 1;
    return count_clauses(expr->args[0]) + count_clauses(expr->args[1]);
}

static bool fits(G_GNUC_UNUSED void *data, const Rule *rule) {
    g_autofree char *code = minizinc_write_expr(rule->expr);
    return g_utf8_strlen(code, -1) <= MAX_RULE_LENGTH &&
           count_clauses(rule->expr) <= MAX_RULE_CLAUSES;
}

static void *run(void *data) {
    Worker *worker = data;
    Oracle oracle = {
        .ask = ask, .read = read_words, .fits = fits, .data = worker, .cancel = worker->cancel};
    worker->learning = learning_new(worker->problem, worker->options, oracle, worker->evidence);
    learners_run(worker->learning, &worker->error);
    g_mutex_lock(&worker->lock);
    set_state(worker, WORKER_ENDED);
    g_mutex_unlock(&worker->lock);
    return NULL;
}

Worker *worker_start(Problem *problem, const LearnOptions *options, Interpreter *interpreter,
                     Evidence *evidence) {
    Worker *worker = g_new0(Worker, 1);
    worker->problem = problem;
    worker->options = options;
    worker->interpreter = interpreter;
    worker->evidence = evidence;
    worker->cancel = g_cancellable_new();
    g_mutex_init(&worker->lock);
    g_cond_init(&worker->changed);
    worker->thread = g_thread_new("learner", run, worker);
    return worker;
}

void worker_free(Worker *worker) {
    worker_stop(worker, true);
    g_thread_join(worker->thread);
    learning_free(worker->learning);
    evidence_free(worker->evidence);
    problem_free(worker->problem);
    g_clear_error(&worker->error);
    g_object_unref(worker->cancel);
    g_mutex_clear(&worker->lock);
    g_cond_clear(&worker->changed);
    g_free(worker);
}

WorkerState worker_wait(Worker *worker, gint64 deadline) {
    g_mutex_lock(&worker->lock);
    while (worker->state == WORKER_THINKING) {
        if (deadline < 0)
            g_cond_wait(&worker->changed, &worker->lock);
        else if (!g_cond_wait_until(&worker->changed, &worker->lock, deadline))
            break;
    }
    WorkerState state = worker->state;
    g_mutex_unlock(&worker->lock);
    return state;
}

const LearnReport *worker_report(const Worker *worker) {
    return learning_report(worker->learning);
}

const Question *worker_question(const Worker *worker) {
    return worker->question;
}

const GError *worker_error(const Worker *worker) {
    return worker->error;
}

void worker_answer(Worker *worker, Reply reply) {
    g_mutex_lock(&worker->lock);
    worker->reply = reply;
    set_state(worker, WORKER_THINKING);
    g_mutex_unlock(&worker->lock);
}

void worker_stop(Worker *worker, bool at_once) {
    if (at_once)
        g_cancellable_cancel(worker->cancel);
    g_mutex_lock(&worker->lock);
    worker->stopping = true;
    if (worker->state == WORKER_ASKING)
        set_state(worker, WORKER_THINKING);
    g_mutex_unlock(&worker->lock);
}
