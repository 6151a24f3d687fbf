#include <cadical.hpp>
#include <cstdlib>
#include <gio/gio.h>

extern "C" {
#include "solve/sat.h"
}

struct Sat : CaDiCaL::Terminator, CaDiCaL::Learner {
    CaDiCaL::Solver cadical;
    GCancellable *cancel = nullptr;
    int64_t conflicts = 0;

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
    sat->cadical.add(literal);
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
    if (count > sat->cadical.vars())
        grow(sat->cadical, count, 0);
}

void sat_phase(Sat *sat, Literal literal) {
    sat->cadical.phase(literal);
}

void sat_unphase(Sat *sat, Literal literal) {
    sat->cadical.unphase(literal);
}

SolveResult sat_solve(Sat *sat, const Literal *assumptions, int count, int budget) {
    if (sat->terminate())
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
    return sat->cadical.fixed(literal) > 0;
}
