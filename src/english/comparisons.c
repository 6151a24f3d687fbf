// Comparisons: "must be at least 2 more than", "must be 3 apart", "must all be different".
#include "english/speech.h"
#include "model/comparison.h"

#include <inttypes.h>

// What is left of an amount without the number added to it. `core` is NULL for a bare number.
typedef struct {
    const Node *core;
    int64_t offset;
} Shifted;

// A subject that ends in a clause or in arithmetic of its own reads better without brackets.
static const char *say_subject(Speech *speech, const Node *node) {
    bool conditional = node->boolean || node->kind == NODE_IF;
    return conditional ? say_operand(speech, node) : say_amount(speech, node);
}

static Clause say_is(Speech *speech, const Node *subject, Tone tone, const char *complement) {
    bool plural = subject->kind == NODE_CELL && subject->layout->plural;
    return (Clause){say(speech, "%s %s %s", say_subject(speech, subject),
                        say_verb(speech, tone, plural, "be"), complement),
                    false};
}

// The tone in which `!=` is said as `=`.
static Tone equality_tone(const Comparison *comparison) {
    return (Tone){comparison->tone.mood, comparison->op == OP_NE || comparison->tone.negated};
}

static const char *say_fixed(Speech *speech, const Node *subject, const Node *value) {
    return say_value(speech, value->enum_type ? value->enum_type : subject->enum_type,
                     value->number);
}

const char *say_limit(Speech *speech, const Comparison *comparison) {
    const Node *right = comparison->right;
    if (comparison->op == OP_IN) {
        const ValueSet *set = right->set;
        if (!set || set->members || set->size < 2 || comparison->tone.negated)
            return NULL;
        return say(speech, "at least %d and at most %d", set->min, set->max);
    }
    const char *const words[] = {[OP_EQ] = "exactly", [OP_NE] = "exactly",   [OP_LT] = "less than",
                                 [OP_LE] = "at most", [OP_GT] = "more than", [OP_GE] = "at least"};
    if (right->kind != NODE_VALUE)
        return NULL;
    return say(speech, "%s %" PRId64, words[comparison->op], right->number);
}

static Clause say_total(Speech *speech, const Comparison *comparison) {
    const Node *sum = comparison->left;
    bool plain = is_function(sum, CALL_SUM) || is_operation(sum, OP_PLUS);
    for (int i = 0; plain && i < sum->count; i++)
        plain = sum->args[i]->kind != NODE_NEGATE && sum->args[i]->kind != NODE_VALUE;
    const char *limit = say_limit(speech, comparison);
    if (!plain || !limit || !sum->variable ||
        (sum->loop_count ? !plain_cell(sum, sum->args[0]) : sum->count < 2))
        return (Clause){0};
    return (Clause){say(speech, "%s %s up to %s", say_items(speech, sum),
                        say_verb(speech, equality_tone(comparison), true, "add"), limit),
                    false};
}

static Shifted split_offset(const Node *node) {
    if (node->kind == NODE_VALUE)
        return (Shifted){NULL, node->number};
    for (int i = 0; i < 2 && is_operation(node, OP_PLUS) && node->count == 2; i++)
        if (node->args[i]->kind == NODE_VALUE && node->args[!i]->kind != NODE_NEGATE)
            return (Shifted){node->args[!i], node->args[i]->number};
    return (Shifted){node, 0};
}

static bool is_difference(const Node *node) {
    return is_operation(node, OP_PLUS) && node->count == 2 && node->args[1]->kind == NODE_NEGATE &&
           node->args[0]->kind != NODE_VALUE;
}

// "2", or "2 months" between the values of an enum.
static const char *say_units(Speech *speech, const Enum *type, int64_t count) {
    Noun noun = noun_of_enum(speech, type);
    if (!noun.time)
        noun = noun_from_word(speech, "place");
    return !type ? "" : count == 1 ? noun.one : noun.many;
}

static Clause say_distance(Speech *speech, const Comparison *comparison) {
    const Node *left = comparison->left, *right = comparison->right;
    const char *limit = say_limit(speech, comparison);
    if (!limit || !is_function(left, CALL_ABS) || left->count != 1)
        return (Clause){0};
    Shifted from = split_offset(left->args[0]);
    if (from.core && from.offset)
        return say_is(speech, from.core, equality_tone(comparison),
                      say(speech, "%s away from %s", limit,
                          say_value(speech, from.core->enum_type, -from.offset)));
    if (!is_difference(left->args[0]))
        return (Clause){0};
    const Node *ends[] = {left->args[0]->args[0], left->args[0]->args[1]->args[0]};
    limit = say_both(speech, limit, say_units(speech, ends[0]->enum_type, right->number));
    return (Clause){say(speech, "%s %s %s apart", say_operands(speech, ends, 2, "and"),
                        say_verb(speech, equality_tone(comparison), true, "be"), limit),
                    false};
}

static Clause say_divisibility(Speech *speech, const Comparison *comparison) {
    const Node *left = comparison->left, *right = comparison->right;
    if (!is_operation(left, OP_MOD) || left->args[1]->kind != NODE_VALUE ||
        comparison->op > OP_NE || right->kind != NODE_VALUE || left->args[1]->number < 2)
        return (Clause){0};
    int64_t divisor = left->args[1]->number;
    Tone tone = equality_tone(comparison);
    if (divisor == 2 && (right->number == 0 || (right->number == 1 && left->positive)))
        return say_is(speech, left->args[0], (Tone){tone.mood, false},
                      tone.negated == right->number ? "even" : "odd");
    if (right->number != 0)
        return (Clause){0};
    return say_is(speech, left->args[0], tone, say(speech, "a multiple of %" PRId64, divisor));
}

static Clause say_alike(Speech *speech, const Node *const *cells, int count, Tone tone) {
    const char *place, *owners = say_siblings(speech, cells, count, &place);
    if (!owners)
        return (Clause){0};
    Noun noun = cells[0]->layout->noun;
    const char *verb =
        say_verb(speech, (Tone){tone.mood, false}, true, count > 2 ? "all have" : "have");
    const char *words =
        say(speech, "%s %s %s %s", owners, verb, tone.negated ? "different" : "the same",
            tone.negated ? noun.many : noun.one);
    return (Clause){say_both(speech, words, place), false};
}

static Clause say_order(Speech *speech, const Comparison *comparison) {
    const Node *left = comparison->left, *right = comparison->right;
    Operator op = comparison->op;
    bool fixed = right->kind == NODE_VALUE;
    if (op <= OP_NE) {
        Tone tone = equality_tone(comparison);
        Clause alike = say_alike(speech, (const Node *[]){left, right}, 2, tone);
        return alike.text ? alike : say_choice(speech, left, &right, 1, tone);
    }
    static const char *const for_numbers[] = {
        [OP_LT] = "less than", [OP_LE] = "at most", [OP_GT] = "greater than", [OP_GE] = "at least"};
    static const char *const for_variables[] = {[OP_LT] = "less than",
                                                [OP_LE] = "less than or equal to",
                                                [OP_GT] = "greater than",
                                                [OP_GE] = "greater than or equal to"};
    static const char *const for_labels[] = {[OP_LT] = "before",
                                             [OP_LE] = "no later than",
                                             [OP_GT] = "after",
                                             [OP_GE] = "no earlier than"};
    const Enum *type = left->enum_type;
    if (type && !noun_of_enum(speech, type).time)
        speech_note(speech,
                    say(speech, "The order is that in which %s lists its values.", type->name));
    const char *relation = (type ? for_labels : fixed ? for_numbers : for_variables)[op];
    return say_is(speech, left, comparison->tone,
                  say_both(speech, relation,
                           fixed ? say_fixed(speech, left, right) : say_subject(speech, right)));
}

// a >= b + 2, a + 2 <= b and a - b >= 2 are all "at least 2 more than".
static Clause say_offset(Speech *speech, const Comparison *comparison) {
    Shifted left = split_offset(comparison->left), right = split_offset(comparison->right);
    bool difference = !right.core && left.core && is_difference(left.core);
    if (difference) {
        right.core = left.core->args[1]->args[0];
        left.core = left.core->args[0];
    }
    int64_t offset = right.offset - left.offset;
    if (!left.core || !right.core || !comparison->left->variable || (!offset && !difference))
        return (Clause){0};
    Operator op = comparison->op;
    if (offset && (op == OP_GT || op == OP_LT)) {
        offset += op == OP_GT ? 1 : -1;
        op = op == OP_GT ? OP_GE : OP_LE;
    }
    if (!offset)
        return say_order(speech, &(Comparison){left.core, op, right.core, comparison->tone, NULL});

    const Enum *type = left.core->enum_type;
    bool up = offset > 0, ceiling = op == (up ? OP_LE : OP_GE);
    const char *direction = up ? "more than" : "less than";
    if (type || ceiling)
        direction = type ? (up ? "after" : "before") : (up ? "above" : "below");
    const char *size = say_both(speech, say_value(speech, NULL, ABS(offset)),
                                say_units(speech, type, ABS(offset)));
    const char *limit = ceiling ? "more than" : op <= OP_NE ? "exactly" : "at least";
    return say_is(
        speech, left.core, (Tone){comparison->tone.mood, ceiling || op == OP_NE},
        say(speech, "%s %s %s %s", limit, size, direction, say_operand(speech, right.core)));
}

const char *say_match(Speech *speech, const Node *subject, const Node *match, bool last) {
    if (match->kind == NODE_VALUE)
        return say_fixed(speech, subject, match);
    const char *words = (last ? say_subject : say_operand)(speech, match);
    if (match->kind == NODE_LOOP || !match->variable)
        return words;
    return say_both(speech, match->kind == NODE_CELL ? "the same as" : "equal to", words);
}

Clause say_choice(Speech *speech, const Node *subject, const Node *const *choices, int count,
                  Tone tone) {
    g_autofree const char **items = g_new(const char *, count);
    int said = 0;
    for (int pass = 0; pass < 2; pass++) // "40 or the same as b", not "the same as b or 40"
        for (int i = 0; i < count; i++)
            if (choices[i]->variable == pass)
                items[said++] = say_match(speech, subject, choices[i], count == 1);

    return say_is(speech, subject, tone, say_list(speech, items, count, "or"));
}

static Clause say_membership(Speech *speech, const Comparison *comparison) {
    const Node *item = comparison->left, *source = comparison->right;
    Tone tone = comparison->tone;
    if ((source->kind == NODE_MEMBERS || source->kind == NODE_LIST) && !source->loop_count &&
        source->count)
        return say_choice(speech, item, source->args, source->count, tone);
    const char *low, *high;
    if (source->kind == NODE_SET) {
        ValueSet set = *source->set;
        set.enum_type = set.enum_type ? set.enum_type : item->enum_type;
        bool named = set.enum_type && !noun_of_enum(speech, set.enum_type).time;
        if (!set.size)
            return say_is(speech, item, tone, "in an empty set");
        if (set.members || set.size <= 2 || named)
            return say_is(speech, item, tone, say_members(speech, &set, "or"));
        low = say_value(speech, set.enum_type, set.min);
        high = say_value(speech, set.enum_type, set.max);
    } else if (is_operation(source, OP_RANGE)) {
        low = say_operand(speech, source->args[0]);
        high = say_operand(speech, source->args[1]);
        if (!item->enum_type) // "between" would allow the ends to change places
            return say_is(speech, item, tone,
                          say(speech, "both at least %s and at most %s", low, high));
    } else {
        return say_is(speech, item, tone, say(speech, "one of %s", say_operand(speech, source)));
    }
    return say_is(speech, item, tone, say(speech, "between %s and %s inclusive", low, high));
}

// The side that makes the better subject comes first.
static Comparison normalized(const Node *node, Tone tone, const Node *forall) {
    Comparison result = {node->args[0], node->op, node->args[1], tone, forall};
    if (node->op == OP_IN)
        return result;
    if (tone.negated) {
        result.op = comparison_negated(result.op);
        result.tone.negated = false;
    }
    if (result.left->kind == NODE_VALUE || (!result.left->variable && result.right->variable))
        result = (Comparison){result.right, comparison_mirrored(result.op), result.left,
                              result.tone, forall};
    return result;
}

Clause say_comparison(Speech *speech, const Node *node, Tone tone, const Node *forall) {
    Comparison comparison = normalized(node, tone, forall);
    Clause (*const ways[])(Speech *, const Comparison *) = {say_count, say_total, say_distance,
                                                            say_divisibility};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        Clause clause = ways[i](speech, &comparison);
        if (clause.text)
            return clause;
    }
    if (comparison.op == OP_IN)
        return say_membership(speech, &comparison);
    Clause offset = say_offset(speech, &comparison);
    return offset.text ? offset : say_order(speech, &comparison);
}

// "no two shifts may have the same nurse on Mon"
static Clause say_no_two(Speech *speech, const Node *node, Mood mood) {
    const Node *cell = plain_cell(node, node->args[0]);
    if (!cell || (node->loop_count > 1 && !cell->layout->grid))
        return (Clause){0};
    const char *place = say_place(speech, cell), *subject;
    if (cell->layout->grid && !node->loops[0]->slope) {
        subject = say_both(speech, say_both(speech, "no two cells", place),
                           say_across(speech, node, cell));
        place = "";
    } else {
        subject = say_quantified(speech, node->loops[0], "no two", true);
    }
    const char *verb =
        say_verb(speech, (Tone){mood == MOOD_IS ? MOOD_IS : MOOD_MAY, false}, true, "have");
    const char *words = say(speech, "%s %s the same %s", subject, verb, cell->layout->noun.one);
    return (Clause){say_both(speech, words, place), false};
}

Clause say_likeness(Speech *speech, const Node *node, Tone tone) {
    bool different = node->function == CALL_ALLDIFFERENT;
    Clause clause = {0};
    if (!tone.negated && !node->loop_count)
        clause = say_alike(speech, node->args, node->count, (Tone){tone.mood, different});
    else if (!tone.negated && different)
        clause = say_no_two(speech, node, tone.mood);
    if (clause.text)
        return clause;
    const char *items = say_items(speech, node);
    const char *complement = different != tone.negated ? "different" : "the same";
    const char *verb = say_verb(speech, (Tone){tone.mood, false}, true, "be");
    if (tone.negated)
        return (Clause){say(speech, "at least two of %s %s %s", items, verb, complement), false};
    if (node->count != 2)
        verb = tone.mood == MOOD_IS ? "are all" : "must all be";
    return (Clause){say(speech, "%s %s %s", items, verb, complement), false};
}
