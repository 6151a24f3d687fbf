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
// With dates, hours, clock times and grades
#define WARD                                                                                       \
    "enum Nurse = {'Anna Lee', 'Anna Roy', Ben, Cy}; enum Shift = {early, night, off}; enum Day "  \
    "= {"                                                                                          \
    "'2027-02-01', '2027-02-02', '2027-02-03', '2027-02-04', '2027-02-05', '2027-02-06', "         \
    "'2027-02-07',"                                                                                \
    "'2027-02-08', '2027-02-09', '2027-02-10', '2027-02-11', '2027-02-12', '2027-02-13', "         \
    "'2027-02-14'};"                                                                               \
    "array[Shift] of int: hours = [8, 10, 0]; array[Shift] of int: start = [7, 21, 0];"            \
    "array[Shift] of int: finish = [15, 7, 0]; array[Nurse] of int: band = [7, 6, 5, 5];"          \
    "array[Nurse] of int: contract = [40, 40, 30, 20]; set of Nurse: Senior = {'Anna Lee', Ben};"  \
    "array[Nurse, Day] of var Shift: roster;"
#define SCHOOL                                                                                     \
    "enum Day = {Mon, Tue}; set of int: Period = 1..4; set of int: Morning = 1..2;"                \
    "enum Subject = {art, maths, PE}; array[Day, Period] of var Subject: lesson;"
#define LEAGUE                                                                                     \
    "enum Team = {Ajax, Bury, Como, Derby}; set of int: Round = 1..6; enum Venue = {home, away};"  \
    "array[Team, Round] of var Team: opponent; array[Team, Round] of var Venue: venue;"
#define PARTY                                                                                      \
    "enum Guest = {Ada, Bill, Cora, Dan}; set of int: Table = 1..3;"                               \
    "array[Guest] of Guest: partner = [Bill, Ada, Dan, Cora]; array[Guest] of var Table: seat;"
#define NUMBERED                                                                                   \
    "set of int: Guest = 1..5; set of Guest: Children = {4, 5}; set of int: Table = 1..3;"         \
    "array[Guest] of var Table: seat;"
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
// The same with an array for each kind of thing, with one for each property of a house, and with
// names that say their kind
#define KINDS                                                                                      \
    "enum Name = {Al, Bev, Di}; enum Music = {piano, drums, cello};"                               \
    "array[Name] of var 1..3: name; array[Music] of var 1..3: music;"
#define HOUSES                                                                                     \
    "set of int: House = 1..3; enum Name = {Al, Bev, Di}; enum Pet = {cat, dog, parrot};"          \
    "array[House] of var Name: name; array[House] of var Pet: pet;"
#define PREFIXED                                                                                   \
    "var 1..3: Al; var 1..3: car_Ford_T; var 1..3: car_green; var 1..3: car_red;"                  \
    "var 1..3: door_green; var 1..3: door_red; var 1..3: born_jan; var 1..3: age_33; var 1..3: "   \
    "age_40;"
#define COUPLES                                                                                    \
    "enum Guest = {Ada, Bill, Cora, Dan}; set of int: Table = 1..3;"                               \
    "array[Guest] of int: couple = [1, 1, 0, 0]; array[Guest] of int: age = [9, 30, 70, 80];"      \
    "array[Table] of int: seats = [1, 2, 3]; array[Guest] of var Table: table_of;"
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
