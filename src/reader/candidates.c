#include "reader/candidates.h"

#include <string.h>

#include "model/form.h"

enum {
    MAX_CHOICES = 2,
    MOST_SEEN = 1 << 10, // of a count in an example
};

// In nats.
static const double OTHER_CHOICE_COST = 1.5;
static const double UNUSED_WORD_COST = 1.5;
static const double UNUSED_NOUN_COST = 2;
static const double STRAINED_COST = 2.5; // of a sketch that echoes, or a rule that is seldom meant
static const double SETTLED_COST = 3;    // of a rule that every table meets, or none
static const double FAULT_COST = 3.5;    // of a sketch that does not fit the problem
static const double UNKNOWN_COST = 1.5;  // of one that has a word that the problem lacks
static const double WORTH_FILLING = 6;

typedef struct {
    Problem *problem;
    const Lexicon *lexicon;
    const Words *words;
    ReadContext context;
    GArray *candidates;
    const Sketch *sketch; // in hand
    SketchTree tree;
} Gathering;

bool word_carries_meaning(const Words *words, int index) {
    const Word *word = &words->words[index];
    // "The one who", "no two" and "days" are grammar as often as not.
    bool grammar = words_have(words, index, "one two once twice") || word->noun;
    // Where things have a time and a room, a rule that names the room must be about it.
    bool names_table = word->tag == TAG_WHAT_NOUN && words->world == TAG_THINGS &&
                       words_have(words, index - 1, "same different");
    return word->tag == TAG_FACT_NOUN || names_table ||
           (word->sense && word->tag != TAG_NONE && !grammar);
}

static bool share_a_word(SketchItems a, SketchItems b) {
    for (const SketchStep *x = a.steps; x < a.steps + a.count; x++)
        for (const SketchStep *y = b.steps; y < b.steps + b.count; y++)
            if (x->keyword == KEY_WORD && y->keyword == KEY_WORD && x->word == y->word)
                return true;
    return false;
}

static bool same_items(SketchItems a, SketchItems b) {
    return a.count == b.count && (!a.count || !memcmp(a.steps, b.steps, a.count * sizeof *a.steps));
}

// A network that has lost its way compares a word with itself, or says one thing twice.
static bool echoes(const SketchTree *tree) {
    for (const SketchClause *clause = tree->clauses; clause < tree->clauses + tree->count;
         clause++) {
        const SketchClause *a = clause->parts[0], *b = clause->parts[1];
        if (b ? a->verb == b->verb && !a->parts[0] && same_items(a->sides[0], b->sides[0]) &&
                    same_items(a->sides[1], b->sides[1]) && same_items(a->each, b->each) &&
                    same_items(a->limits[0].operand, b->limits[0].operand)
              : clause->verb >= KEY_IS &&
                    (share_a_word(clause->sides[0], clause->sides[1]) ||
                     share_a_word(clause->sides[0], clause->limits[0].operand)))
            return true;
    }
    return false;
}

static RankedForm try_setting(Gathering *g, FillSetting setting) {
    RankedForm candidate = {g->sketch, .cost = g->sketch->cost, .skipped = g->tree.skipped,
                            .turned = setting.complaint};
    Filled *filled = &candidate.filled;
    setting.last = g->context.last;
    fill_sketch(g->problem->schema, g->lexicon, g->words, &g->tree, &setting, filled);
    g_autoptr(GError) error = NULL;
    candidate.rule = filled->form ? form_rule(g->problem, filled->form, &error) : NULL;
    if (error)
        filled->fault = g_strdup_printf("I can't make that a rule: %s.", error->message);
    for (int i = 0; i < g->words->count && (candidate.rule || filled->definition); i++)
        if (!filled->used[i] && word_carries_meaning(g->words, i))
            candidate.cost += g->words->words[i].noun ? UNUSED_NOUN_COST : UNUSED_WORD_COST;
    if (candidate.rule && term_judge(candidate.rule->term, NULL) != TRUTH_OPEN)
        candidate.cost += SETTLED_COST;
    candidate.cost += echoes(&g->tree) || filled->strained ? STRAINED_COST : 0;
    if (!candidate.rule && !filled->definition)
        candidate.cost += filled->unknown >= 0 ? UNKNOWN_COST : FAULT_COST;
    return candidate;
}

static void candidate_clear(void *candidate) {
    filled_clear(&((RankedForm *)candidate)->filled);
}

static bool breaks_example(Gathering *g, FillSetting setting) {
    RankedForm candidate = try_setting(g, setting);
    candidate_clear(&candidate);
    return candidate.rule && rule_rejects(candidate.rule, g->context.shown);
}

// The amount that "too many" or "too few" is about: the loosest limit that the example breaks.
static int find_seen(Gathering *g, Keyword relation) {
    bool of_values = g->tree.clauses[0].verb == KEY_IS, upper = relation == KEY_LT;
    int low = of_values ? -MAX_VALUE : 0, high = of_values ? MAX_VALUE : MOST_SEEN;
    if (g->tree.clauses[0].verb == KEY_RUN)
        high = MAX_WORDS;
    while (low < high) {
        int middle = low + (high - low + upper) / 2;
        if (breaks_example(g, (FillSetting){.seen = middle}) == upper)
            low = middle + !upper;
        else
            high = middle - upper;
    }
    return low;
}

// The rule for everyone comes before the rule for the one who was named.
static void add_complaints(Gathering *g, FillSetting setting, double gain) {
    for (int general = 1; general >= 0; general--) {
        Keyword verb = g->tree.clauses[0].verb;
        setting.general = general;
        if (general && verb != KEY_COUNT && verb != KEY_RUN && verb != KEY_IS)
            continue;
        RankedForm candidate = try_setting(g, setting);
        // The general rule has no use for the names in the complaint.
        candidate.cost = g->sketch->cost + (1 - general) * OTHER_CHOICE_COST / 2 - gain;
        memset(candidate.filled.used, true, sizeof candidate.filled.used);
        if (candidate.rule && rule_rejects(candidate.rule, g->context.shown))
            g_array_append_val(g->candidates, candidate);
        else
            candidate_clear(&candidate);
    }
}

// A sentence with none of these may describe the example, and not what should be.
static bool prescribes(const Words *words) {
    return sentence_has(
        words, "must should can may need needs shall ought least most never always only no");
}

// "Bo has three nights, and nobody should have more than two": the first half only describes.
static void add_second_half(Gathering *g, const RankedForm *whole) {
    SketchClause both = g->tree.clauses[0];
    g->tree.clauses[0] = *both.parts[0];
    RankedForm first = try_setting(g, (FillSetting){0});
    bool describes =
        first.filled.seen || (first.rule && !rule_rejects(first.rule, g->context.shown) &&
                              breaks_example(g, (FillSetting){.complaint = true}));
    candidate_clear(&first);
    g->tree.clauses[0] = *both.parts[1];
    if (describes) {
        RankedForm second = try_setting(g, (FillSetting){0});
        second.cost = g->sketch->cost - OTHER_CHOICE_COST / 2 + (second.rule ? 0 : FAULT_COST);
        memcpy(second.filled.used, whole->filled.used, sizeof second.filled.used);
        g_array_append_val(g->candidates, second);
    }
    g->tree.clauses[0] = both;
}

static void add_sketch(Gathering *g) {
    RankedForm plain = try_setting(g, (FillSetting){0});
    const int *shown = g->context.shown;
    if (shown && g->tree.clauses[0].verb == KEY_AND && !g->tree.clauses[0].each.count)
        add_second_half(g, &plain);
    if (plain.filled.seen) {
        if (shown)
            add_complaints(g, (FillSetting){.seen = find_seen(g, plain.filled.seen)}, 0);
        plain.rule = NULL;
        plain.cost = g->sketch->cost + 2 * OTHER_CHOICE_COST * (shown != NULL);
        g_free(plain.filled.fault);
        plain.filled.fault = g_strdup("Say what the limit is, as in \"at most 3\".");
    }
    g_array_append_val(g->candidates, plain);
    for (int choice = 0; plain.rule && choice < MIN(plain.filled.choices, MAX_CHOICES); choice++) {
        RankedForm other = try_setting(g, (FillSetting){.variant = 1U << choice});
        other.cost += OTHER_CHOICE_COST;
        g_array_append_val(g->candidates, other);
    }
    if (shown && plain.rule && !rule_rejects(plain.rule, shown) && !prescribes(g->words) &&
        !g->tree.wish)
        add_complaints(g, (FillSetting){.complaint = true}, OTHER_CHOICE_COST);
}

static int compare_costs(const void *a, const void *b) {
    double x = ((const RankedForm *)a)->cost, y = ((const RankedForm *)b)->cost;
    return (x > y) - (x < y);
}

GArray *candidates_new(Problem *problem, const Lexicon *lexicon, const Words *words,
                       const GArray *sketches, ReadContext context) {
    g_autofree Gathering *g = g_new(Gathering, 1);
    *g = (Gathering){problem, lexicon, words, context,
                     .candidates = g_array_new(false, false, sizeof(RankedForm))};
    g_array_set_clear_func(g->candidates, candidate_clear);
    for (guint i = 0; i < sketches->len; i++) {
        g->sketch = &g_array_index(sketches, Sketch, i);
        if (g->sketch->cost > g_array_index(sketches, Sketch, 0).cost + WORTH_FILLING ||
            !sketch_parse(g->sketch, &g->tree))
            continue;
        if (g->tree.count)
            add_sketch(g);
        else
            g_array_append_vals(
                g->candidates,
                &(RankedForm){g->sketch, .filled.unknown = -1, .cost = g->sketch->cost}, 1);
    }
    g_array_sort(g->candidates, compare_costs);
    return g->candidates;
}
