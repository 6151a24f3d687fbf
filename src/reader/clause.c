#include "reader/clause.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "model/error.h"
#include "reader/link/tokens.h"

enum {
    MAX_RULE_LENGTH = 400
};

// Costs are in nats, like those of the encoder's labels.
#define MARGIN 4.0    // readings this much worse than the best are not offered
#define MAX_COST 10.0 // nor are those that need this much benefit of the doubt
#define COST_UNUSED_NAME 5.0
#define COST_UNUSED_NUMBER 2.5
#define COST_CONSTANT 4.5 // a rule that always holds, or never
#define COST_OUT_OF_RANGE 2.0
#define BONUS_COMPLAINT 1.5
#define COST_UNSURE 1.2 // up to this, the encoder has not really decided

// Words that can stand where a name does without being one.
#define NOT_NAMES                                                                                  \
    "work works working worked on in at the a an of it its he she him her his they them their "    \
    "you "                                                                                         \
    "we us i one ones other others each every any all both person thing s and or not no is be "    \
    "that "                                                                                        \
    "this there then so too same next " SHOWN_THING

// The word that the encoder takes for a name though the problem has none like it, or -1.
static int find_stranger(const Frame *frame) {
    FOR_EACH_WORD (i, frame, ROLES_NAMING) {
        const Word *word = frame_word(frame, i);
        bool alone = true; // in its role
        FOR_EACH_WORD (j, frame, frame->roles[i])
            alone &= frame_word(frame, j)->sense == SENSE_NONE;
        bool listed = words_have(frame->words, i - 1, "and or nor ,") ||
                      words_have(frame->words, i + 1, "and or nor");
        bool surname = i > 0 && word_is_name(frame_word(frame, i - 1));
        bool dated = name_weekday(word->text) || name_month(word->text);
        bool noun = word->noun && !is_among(word->text, "mornings evenings nights");
        if (word->sense == SENSE_NONE && !noun && !word->set && !word->table &&
            g_unichar_isalpha(g_utf8_get_char(word->text)) && !is_among(word->text, NOT_NAMES) &&
            (alone || listed || dated || (word->capital && !surname)))
            return i;
    }
    return -1;
}

// The stranger of the best frame, if it has a capital or the frames nearly as good have one too.
static int find_sure_stranger(const Clause *clause) {
    int stranger = find_stranger(clause_best(clause));
    if (stranger < 0 || g_ascii_isupper(*clause->words.words[stranger].start))
        return stranger;
    for (guint i = 0; i < clause->frames->len; i++) {
        const Frame *frame = &g_array_index(clause->frames, Frame, i);
        if (frame->cost <= clause_best(clause)->cost + COST_UNSURE && find_stranger(frame) < 0)
            return -1;
    }
    return stranger;
}

void search_refuse(Search *search, char *remark) {
    g_free(search->remark);
    search->remark = remark;
    search->refused = true;
}

Clause *clause_new(Search *search, const Words *words) {
    if (search->refused || search->passes_left-- <= 0 || !words->count)
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(Clause) clause = g_new(Clause, 1);
    clause->words = *words;
    clause->frames = tagger_frames(search->tagger, &clause->words, &error);
    if (!clause->frames) {
        search_refuse(search, g_strdup("The sentence is too long."));
        return NULL;
    }
    int stranger = find_sure_stranger(clause);
    if (stranger < 0)
        return g_steal_pointer(&clause);
    if (names_correct(&search->linker, &clause->words.words[stranger], true))
        return clause_new(search, &clause->words);
    search_refuse(search, names_complain(&search->linker, &clause->words.words[stranger]));
    return NULL;
}

void clause_free(Clause *clause) {
    if (clause->frames)
        g_array_unref(clause->frames);
    g_free(clause);
}

static double best_cost(const GArray *candidates) {
    return candidates->len ? g_array_index(candidates, Candidate, 0).cost : MAX_COST;
}

static bool is_worth_trying(const GArray *candidates, double cost) {
    return cost < fmin(best_cost(candidates) + MARGIN, MAX_COST);
}

// At least as many characters as `expr` takes in MiniZinc.
static size_t written_length(const Expr *expr) {
    static const size_t OWN[] = {
        [EXPR_BOOL] = sizeof "false" - 1,
        [EXPR_NAME] = sizeof "''" - 1,
        [EXPR_WHOLE] = sizeof ".." - 1,
        [EXPR_NOT] = sizeof "not " - 1,
        [EXPR_NEGATE] = 1,
        [EXPR_BINARY] = 1,
        [EXPR_CALL] = sizeof "alldifferent" - 1,
        [EXPR_IF] = sizeof "if then else endif",
    };
    if (expr->kind == EXPR_NUMBER)
        return (size_t)g_snprintf(NULL, 0, expr->number < 0 ? "(%" PRId64 ")" : "%" PRId64,
                                  expr->number);
    size_t length = OWN[expr->kind] + (expr->name ? g_utf8_strlen(expr->name, -1) : 0);
    for (int i = 0; i < expr->count;
         i++) // each has a separator, and an operation may have brackets
        length += written_length(expr->args[i]) + 2 + 2 * (expr->args[i]->kind == EXPR_BINARY);
    for (int i = 0; i < expr->generator_count; i++) {
        const Generator *loop = &expr->generators[i];
        length += strlen(loop->name) + sizeof " in ()" + written_length(loop->source) +
                  (loop->where ? sizeof " where" + written_length(loop->where) : 0);
    }
    return length;
}

static const Rule *ground(Search *search, const Setting *setting, const Expr *expr) {
    Problem *problem = search->linker.problem;
    expr = loops_wrap(problem, &setting->loops, CALL_FORALL, expr);
    g_autoptr(GError) error = NULL;
    const Rule *rule = expr && !search->refused ? rule_new(problem, expr, &error) : NULL;
    if (g_error_matches(error, TACIT_ERROR, ERROR_LIMIT))
        search_refuse(search, g_strdup("That makes too large a rule for this problem."));
    return rule;
}

static double cost_of_settled(const Term *term) {
    if (term->op == TERM_CONSTANT)
        return COST_CONSTANT;
    return term_judge(term, NULL) == TRUTH_FALSE ? COST_OUT_OF_RANGE : 0;
}

void candidates_add(Search *search, GArray *candidates, const Setting *setting, const Expr *expr,
                    double cost) {
    if (!expr || !is_worth_trying(candidates, cost))
        return;
    if (written_length(expr) > MAX_RULE_LENGTH) {
        if (cost < COST_UNSURE && !candidates->len)
            search_refuse(search, g_strdup("That makes too long a rule: say it in parts."));
        return;
    }
    const Rule *rule = ground(search, setting, expr);
    if (!rule)
        return;
    Candidate candidate = {expr, rule, cost + cost_of_settled(rule->term)};
    guint place = 0;
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *other = &g_array_index(candidates, Candidate, i);
        if (other->cost > candidate.cost && other->rule->term == rule->term)
            g_array_remove_index(candidates, i--);
        else if (other->rule->term == rule->term)
            return;
        else
            place += other->cost <= candidate.cost;
    }
    g_array_insert_val(candidates, place, candidate);
    while (candidates->len > MAX_READINGS ||
           g_array_index(candidates, Candidate, candidates->len - 1).cost >
               best_cost(candidates) + MARGIN)
        g_array_set_size(candidates, candidates->len - 1);
}

// Whether a number only says how many there are: "nine different digits", "the five guests".
static bool counts_things(const Frame *frame, int index) {
    return frame->kind == KIND_SAME ||
           (frame->roles[index] == ROLE_NONE && words_have(frame->words, index - 1, "the all") &&
            index + 1 < frame->words->count && frame_word(frame, index + 1)->plural);
}

// A reading should account for every name and number.
static double cost_of_unused(const Builder *builder) {
    const Frame *frame = builder->frame;
    int because = words_find(frame->words, "because since"), so = words_find(frame->words, "so");
    double cost = builder->strain;
    for (int i = 0; i < frame->words->count; i++) {
        const Word *word = frame_word(frame, i);
        bool explains = frame->roles[i] == ROLE_NONE && ((because >= 0 && i > because) || i < so);
        bool tagged = frame->roles[i] & (ROLES_NAMING | ROLE_AMOUNT | ROLE_SPAN | ROLE_GAP);
        if (builder->used[i] || explains)
            continue;
        if (word_is_name(word))
            cost += frame->roles[i] & (ROLE_EACH | ROLE_UNIT | ROLE_NOT) ? COST_UNUSED_NUMBER
                                                                         : COST_UNUSED_NAME;
        else if (word_is_numeral(word) && (tagged || words_have(frame->words, i, "7 third")))
            cost += counts_things(frame, i) ? 0 : COST_UNUSED_NUMBER;
    }
    return cost;
}

// "Too many" means no more than one less than the example has: the loosest rule that it breaks.
static const Expr *build_observed(Search *search, const Builder *first) {
    bool excess = frame_has(first->frame, ROLE_EXCESS);
    const Expr *found = NULL;
    int64_t low = first->observed.least, high = first->observed.most;
    while (search->shown && low <= high) {
        Builder builder = *first;
        memset(builder.used, 0, sizeof builder.used);
        int64_t middle = builder.observed.value = low + (high - low) / 2;
        const Expr *expr = builder_run(&builder);
        const Rule *rule = ground(search, first->setting, expr);
        bool rejects = rule && rule_rejects(rule, search->shown);
        found = rejects ? expr : found;
        if (rejects == excess)
            low = middle + 1;
        else
            high = middle - 1;
    }
    if (!found && first->frame->cost == 0 && !search->shown)
        search_refuse(search, g_strdup("Say what the limit is, as in \"at most 3\"."));
    return found;
}

// Adds the rule of a frame, and those that its doubts allow.
static void add_built(Search *search, const Builder *blank, GArray *candidates) {
    Builder plain = *blank;
    for (int doubt = -1; doubt < plain.doubt_count; doubt++) {
        double cost = blank->frame->cost + (doubt < 0 ? 0 : plain.doubt_costs[doubt]);
        if (!is_worth_trying(candidates, cost))
            continue;
        Builder builder = *blank;
        builder.reversed = doubt;
        const Expr *expr = builder_run(&builder);
        if (doubt < 0)
            plain = builder;
        if (builder.observed.wanted)
            expr = build_observed(search, &builder);
        candidates_add(search, candidates, blank->setting, expr, cost + cost_of_unused(&builder));
    }
}

// People who refuse an example often describe the fault. Such a description is true of it, at least
// somewhere, and the rule is its opposite.
static void add_complaints(Search *search, Builder builder, GArray *candidates) {
    g_autoptr(GArray) said = g_array_new(false, false, sizeof(Candidate));
    g_autoptr(GArray) meant = g_array_new(false, false, sizeof(Candidate));
    add_built(search, &builder, said);
    bool broken = said->len && rule_rejects(candidate_at(said, 0)->rule, search->shown);
    Kind kind = builder.frame->kind;
    bool of_someone =
        (kind == KIND_RUN || kind == KIND_FOLLOW) && builder_says(&builder, SHOWN_THING);
    if (broken && frame_has(builder.frame, ROLE_NOT | ROLE_DIFFER))
        return;
    double shift =
        !broken || of_someone || builder_reports(&builder) ? -BONUS_COMPLAINT : DOUBT_FAIR;
    builder.describes = true;
    add_built(search, &builder, meant);
    for (guint i = 0; i < meant->len; i++) {
        const Candidate *opposite = candidate_at(meant, i);
        if (opposite->rule->term->op != TERM_CONSTANT &&
            rule_rejects(opposite->rule, search->shown))
            candidates_add(search, candidates, builder.setting, opposite->expr,
                           opposite->cost + shift);
    }
}

static void read_simple(Search *search, const Frame *frame, const Setting *setting,
                        GArray *candidates) {
    Builder builder = {search->linker.problem, search->linker.lexicon, frame, setting,
                       .example_shown = search->shown != NULL};
    builder.describes = !search->shown && !setting->conditional && frame->kind == KIND_MATCH &&
                        words_find(frame->words, "again") > 0 && builder_reports(&builder);
    add_built(search, &builder, candidates);
    if (search->shown && !setting->conditional && !builder_demands(&builder) &&
        !frame_has(frame, ROLES_BOUNDS | ROLES_COMPLAINTS | ROLE_ONLY))
        add_complaints(search, builder, candidates);
}

GArray *clause_read(Search *search, const Clause *clause, const Setting *setting) {
    GArray *candidates = g_array_new(false, false, sizeof(Candidate));
    double ceiling = MAX_COST;
    for (guint i = 0; i < clause->frames->len && !search->refused; i++) {
        const Frame *frame = &g_array_index(clause->frames, Frame, i);
        if (!is_worth_trying(candidates, frame->cost) || frame->cost > ceiling)
            break;
        if (frame->kind == KIND_CHATTER)
            ceiling = frame->cost + COST_UNSURE;
        else if (frame->kind >= KIND_IF)
            compound_read(search, frame, setting, candidates);
        else if (find_stranger(frame) < 0)
            read_simple(search, frame, setting, candidates);
    }
    if (best_cost(candidates) > ceiling)
        g_array_set_size(candidates, 0);
    return candidates;
}
