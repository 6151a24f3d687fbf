// Counts: "the duty must be off on at least 2 days", "each digit must appear exactly once".
#include "english/speech.h"

#include <string.h>

static const Tone PLAINLY = {MOOD_IS, false};

typedef struct {
    const Comparison *comparison;
    const Node *count;
    const char *limit; // "at most 2"
    int64_t last;      // the number that the limit ends in
    Tone tone;
} Count;

// "days on which ...", after a quantifier.
static const char *say_cases(Speech *speech, const Node *count, const char *quantifier,
                             bool plural) {
    const Loop *loop = count->loops[0];
    const char *condition = say_closed(speech, count->args[0], PLAINLY);
    if (loop->kind == LOOP_LETTER)
        return say(speech, "%s %s of %s for which %s", quantifier, plural ? "choices" : "choice",
                   say_letters(speech, count, ""), condition);
    if (count->loop_count == 1)
        return say(speech, "%s %s which %s", say_quantified(speech, loop, quantifier, plural),
                   loop_preposition(loop), condition);
    return say(speech, "%s %s (%s) in which %s", quantifier, plural ? "cases" : "case",
               say_across(speech, count, NULL), condition);
}

// "at most 2 of a, b and c may be 1"
static Clause say_listed(Speech *speech, const Count *count) {
    const Node *list = count->count;
    g_autofree const Node **subjects = g_new(const Node *, list->count);
    bool alike = list->count > 1;
    for (int i = 0; alike && i < list->count; i++) {
        const Node *item = list->args[i];
        alike = is_operation(item, OP_EQ) && !item->args[0]->boolean && !item->args[1]->variable &&
                node_equal(item->args[1], list->args[0]->args[1]);
        subjects[i] = alike ? item->args[0] : NULL;
    }
    const char *verb = say_verb(speech, count->tone, count->last != 1, "be");
    if (!alike)
        return (Clause){say(speech, "%s of these %s true: %s", count->limit, verb,
                            say_conditions(speech, list->args, list->count)),
                        true};
    const char *items = say_items(speech, &(Node){.count = list->count, .args = subjects});
    return (Clause){say(speech, "%s of %s %s %s", count->limit, items, verb,
                        say_operand(speech, list->args[0]->args[1])),
                    false};
}

// Takes over a loop of the forall around the count, if nothing else needs it.
static bool absorb(const Count *count, Loop *loop) {
    const Node *forall = count->comparison->forall;
    for (int i = 0; forall && loop->uses == 1 && !loop->boxed && i < forall->loop_count; i++)
        loop->absorbed |= forall->loops[i] == loop;
    return loop->absorbed;
}

// "on at most 2 days", or "on at most 3 days in a row" for at most 3 in any 4.
static const char *say_how_often(Speech *speech, const Count *count) {
    const Loop *loop = count->count->loops[0];

    if (loop->kind == LOOP_SPAN && loop->base->kind == LOOP_WINDOW && loop->step == 1 &&
        count->comparison->op == OP_LE && count->last == loop->width - 1 &&
        absorb(count, loop->base))
        return say(speech, "%s at most %s", loop->noun.preposition,
                   say_run(speech, loop->base, loop->width - 1));
    bool total = loop->noun.time && loop_is_whole(loop) && count->last > 1; // not a run
    return say(speech, "%s %s%s", loop_preposition(loop),
               say_quantified(speech, loop, count->limit, count->last != 1),
               total ? " in total" : "");
}

static const char *say_wanted(Speech *speech, const Count *count, const Node *cell,
                              const Node *wanted) {
    if (wanted->kind == NODE_VALUE)
        return say_value(speech, cell->enum_type, wanted->number);
    if (wanted->loop->kind == LOOP_EACH && absorb(count, wanted->loop))
        return say_quantified(speech, wanted->loop, "each", false);
    return say_amount(speech, wanted);
}

// "art must appear exactly twice in the whole table"
static const char *say_appearances(Speech *speech, const Count *count, const Node *cell,
                                   const Node *wanted) {
    const char *times = say(speech, "%s times", count->limit);
    if (count->comparison->op != OP_IN && (count->last == 1 || count->last == 2))
        times = say(speech, "%.*s%s", (int)strlen(count->limit) - 1, count->limit,
                    count->last == 1 ? "once" : "twice");
    const char *words = say(speech, "%s %s %s", say_wanted(speech, count, cell, wanted),
                            say_verb(speech, count->tone, false, "appear"), times);
    if (!cell->layout->sole)
        words = say(speech, "%s as the %s", words, cell->layout->noun.one);
    const char *across = say_across(speech, count->count, cell);
    if (g_str_has_prefix(across, "across"))
        across = say_both(speech, "in total", across);
    return say_both(speech, say_both(speech, words, say_place(speech, cell)), across);
}

// "each nurse may be assigned to the night shift on at most 2 days"
static const char *say_assignments(Speech *speech, const Count *count, const Node *cell,
                                   const Node *wanted) {
    const char *subject = say_wanted(speech, count, cell, wanted);
    const char *verb = say_verb(speech, count->tone, false, "be");
    const char *place = say_place(speech, cell), *often = say_how_often(speech, count);
    if (wanted->loop && !noun_equal(wanted->loop->noun, cell->layout->noun))
        return say(speech, "%s %s %s %s", subject, verb, say_cell(speech, cell, false), often);
    const char *where = g_str_has_prefix(often, "for ") ? say_both(speech, often, place)
                                                        : say_both(speech, place, often);
    return say_assigned(speech, subject, count->tone, where);
}

// "at least 2 agents must have phones as their duty", "at least 2 agents must be working"
static const char *say_holders(Speech *speech, const char *holders, bool plural, Tone tone,
                               const Node *cell, const char *content) {
    if (cell->layout->verb)
        return say_state(speech, cell, holders, plural, tone);
    const char *words =
        say(speech, "%s %s %s as their %s", holders, say_verb(speech, tone, plural, "have"),
            content, cell->layout->noun.one);
    return say_both(speech, words, say_place(speech, cell));
}

// What a counted cell is: "night", "anything but off", "early or late", "true". Else NULL.
static const char *say_content(Speech *speech, const Node *condition, const Node **cell) {
    bool negated = condition->kind == NODE_NOT;
    *cell = negated ? condition->args[0] : condition;
    if ((*cell)->kind == NODE_CELL)
        return negated ? "false" : "true";
    if (condition->kind != NODE_OPERATION || condition->args[0]->boolean)
        return NULL;
    *cell = condition->args[0];
    const Node *wanted = condition->args[1];
    if (condition->op == OP_IN && wanted->set && wanted->enum_type && wanted->set->size)
        return say_members(speech, wanted->set, "or");
    if (wanted->kind != NODE_VALUE || (condition->op != OP_EQ && condition->op != OP_NE))
        return NULL;
    return say_both(speech, condition->op == OP_NE ? "something other than" : "",
                    say_value(speech, (*cell)->enum_type, wanted->number));
}

// Turns "for each nurse, the duty" into "each nurse's duty".
static void absorb_owner(const Count *count, const Node *cell) {
    const Layout *layout = cell->layout;
    for (int a = 0; a < cell->count; a++) {
        Loop *loop = cell->args[a]->loop;
        if (!noun_can_own(layout->axis_nouns[a]))
            continue;
        if (loop && loop_is_whole(loop) && !loop->spoken &&
            (!layout->boolean || (layout->verb && a == layout->subject_axis)))
            loop->owner = absorb(count, loop);
        return;
    }
}

// say_content of a count that runs along one axis of a table; else NULL.
static const char *say_counted(Speech *speech, const Node *count, const Node **cell) {
    const char *content = say_content(speech, count->args[0], cell);
    bool plain = content && count->loop_count == 1 && plain_cell(count, *cell);
    return plain && (!(*cell)->layout->verb || *cell == count->args[0]) ? content : NULL;
}

// Whether those counted can be the subject of the clause.
static bool counts_holders(const Node *count, const Node *cell) {
    const Loop *loop = count->loops[0];
    if (cell->layout->verb)
        return cell->args[cell->layout->subject_axis]->loop == loop;
    return !cell->boolean && loop->kind == LOOP_EACH && noun_can_own(loop->noun);
}

// For a count of the cells that hold something; else NULL.
static const char *say_cells(Speech *speech, const Count *count) {
    const Node *condition = count->count->args[0], *cell;
    bool one_axis = count->count->loop_count == 1;
    if (is_operation(condition, OP_EQ) && (cell = plain_cell(count->count, condition->args[0])) &&
        !cell->boolean) {
        const Node *wanted = condition->args[1];
        bool each = wanted->kind == NODE_LOOP && !wanted->loop->keyed;
        if ((each || wanted->kind == NODE_VALUE) && (!one_axis || cell->layout->grid))
            return say_appearances(speech, count, cell, wanted);
        if (each || is_assignee(speech, cell, wanted))
            return say_assignments(speech, count, cell, wanted);
    }
    const char *content = say_counted(speech, count->count, &cell);
    if (!content)
        return NULL;
    bool plural = count->last != 1;
    if (counts_holders(count->count, cell))
        return say_holders(speech,
                           say_quantified(speech, count->count->loops[0], count->limit, plural),
                           plural, count->tone, cell, content);
    absorb_owner(count, cell);
    const char *words =
        cell->layout->verb
            ? say_state(speech, cell, NULL, false, count->tone)
            : say(speech, "%s %s %s", say_cell(speech, cell, false),
                  say_verb(speech, count->tone, cell->layout->plural, "be"), content);
    return say_both(speech, words, say_how_often(speech, count));
}

const char *say_number_of(Speech *speech, const Node *count) {
    if (!count->loop_count)
        return say(speech, "the number of true statements among (%s)",
                   say_conditions(speech, count->args, count->count));
    const Node *cell;
    const char *content = say_counted(speech, count, &cell), *cases;
    if (content && counts_holders(count, cell)) {
        const char *holders =
            say(speech, "%s that", say_quantified(speech, count->loops[0], "", true));
        cases = say_holders(speech, holders, true, PLAINLY, cell, content);
    } else {
        cases = say_cases(speech, count, "", true);
    }
    // With no quantifier, the cases start with a space.
    return say(speech, "the number%s%s", g_str_has_prefix(cases, " of ") ? "" : " of", cases);
}

Clause say_count(Speech *speech, const Comparison *comparison) {
    Operator op = comparison->op;
    const char *limit = say_limit(speech, comparison);
    if (!is_function(comparison->left, CALL_COUNT) || !limit || op == OP_NE)
        return (Clause){0};
    const Node *right = comparison->right;
    if (op == OP_LT || op == OP_GT) { // "at most 2" leaves less doubt than "fewer than 3"
        Node bound = {.kind = NODE_VALUE, .number = right->number + (op == OP_GT ? 1 : -1)};
        return say_count(speech, &(Comparison){comparison->left, op == OP_GT ? OP_GE : OP_LE,
                                               &bound, comparison->tone, comparison->forall});
    }
    Count count = {comparison, comparison->left, limit,
                   op == OP_IN ? right->set->max : right->number, comparison->tone};
    bool none = (op == OP_EQ || op == OP_LE) && count.last == 0;
    if (op == OP_LE && count.tone.mood == MOOD_MUST && !none)
        count.tone.mood = MOOD_MAY;
    if (!count.count->loop_count) {
        count.limit = none ? "none" : limit;
        return say_listed(speech, &count);
    }
    const char *cells = none ? NULL : say_cells(speech, &count);
    if (cells)
        return (Clause){cells, false};
    bool plural = none || count.last != 1;
    return (Clause){say(speech, "there %s %s", say_verb(speech, count.tone, plural, "be"),
                        say_cases(speech, count.count, none ? "no" : limit, plural)),
                    true};
}
