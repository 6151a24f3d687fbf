// One run of a learner on its own thread, and the hand-over of its questions.
#pragma once

#include "learn/learners.h"
#include "session/interpreter.h"

typedef struct Worker Worker;

typedef enum {
    WORKER_THINKING,
    WORKER_ASKING,
    WORKER_ENDED,
} WorkerState;

// Takes `problem` and `evidence` over. What the learner has made in the problem never changes, so
// it may be read until worker_free.
Worker *worker_start(Problem *problem, const LearnOptions *options, Interpreter *interpreter,
                     Evidence *evidence);
// Interrupts the learner and waits for its thread.
void worker_free(Worker *worker);

// Waits until the learner no longer thinks, or until `deadline` on the monotonic clock. A negative
// deadline is none.
WorkerState worker_wait(Worker *worker, gint64 deadline);

// These three may be used, and their results read, only while the learner asks or has ended.
const LearnReport *worker_report(const Worker *worker);
const Question *worker_question(const Worker *worker);
// Why the learner could not start, or NULL.
const GError *worker_error(const Worker *worker);

// Precondition: it is asking.
void worker_answer(Worker *worker, Reply reply);
// Answers this and every later question with a stop. `at_once` also cuts a search short.
void worker_stop(Worker *worker, bool at_once);
