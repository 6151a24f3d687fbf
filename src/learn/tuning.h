// The tuned numbers that all learners share, each with its reason.
#pragma once

enum {
    MOST_SKIPS_IN_A_ROW = 20,    // this user cannot judge the examples
    ENUMERATION_BUDGET = 200000, // conflicts; a proof may rest on this search
    COUNTING_AFTER = 300,        // conflicts; a clash that takes more is likely to be one of counts

    LARGE_TABLE = 100, // cells shown; a person then needs to be told where to look
    MOST_FOCUS = 4,    // rows or days; more are no help

    VARIED_NEEDED = 3,    // as the ending is defined
    VARIED_SHARE = 5,     // varied solutions differ in one variable of this many
    ALIKE_ENOUGH = 8,     // solutions; if these are not varied, the model has none that are
    CLOSING_EXTREMES = 2, // one from each end of the domains
    CLOSING_DRAWS = 3,    // uniform ones; each more narrows the bound less than the last
    LEAST_CLOSING = 8,    // a model that is half wrong then passes once in 50 runs or less
    MOST_CLOSING =
        18, // in a small problem; a rule that a tenth of solutions break is then rarely left

    COVERED_VARIABLES = 8, // each subset of them has a sum and counts
    COVERED_VALUES = 10,   // with more, few pairs of values are common
    COVERED_SHARE = 14,    // a condition that one solution in so many meets is worth an example
    TOTAL_WEIGHT = 8,      // sums and counts are fewer than implications, and as likely

    REJECTION_WORK = 3000000, // nodes evaluated, about 10 ms, before exact sampling is given up
    HELPER_WORK = 200,        // the same, for each variable in a search for the values of helpers
    MIXING_WORK = 12000000,   // the same for a random walk
    LONGEST_EXCHANGE = 3,     // cells of a row; enough to move a weekend
    LARGE_PROBLEM = 1000,     // variables; beyond, a conflict takes milliseconds
    LARGE_BUDGET =
        200000, // conflicts times variables, for a search that a large problem can do without
    MIXING_MOVES = 30, // for each variable; the walk has forgotten its start by then
};
