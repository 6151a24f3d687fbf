// Sentences of two clauses. Each is read by itself, with what it borrows from the other.
#include <string.h>

#include "reader/clause.h"

#define COST_ASIDE 1.0 // of passing over a clause that states no rule
#define COST_REPORT_AS_RULE 3.0

#define MODALS "must should shall can may need needs ought allowed"
#define PERSONAL_PRONOUNS "he she him her they them"
#define AUXILIARIES                                                                                \
    "must should is are does do will can has have needs to be too also as well so not never "      \
    "neither nor either the then , and same likewise"

static void collect(const Frame *frame, Role role, Words *words) {
    // In "A is before B, which is before C", the second clause is about B.
    int start = frame_find(frame, role, 0),
        relative = start - !words_have(frame->words, start, "which who");
    int name = relative - 1 - words_have(frame->words, relative - 1, ",");
    bool chained = role == ROLE_SECOND && words_have(frame->words, relative, "which who") &&
                   name >= 0 && frame->roles[name] == ROLE_FIRST &&
                   word_is_name(frame_word(frame, name));
    words->count = 0;
    if (chained)
        words_add(words, *frame_word(frame, name));
    FOR_EACH_WORD (i, frame, role | (chained ? 0 : ROLE_SHARED))
        if (!chained || i != relative)
            words_add(words, *frame_word(frame, i));
}

static int count_linked(const Words *words) {
    int count = 0;
    for (int i = 0; i < words->count; i++)
        count += words->words[i].sense != SENSE_NONE;
    return count;
}

// "They" are the "A and B" of the other clause.
static void resolve_plural(Words *words, const Words *other) {
    int pronoun = words_find(words, "they them"), pair = 1;
    while (pair < other->count &&
           !(words_have(other, pair, "and") && words_have(other, pair - 1, SHOWN_THING) &&
             words_have(other, pair + 1, SHOWN_THING)))
        pair++;
    if (pronoun < 0 || pair >= other->count || words->count + 2 > MAX_WORDS)
        return;
    memmove(&words->words[pronoun + 2], &words->words[pronoun],
            sizeof(Word) * (words->count - pronoun));
    memcpy(&words->words[pronoun], &other->words[pair - 1], 3 * sizeof(Word));
    words->count += 2;
}

// "She" is the first person of the other clause, and "it" the first label or thing.
static void resolve_pronouns(Words *words, const Words *other) {
    int thing = words_find(other, SHOWN_THING), label = words_find(other, SHOWN_LABEL);
    int time = words_find(other, SHOWN_TIME);
    for (int i = 0; i < words->count; i++) {
        int found = -1;
        if (words_have(words, i, PERSONAL_PRONOUNS) || (i == 0 && words_have(words, i, "it its")))
            found = thing >= 0 || i > 0 ? thing : label;
        else if (words_have(words, i, "it there"))
            found = words_have(words, i + 1, "is are must should") ? -1 : label;
        else if (words_have(words, i, "then") && i == words->count - 1)
            found = time;
        if (found >= 0)
            words->words[i] = other->words[found];
    }
}

// In "whoever works nights must rest", each clause is about an unnamed someone.
static void supply_subject(const Frame *frame, Words *words) {
    if (words_find(frame->words, "whoever who you they those person") < 0 ||
        frame->kind == KIND_AND || words_find(words, SHOWN_THING " we there") >= 0 ||
        words->count == MAX_WORDS)
        return;
    Word someone = {SHOWN_THING, .start = words->words[0].start, .end = words->words[0].end};
    if (words_have(words, 0, PERSONAL_PRONOUNS " you"))
        words_remove(words, 0, 1);
    if (words_have(words, 0, SHOWN_LABEL " " SHOWN_TIME " the no every each at exactly 7 one two"))
        return;
    memmove(&words->words[1], &words->words[0], sizeof(Word) * words->count++);
    words->words[0] = someone;
}

// "If Anna is in room 1, Ben must be too" says of Ben what the other clause says of Anna.
static void fill_ellipsis(const Problem *problem, Words *words, const Words *other) {
    int name = words_find(words, SHOWN_THING), peer = words_find(other, SHOWN_THING);
    if (name < 0 || peer < 0 || count_linked(words) != 1)
        return;
    for (int i = 0; i < words->count; i++)
        if (i != name && !words_have(words, i, AUXILIARIES))
            return;
    Word subject = words->words[name];
    if (subject.sense == SENSE_VARIABLE && problem->variables[subject.variable].domain->boolean)
        return;
    bool denied = words_find(words, "not never neither nor") >= 0;
    int last_peer = peer;
    while (words_have(other, last_peer + 1, "and or nor ,") &&
           words_have(other, last_peer + 2, SHOWN_THING))
        last_peer += 2;
    words->count = 0;
    for (int i = 0; i < other->count; i++) {
        if (!words_have(other, i, "not never either both neither") && (i <= peer || i > last_peer))
            words_add(words, i == peer ? subject : other->words[i]);
        if (i == peer && denied)
            words_add(words, (Word){.text = "never", subject.start, subject.end});
    }
}

// In "Anna has three nights, and Ben at most two", the second clause counts nights too.
static void supply_counted(Words *words, const Words *other) {
    if (!words->count || words->words[words->count - 1].sense != SENSE_NUMBER ||
        words_find(words, SHOWN_LABEL) >= 0)
        return;
    for (int i = 1; i < other->count; i++)
        if (other->words[i - 1].sense == SENSE_NUMBER && words_have(other, i, SHOWN_LABEL)) {
            words_add(words, other->words[i]);
            return;
        }
}

// The one member of `set` that a clause names; NULL for none, and `set` for several.
static const ValueSet *named_member(const Words *words, const ValueSet *set) {
    const ValueSet *found = NULL;
    for (int i = 0; i < words->count; i++) {
        const Word *word = &words->words[i];
        if (word->sense == SENSE_MEMBERS && sets_are_alike(word->set, set))
            found = found || word->members->size > 1 ? set : word->members;
    }
    return found;
}

// Whether a clause runs along a dimension, or counts it, and so cannot be tied to one member.
static bool ranges_over(const Clause *clause, const Layout *layout, int d) {
    const Frame *frame = clause_best(clause);
    int amount = frame_find(frame, ROLE_AMOUNT, 0);
    bool numbered = amount >= 0 && frame_word(frame, amount)->sense == SENSE_NUMBER;
    if (frame->kind != KIND_SUM && !(frame->kind == KIND_COUNT && numbered))
        return frame->kind >= KIND_RUN && frame->kind <= KIND_PRECEDE && d == layout->time;
    bool of_someone = words_find(&clause->words, SHOWN_THING) >= 0;
    return of_someone == (d == layout->time);
}

static const Layout *layout_named(const Search *search, const Words *words) {
    const GArray *layouts = lexicon_layouts(search->linker.lexicon);
    for (guint t = 0; t < layouts->len; t++) {
        const Layout *layout = &g_array_index(layouts, Layout, t);
        for (int d = 0; d <= layout->value; d++)
            if (named_member(words, layout->sets[d]))
                return layout;
    }
    return NULL;
}

static bool is_about_one_row(Clause *const *clauses, const Layout *layout) {
    if (layout->value != 2 || layout->person == NO_DIMENSION || layout->person == layout->value)
        return false;
    const ValueSet *people = layout->sets[layout->person];
    const ValueSet *a = named_member(&clauses[0]->words, people),
                   *b = named_member(&clauses[1]->words, people);
    return a && b ? set_equal(a, b) && a != people : !a && !b;
}

// The clauses of a condition speak of one day and of one person, unless they say otherwise.
static void share_setting(Search *search, Clause *const *clauses, Setting *setting) {
    const Layout *layout = layout_named(search, &clauses[0]->words);
    Builder builder = {.problem = search->linker.problem};
    for (int i = 0; i < setting->loops.count; i++)
        builder.names[builder.name_count++] = setting->loops.generators[i].name;
    for (int d = 0; layout && d <= layout->value && setting->count < MAX_DIMENSIONS; d++) {
        const ValueSet *set = layout->sets[d];
        const ValueSet *named[] = {named_member(&clauses[0]->words, set),
                                   named_member(&clauses[1]->words, set)};
        bool someone = d == layout->person || (layout->value == 1 && d == 0);
        bool given = false;
        for (int g = 0; g < setting->count; g++)
            given |= sets_are_alike(setting->given[g].set, set);
        if (given || (d != layout->time && !someone) || (named[0] && named[1]) ||
            (d != layout->time && (named[0] || named[1])) || ranges_over(clauses[0], layout, d) ||
            ranges_over(clauses[1], layout, d))
            continue;
        // One cell has one value: "whoever works nights does no earlies" is about the whole plan.
        if (d == layout->time && !named[0] && !named[1] && is_about_one_row(clauses, layout))
            continue;
        const ValueSet *members = named[0] ? named[0] : named[1] ? named[1] : set;
        if (members == set && (named[0] || named[1]))
            continue;
        setting->given[setting->count].set = set;
        setting->given[setting->count++].key =
            loops_add_members(&builder, &setting->loops, set, members);
    }
}

static const Expr *join(Problem *problem, Kind kind, const Expr *first, const Expr *second) {
    static const Operator OPERATORS[] = {[KIND_IF] = OP_IMPLIES,
                                         [KIND_UNLESS] = OP_IMPLIES,
                                         [KIND_IFF] = OP_IFF,
                                         [KIND_OR] = OP_OR,
                                         [KIND_XOR] = OP_XOR};
    if (kind == KIND_AND)
        return make_all(problem, (const Expr *[]){first, second}, 2);
    return expr_binary(problem, OPERATORS[kind],
                       kind == KIND_UNLESS ? make_not(problem, first) : first, second);
}

// In "Ben has a bad back and won't do the bins", one clause only explains the other. So does one
// that reports what the example shows, beside one that states the rule.
static int find_aside(Clause *const *clauses, GArray *const *readings) {
    for (int side = 0; side < 2; side++) {
        const Words *words = &clauses[side]->words;
        bool reports = words_have(words, 0, "there") && words_have(words, 1, "is are") &&
                       !frame_has(clause_best(clauses[side]), ROLE_NOT | ROLES_BOUNDS) &&
                       frame_has(clause_best(clauses[!side]), ROLE_NOT | ROLE_DIFFER) &&
                       clause_best(clauses[side])->kind == KIND_COUNT;
        bool chatter = !readings[side]->len && (clause_best(clauses[side])->kind == KIND_CHATTER ||
                                                count_linked(words) <= 1);
        if (reports || chatter)
            return side;
    }
    return -1;
}

// "Dev never works, he needs 4 shifts": the first clause is true of the example, and the second is
// the rule that it breaks.
static bool opens_with_report(Search *search, Clause *const *clauses, const GArray *seconds,
                              Setting setting) {
    if (!search->shown || setting.conditional || !seconds->len ||
        words_find(&clauses[0]->words, MODALS) >= 0 || words_find(&clauses[1]->words, MODALS) < 0 ||
        !rule_rejects(candidate_at(seconds, 0)->rule, search->shown))
        return false;
    if (frame_has(clause_best(clauses[0]), ROLES_COMPLAINTS))
        return true;
    setting.conditional = true; // so that it is taken at its word
    g_autoptr(GArray) literal = clause_read(search, clauses[0], &setting);
    return literal->len && !rule_rejects(candidate_at(literal, 0)->rule, search->shown);
}

void compound_read(Search *search, const Frame *frame, const Setting *setting, GArray *candidates) {
    Problem *problem = search->linker.problem;
    if (!frame_has(frame, ROLE_FIRST) || !frame_has(frame, ROLE_SECOND))
        return;
    if (frame->kind == KIND_AND && setting->clauses + 1 >= MAX_CONJUNCTS) {
        if (frame->cost == 0)
            search_refuse(search,
                          g_strdup("That is more than three rules: say them one at a time."));
        return;
    }
    g_autofree Words *words = g_new(Words, 2);
    collect(frame, ROLE_FIRST, &words[0]);
    collect(frame, ROLE_SECOND, &words[1]);
    int later = frame_find(frame, ROLE_SECOND, 0) > frame_find(frame, ROLE_FIRST, 0);
    resolve_plural(&words[later], &words[!later]);
    resolve_pronouns(&words[later], &words[!later]);
    fill_ellipsis(problem, &words[later], &words[!later]);
    supply_counted(&words[later], &words[!later]);
    supply_subject(frame, &words[0]);
    supply_subject(frame, &words[1]);
    g_autoptr(Clause) first = clause_new(search, &words[0]);
    g_autoptr(Clause) second = clause_new(search, &words[1]);
    if (!first || !second)
        return;
    Clause *const clauses[] = {first, second};
    Setting inner = *setting;
    inner.conditional |= frame->kind != KIND_AND;
    inner.clauses += frame->kind == KIND_AND;
    if (frame->kind != KIND_AND)
        share_setting(search, clauses, &inner);
    g_autoptr(GArray) firsts = clause_read(search, first, &inner);
    g_autoptr(GArray) seconds = clause_read(search, second, &inner);
    GArray *const readings[] = {firsts, seconds};

    double cost = frame->cost;
    FOR_EACH_WORD (i, frame, ROLE_NONE)
        cost += word_is_name(frame_word(frame, i)) * DOUBT_FAR;
    int aside = frame->kind == KIND_AND ? find_aside(clauses, readings) : -1;
    bool reports = aside < 0 && !frame_has(frame, ROLE_SHARED) &&
                   opens_with_report(search, clauses, seconds, inner);
    const GArray *alone = reports ? seconds : aside >= 0 ? readings[!aside] : NULL;
    for (guint i = 0; alone && i < alone->len; i++)
        candidates_add(search, candidates, setting, candidate_at(alone, i)->expr,
                       cost + COST_ASIDE + candidate_at(alone, i)->cost);
    cost += reports * COST_REPORT_AS_RULE;
    Loops shared = {0};
    for (int i = setting->loops.count; i < inner.loops.count; i++)
        shared.generators[shared.count++] = inner.loops.generators[i];
    for (guint i = 0; aside < 0 && i < firsts->len * seconds->len; i++) {
        const Candidate *a = candidate_at(firsts, i / seconds->len);
        const Candidate *b = candidate_at(seconds, i % seconds->len);
        const Expr *joined = join(problem, frame->kind, a->expr, b->expr);
        candidates_add(search, candidates, setting,
                       loops_wrap(problem, &shared, CALL_FORALL, joined), cost + a->cost + b->cost);
    }
}
