// And, or, not, if and for each. Brackets appear wherever the grouping could be doubted.
#include "english/speech.h"

static const Tone PLAINLY = {MOOD_IS, false};

static Tone negation_of(Tone tone) {
    return (Tone){tone.mood, !tone.negated};
}

static Tone affirmed(Tone tone) {
    return (Tone){tone.mood, false};
}

static const char *enclosed(Speech *speech, Clause clause) {
    return clause.open ? say(speech, "(%s)", clause.text) : clause.text;
}

const char *say_closed(Speech *speech, const Node *node, Tone tone) {
    return enclosed(speech, say_clause(speech, node, tone));
}

static const char **say_each_closed(Speech *speech, const Node *const *nodes, int count,
                                    Tone tone) {
    const char **clauses = speech_alloc(speech, sizeof *clauses * count);
    for (int i = 0; i < count; i++)
        clauses[i] = say_closed(speech, nodes[i], tone);
    return clauses;
}

const char *say_conditions(Speech *speech, const Node *const *nodes, int count) {
    return say_joined(speech, say_each_closed(speech, nodes, count, PLAINLY), count, "; ");
}

static Clause say_denial(Speech *speech, const Node *node, Tone tone) {
    return (Clause){say(speech, "it %s false that %s",
                        say_verb(speech, affirmed(tone), false, "be"),
                        say_closed(speech, node, PLAINLY)),
                    true};
}

static Clause say_not_all(Speech *speech, const Node *node, Tone tone) {
    if (node->count == 2 && tone.mood == MOOD_MUST) {
        const char **clauses = say_each_closed(speech, node->args, 2, PLAINLY);
        return (Clause){
            say(speech, "it must not happen both that %s and that %s", clauses[0], clauses[1]),
            true};
    }
    return (Clause){say(speech, "these %s true at once: %s",
                        tone.mood == MOOD_IS ? "are not all" : "must not all be",
                        say_conditions(speech, node->args, node->count)),
                    true};
}

static Clause say_any(Speech *speech, const Node *node, Tone tone) {
    if (node->count == 2) {
        Clause first = say_clause(speech, node->args[0], tone),
               second = say_clause(speech, node->args[1], tone);
        if (!first.open && !second.open)
            return (Clause){say(speech, "either %s or %s (or both)", first.text, second.text),
                            true};
        if (tone.mood == MOOD_IS)
            return (Clause){say(speech, "%s or %s (or both)", enclosed(speech, first),
                                enclosed(speech, second)),
                            true};
    }
    return (Clause){say(speech, "at least one of these %s true: %s",
                        say_verb(speech, tone, false, "be"),
                        say_conditions(speech, node->args, node->count)),
                    true};
}

static Clause say_junction(Speech *speech, const Node *node, Tone tone) {
    Clause merged = say_merged(speech, node, tone);
    if (merged.text)
        return merged;
    if ((node->op == OP_AND) == tone.negated)
        return tone.negated ? say_not_all(speech, node, tone) : say_any(speech, node, tone);
    const char **clauses = say_each_closed(speech, node->args, node->count, tone);
    return (Clause){say(speech, "%s, and %s", say_joined(speech, clauses, node->count - 1, ", "),
                        clauses[node->count - 1]),
                    true};
}

// Between "if" and "then" only another "if" needs brackets.
static const char *say_premise(Speech *speech, const Node *node) {
    Clause clause = say_clause(speech, node, PLAINLY);
    return is_operation(node, OP_AND) || is_operation(node, OP_OR) ? clause.text
                                                                   : enclosed(speech, clause);
}

static Clause say_implication(Speech *speech, const Node *premise, const Node *result, Tone tone) {
    if (tone.negated)
        return (Clause){say(speech, "%s, and %s", say_closed(speech, premise, affirmed(tone)),
                            say_closed(speech, result, tone)),
                        true};
    Clause then = say_clause(speech, result, tone);
    bool conditional = g_str_has_prefix(then.text, "if ");
    return (Clause){say(speech, "if %s, then %s", say_premise(speech, premise),
                        conditional ? enclosed(speech, then) : then.text),
                    true};
}

static Clause say_equivalence(Speech *speech, const Node *node, Tone tone) {
    bool same = (node->op == OP_IFF || node->op == OP_EQ) != tone.negated;
    for (int i = 0; i < 2; i++)
        if (node->args[i]->kind == NODE_VALUE)
            return say_clause(speech, node->args[!i],
                              (Tone){tone.mood, same != node->args[i]->number});
    if (same && tone.mood == MOOD_MUST) {
        Clause first = say_clause(speech, node->args[0], PLAINLY),
               second = say_clause(speech, node->args[1], affirmed(tone));
        return (Clause){say(speech, "if %s, then %s, and the other way round",
                            enclosed(speech, first), enclosed(speech, second)),
                        true};
    }
    const char *verb = say_verb(speech, affirmed(tone), same, "be");
    return (Clause){say(speech,
                        same ? "these %s either both true or both false: %s"
                             : "exactly one of these %s true: %s",
                        verb, say_conditions(speech, node->args, 2)),
                    true};
}

static bool is_comparison(const Node *node) {
    return node->kind == NODE_OPERATION && node->op >= OP_EQ && node->op <= OP_IN &&
           (node->op > OP_NE || !node->args[0]->boolean || !node->args[1]->boolean);
}

static Clause say_forall(Speech *speech, const Node *forall, Tone tone) {
    if (tone.negated)
        return say_denial(speech, forall, tone);
    Clause never = say_never(speech, forall, tone);
    if (never.text)
        return never;
    mark_boxes(forall);
    const Node *body = forall->args[0];
    if (body->kind == NODE_CELL && body->layout->verb) // "each of Ann and Bo must be working"
        for (int i = 0; i < forall->loop_count; i++) {
            Loop *loop = forall->loops[i];
            if (loop == body->args[body->layout->subject_axis]->loop && loop->kind == LOOP_EACH &&
                loop->uses == 1 && !body->args[body->layout->subject_axis]->number)
                loop->owner = loop->absorbed = true;
        }
    Clause clause = is_comparison(body) ? say_comparison(speech, body, tone, forall)
                                        : say_clause(speech, body, tone);
    const char *heading = say_heading(speech, forall);
    return (Clause){*heading ? say(speech, "%s, %s", heading, clause.text) : clause.text, true};
}

static Clause say_exists(Speech *speech, const Node *exists, Tone tone) {
    Node count = *exists, one = {.kind = NODE_VALUE, .number = 1};
    count.function = CALL_COUNT;
    return say_count(
        speech, &(Comparison){&count, tone.negated ? OP_LT : OP_GE, &one, affirmed(tone), NULL});
}

static Clause say_truth(Speech *speech, const Node *node, Tone tone) {
    if (node->kind == NODE_VALUE) {
        bool holds = (node->number != 0) != tone.negated;
        return (Clause){
            say(speech, "%s %s", holds ? "anything" : "the impossible",
                say_verb(speech, (Tone){holds && tone.mood ? MOOD_MAY : tone.mood, false}, false,
                         "happen")),
            false};
    }
    if (node->kind == NODE_CELL && node->layout->verb)
        return (Clause){say_state(speech, node, NULL, false, tone), false};
    Node name = *node;
    name.boolean = false;
    return (Clause){say(speech, "%s %s %s", say_operand(speech, &name),
                        say_verb(speech, affirmed(tone), false, "be"),
                        tone.negated ? "false" : "true"),
                    false};
}

static Clause say_operation(Speech *speech, const Node *node, Tone tone) {
    switch (node->op) {
    case OP_AND:
    case OP_OR:
        return say_junction(speech, node, tone);
    case OP_IMPLIES:
        return say_implication(speech, node->args[0], node->args[1], tone);
    case OP_IMPLIED_BY:
        return say_implication(speech, node->args[1], node->args[0], tone);
    default:
        return say_equivalence(speech, node, tone);
    }
}

Clause say_clause(Speech *speech, const Node *node, Tone tone) {
    if (node->kind == NODE_NOT)
        return say_clause(speech, node->args[0], negation_of(tone));
    if (node->kind == NODE_OPERATION && node->boolean && !is_comparison(node))
        return say_operation(speech, node, tone);
    if (node->kind == NODE_IF && node->boolean)
        return (Clause){
            say(speech, "if %s, then %s; otherwise %s", say_premise(speech, node->args[0]),
                say_closed(speech, node->args[1], tone), say_closed(speech, node->args[2], tone)),
            true};
    if (is_function(node, CALL_FORALL))
        return say_forall(speech, node, tone);
    if (is_function(node, CALL_EXISTS))
        return say_exists(speech, node, tone);
    if (tone.negated && speech_is_partial(speech) && node->kind != NODE_VALUE)
        return say_denial(speech, node, tone);
    if (is_comparison(node))
        return say_comparison(speech, node, tone, NULL);
    if (is_function(node, CALL_ALLDIFFERENT) || is_function(node, CALL_ALL_EQUAL))
        return say_likeness(speech, node, tone);
    return say_truth(speech, node, tone);
}

static bool is_simple(const Node *node) {
    return node->kind == NODE_NOT ? is_simple(node->args[0])
                                  : is_comparison(node) || node->kind == NODE_CELL;
}

const char *say_rule(Speech *speech, const Node *rule) {
    const Tone must = {MOOD_MUST, false};
    bool simple = true;
    for (int i = 0; is_operation(rule, OP_AND) && i < rule->count; i++)
        simple &= is_simple(rule->args[i]);
    if (simple)
        return say_clause(speech, rule, must).text;
    g_autofree const char **sentences = g_new(const char *, rule->count);
    for (int i = 0; i < rule->count; i++)
        sentences[i] = say_clause(speech, rule->args[i], must).text;
    return say_joined(speech, sentences, rule->count, ". Also, ");
}
