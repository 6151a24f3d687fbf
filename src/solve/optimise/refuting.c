// The SAT solver's part: a first solution, cheaper ones nearby and anywhere, and floors from cores.
// It is what proves a solution the best, or that there is none.
#include "model/schema.h"
#include "solve/optimise/lane.h"
#include "solve/translation.h"

#include <math.h>

enum {
    FIRST_BUDGET = 200,
    GUESSING_BUDGET = 2000, // once searches are this long, every other one makes a guess
    MAX_GUESSED_TABLES = 4,
    LARGEST_BUDGET = 10000,
    NEIGHBOURHOOD_BUDGET = 500,
    SHRINKING_BUDGET = 50,
    LARGEST_SHRUNK = 40, // a larger core takes too many searches to shrink
};

typedef enum {
    REFUTE_CORES,
    REFUTE_NEARBY,
    REFUTE_ANYWHERE,
    REFUTE_MODES,
} RefuteMode;

// The literal "the number is at least `level`", which costs `weight` above the floor. What the
// number's higher levels cost comes in once this one has been in a core, as in the OLL algorithm.
typedef struct {
    Number *number;
    int64_t level, weight;
    int64_t rate; // of the next level, for each unit; 0 once that has been added
    Literal literal;
} Soft;

typedef struct {
    Lane *lane;
    Solver *solver;
    Translation *translation;
    Numbers *numbers;
    int *solution;
    int budget;
    int64_t spent[REFUTE_MODES];
    int64_t room, conflicts; // when work was last counted
    GArray *softs;           // Soft; NULL until the first search for cores
    int64_t floor, stratum;  // only softs of at least that weight are assumed
    GArray *guesses;         // Literal: see add_guesses; NULL until a solution proves hard to find
    guint tries;             // at a first solution, since then
    double freed;            // the part of the variables in a neighbourhood
} Refuter;

static void count_work(Refuter *refuter) {
    const Circuit *circuit = refuter->numbers->circuit;
    int64_t conflicts = sat_conflicts(circuit->sat), size = circuit->variable_count;
    refuter->lane->work += 500 * (refuter->room - circuit->room) + 5000 + 100 * size +
                           (conflicts - refuter->conflicts) * (40000 + 2 * size);
    refuter->room = circuit->room;
    refuter->conflicts = conflicts;
}

static void close_refuter(void *state) {
    Refuter *refuter = state;
    solver_free(refuter->solver);
    g_free(refuter->solution);
    g_clear_pointer(&refuter->softs, g_array_unref);
    g_clear_pointer(&refuter->guesses, g_array_unref);
    g_free(refuter);
}

static void *open_refuter(Lane *lane, double *share G_GNUC_UNUSED) {
    Refuter *refuter = g_new0(Refuter, 1);
    refuter->lane = lane;
    refuter->solver = solver_new_for(lane->index % 4 == 3 ? SAT_MANY_QUESTIONS : SAT_ONE_SOLUTION,
                                     lane->problem, lane_random(lane), lane->stop);
    refuter->translation = solver_translation(refuter->solver);
    refuter->numbers = &refuter->translation->numbers;
    refuter->numbers->circuit->abandon = lane->stop;
    refuter->room = refuter->numbers->circuit->room;
    refuter->solution = example_new(lane->problem);
    refuter->budget = FIRST_BUDGET;
    refuter->freed = 0.2;
    for (guint i = 0; i < lane->conjuncts->len; i++)
        solver_require(refuter->solver, lane->conjuncts->pdata[i]);
    solver_prefer(refuter->solver, lane->start);
    return refuter;
}

static SolveResult search(Refuter *refuter, const GArray *assumptions, int budget) {
    Lane *lane = refuter->lane;
    if (lane->best)
        solver_prefer(refuter->solver, lane->best);
    SolveResult result = solver_solve(refuter->solver, (const Literal *)(void *)assumptions->data,
                                      (int)assumptions->len, budget, refuter->solution);
    count_work(refuter);
    if (result == SOLVE_FOUND) {
        bool lawful = lane_offer(lane, refuter->solution);
        g_assert(lawful);
    }
    if (result == SOLVE_UNKNOWN && budget == refuter->budget)
        refuter->budget = MIN(budget + budget / 2, LARGEST_BUDGET);
    return result;
}

// Assumptions that ask for a solution that is cheaper than the best, if there is one.
static GArray *ask_for_better(Refuter *refuter) {
    GArray *assumptions = g_array_new(false, false, sizeof(Literal));
    if (refuter->lane->best) {
        Number *cost = translate_number(refuter->translation, refuter->lane->cost);
        Literal better = -number_at_least(refuter->numbers, cost, refuter->lane->best_cost);
        g_array_append_val(assumptions, better);
    }
    return assumptions;
}

static void search_anywhere(Refuter *refuter) {
    g_autoptr(GArray) assumptions = ask_for_better(refuter);
    if (search(refuter, assumptions, refuter->budget) == SOLVE_NONE)
        refuter->lane->floor = refuter->lane->best_cost;
}

// Literals that each say that the second half of a table repeats the first, along one ordered axis.
// Where such a solution exists, as in a league with return matches, it is far easier to find.
static void add_guesses(Refuter *refuter, const TableSchema *schema) {
    const Table *table = schema->table;
    for (int a = 0; a < table->axis_count && table->domain->size <= MAX_TABULATED; a++) {
        int half = table->axes[a]->size / 2, positions[MAX_AXES];
        if (schema->axes[a]->role != AXIS_TIME || half < 2)
            continue;
        Literal guess = solver_new_literal(refuter->solver);
        g_array_append_val(refuter->guesses, guess);
        for (VarId v = table->first; v < table->first + table->size; v++) {
            table_positions(table, v, positions);
            if ((positions[a] -= half) < 0)
                continue;
            Number *later = translate_variable(refuter->translation, v);
            Number *earlier =
                translate_variable(refuter->translation, table_cell(table, positions));
            for (int i = 0; i < table->domain->size; i++) {
                Literal x = number_equals(refuter->numbers, earlier, set_member(table->domain, i));
                Literal y = number_equals(refuter->numbers, later, set_member(table->domain, i));
                CLAUSE(refuter->numbers->circuit, -guess, -x, y);
                CLAUSE(refuter->numbers->circuit, -guess, x, -y);
            }
        }
    }
}

static void search_first(Refuter *refuter) {
    const GPtrArray *tables = refuter->lane->problem->schema->tables;
    if (!refuter->guesses && refuter->budget >= GUESSING_BUDGET) {
        refuter->guesses = g_array_new(false, false, sizeof(Literal));
        for (guint i = 0; i < MIN(tables->len, MAX_GUESSED_TABLES); i++)
            add_guesses(refuter, tables->pdata[i]);
    }
    if (!refuter->guesses || !refuter->guesses->len || refuter->tries++ % 2) {
        search_anywhere(refuter);
        return;
    }
    guint turn = refuter->tries / 2 % refuter->guesses->len;
    g_autoptr(GArray) assumptions = g_array_new(false, false, sizeof(Literal));
    g_array_append_val(assumptions, g_array_index(refuter->guesses, Literal, turn));
    if (search(refuter, assumptions, refuter->budget) == SOLVE_NONE)
        g_array_remove_index(refuter->guesses, turn);
}

// What a neighbourhood goes by: a cell's place on an axis or, past its axes, its value or itself.
static guint32 key_of(const Lane *lane, VarId cell, int way) {
    const Table *table = lane->problem->variables[cell].table;
    int positions[MAX_AXES];
    table_positions(table, cell, positions);
    return (guint32)(way < table->axis_count    ? positions[way]
                     : way == table->axis_count ? lane->best[cell]
                                                : cell);
}

// Frees some members of one axis, a stretch of it, or the cells with some values.
static void search_nearby(Refuter *refuter) {
    Lane *lane = refuter->lane;
    g_autoptr(GArray) assumptions = ask_for_better(refuter);
    const Table *table =
        lane->problem->variables[lane_pick(lane, lane->problem->variable_count)].table;
    int way = lane_pick(lane, table->axis_count + 1) + !table->axis_count;
    bool stretch = way < table->axis_count && lane_pick(lane, 2);
    guint32 salt = lane_random(lane), factor = lane_random(lane) | 1;
    if (stretch)
        factor = G_MAXUINT32 / (guint32)table->axes[way]->size;
    for (VarId v = 0; v < lane->problem->variable_count; v++) {
        if ((guint32)(key_of(lane, v, way) * factor + salt) < refuter->freed * G_MAXUINT32)
            continue;
        Literal kept = number_equals(refuter->numbers, translate_variable(refuter->translation, v),
                                     lane->best[v]);
        g_array_append_val(assumptions, kept);
    }
    SolveResult result = search(refuter, assumptions, NEIGHBOURHOOD_BUDGET);
    if (result != SOLVE_FOUND)
        refuter->freed = CLAMP(refuter->freed * (result == SOLVE_NONE ? 1.04 : 0.9), 0.002, 0.9);
}

// Adds the number's first level above `value`.
static void add_soft(Refuter *refuter, Number *number, int64_t value, int64_t rate) {
    if (value >= number->max)
        return;
    int64_t level = number_value(number, number_rank(number, value + 1));
    Soft soft = {number, level, rate * (level - value), rate,
                 number_at_least(refuter->numbers, number, level)};
    g_array_append_val(refuter->softs, soft);
}

// Goes on to the next lighter softs. False when there are none.
static bool lower_stratum(Refuter *refuter) {
    int64_t heaviest = 0;
    for (guint i = 0; i < refuter->softs->len; i++) {
        int64_t weight = g_array_index(refuter->softs, Soft, i).weight;
        heaviest = weight < refuter->stratum ? MAX(heaviest, weight) : heaviest;
    }
    refuter->stratum = heaviest / 2 + 1;
    return heaviest > 0;
}

static void list_softs(Refuter *refuter) {
    g_auto(WeightedSum) sum = sum_new();
    sum_add(&sum, refuter->lane->cost, 1);
    refuter->softs = g_array_new(false, false, sizeof(Soft));
    refuter->floor = sum.constant;
    for (guint i = 0; i < sum.addends->len; i++) {
        Addend addend = g_array_index(sum.addends, Addend, i);
        Number *number =
            number_scale(refuter->numbers, translate_number(refuter->translation, addend.term),
                         addend.factor > 0 ? 1 : -1, 0);
        refuter->floor += ABS(addend.factor) * number->min;
        add_soft(refuter, number, number->min, ABS(addend.factor));
    }
    refuter->stratum = TERM_HUGE;
    lower_stratum(refuter);
}

// One of the softs in the core must be paid for. What more of them cost becomes a new number.
static void relax_core(Refuter *refuter, const Literal *core, int size) {
    g_autoptr(GHashTable) unmatched = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < size; i++)
        g_hash_table_add(unmatched, GINT_TO_POINTER(-core[i]));
    g_autoptr(GArray) members = g_array_new(false, false, sizeof(guint));
    int64_t least = TERM_HUGE;
    for (guint i = 0; i < refuter->softs->len; i++) {
        Soft soft = g_array_index(refuter->softs, Soft, i);
        if (soft.weight >= refuter->stratum &&
            g_hash_table_remove(unmatched, GINT_TO_POINTER(soft.literal))) {
            g_array_append_val(members, i);
            least = MIN(least, soft.weight);
        }
    }
    // The best solution keeps the rules, so they cannot clash without a soft.
    g_assert(members->len);
    g_autofree Number **paid = g_new(Number *, members->len);
    for (guint i = 0; i < members->len; i++) {
        Soft *soft = &g_array_index(refuter->softs, Soft, g_array_index(members, guint, i)),
             was = *soft;
        paid[i] = number_of_literal(refuter->numbers, soft->literal);
        soft->weight -= least;
        soft->rate = 0;
        if (was.rate)
            add_soft(refuter, was.number, was.level, was.rate);
    }
    add_soft(refuter, number_fold(refuter->numbers, number_add, paid, (int)members->len), 1, least);
    refuter->floor += least;
}

static void search_cores(Refuter *refuter) {
    if (!refuter->softs)
        list_softs(refuter);
    g_autoptr(GArray) assumptions = g_array_new(false, false, sizeof(Literal));
    for (guint i = 0; i < refuter->softs->len; i++) {
        Soft soft = g_array_index(refuter->softs, Soft, i);
        if (soft.weight >= refuter->stratum)
            g_array_append_vals(assumptions, &(Literal){-soft.literal}, 1);
    }
    SolveResult result = search(refuter, assumptions, refuter->budget);
    if (result == SOLVE_FOUND && !lower_stratum(refuter))
        g_assert(refuter->lane->best_cost <= refuter->floor);
    Literal *core = (Literal *)(void *)assumptions->data;
    int size = 0;
    for (guint i = 0; result == SOLVE_NONE && i < assumptions->len; i++)
        if (solver_used(refuter->solver, core[i]))
            core[size++] = core[i];
    if (size > 1 && size <= LARGEST_SHRUNK) {
        refuter->lane->work += INT64_C(50) * size * refuter->numbers->circuit->variable_count;
        size = solver_minimize_core(refuter->solver, core, size, SHRINKING_BUDGET);
    }
    if (result == SOLVE_NONE)
        relax_core(refuter, core, size);
    if (!solver_is_full(refuter->solver))
        refuter->lane->floor = MAX(refuter->lane->floor, refuter->floor);
}

static bool run_refuter(void *state) {
    static void (*const searches[])(Refuter *) = {search_cores, search_nearby, search_anywhere};
    Refuter *refuter = state;
    Lane *lane = refuter->lane;
    do {
        RefuteMode mode = REFUTE_CORES;
        for (RefuteMode other = REFUTE_NEARBY; other < REFUTE_MODES; other++)
            mode = refuter->spent[other] < refuter->spent[mode] ? other : mode;
        int64_t work = lane->work, floor = refuter->floor;
        bool solved = lane->best;
        (solved ? searches[mode] : search_first)(refuter);
        // Cores keep most of the time while they keep coming.
        refuter->spent[mode] += solved * (lane->work - work) / (refuter->floor > floor ? 8 : 1);
    } while (lane->floor < lane->best_cost && !solver_is_full(refuter->solver) &&
             lane_spend(lane, 0));
    return !solver_is_full(refuter->solver);
}

const Technique REFUTING = {open_refuter, run_refuter, close_refuter};
