// Problems in several layouts, and a judge, for the tests of reading.
#pragma once

#include "solve/solver.h"
#include "support/problems.h"

#define MODEL_FOLDER "models/reader"

// People as values
#define ROSTER                                                                                     \
    "enum Medic = {Ana, Bo, 'Chloé', 'Mary Jo'}; enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};" \
    "enum Shift = {early, late, night}; array[Day, Shift] of var Medic: rota;"
// People as an axis
#define PLAN                                                                                       \
    "enum Clerk = {Amy, Raj, Will}; set of int: Day = 1..14; enum Duty = {day, night, off};"       \
    "array[Clerk, Day] of var Duty: plan;"
#define FLAGS                                                                                      \
    "set of int: Nurse = 1..3; set of int: Day = 1..5; enum Shift = {early, late};"                \
    "array[Nurse, Day, Shift] of var bool: on;"
#define TIMETABLE                                                                                  \
    "enum Day = {Monday, Tuesday}; set of int: Period = 1..3; enum Topic = {art, Latin, drama};"   \
    "array[Day, Period] of var Topic: lesson;"
#define HOURS                                                                                      \
    "enum Tutor = {Ida, Joe}; set of int: Week = 1..3; array[Tutor, Week] of var 0..9: hours;"
#define ORDER "enum Act = {A, B, C, D, E}; set of int: Slot = 1..5; array[Act] of var Slot: slot;"
#define PLACES                                                                                     \
    "enum Runner = {Ali, Cy, Em}; set of int: Place = 1..3; array[Place] of var Runner: at;"
#define EXAMS                                                                                      \
    "enum Exam = {Algebra, Botany, Civics}; enum Room = {Hall, 'Room 101'}; set of int: Hour = "   \
    "9..15;"                                                                                       \
    "array[Exam] of var Hour: time; array[Exam] of var Room: room;"
// A logic grid with a list for each property, and one in which things that match share a value
#define PETS                                                                                       \
    "enum Person = {Al, Bev, Di}; enum Pet = {cat, dog, parrot};"                                  \
    "array[Person] of var Pet: pet; array[Person] of var {20, 25, 30}: age;"
#define CLUES                                                                                      \
    "set of int: Price = {10, 20, 30, 40}; var Price: Wade; var Price: 'Dr. Nieves';"              \
    "var Price: OldGold; var Price: tea_pot; var bool: rain; var bool: picnic;"
#define LIST "array[1..12] of var -5..20: x;"
#define GRID "array[1..4, 1..4] of var 1..4: grid;"

static inline bool rule_implies(Problem *problem, const Rule *premise, const Rule *conclusion) {
    g_autoptr(Solver) solver = solver_new(problem, 1, NULL);
    solver_require(solver, premise->term);
    return solver_break(solver, conclusion->term, BUDGET_UNLIMITED, NULL) == SOLVE_NONE;
}

// Whether `rule`, as it is written out, has the solutions of `expected`.
static inline bool rule_means(Problem *problem, const Rule *rule, const char *expected) {
    g_autofree char *text = minizinc_write_expr(rule->expr);
    const Rule *found = rule_from_text(problem, text), *wanted = rule_from_text(problem, expected);
    return found->term == wanted->term ||
           (rule_implies(problem, found, wanted) && rule_implies(problem, wanted, found));
}
