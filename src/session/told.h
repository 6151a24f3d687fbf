// A volunteered sentence: its readings are put to the user one by one, until one is confirmed.
#pragma once

#include "session/history.h"
#include "session/interpreter.h"

// The next reading to ask about, or NULL. It depends on the history alone, so it outlives a
// restart. When the last reading has just been turned down, `remark` says so.
Entry *told_question(const History *history, Interpreter *interpreter, const char **remark);
// Whether a "yes" to this very rule stands.
bool told_is_confirmed(const History *history, const Rule *rule);
