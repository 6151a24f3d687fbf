// The default learner's tuned numbers, each with its reason. They steer which question comes next
// and how long it is thought about; bench/auto.py and bench/probing.py measure their effect.
#pragma once

// By Rank: the search for rules of a rank ends once so many accepted solutions have each ruled some
// out.
typedef struct {
    int lessons[3];
} Allowance;

// ---- Taking turns ----

enum {
    REFUSALS_THAT_SHOW_A_HABIT = 6, // a user who gave a reason for one of so many explains
    CALM_AFTER = 8,                 // accepted examples, after which another refusal is unlikely
    MANY_VARIABLES = 200,           // above it, one example takes few statistics to their ends
    SHORT_CONVERSATION = 43,        // answers; within it, there is time for far-fetched rules
    WIDEST_LIFTED_NOGOOD = 3,       // a wider nogood is seldom one of a pattern
    WIDEST_LEFT_NOGOOD = 40,    // after a stop; a wider one says next to nothing, at great length
    STABLE_AFTER = 10,          // answers without a change to the model, before the user is told so
    DEFAULT_MAX_POSITIVE = 100, // a rule that one solution in 30 breaks has shown by then
    LARGEST_FINISHED = 1000,    // variables; a larger problem is not down to its last few solutions
    WORTH_FINISHING = 3,        // unasked solutions, for a proof that needs no language
    FRUITLESS_QUESTIONS = 30,   // that give only nogoods; such a rule may take millions
    IDLE_TURNS = 8,             // one for each step of a turn that may find nothing to do
    FEW_NOGOODS = 3,            // fewer may come from one slip
    MOST_WHYS = 2,              // a user who gives no reason when asked twice has none to give
    MOST_READINGS = 3,          // a fourth reading is less likely than that narrowing helps
    MOST_TESTED_CONSTRAINTS = 16,   // of one reading; each costs a question or more
    PAIRS_PER_GROUP = 3,            // near misses of one alldifferent; its pairs are much alike
    LARGEST_CHECKED_PROBLEM = 1500, // variables; beyond, a question costs less than a search
    LARGEST_CHECKED_RULE = 6000,    // constraints; the same
    CHECK_BUDGET = 300,             // conflicts; a harder implication is quicker to ask
    COST_WITH_REASONS = 2,          // questions that one constraint takes without a guess
    COST_WITHOUT = 5,               // the same when refusals have to be narrowed
    FULL_GAIN = 2,                  // a wrong guess tires the user, so no gain justifies a wild one
};
// Right guesses credited to each kind at first: the more, the later it gives up.
static const double goodwill = 0.35;

// ---- Finding rules in past tables ----

enum {
    // A feature's prior, in bits. A plain count for each day or person costs only its limit.
    LIMIT_BITS = 1,     // a number that is fitted to the tables
    PERIOD_BITS = 1,    // weeks, weekends and blocks are the usual groups
    GROUP_BITS = 3,     // one of several groups of people or days
    PERSONAL_BITS = 1,  // beside naming the person: most people have no such rule
    LUMP_BITS = 4,      // a total over several shifts or weeks mostly follows from rules about each
    EXCEPTION_BITS = 4, // most rules are kept
    REFUSAL_BITS = 3,   // for each tighter limit that was refused or broken
    MOST_CUT_BITS = 7,  // a feature that takes more to select is never the best
    BITS_PER_REACH = 2, // for each case at a limit: a natural tail thins by less than that a step
    LEAST_BITS = 3,     // of evidence beyond the prior: about one question in ten is then wasted

    CASES_PER_EXCEPTION = 25,    // with more exceptions, nobody would call it a rule
    MOST_TRIMMED = 3,            // readings beyond a limit; exceptions are seldom further off
    ABSENCE_MARGIN = 2,          // days off by chance at either end of someone's leave
    MOST_KINDS = 8,              // shifts or grades; of more, none is singled out
    MOST_MEMBERS = 1000,         // a larger dimension is not split
    MOST_GROUPS = 100000,        // in one tally; each is looked at
    MOST_TUPLE_CELLS = 40000,    // in one feature; the same
    MOST_FEATURES_LISTED = 5000, // each is read off every table

    SAMPLED_CELLS = 4000,   // enough cases to tell a chance of 1 in 100
    MOST_SAMPLES = 48,      // of a small table; the same
    SAMPLING_FAILURES = 2,  // the rules are then too hard to sample within a wait
    MISSES_IN_A_ROW = 3,    // after that, an example that breaks many conjectures asks less
    CHALLENGES = 5,         // such examples; later ones only reach far-fetched conjectures
    BREACHES_AT_ONCE = 10,  // with more, a refusal has too many suspects
    HARD_BREACHES = 4,      // on which the solver's budget runs out, in one wait
    SUSPECTS_ASKED = 4,     // for one refusal; narrowing it takes about twice as many questions
    GROUNDED_CELLS = 12000, // in the rules that are tried for one example
    MOST_GROUNDED = 40,     // of a small table; the same
    LISTED_CELLS = 20000,   // each entry of the list to tick takes a search
    SHORTEST_LIST = 5,      // the rest follow when those are ticked
    LONGEST_LIST = 20,      // nobody reads more at once
};
// How much a bit of prior counts against a doubling of the evidence.
static const double simplicity = 0.7;

// ---- Generalising ----

enum {
    REFUSALS_PER_SEED = 3,      // after these, the seed is likely to stand alone
    TRIES_PER_SEED = 24,        // with those that the evidence settles; each is grounded
    ODDS_PER_VOTE = 5,          // each other known instance of a pattern multiplies its odds
    MOST_VOTES = 4,             // instances are not independent, so later ones add little
    MOST_PATTERNS = 2000,       // around one seed; only tables with many axes reach it
    LARGEST_PATTERN = 300000,   // constraints, an alldifferent as one; more take a second to ground
    MOST_EXCEPTIONS = 3,        // more read better as the set of what is left
    LONGEST_START_LIST = 12,    // more starts read better as a remainder
    LARGEST_MOVING_DOMAIN = 64, // in a larger one, "every value" is seldom what is meant
    LARGEST_CLIQUE = 24,        // a longer list would not fit in a question
    REFUSALS_PER_CLIQUE = 4,    // in a row; the clique is then likely to be whole
    PAIRS_BEFORE_GROWING = 4, // reasons that name only a pair, before this user is taken to talk so
    MOST_MISSING_VALUES = 4,  // with more, a refusal does not tell which one is missed
    LARGEST_COUNTED_DOMAIN = 64, // people do not count the values of a larger one
};
// A less likely pattern is never worth a question.
static const double least_prior = 0.002;

// ---- Trying extremes ----

enum {
    COUNTED_VALUES = 32,      // larger domains have no count for each value
    MATCHED_VALUES = 10,      // larger ones have only pairs of equal values
    LONGEST_WINDOW = 8,       // just over a week
    LONGEST_PAIRED_AXIS = 12, // on a longer one, there are too many pairs of rows
    FEW_VARIABLES = 16,       // each two of them are likely to be related
    SOME_VARIABLES = 100,     // each two of them may be
    MOST_MATCHES = 20000,     // value pairs on single pairs of variables; more cannot be covered
    MOST_STATISTICS = 40000,  // past this or the next, the less plausible ones are left out
    MOST_CELLS_READ = 4 * 1000 * 1000, // for one example: about 10 ms
    EFFORT_TIMES_BULK =
        100000,             // effort counts searches, so that runs repeat; large problems get fewer
    LEAST_EFFORT = 6,       // enough for one goal
    MOST_EFFORT = 80,       // further goals seldom fit beside those reached
    EFFORT_OF_FOUND = 2,    // a solution costs about two quick refutations
    EFFORT_OF_UNKNOWN = 20, // a spent budget costs about twenty
    BULK_PER_EFFORT = 60,   // encoding so much takes as long as one
    PATIENCE = 2,           // times the effort, for an example that has achieved nothing yet
    GOAL_BUDGET = 100,      // conflicts; a harder goal is better left to another example
    LARGEST_COUNT = 128,    // cells; a larger count is only leaned on
    LARGEST_BULK = 600,     // and so is a bulkier sum
    BULKIEST_CELL = 64,     // values; larger domains are encoded in bits
    HUGE_BULK = 200000,     // a second encoding of such a problem takes seconds and gigabytes
    PAIRS_AT_ONCE = 8,      // members that one goal may be reached at; each is encoded
    GROUPS_AT_ONCE = 3,     // the same for larger members
    STEADY_SUM = 4,         // equal readings, after which a total is taken to be fixed
    STEADY_COUNT = 10,      // the same; a small count stays put by chance more often
};

// A refusal costs two questions when the user explains it, so there may be many examples.
static const Allowance bold_allowance = {{26, 18, 32}};
// In a large problem, one example takes few statistics to their ends.
static const Allowance long_allowance = {{50, 36, 0}};
// A refusal costs many when it has to be narrowed, and more still when no rule can be proposed.
static const Allowance careful_allowance = {{10, 0, 0}}, final_allowance = {{3, 0, 0}};

// ---- Catching slips ----

enum {
    MOST_STRAYS = 4,                 // constraints outside every pattern; more are no surprise
    MOST_HOLES = 4,                  // in one pattern; the same
    SURPRISING_RUN = 8,              // accepted examples, after which a refusal is a surprise
    MOST_UPHELD = 2,                 // then such refusals are no surprise from this user
    PATTERNED_PER_STRAY = 3,         // a stray stands out only among so many that follow a pattern
    PATTERNED_PER_HOLE = 4,          // the same for a hole
    LARGEST_CHECKED_PATTERN = 20000, // constraints; a larger one is slow to ground
    NEIGHBOURS = 2,                  // accepted ones, before a complete example is shown again
    LARGE_EXAMPLE = 12,              // variables; to refuse fewer is nothing unusual
};

// ---- Simplifying ----

enum {
    LARGE_RULE = 300,             // constraints; it needs no help to look like a pattern
    LONGEST_SPLIT = 500,          // constraints; a longer rule gives no pieces
    MOST_SPLIT_WEIGHT = 8000,     // in a larger model, an alldifferent stays one piece
    MOST_PIECES = 20000,          // each has its patterns listed, which must fit in a wait
    SEARCHES_FOR_GAPS = 400,      // for missing instances of patterns, in the last wait
    LEAST_VOTES = 3,              // two instances may be alike by chance
    LEAST_NEW_PIECES = 3,         // fewer read as well one by one
    MOST_CLIQUE_NEIGHBOURS = 200, // growing a clique is cubic in them
    PAIRS_PER_GAP = 4,            // a clique with more implied pairs is an accident
    TUPLES_PER_NEW_PIECE = 4,     // in a predicate's clique; the rest may be only implied
    LARGEST_MERGED_DOMAIN = 256,  // each of its values is tried
    SEARCHES_FOR_IMPLIED = 300,   // one for each small rule, in the last wait
    IMPLIED_BUDGET = 200,   // conflicts; a rule that is harder to derive tells a reader something
    HEAVIEST_DROPPED = 3,   // a larger rule tells a reader something even when it is implied
    TUPLES_PER_PIECE = 100, // with more, the model is too small to hold a clique
};
// A pattern needs most of its instances.
static const double least_support = 0.55;

// ---- Group testing: choosing an example ----

enum {
    CHECKED_DEDUCTIONS = 4,      // the first ones test the language: their suspects are shown alone
    SKIPS_TO_STOP_TESTING = 25,  // just over the run that ends a conversation
    MOST_SKIPS_IN_NARROWING = 6, // then the refusal is kept as it is
    FEWEST_SHOWN = 4,            // to a user who skips; fewer cells test next to nothing
    IDLE_REFUSALS = 300,      // complete ones in a row that settle nothing: a proof is out of reach
    CAUTIOUS_CREDIT = 4000,   // solver work that each question earns: about a millisecond
    BOLD_CREDIT = 40000,      // more, as bold questions are few
    SKIPS_TO_STAND_ALONE = 2, // the candidate is then shown with nothing else
    SKIPS_TO_GIVE_UP = 8,     // the user cannot judge it
    RETRIES = 4,              // for an example that is new; more seldom help
    BEST_SEEDS = 50,          // when so many give no example, the order no longer matters
    MOST_HARD_SEEDS = 5,      // on which the solver's budget runs out, in one wait
    WORK_PER_WAIT = 50000000, // literals visited while proving seeds implied
    GROWING_PASSES = 6,       // later ones seldom add a candidate
    GROWING_STEPS = 3000000,  // looks at a scope, after which no further pass starts
    WITNESS_COUNT = 32,       // solutions kept; each may save a solver call
    SCREENING_BUDGET = 100,   // conflicts; a harder implication is quicker to ask
    LARGE_DOMAIN = 64,        // the solver's work on a variable stops growing about here
    MOST_CREDIT = 400000,     // saved-up work must still fit in one wait
    MISSES_A_HIT = 30,        // with more than that, credit comes more slowly
    MOST_LISTED = 4096,       // tuples of values; more are sampled
    ISOLATING_DRAWS = 600,    // before the solver is asked
    ENOUGH_SAMPLES = 40,      // the least risky of so many is good enough
    EXHAUSTING_STEPS = 1500000, // tuples in one proof; past it the solver is no slower
    RANDOM_VALUES = 16,         // of a large domain, beside those next to the values shown
    WIDEST_CLIQUE = 32,         // of a larger alldifferent, only so many variables are looked at
};
// Such an example is refused half of the time, so its answer tells the most.
static const double risk_budget = 0.72;
// A candidate with more is best asked alone.
static const double lone_risk = 0.4;
// One with less is not worth a solver call to save its share of a question.
static const double slight_risk = 0.002;
// With less in the pool's window, a cautious pass would take too long.
static const double window_risk = 20;
// Of a constraint that is no candidate.
static const double unknown_chance = 0.05;

// ---- Group testing: the candidates ----

enum {
    POOL_SIZE = 200000,          // each is looked at for every question
    MOST_COVERED_TUPLES = 20000, // a refusal with more is first made smaller by bisection
    REFILL_STEPS = 60000000,     // looks at a tuple in an example, in one wait
    STEPS_A_TUPLE = 6,           // what finding its relations costs, in those looks
    ANSWERS_A_PATTERN = 10, // the constraints of a confirmed pattern are not independent evidence
    MOST_VALUES = 4096,     // in a domain that has `value` candidates; each takes a question

    WIDE_SCOPE = 256,          // judging such a constraint for each of its variables takes too long
    LARGEST_BLOCK = 16,        // that of a 256 by 256 Sudoku
    DESCRIBED_AXES = 4,        // those that get traits of their own; a scope has room for no more
    FARTHEST = 8,              // greater distances are alike
    MOST_TIED_VARIABLES = 512, // a constraint graph takes a bit for each pair
    MOST_TIED_FAMILIES = 32,   // each has a graph of its own
};
// In log-odds; below it, old risks choose the same questions.
static const double tolerated_drift = 0.15;

// ---- Group testing: narrowing a refusal ----

enum {
    REFUSALS_AS_CLAUSES = 64,      // older ones are seldom on the same scope
    FEW_COMBINATIONS = 100,        // of values; to ask each is quick, and exact
    MANY_COMBINATIONS = 100000,    // the solver takes long over a predicate with more
    MOST_ORDERS = 48,              // by then, one of them halves the risk
    FEWEST_ORDERS = 3,             // the first may hold no useful prefix
    SPLITTING_STEPS = 100000,      // looks at a suspect, over all orders
    MOST_SWEPT = 256,              // combinations of values in a scope that is asked in full
    RECENT_SCOPES = 3,             // odd scopes that are tried first as the cause of a refusal
    MOST_DECOMPOSED_TUPLES = 2000, // with more, the questions would be too many
    FRUITLESS_REFUSALS = 40,       // with none accepted, it is no conjunction of candidates
    DECOMPOSING_SKIPS = 40,        // in a row; the user cannot judge these examples
    CONJUNCTION_CHECKS = 4,        // its solutions accepted in a row, before it is believed
};
// Such a suspect is hardly likelier than a rule outside the language.
static const double doubtful_risk = 0.003;
// The pool's own risks have learned from parts, which mislead here.
static const float difference_risk = 0.3F;
// Most such rules are an alldifferent.
static const float other_risk = 0.02F;

// ---- Group testing: complete examples only ----

enum {
    PROPAGATION_ROUNDS = 8,      // the beliefs hardly move after that
    FITTING_ROUNDS = 6,          // the densities hardly move after that
    FIRST_DENSITY_WEIGHT = 15,   // the first estimate counts as so many candidates
    OVERALL_DENSITY_WEIGHT = 10, // and the overall one as so many of each class
    MOST_BROKEN = 20,            // candidates in a least change; with more it is no small change
    QUICK_LOOK = 100,            // conflicts for each step of it
    REFUSALS_FIRST = 4,          // swaps start after so many refusals that the model cannot explain
    FIRST_FAILURES = 5,          // they end after so many refused swaps
    FAILURES_EARNED = 2,         // and so many more for each swap that was accepted
    SWAP_DRAWS = 30,             // for a swap that is new and breaks a candidate
    CHAIN_DRAWS = 100,           // steps of the climb by accepted swaps
    LONGEST_CHAIN = 6,           // of swaps in one step
    WALK_STARTS = 6,             // accepted examples that a walk starts from
    WALK_PASSES = 6,             // later ones seldom come nearer
    WALK_STEPS = 1000000,        // looks at a candidate, after which no further walk starts
    SOLVER_ATTEMPTS = 3,         // for a start that the answers do not settle
    MOST_HARD_CANDIDATES = 5,    // on which the solver's budget runs out, in one wait
    REFINEMENTS = 8,             // least changes tried when every walk is too risky
    MOST_REFINED_CANDIDATES = 400, // each is an assumption in every search
};
// Loops make belief propagation too sure.
static const double most_odds = 1000;
// Networks are sparse.
static const double first_density = 0.08;
// No class is taken for certain.
static const double most_density = 0.9;
// Such an example is refused about half of the time.
static const double target_risk = 0.65;
// The log of the ratio to that risk at which a walk stops.
static const double good_cost = 0.05;
// Above it, least changes are tried.
static const double fair_cost = 0.4;
// Lets a walk drift, which makes room for other variables.
static const double most_noise = 0.25;
