// A cell has a symbol only if it leads from a state that the cells before it reach to one from
// which those after it are accepted. The solver then drops every symbol that no word supports.
#include "format/minizinc/flat/regular.h"

typedef struct {
    Meanings *meanings;
    const FlatValue *cells, *transitions;
    int states, symbols;
    const Term *no;
} Recogniser;

// 0 where it fails.
static int follow(const Recogniser *automaton, int state, int symbol) {
    int64_t next =
        automaton->transitions->items[(state - 1) * automaton->symbols + symbol - 1].number;
    return next >= 1 && next <= automaton->states ? (int)next : 0;
}

static const Term *is_within(Meanings *meanings, const Term *item, int min, int max) {
    return flat_member(meanings, item, &(FlatValue){FLAT_SET, .number = min, .max = max});
}

static const Term *has_symbol(const Recogniser *automaton, int place, int symbol) {
    const Term *cell = flat_term(automaton->meanings, &automaton->cells->items[place]);
    return is_within(automaton->meanings, cell, symbol, symbol);
}

// Adds "a and b".
static void add_case(const Recogniser *automaton, GPtrArray *cases, const Term *a, const Term *b) {
    if (a != automaton->no && b != automaton->no)
        g_ptr_array_add(cases, (void *)flat_binary(automaton->meanings, TERM_AND, a, b));
}

// Empties the list.
static const Term *take_any(const Recogniser *automaton, GPtrArray *cases) {
    const Term *any =
        flat_make(automaton->meanings, TERM_OR, (const Term *const *)cases->pdata, (int)cases->len);
    g_ptr_array_set_size(cases, 0);
    return any;
}

// From the states that are reached before the cell at `place`, those that are reached after it.
static void step_forward(const Recogniser *automaton, int place, const Term **before,
                         const Term **after) {
    g_autoptr(GPtrArray) entries =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (int state = 0; state <= automaton->states; state++)
        g_ptr_array_add(entries, g_ptr_array_new());
    for (int symbol = 1; symbol <= automaton->symbols; symbol++) {
        const Term *read = has_symbol(automaton, place, symbol);
        for (int state = 1; state <= automaton->states; state++)
            if (follow(automaton, state, symbol))
                add_case(automaton, entries->pdata[follow(automaton, state, symbol)], before[state],
                         read);
    }
    for (int state = 0; state <= automaton->states; state++)
        after[state] = take_any(automaton, entries->pdata[state]);
}

// From the states after the cell at `place` that lead to acceptance, those before it that do.
// It leaves out the states that cannot be `reached` there.
static void step_back(const Recogniser *automaton, int place, const Term **reached,
                      const Term **after, const Term **before) {
    g_autoptr(GPtrArray) cases = g_ptr_array_new();
    for (int state = 0; state <= automaton->states; state++) {
        for (int symbol = 1; reached[state] != automaton->no && symbol <= automaton->symbols;
             symbol++)
            add_case(automaton, cases, has_symbol(automaton, place, symbol),
                     after[follow(automaton, state, symbol)]);
        before[state] = take_any(automaton, cases);
    }
}

static void add_supports(const Recogniser *automaton, int place, const Term **reached,
                         const Term **accepting, GPtrArray *conditions) {
    Meanings *meanings = automaton->meanings;
    const Term *cell = flat_term(meanings, &automaton->cells->items[place]);
    g_ptr_array_add(conditions, (void *)is_within(meanings, cell, 1, automaton->symbols));
    g_autoptr(GPtrArray) cases = g_ptr_array_new();
    for (int symbol = 1; symbol <= automaton->symbols; symbol++) {
        g_ptr_array_add(cases, (void *)flat_not(meanings, has_symbol(automaton, place, symbol)));
        for (int state = 1; state <= automaton->states; state++)
            add_case(automaton, cases, reached[state], accepting[follow(automaton, state, symbol)]);
        g_ptr_array_add(conditions, (void *)take_any(automaton, cases));
    }
}

bool flat_regular_fits(const FlatValue *args) {
    int64_t states = args[1].number, symbols = args[2].number, count = args[3].count;
    return states > 0 && states <= count && symbols <= count && symbols > 0 &&
           states * symbols == count;
}

const Term *flat_regular(Meanings *meanings, TermOp op, const FlatValue *args) {
    Problem *problem = meanings->problem;
    Recogniser automaton = {meanings,
                            &args[0],
                            &args[3],
                            (int)args[1].number,
                            (int)args[2].number,
                            term_constant(problem, false)};
    int length = args[0].count;
    size_t width = (size_t)automaton.states + 1;
    g_autofree const Term **reached = g_new(const Term *, (length + 1) * width);
    g_autofree const Term **accepting = g_new(const Term *, (length + 1) * width);
    for (int state = 0; state <= automaton.states; state++) {
        reached[state] = term_constant(problem, state && state == args[4].number);
        accepting[length * width + state] =
            state ? flat_member(meanings, term_constant(problem, state), &args[5]) : automaton.no;
    }
    for (int i = 0; i < length && !flat_is_spent(meanings); i++)
        step_forward(&automaton, i, reached + i * width, reached + (i + 1) * width);
    g_autoptr(GPtrArray) conditions = g_ptr_array_new();
    for (int i = length; i-- > 0 && !flat_is_spent(meanings);) {
        const Term **after = accepting + (i + 1) * width;
        step_back(&automaton, i, reached + i * width, after, accepting + i * width);
        add_supports(&automaton, i, reached + i * width, after, conditions);
    }
    return length ? flat_make(meanings, op, (const Term *const *)conditions->pdata,
                              (int)conditions->len)
                  : flat_member(meanings, flat_term(meanings, &args[4]), &args[5]);
}
