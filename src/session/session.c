#include "session/session.h"

#include "format/minizinc/minizinc.h"
#include "learn/language.h"
#include "model/error.h"
#include "model/form.h"
#include "session/options.h"
#include "session/revise.h"
#include "session/support.h"
#include "session/told.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

// ---- Opening ----

// With `inherit`, the file's options stand in for those that are not given.
static bool settle_options(Session *session, bool inherit, GError **error) {
    Journal *journal = session->history->journal;
    if (inherit)
        json_object_update_missing(session->settings,
                                   json_object_get(journal_settings(journal), "options"));
    if (!options_parse(session->settings, &session->options, error))
        return false;
    g_autoptr(Language) language =
        language_parse(session->history->problem, session->options.language, error);
    if (!language)
        return false;
    // A session file may travel, so it names no folder and no server.
    json_t *kept = json_copy(session->settings);
    json_object_del(kept, "reader");
    json_object_del(kept, "llm");
    json_object_del(kept, "llm-model");
    json_auto_t *settings = json_pack("{s:o}", "options", kept);
    return journal_set(journal, settings, error);
}

static void forget_learner(Session *session) {
    g_clear_pointer(&session->worker, worker_free);
    g_array_set_size(session->snapshot.model, 0);
    g_hash_table_remove_all(session->snapshot.copies);
    session->snapshot.last_number = 0;
    session->snapshot.counters = (Counters){0};
    session->snapshot.progress = (Progress){.questions_left = -1};
    session->awaited = NULL;
}

Session *session_open(const Problem *problem, const char *path, const char *const *options,
                      GError **error) {
    g_autoptr(Session) session = g_new0(Session, 1);
    session->snapshot.model = g_array_new(false, false, sizeof(LearnedRule));
    session->snapshot.copies = g_hash_table_new(NULL, NULL);
    session->remark = g_string_new("");
    session->waiting = g_ptr_array_new_with_free_func(g_free);
    session->step = STEP_NONE;
    forget_learner(session);
    // Bad options are refused before a file is made.
    session->settings = options_collect(options, error);
    if (!session->settings || !options_parse(session->settings, &session->options, error))
        return NULL;
    const char *reader = json_string_value(json_object_get(session->settings, "reader"));
    session->interpreter = interpreter_new(reader, error);
    const char *llm = json_string_value(json_object_get(session->settings, "llm"));
    const char *model = json_string_value(json_object_get(session->settings, "llm-model"));
    if (!session->interpreter || !interpreter_use_llm(session->interpreter, llm, model, error))
        return NULL;
    session->history = history_open(problem, path, error);
    if (!session->history || !settle_options(session, !problem, error))
        return NULL;
    return g_steal_pointer(&session);
}

void session_free(Session *session) {
    forget_learner(session);
    g_array_unref(session->snapshot.model);
    g_hash_table_unref(session->snapshot.copies);
    g_clear_pointer(&session->question, entry_free);
    g_clear_pointer(&session->undone, entry_free);
    g_clear_pointer(&session->history, history_free);
    interpreter_free(session->interpreter);
    json_decref(session->settings);
    g_ptr_array_unref(session->waiting);
    g_string_free(session->remark, true);
    g_free(session);
}

// ---- The model so far ----

const Rule *session_own_rule(Session *session, const Rule *rule) {
    const Rule *copy = g_hash_table_lookup(session->snapshot.copies, rule);
    if (!copy)
        copy = copy_rule(session->history->problem, rule, NULL);
    if (!copy)
        return rule; // past the limits on text: it can still be shown
    g_hash_table_insert(session->snapshot.copies, (void *)rule, (void *)copy);
    return copy;
}

GArray *session_model(Session *session) {
    GArray *model = g_array_copy(session->snapshot.model);
    for (guint i = 0; i < model->len; i++) {
        LearnedRule *learned = &g_array_index(model, LearnedRule, i);
        learned->rule = session_own_rule(session, learned->rule);
    }
    const GPtrArray *entries = session->history->entries;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (entry_confirms(entry) &&
            (entry->number > session->snapshot.last_number || entry->rule->weight))
            g_array_append_vals(model, &(LearnedRule){entry->rule, BASIS_CONFIRMED}, 1);
    }
    return model;
}

// ---- The next step ----

static void add_remark(Session *session, const char *remark) {
    if (remark)
        g_string_append_printf(session->remark, "%s%s", session->remark->len ? " " : "", remark);
}

static bool start_learner(Session *session, GError **error) {
    g_autoptr(Problem) problem = history_standing_problem(session->history, error);
    Evidence *evidence = problem ? history_evidence(session->history, problem, error) : NULL;
    if (!evidence)
        return false;
    session->worker =
        worker_start(g_steal_pointer(&problem), &session->options, session->interpreter, evidence);
    if (session->stopped)
        worker_stop(session->worker, false);
    return true;
}

static bool learner_asks_about(Session *session, const Entry *entry) {
    if (!session->worker || worker_wait(session->worker, 0) != WORKER_ASKING)
        return false;
    const Question *asked = worker_question(session->worker);
    Entry subject = {.example = (int *)asked->example,
                     .rule = asked->rule ? session_own_rule(session, asked->rule) : NULL};
    return entry_has_same_subject(session->history->problem, entry, &subject);
}

// Gives the learner a new fact: as its answer where it can be that, and else by a fresh start.
static void hand_over(Session *session, const Entry *entry) {
    if (entry->withdraws->len > 0 || (entry->rule && entry->rule->weight) ||
        !learner_asks_about(session, entry)) {
        forget_learner(session);
        return;
    }
    char *reason = entry->example ? g_strdup(entry->words) : NULL;
    worker_answer(session->worker, (Reply){(Verdict)entry->kind, reason, entry->number});
}

static void take_snapshot(Session *session) {
    const LearnReport *report = worker_report(session->worker);
    Snapshot *snapshot = &session->snapshot;
    g_array_set_size(snapshot->model, 0);
    g_array_append_vals(snapshot->model, report->model->data, report->model->len);
    snapshot->last_number = history_last_number(session->history);
    snapshot->counters = report->counters;
    snapshot->progress = report->progress;
}

static Entry *learner_question(Session *session, GError **error) {
    const Question *asked = worker_question(session->worker);
    Problem *problem = session->history->problem;
    const Rule *rule = asked->rule ? copy_rule(problem, asked->rule, error) : NULL;
    if (asked->rule && !rule)
        return NULL;
    add_remark(session, asked->remark);
    return entry_new(problem, ENTRY_SKIP, asked->example, rule, rule ? asked->words : NULL);
}

// The session's own questions come before the learner's.
static Step choose_step(Session *session, WorkerState state, GError **error) {
    if (!session->stopped && session->undone)
        session->question = g_steal_pointer(&session->undone);
    else if (!session->stopped && session->options.questions == QUESTIONS_ALL)
        session->question = told_question(session->history, session->interpreter, session->remark,
                                          session->waiting);
    if (!session->question && state == WORKER_ENDED)
        return STEP_DONE;
    session->learners_own = !session->question;
    if (!session->question)
        session->question = learner_question(session, error);
    return !session->question ? STEP_FAILED : session->question->rule ? STEP_RULE : STEP_EXAMPLE;
}

static Step find_step(Session *session, gint64 deadline, GError **error) {
    for (;;) {
        if (!session->worker && !start_learner(session, error))
            return STEP_FAILED;
        WorkerState state = worker_wait(session->worker, deadline);
        if (state == WORKER_THINKING)
            return STEP_THINKING;
        if (worker_error(session->worker)) {
            g_propagate_error(error, g_error_copy(worker_error(session->worker)));
            return STEP_FAILED;
        }
        if (!session->awaited) {
            take_snapshot(session);
            return choose_step(session, state, error);
        }
        hand_over(session, g_steal_pointer(&session->awaited));
    }
}

Step session_next(Session *session, int milliseconds, GError **error) {
    if (!session->question && session->step != STEP_DONE) {
        gint64 wait = milliseconds * G_TIME_SPAN_MILLISECOND;
        session->step = find_step(session, wait < 0 ? -1 : g_get_monotonic_time() + wait, error);
    }
    return session->step;
}

// ---- Changes ----

static void end_step(Session *session) {
    g_clear_pointer(&session->question, entry_free);
    g_clear_pointer(&session->undone, entry_free);
    g_string_truncate(session->remark, 0);
    session->step = STEP_NONE;
}

void session_stop(Session *session) {
    if (session->step == STEP_DONE)
        return;
    // A learner that has kept nobody waiting may finish its thought.
    if (session->worker)
        worker_stop(session->worker, session->step == STEP_THINKING);
    session->stopped = true;
    end_step(session);
}

void session_resume(Session *session) {
    if (!session->stopped)
        return;
    forget_learner(session);
    session->stopped = false;
    end_step(session);
}

// Saves a turn, after which the conversation goes on.
static bool record(Session *session, GPtrArray *turn, GError **error) {
    if (!history_add(session->history, turn, error))
        return false;
    session_resume(session);
    end_step(session);
    return true;
}

// Takes `entry` over, and starts the learner afresh on it.
static bool record_change(Session *session, Entry *entry, GError **error) {
    g_autoptr(GPtrArray) turn = entries_new();
    g_ptr_array_add(turn, entry);
    if (!record(session, turn, error))
        return false;
    forget_learner(session);
    return true;
}

// The last word on a rule replaces the earlier ones.
static Entry *rule_answer(const History *history, EntryKind kind, const Rule *rule,
                          const char *words) {
    Entry *answer = entry_new(history->problem, kind, NULL, rule, words);
    for (guint i = 0; i < history->entries->len; i++) {
        const Entry *entry = history->entries->pdata[i];
        if (entry_is_answer(entry) && entry_has_same_subject(history->problem, entry, answer))
            g_array_append_val(answer->withdraws, entry->number);
    }
    return answer;
}

bool session_answer(Session *session, Verdict verdict, const char *reason, const Rule *confirmed,
                    GError **error) {
    const Entry *question = session->question;
    if (!question) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "there is no question to answer");
        return false;
    }
    if (reason && !words_check(reason, error))
        return false;
    if (question->definition)
        return session_define(session, question->words,
                              verdict == VERDICT_YES ? question->definition : NULL, error);
    const History *history = session->history;
    g_autofree char *words = reason && verdict == VERDICT_NO ? g_strstrip(g_strdup(reason)) : NULL;
    const char *said = words && *words ? words : NULL;
    Entry *answer =
        question->rule
            ? rule_answer(history, (EntryKind)verdict, question->rule, question->words)
            : entry_new(history->problem, (EntryKind)verdict, question->example, NULL, said);
    Entry *confirmation = confirmed && question->example && verdict == VERDICT_NO
                              ? rule_answer(history, ENTRY_YES, confirmed, said)
                              : NULL;
    g_autoptr(GPtrArray) turn = entries_new();
    g_ptr_array_add(turn, answer);
    if (confirmation)
        g_ptr_array_add(turn, confirmation);
    if (!record(session, turn, error))
        return false;
    hand_over(session, answer);
    session->awaited = session->worker ? confirmation : NULL;
    return true;
}

// The step comes again, with a remark.
static bool repeat_step(Session *session, const char *remark) {
    g_string_assign(session->remark, remark);
    return true;
}

// Without rule questions a reading cannot be confirmed, but MiniZinc needs no reading.
static bool tell_unasked(Session *session, const char *words, GError **error) {
    const Rule *typed = minizinc_read_rule(session->history->problem, words, NULL);
    if (typed)
        return record_change(session, rule_answer(session->history, ENTRY_YES, typed, NULL), error);
    g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                "rule questions are switched off, so a new rule must be given in MiniZinc");
    return false;
}

bool session_tell(Session *session, const char *words, const Rule *confirmed, GError **error) {
    History *history = session->history;
    if (words && !words_check(words, error))
        return false;
    if (confirmed)
        return record_change(session, rule_answer(history, ENTRY_YES, confirmed, words), error);
    g_auto(GStrv) sentences = interpreter_split(history->problem, words);
    g_autoptr(Readings) readings = sentences[1]
                                       ? NULL
                                       : interpreter_read(session->interpreter, history->problem,
                                                          words, told_context(history, NULL));
    if (readings && !readings->rules->len && !readings->definition) {
        if (readings->unknown)
            told_wait(session->waiting, words);
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "I could not read that as a rule.%s%s%s",
                    readings->remark ? " " : "", readings->remark ? readings->remark : "",
                    readings->unknown ? " Once I know, I will read your sentence again." : "");
        return false;
    }
    if (readings && readings->rules->len && told_is_confirmed(history, readings->rules->pdata[0]))
        return repeat_step(session, "That rule is in the model already.");
    if (session->options.questions != QUESTIONS_ALL)
        return tell_unasked(session, words, error);
    g_autoptr(GPtrArray) turn = entries_new();
    Entry *told = entry_new(history->problem, ENTRY_TELL, NULL, NULL, words);
    told->definition = readings ? json_incref(readings->definition) : NULL;
    g_ptr_array_add(turn, told);
    return record(session, turn, error);
}

bool session_define(Session *session, const char *words, const json_t *definition, GError **error) {
    Problem *problem = session->history->problem;
    g_autoptr(GPtrArray) turn = entries_new();
    Entry *entry = entry_new(problem, ENTRY_DEFINITION, NULL, NULL, words);
    entry->definition = json_deep_copy(definition);
    g_ptr_array_add(turn, entry);
    // Each goes before those told earlier.
    for (guint i = definition ? session->waiting->len : 0; i-- > 0;)
        g_ptr_array_add(turn,
                        entry_new(problem, ENTRY_TELL, NULL, NULL, session->waiting->pdata[i]));
    if (!record(session, turn, error))
        return false;
    if (entry->definition) {
        g_ptr_array_set_size(session->waiting, 0);
        forget_learner(session);
    }
    return true;
}

// Whether the question behind `entry` may be put to this user: the options may have changed.
static bool may_ask_again(const Session *session, const Entry *entry) {
    QuestionLevel level = session->options.questions;
    if (!entry_is_answer(entry) || entry->rule)
        return entry_is_answer(entry) && level == QUESTIONS_ALL;
    return level != QUESTIONS_COMPLETE ||
           example_is_complete(session->history->problem, entry->example);
}

bool session_undo(Session *session, GError **error) {
    History *history = session->history;
    const Entry *last = history_last_turn(history);
    if (!last)
        return repeat_step(session, "There is no answer to take back.");
    g_autoptr(Entry) question = may_ask_again(session, last)
                                    ? entry_new(history->problem, ENTRY_SKIP, last->example,
                                                last->rule, last->rule ? last->words : NULL)
                                    : NULL;
    const char *remark = last->kind == ENTRY_TELL         ? "I have forgotten that sentence."
                         : last->kind == ENTRY_WITHDRAWAL ? "What you withdrew stands again."
                                                          : "Your last answer is taken back.";
    if (!history_remove_turn(history, last, error))
        return false;
    forget_learner(session);
    session->stopped = false;
    end_step(session);
    session->undone = g_steal_pointer(&question);
    add_remark(session, remark);
    return true;
}

bool session_withdraw_answer(Session *session, int number, GError **error) {
    const Entry *entry = entries_find(session->history->entries, number);
    if (entry && entry->withdrawn)
        return repeat_step(session, "That answer is withdrawn already.");
    if (!entry || !entry_is_answer(entry)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "there is no answer %d", number);
        return false;
    }
    Entry *withdrawal = entry_new(session->history->problem, ENTRY_WITHDRAWAL, NULL, NULL, NULL);
    g_array_append_val(withdrawal->withdraws, number);
    return record_change(session, withdrawal, error);
}

// The entry that takes back the rule, and the answers that led to it.
static Entry *rule_withdrawal(Session *session, const Rule *rule, bool from_file, GError **error) {
    const History *history = session->history;
    bool written = is_rule_of_file(history->problem, rule);
    if (written && !from_file) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "that rule is written in %s; remove it there",
                    history->problem->path);
        return NULL;
    }
    g_autoptr(GArray) model = session_model(session);
    g_autoptr(Support) support = support_new(history->entries, model);
    g_autoptr(GPtrArray) answers = support_answers(support, rule);
    if (answers->len == 0 && !written) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "no answer led to that rule");
        return NULL;
    }
    g_autoptr(GPtrArray) probe = g_ptr_array_new();
    g_ptr_array_add(probe, (void *)rule);
    g_autoptr(Problem) separable =
        written ? minizinc_without(history->problem, probe, error) : NULL;
    if (written && !separable)
        return NULL;
    Entry *withdrawal = entry_new(history->problem, ENTRY_WITHDRAWAL, NULL, rule, NULL);
    for (guint i = 0; i < answers->len; i++)
        g_array_append_val(withdrawal->withdraws, ((const Entry *)answers->pdata[i])->number);
    return withdrawal;
}

bool session_withdraw_rule(Session *session, const Rule *rule, bool from_file, GError **error) {
    Entry *withdrawal = rule_withdrawal(session, rule, from_file, error);
    return withdrawal && record_change(session, withdrawal, error);
}

bool session_replace_rule(Session *session, const Rule *old, const Rule *rule, GError **error) {
    Entry *withdrawal = rule_withdrawal(session, old, true, error);
    if (!withdrawal)
        return false;
    g_autoptr(GPtrArray) turn = entries_new();
    g_ptr_array_add(turn, withdrawal);
    g_ptr_array_add(turn, rule_answer(session->history, ENTRY_YES, rule, NULL));
    if (!record(session, turn, error))
        return false;
    forget_learner(session);
    return true;
}

bool session_answer_wish(Session *session, const json_t *weight, GError **error) {
    const Entry *question = session->question;
    if (!question || !question->rule || question->definition) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "\"where possible\" answers a question about a rule");
        return false;
    }
    const Rule *rule = question->rule;
    g_autofree char *text = minizinc_write_expr(rule->expr);
    json_auto_t *form =
        rule->form ? json_deep_copy(rule->form) : json_pack("{s:s}", "minizinc", text);
    if (weight || !rule->weight)
        json_object_set_new(form, "wish", weight ? json_deep_copy(weight) : json_string("middle"));
    const Rule *wish = form_rule(session->history->problem, form, error);
    if (!wish)
        return false;
    g_autoptr(GPtrArray) turn = entries_new();
    if (!rule->weight)
        g_ptr_array_add(turn, rule_answer(session->history, ENTRY_NO, rule, question->words));
    g_ptr_array_add(turn, rule_answer(session->history, ENTRY_YES, wish, question->words));
    if (!record(session, turn, error))
        return false;
    forget_learner(session);
    return true;
}

bool session_answer_rules(Session *session, const RuleVerdict *verdicts, int count,
                          GError **error) {
    g_autoptr(GPtrArray) kept = g_ptr_array_new(), turn = entries_new();
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(turn, rule_answer(session->history, (EntryKind)verdicts[i].verdict,
                                          verdicts[i].rule, NULL));
        if (verdicts[i].verdict == VERDICT_YES && !verdicts[i].rule->weight)
            g_ptr_array_add(kept, (void *)verdicts[i].rule);
    }
    revise_drop_examples(session->history, kept, turn);
    if (!record(session, turn, error))
        return false;
    forget_learner(session);
    return true;
}

bool session_keep_rule(Session *session, const Rule *rule, GError **error) {
    g_autoptr(GPtrArray) rules = g_ptr_array_new(), turn = entries_new();
    g_ptr_array_add(rules, (void *)rule);
    revise_drop_examples(session->history, rules, turn);
    if (!turn->len)
        return repeat_step(session, "No example that you accepted breaks that rule.");
    if (!record(session, turn, error))
        return false;
    forget_learner(session);
    return true;
}

static GBytes *example_key(const Problem *problem, const int *example) {
    return g_bytes_new_static(example, problem->variable_count * sizeof *example);
}

bool session_add_examples(Session *session, const GPtrArray *examples, Verdict verdict,
                          const char *source, GError **error) {
    const History *history = session->history;
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint i = 0; i < history->entries->len; i++) {
        const Entry *entry = history->entries->pdata[i];
        if (entry->example && entry->kind == (EntryKind)verdict)
            g_hash_table_add(known, example_key(history->problem, entry->example));
    }
    g_autoptr(GPtrArray) turn = entries_new();
    for (guint i = 0; i < examples->len; i++) {
        if (!g_hash_table_add(known, example_key(history->problem, examples->pdata[i])))
            continue;
        Entry *entry =
            entry_new(history->problem, (EntryKind)verdict, examples->pdata[i], NULL, NULL);
        entry->source = g_strdup(source);
        g_ptr_array_add(turn, entry);
    }
    if (turn->len == 0)
        return true;
    if (!record(session, turn, error))
        return false;
    forget_learner(session);
    return true;
}
