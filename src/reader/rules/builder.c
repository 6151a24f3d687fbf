#include "reader/rules/builder.h"

#include "reader/link/tokens.h"
#include "reader/rules/kinds.h"

enum {
    MAX_LISTED_LABELS = 12
};

// What a table gains from the words of a clause, in choosing the one that it is about.
#define FIT_NAMED 3.0
#define FIT_LABEL 2.0
#define FIT_ORDERED 2.5
#define FIT_NOUN 1.0

bool builder_doubt(Builder *builder, double cost) {
    if (builder->doubt_count == MAX_DOUBTS)
        return false;
    builder->doubt_costs[builder->doubt_count] = cost;
    return builder->doubt_count++ == builder->reversed;
}

bool builder_denies(const Builder *builder, Role roles) {
    // "Split them up" and "stand apart from" differ once, however many words they take.
    int others = builder->describes && builder->frame->kind != KIND_COUNT &&
                 builder->frame->kind != KIND_RUN && (roles & ROLE_NOT);
    for (Role role = ROLE_DIFFER; role <= ROLE_LACK; role <<= 1)
        others += frame_has(builder->frame, roles & role);
    return (frame_occurrences(builder->frame, roles & ROLE_NOT) + others) % 2;
}

bool builder_says(const Builder *builder, const char *words) {
    return words_find(builder->frame->words, words) >= 0;
}

bool builder_demands(const Builder *builder) {
    const Words *words = builder->frame->words;
    for (int i = 1; i < words->count; i++)
        if (words_have(words, i, "to") && words_have(words, i - 1, "has have got"))
            return true;
    return builder_says(builder, "must should shall can may need needs ought want wants always "
                                 "never every each only required please exactly");
}

bool builder_reports(const Builder *builder) {
    return builder_says(builder, "there see again twice got why") && !builder_demands(builder) &&
           !frame_has(builder->frame, ROLE_NOT);
}

static int dimension_of_time(const Layout *layout, Noun noun) {
    for (int d = 0; d <= layout->value; d++)
        if (layout->nouns[d] == noun)
            return d;
    if (noun == NOUN_SLOT && layout->step != NO_DIMENSION)
        return layout->step;
    if (layout->time != NO_DIMENSION || layout->value > 1)
        return NO_DIMENSION;
    return layout->table->domain->boolean ? NO_DIMENSION : layout->value;
}

int dimension_named(const Layout *layout, const Word *word) {
    if (layout->value == 2 && (word->noun == NOUN_ROW || word->noun == NOUN_COLUMN))
        return word->noun == NOUN_COLUMN;
    for (int d = 0; d <= layout->value && word->set; d++)
        if (sets_are_alike(word->set, layout->sets[d]))
            return d;
    bool measured = set_is_numeric(layout->table->domain) && layout->value > 1 &&
                    (word->table == layout->table || is_among(word->text, "hours minutes"));
    if (measured)
        return layout->value;
    if (word->noun == NOUN_PERSON)
        return layout->person == NO_DIMENSION && layout->value == 1 ? 0 : layout->person;
    if (noun_is_time(word->noun))
        return dimension_of_time(layout, word->noun);
    for (int d = 0; d <= layout->value && word->noun; d++)
        if (layout->nouns[d] == word->noun && d != layout->person)
            return d;
    if (word->noun == NOUN_DUTY && layout->person == layout->value)
        for (int d = 0; d < layout->value; d++)
            if (d != layout->time)
                return d;
    bool values = word->noun == NOUN_VALUE || word->table == layout->table ||
                  (word->noun == NOUN_DUTY && layout->value > 1) ||
                  (word->noun == NOUN_PLACE && layout->value <= 1);
    return values && !layout->table->domain->boolean ? layout->value : NO_DIMENSION;
}

int builder_unit(const Builder *builder, const Layout *layout) {
    int unit = frame_find(builder->frame, ROLE_UNIT, 0);
    return unit < 0 ? NO_DIMENSION : dimension_named(layout, frame_word(builder->frame, unit));
}

const Expr *loops_add(Builder *builder, Loops *loops, const ValueSet *set, const Expr *source) {
    if (!source || loops->count == MAX_LOOPS || builder->name_count == G_N_ELEMENTS(builder->names))
        return NULL;
    const char *hint = set->enum_type ? set->enum_type->name
                       : set->name    ? set->name
                                      : builder->hint;
    const char *name =
        problem_fresh_name(builder->problem, hint, builder->names, builder->name_count);
    builder->names[builder->name_count++] = name;
    loops->generators[loops->count++] = (Generator){name, source, NULL};
    return expr_name(builder->problem, name);
}

void loops_filter(Builder *builder, Loops *loops, const Expr *condition) {
    const Expr **where = &loops->generators[loops->count - 1].where;
    *where = *where ? make_binary(builder, OP_AND, *where, condition) : condition;
}

const Expr *loops_add_members(Builder *builder, Loops *loops, const ValueSet *set,
                              const ValueSet *members) {
    Problem *problem = builder->problem;
    if (members->size <= 1)
        return members->size ? expr_value(problem, set, members->min) : NULL;
    int missing = set->size - members->size;
    bool by_exception = missing > 0 && missing <= 2 && members->size > 2 * missing &&
                        (members->members || (set->enum_type && !set_is_ordered(set)));
    const ValueSet *others = by_exception ? set_without(problem, set, members) : NULL;
    const Expr *key =
        loops_add(builder, loops, set, make_set(problem, others || !missing ? set : members));
    for (int i = 0; key && others && i < others->size; i++)
        loops_filter(
            builder, loops,
            expr_binary(problem, OP_NE, key, expr_value(problem, set, set_member(others, i))));
    return key;
}

const Expr *loops_wrap(Problem *problem, const Loops *loops, Function function, const Expr *body) {
    if (!body)
        return NULL;
    if (loops->guard)
        body =
            expr_binary(problem, function == CALL_FORALL ? OP_IMPLIES : OP_AND, loops->guard, body);
    bool nested = (function == CALL_FORALL || function == CALL_EXISTS) && body->kind == EXPR_CALL &&
                  body->function == function && body->generator_count;
    if (!nested)
        return expr_over(problem, function, loops->generators, loops->count, body);
    int count = loops->count + body->generator_count;
    g_autofree Generator *all = g_new(Generator, count);
    for (int i = 0; i < count; i++)
        all[i] = i < loops->count ? loops->generators[i] : body->generators[i - loops->count];
    return expr_over(problem, function, all, count, body->args[0]);
}

const Expr *make_binary(Builder *builder, Operator op, const Expr *a, const Expr *b) {
    return a && b ? expr_binary(builder->problem, op, a, b) : NULL;
}

Operator opposite_of(Operator op) {
    static const Operator OPPOSITES[] = {[OP_EQ] = OP_NE, [OP_NE] = OP_EQ, [OP_LT] = OP_GE,
                                         [OP_GE] = OP_LT, [OP_GT] = OP_LE, [OP_LE] = OP_GT};
    return OPPOSITES[op];
}

const Expr *make_not(Problem *problem, const Expr *condition) {
    if (!condition || condition->kind == EXPR_NOT)
        return condition ? condition->args[0] : NULL;
    Expr denied = *condition;
    if (denied.kind == EXPR_BINARY && denied.op >= OP_EQ && denied.op <= OP_GE)
        return expr_binary(problem, opposite_of(denied.op), denied.args[0], denied.args[1]);
    if (denied.kind != EXPR_CALL || !denied.generator_count ||
        (denied.function != CALL_FORALL && denied.function != CALL_EXISTS))
        return expr_not(problem, condition);
    return expr_over(problem, denied.function == CALL_FORALL ? CALL_EXISTS : CALL_FORALL,
                     denied.generators, denied.generator_count, make_not(problem, denied.args[0]));
}

static int count_conjuncts(const Expr *condition) {
    if (condition->kind != EXPR_BINARY || condition->op != OP_AND)
        return 1;
    return count_conjuncts(condition->args[0]) + count_conjuncts(condition->args[1]);
}

const Expr *make_all(Problem *problem, const Expr *const *conditions, int count) {
    int conjuncts = 0;
    for (int i = 0; i < count; i++) {
        if (!conditions[i])
            return NULL;
        conjuncts += count_conjuncts(conditions[i]);
    }
    // One relation over a long list of names is a pattern, not a row of clauses.
    if (conjuncts > MAX_CONJUNCTS)
        return expr_call(problem, CALL_FORALL, expr_list(problem, conditions, count));
    return count ? expr_join(problem, OP_AND, conditions, count) : NULL;
}

const Expr *make_any(Problem *problem, const Expr *const *conditions, int count) {
    for (int i = 0; i < count; i++)
        if (!conditions[i])
            return NULL;
    return count ? expr_join(problem, OP_OR, conditions, count) : NULL;
}

const Expr *make_set(Problem *problem, const ValueSet *set) {
    // "Ann..Bob" would depend on the order in which the names happen to be declared.
    bool listed = set->enum_type && !set->name && set->size < set->enum_type->count &&
                  set->size <= (set_is_ordered(set) ? 2 : MAX_LISTED_LABELS);
    if (!listed)
        return expr_value_set(problem, set);
    const Expr *labels[MAX_LISTED_LABELS];
    for (int i = 0; i < set->size; i++)
        labels[i] = expr_value(problem, set, set_member(set, i));
    return expr_make(problem, (Expr){EXPR_SET, .count = set->size, .args = labels});
}

const Expr *make_shifted(Builder *builder, const Expr *term, int64_t shift) {
    if (term && term->kind == EXPR_BINARY && term->op == OP_PLUS &&
        term->args[1]->kind == EXPR_NUMBER)
        return make_shifted(builder, term->args[0], term->args[1]->number + shift);
    if (term && term->kind == EXPR_NUMBER)
        return expr_number(builder->problem, term->number + shift);
    const Expr *size = expr_number(builder->problem, ABS(shift));
    return shift ? make_binary(builder, shift > 0 ? OP_PLUS : OP_MINUS, term, size) : term;
}

static double table_fit(const Builder *builder, const Layout *layout) {
    const Frame *frame = builder->frame;
    const ValueSet *domain = layout->table->domain;
    bool measures = frame->kind >= KIND_COMPARE && frame->kind <= KIND_CHAIN;
    bool orders = measures && (frame->kind != KIND_COMPARE || frame_has(frame, ROLES_DIRECTIONS));
    if (orders && layout_is_unordered(layout))
        return 0;
    double fit = measures && set_is_ordered(domain) ? FIT_ORDERED : 0;
    for (int i = 0; i < frame->words->count; i++) {
        const Word *word = frame_word(frame, i);
        bool label = false;
        for (int d = 0; d <= layout->value && word->sense == SENSE_MEMBERS; d++)
            label |= sets_are_alike(word->set, layout->sets[d]);
        bool value = word_is_numeral(word) && (frame->roles[i] & ROLES_NAMING) &&
                     set_is_numeric(domain) &&
                     (word->sense == SENSE_ORDINAL || set_position(domain, word->number) >= 0);
        int named = word->sense == SENSE_NONE ? dimension_named(layout, word) : NO_DIMENSION;
        bool noun = named != NO_DIMENSION,
             exact = noun && (word->set ? sets_are_alike(word->set, layout->sets[named])
                                        : word->noun == layout->nouns[named]);
        fit += word->table == layout->table ? FIT_NAMED
               : label                      ? FIT_LABEL
               : value || exact             ? FIT_NOUN
               : noun                       ? FIT_NOUN / 4
                                            : 0;
    }
    return fit;
}

// The table of a variable that the clause names, or else the one that its words fit best.
static void choose_table(Builder *builder) {
    const Frame *frame = builder->frame;
    FOR_EACH_WORD (i, frame, ROLES_NAMING)
        if (frame_word(frame, i)->sense == SENSE_VARIABLE) {
            VarId variable = frame_word(frame, i)->variable;
            builder->layout = layout_of(builder->problem->variables[variable].table);
            return;
        }
    const GArray *layouts = lexicon_layouts(builder->lexicon);
    const Layout *best[2] = {NULL, NULL};
    double fits[2] = {-1, -1};
    for (guint i = 0; i < layouts->len; i++) {
        const Layout *layout = &g_array_index(layouts, Layout, i);
        double fit = table_fit(builder, layout);
        for (int place = 1; place >= 0 && fit > fits[place]; place--) {
            best[1] = best[place];
            fits[1] = fits[place];
            best[place] = layout;
            fits[place] = fit;
        }
    }
    if (!best[0]) {
        builder->layout = layout_of(builder->problem->variables[0].table);
        return;
    }
    bool second = best[1] && fits[1] > 0 && builder_doubt(builder, DOUBT_CLOSE + fits[0] - fits[1]);
    builder->layout = *best[second];
}

static const Expr *build_once(Builder *builder) {
    static const Expr *(*const BUILDERS[])(Builder *) = {
        [KIND_MATCH] = build_match,       [KIND_SAME] = build_same,
        [KIND_COMPARE] = build_compare,   [KIND_OFFSET] = build_offset,
        [KIND_DISTANCE] = build_distance, [KIND_SUM] = build_sum,
        [KIND_MULTIPLE] = build_multiple, [KIND_DIVISIBLE] = build_divisible,
        [KIND_CHAIN] = build_chain,       [KIND_PAIRING] = build_pairing,
        [KIND_COUNT] = build_count,       [KIND_RUN] = build_run,
        [KIND_FOLLOW] = build_follow,     [KIND_PRECEDE] = build_follow,
    };
    const Loops *given = &builder->setting->loops;
    for (builder->name_count = 0; builder->name_count < given->count; builder->name_count++)
        builder->names[builder->name_count] = given->generators[builder->name_count].name;
    builder->outer = (Loops){0};
    builder->doubt_count = 0;
    choose_table(builder);
    const Expr *body = BUILDERS[builder->frame->kind](builder);
    return loops_wrap(builder->problem, &builder->outer, CALL_FORALL, body);
}

const Expr *builder_run(Builder *builder) {
    const Expr *rules[MAX_CONJUNCTS];
    int count = 0;
    unsigned built = 0; // a bit for each noun
    FOR_EACH_WORD (i, builder->frame, ROLE_EACH) {
        Noun noun = frame_word(builder->frame, i)->noun;
        if (noun >= NOUN_ROW && !(built & 1U << noun) && count < MAX_CONJUNCTS) {
            built |= 1U << noun;
            builder->line = i;
            rules[count++] = build_once(builder);
        }
    }
    builder->line = -1;
    return count ? make_all(builder->problem, rules, count) : build_once(builder);
}
