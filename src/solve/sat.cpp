#include <cadical.hpp>
#include <cstdlib>
#include <deque>
#include <gio/gio.h>
#include <vector>

extern "C" {
#include "solve/sat.h"
}

struct Sat : CaDiCaL::Terminator, CaDiCaL::Learner {
    CaDiCaL::Solver cadical;
    GCancellable *cancel = nullptr;
    int64_t conflicts = 0;
    // CaDiCaL takes several times the memory and the time of a plain list. So it gets nothing until
    // a search needs it, and rules that turn out to be past the limit cost little.
    std::deque<Literal> literals;
    std::vector<Literal> phases;
    int variable_count = 0;

    bool learning(int) override {
        conflicts++;
        return false;
    }

    void learn(int) override {
    }

    bool terminate() override {
        return g_cancellable_is_cancelled(cancel);
    }
};

Sat *sat_new(SatTask task, guint32 seed, GCancellable *cancel) {
    Sat *sat = new Sat;
    sat->cadical.set("quiet", 1);
    sat->cadical.set("profile", 0); // it reads the clock several times a call
    sat->cadical.set("lucky", 0);   // lucky guesses ignore phases
    sat->cadical.set("factor", 0);  // in CaDiCaL 3 it would take variables that the circuit numbers
    sat->cadical.set("phase", 0);
    sat->cadical.set("elim", 0); // the next rule would bring the eliminated variables back
    // Otherwise a proof can stay lost among the variables that earlier searches made active.
    sat->cadical.set("shuffle", task == SAT_MANY_QUESTIONS);
    sat->cadical.set("shufflerandom", 1);
    // Few restarts find leagues and timetables ten times sooner.
    sat->cadical.set("stabilizeonly", task == SAT_ONE_SOLUTION);
    sat->cadical.set("seed", static_cast<int>(seed % 2000000000));
    sat->cadical.connect_learner(sat);
    if (cancel) {
        sat->cancel = G_CANCELLABLE(g_object_ref(cancel));
        sat->cadical.connect_terminator(sat);
    }
    return sat;
}

void sat_free(Sat *sat) {
    g_clear_object(&sat->cancel);
    delete sat;
}

void sat_add(Sat *sat, Literal literal) {
    sat->literals.push_back(literal);
}

// CaDiCaL 3 calls it `resize`. Where there are both, the int makes the first overload win.
template <typename Cadical>
static auto grow(Cadical &cadical, int count, int) -> decltype(cadical.resize(count)) {
    cadical.resize(count);
}

template <typename Cadical> static void grow(Cadical &cadical, int count, long) {
    cadical.reserve(count);
}

void sat_reserve(Sat *sat, int count) {
    sat->variable_count = MAX(sat->variable_count, count);
}

// Once the search is cancelled, it leaves the rest of the clauses for later.
static void hand_over(Sat *sat) {
    while (!sat->literals.empty()) {
        Literal literal = sat->literals.front();
        sat->literals.pop_front();
        sat->cadical.add(literal);
        if (!literal && sat->terminate())
            break;
    }
    if (sat->variable_count > sat->cadical.vars())
        grow(sat->cadical, sat->variable_count, 0);
    for (Literal literal : sat->phases)
        sat->cadical.phase(literal);
    sat->phases.clear();
}

void sat_phase(Sat *sat, Literal literal) {
    sat->phases.push_back(literal);
}

void sat_unphase(Sat *sat, Literal literal) {
    hand_over(sat);
    sat->cadical.unphase(literal);
}

SolveResult sat_solve(Sat *sat, const Literal *assumptions, int count, int budget) {
    hand_over(sat);
    if (!sat->literals.empty() || sat->terminate())
        return SOLVE_UNKNOWN;
    for (int i = 0; i < count; i++)
        sat->cadical.assume(assumptions[i]);
    sat->cadical.limit("conflicts", budget);
    int status = sat->cadical.solve();
    return status == 10 ? SOLVE_FOUND : status == 20 ? SOLVE_NONE : SOLVE_UNKNOWN;
}

int64_t sat_conflicts(const Sat *sat) {
    return sat->conflicts;
}

bool sat_is_true(Sat *sat, Literal literal) {
    // The sign of the value of a negative literal differs between versions.
    return (sat->cadical.val(std::abs(literal)) > 0) == (literal > 0);
}

bool sat_used(Sat *sat, Literal assumption) {
    return sat->cadical.failed(assumption);
}

bool sat_is_fixed(Sat *sat, Literal literal) {
    hand_over(sat);
    return sat->cadical.fixed(literal) > 0;
}
