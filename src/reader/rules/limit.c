#include "reader/rules/limit.h"

static Operator operator_of(Role role) {
    if (role & (ROLE_LESS | ROLE_BELOW | ROLE_EXCESS))
        return OP_LT;
    if (role & (ROLE_MORE | ROLE_ABOVE | ROLE_LACK))
        return OP_GT;
    return role == ROLE_AT_MOST ? OP_LE : role == ROLE_AT_LEAST ? OP_GE : OP_EQ;
}

Operator limit_comparison(const Builder *builder, Role roles) {
    Operator op = OP_EQ;
    FOR_EACH_WORD (i, builder->frame, roles & ~ROLE_EXACTLY) {
        Operator found = operator_of(builder->frame->roles[i]);
        // In "less than or equal to", the word that allows equality decides.
        if (!builder->used[i] &&
            (op == OP_EQ || (op == OP_LT && found == OP_LE) || (op == OP_GT && found == OP_GE)))
            op = found;
    }
    return op;
}

static Limit read_range(Builder *builder, int64_t a, int64_t b) {
    const Frame *frame = builder->frame;
    Limit limit = {OP_IN, MIN(a, b), MAX(a, b), .stated = true};
    int denials = frame_occurrences(frame, ROLE_NOT);
    bool strict[2] = {false, false}; // at the lower and at the upper end
    FOR_EACH_WORD (i, frame, ROLE_LESS | ROLE_MORE) {
        if (i > 0 && frame->roles[i - 1] == ROLE_NOT)
            denials--;
        else
            strict[frame->roles[i] == ROLE_LESS] = true;
    }
    // "Nobody has fewer than 2 or more than 4" is the range itself.
    if (denials % 2 && strict[0] && strict[1])
        return limit;
    limit.number += strict[0];
    limit.last -= strict[1];
    limit.outside = denials % 2;
    limit.ends = limit.last - limit.number > 1 && builder_says(builder, "or") &&
                 !frame_has(frame, ROLES_BOUNDS & ~ROLE_EXACTLY) &&
                 !builder_says(builder, "between to - through");
    return limit;
}

Limit limit_read(Builder *builder, Role role, int64_t unstated) {
    const Frame *frame = builder->frame;
    int64_t numbers[2] = {unstated, 0};
    int count = 0;
    FOR_EACH_WORD (i, frame, role)
        if (frame_word(frame, i)->sense == SENSE_NUMBER && !builder->used[i] && count < 2) {
            numbers[count++] = frame_word(frame, i)->number;
            builder->used[i] = true;
        }
    if (count == 2 && numbers[0] != numbers[1])
        return read_range(builder, numbers[0], numbers[1]);
    Limit limit = {limit_comparison(builder, ROLES_COMPLAINTS), numbers[0], .stated = count > 0};
    if (limit.op != OP_EQ)
        return limit;
    limit.op = limit_comparison(builder, ROLES_BOUNDS);
    limit.bare = limit.op == OP_EQ && !frame_has(frame, ROLE_EXACTLY);
    if (builder_denies(builder, ROLE_NOT | (frame->kind == KIND_RUN ? 0 : ROLE_DIFFER)))
        limit.op = opposite_of(limit.op);
    return limit;
}

void limit_observe(Builder *builder, Limit *limit, int64_t least, int64_t most) {
    if (limit->stated || !frame_has(builder->frame, ROLES_COMPLAINTS))
        return;
    builder->observed.wanted = true;
    builder->observed.least = least;
    builder->observed.most = most;
    limit->number = CLAMP(builder->observed.value, least, most);
    limit->stated = true;
}

Limit limit_closed(Limit limit) {
    if (limit.op == OP_LT || limit.op == OP_GT) {
        limit.number += limit.op == OP_LT ? -1 : 1;
        limit.op = limit.op == OP_LT ? OP_LE : OP_GE;
    }
    return limit;
}

const Expr *limit_apply(Builder *builder, const Limit *limit, const Expr *term) {
    Problem *problem = builder->problem;
    const Expr *bound = expr_number(problem, limit->number);
    if (limit->op == OP_IN) {
        const Expr *ends[] = {bound, expr_number(problem, limit->last)};
        bound = limit->ends ? expr_make(problem, (Expr){EXPR_SET, .count = 2, .args = ends})
                            : expr_binary(problem, OP_RANGE, ends[0], ends[1]);
    }
    const Expr *condition = make_binary(builder, limit->op, term, bound);
    return limit->outside ? make_not(problem, condition) : condition;
}
