// Several conditions with a part in common, said as one: "neither a nor b may be 1".
#include "english/speech.h"

enum {
    MAX_CLIQUE = 12
};

static bool compares_values(const Node *node, Operator op) {
    return is_operation(node, op) && !node->args[0]->boolean && !node->args[1]->boolean;
}

// a = 1 \/ a = b is "a is 1 or the same as b", and a != 1 /\ a != b is its opposite.
static Clause say_alternatives(Speech *speech, const Node *node, Tone tone) {
    g_autofree const Node **choices = g_new(const Node *, node->count);
    for (int i = 0; i < node->count; i++) {
        const Node *item = node->args[i];
        if (!compares_values(item, node->op == OP_OR ? OP_EQ : OP_NE) || !item->args[0]->variable ||
            !node_equal(item->args[0], node->args[0]->args[0]))
            return (Clause){0};
        choices[i] = item->args[1];
    }
    return say_choice(speech, node->args[0]->args[0], choices, node->count,
                      (Tone){tone.mood, tone.negated == (node->op == OP_OR)});
}

// A condition as "subject is match" or its opposite. A true-or-false variable has no match.
typedef struct {
    const Node *subject, *match;
    bool negated;
} Claim;

static Claim claim_of(const Node *node) {
    if (node->kind == NODE_NOT) {
        Claim claim = claim_of(node->args[0]);
        claim.negated = !claim.negated;
        return claim;
    }
    if (node->kind == NODE_CELL && !node->layout->verb)
        return (Claim){node, NULL, false};
    if ((compares_values(node, OP_EQ) || compares_values(node, OP_NE)) &&
        node->args[0]->kind == NODE_CELL)
        return (Claim){node->args[0], node->args[1], node->op == OP_NE};
    return (Claim){0};
}

static const char *say_subjects(Speech *speech, const char **subjects, int count, Tone tone,
                                bool each) {
    const char *list = say_list(speech, subjects, count, "and"), *all = count == 2 ? "both" : "all";
    bool must = tone.mood != MOOD_IS;
    if (each != tone.negated && must)
        return say(speech, "%s must %s%s be", list, tone.negated ? "not " : "", all);
    if (each != tone.negated)
        return say(speech, "%s are %s%s", list, tone.negated ? "not " : "", all);
    if (!each)
        return say(speech, "at least one of %s %s", list, must ? "must be" : "is");
    if (count == 2)
        return say(speech, "neither %s nor %s %s", subjects[0], subjects[1],
                   must ? "may be" : "is");
    return say(speech, "none of %s %s", list, must ? "may be" : "is");
}

// a != 1 /\ b != 1 is "neither a nor b may be 1", and likewise both, not both and at least one.
static Clause say_shared_claim(Speech *speech, const Node *node, Tone tone) {
    Claim first = claim_of(node->args[0]);
    g_autofree const char **subjects = g_new(const char *, node->count);
    for (int i = 0; i < node->count; i++) {
        Claim claim = claim_of(node->args[i]);
        if (!claim.subject || claim.negated != first.negated ||
            claim.subject->enum_type != first.subject->enum_type ||
            (claim.match && first.match ? !node_equal(claim.match, first.match)
                                        : claim.match != first.match))
            return (Clause){0};
    }
    for (int i = 0; i < node->count; i++)
        subjects[i] = say_cell(speech, claim_of(node->args[i]).subject, false);
    Tone claimed = {tone.mood, first.negated != tone.negated};
    bool each = (node->op == OP_AND) != tone.negated;
    const char *match = first.match ? say_match(speech, first.subject, first.match, true) : "true";
    return (Clause){
        say_both(speech, say_subjects(speech, subjects, node->count, claimed, each), match), false};
}

// Whether one of the comparisons in `junction` has the sides a and b, either way round.
static bool relates(const Node *junction, const Node *a, const Node *b) {
    for (int i = 0; i < junction->count; i++)
        for (int side = 0; side < 2; side++)
            if (node_equal(junction->args[i]->args[side], a) &&
                node_equal(junction->args[i]->args[!side], b))
                return true;
    return false;
}

static bool all_compare(const Node *junction, Operator op) {
    bool all = is_operation(junction, OP_AND);
    for (int i = 0; all && i < junction->count; i++)
        all = compares_values(junction->args[i], op);
    return all;
}

// (a = x /\ b = y) \/ (a = y /\ b = x)
static Clause say_pairing(Speech *speech, const Node *node, Tone tone) {
    const Node *first = node->args[0], *second = node->args[1];
    if (node->op != OP_OR || node->count != 2 || tone.negated || !all_compare(first, OP_EQ) ||
        !all_compare(second, OP_EQ) || first->count != 2 || second->count != 2)
        return (Clause){0};
    for (int side = 0; side < 2; side++) {
        const Node *a = first->args[0]->args[0], *x = first->args[0]->args[1];
        const Node *b = first->args[1]->args[side], *y = first->args[1]->args[!side];
        if (!relates(second, a, y) || !relates(second, b, x) || node_equal(a, b) ||
            node_equal(a, x) || node_equal(x, y) || node_equal(b, y))
            continue;
        return (Clause){say(speech, "of %s, one %s %s and the other %s",
                            say_operands(speech, (const Node *[]){a, b}, 2, "and"),
                            say_verb(speech, tone, false, "be"), say_match(speech, a, x, false),
                            say_match(speech, a, y, false)),
                        true};
    }
    return (Clause){0};
}

// a != b /\ a != c /\ b != c, with the pairs of `a` first.
static Clause say_clique(Speech *speech, const Node *node, Tone tone) {
    int size = 3;
    while (size < MAX_CLIQUE && size * (size - 1) / 2 < node->count)
        size++;
    if (size * (size - 1) / 2 != node->count || !all_compare(node, OP_NE))
        return (Clause){0};
    const Node *members[MAX_CLIQUE] = {node->args[0]->args[0]};
    for (int i = 1; i < size; i++) {
        members[i] = node->args[i - 1]->args[1];
        for (int k = 0; k < i; k++)
            if (node_equal(members[k], members[i]) || !relates(node, members[k], members[i]))
                return (Clause){0};
    }
    Node all = {
        .kind = NODE_AGGREGATE, .function = CALL_ALLDIFFERENT, .count = size, .args = members};
    return say_likeness(speech, &all, tone);
}

Clause say_merged(Speech *speech, const Node *junction, Tone tone) {
    if (speech_is_partial(speech))
        return (Clause){0};
    Clause merged = say_alternatives(speech, junction, tone);
    merged = merged.text ? merged : say_shared_claim(speech, junction, tone);
    merged = merged.text ? merged : say_clique(speech, junction, tone);
    return merged.text ? merged : say_pairing(speech, junction, tone);
}

// The cell in "cell is not Ben" or "Ben is not working"; else NULL.
static const Node *denied_cell(const Node *condition) {
    if (condition->kind == NODE_NOT && condition->args[0]->kind == NODE_CELL)
        return condition->args[0]->layout->verb ? condition->args[0] : NULL;
    Claim claim = claim_of(condition);
    return claim.negated && claim.match && claim.match->kind == NODE_VALUE ? claim.subject : NULL;
}

// "Abel's duty must not be night on any day", "no assistant may work on Sun"
Clause say_never(Speech *speech, const Node *forall, Tone tone) {
    const Node *body = forall->args[0], *cell = denied_cell(body);
    if (!cell || speech_is_partial(speech) || !plain_cell(forall, cell))
        return (Clause){0};
    for (int i = 0; i < forall->loop_count; i++)
        if (forall->loops[i]->kind != LOOP_EACH)
            return (Clause){0};
    const Node *denied = claim_of(body).match;
    if (denied && is_assignee(speech, cell, denied) && !cell->layout->grid) {
        for (int i = 0; i < forall->loop_count; i++)
            forall->loops[i]->phrase = say_quantified(speech, forall->loops[i], "any", false);
        return (Clause){say_assigned(speech, say_value(speech, cell->enum_type, denied->number),
                                     (Tone){tone.mood, true}, say_place(speech, cell)),
                        false};
    }
    const Loop *subject = NULL;
    for (int i = 0; cell->layout->verb && i < forall->loop_count; i++)
        if (forall->loops[i] == cell->args[cell->layout->subject_axis]->loop)
            subject = forall->loops[i];
    const char *words =
        subject ? say_state(speech, cell, say_quantified(speech, subject, "no", false), false,
                            (Tone){tone.mood == MOOD_IS ? MOOD_IS : MOOD_MAY, false})
                : say_clause(speech, body, tone).text;
    for (int i = forall->loop_count; i-- > 0;)
        if (forall->loops[i] != subject)
            words = say(speech, "%s %s %s", words, loop_preposition(forall->loops[i]),
                        say_quantified(speech, forall->loops[i], "any", false));
    return (Clause){words, false};
}
