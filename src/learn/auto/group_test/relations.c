#include "learn/auto/group_test/relations.h"

#include "learn/auto/group_test/fingerprint.h"
#include "learn/auto/tuning.h"
#include <string.h>

enum {
    VALUE_FAMILY = 0, // a comparison's family is the outcomes that it forbids
    FIRST_PREDICATE_FAMILY = ALL_OUTCOMES,
};

static int forbidden_by(Operator op) {
    return ALL_OUTCOMES & ~comparison_allows(op);
}

// A menu depends on nothing but the domains. Each is named by the first table that has it.
typedef struct {
    const Table *tables[MAX_ARITY];
} Signature;

struct Relations {
    Problem *problem;
    const Language *language;
    GArray *templates;
    const Table **domain_of; // by variable
    GHashTable *menus;       // Signature to Menu
    Signature last_signature;
    const Menu *last_menu;
    Menu *plain_menus[3]; // for pairs that cannot be compared, that have no order, and the rest
    bool *ordered;        // by variable
    GHashTable *families; // a template and its places, as one number, to a family
    int widest;
    bool cut;
    int *scratch;
};

static guint hash_signature(const void *key) {
    guint64 hash = 0;
    for (int i = 0; i < MAX_ARITY; i++)
        hash = scramble(hash + (uintptr_t)((const Signature *)key)->tables[i]);
    return (guint)hash;
}

static gboolean signatures_equal(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Signature)) == 0;
}

static void name_domains(Relations *relations) {
    const GPtrArray *tables = relations->problem->tables;
    g_autoptr(GPtrArray) firsts = g_ptr_array_new();
    for (guint t = 0; t < tables->len; t++) {
        const Table *table = tables->pdata[t], *first = NULL;
        for (guint i = 0; i < firsts->len && !first; i++) {
            const Table *other = firsts->pdata[i];
            if (set_equal(table->domain, other->domain) &&
                language_can_compare(relations->problem, table->first, other->first))
                first = other;
        }
        if (!first && table->size > 0)
            g_ptr_array_add(firsts, (void *)table);
        bool ordered = false;
        for (Operator op = OP_LT; op <= OP_GE && table->size; op++)
            ordered |= language_admits(relations->language, relations->problem, op, table->first);
        for (int i = 0; i < table->size; i++) {
            relations->domain_of[table->first + i] = first ? first : table;
            relations->ordered[table->first + i] = ordered;
        }
        int size = table->domain->size;
        relations->cut |= size > MOST_VALUES && size <= relations->language->value_limit;
    }
}

Relations *relations_new(Problem *problem, const Language *language, bool parts) {
    Relations *relations = g_new(Relations, 1);
    *relations = (Relations){
        .problem = problem,
        .language = language,
        .templates = templates_of(language, parts),
        .domain_of = g_new(const Table *, problem->variable_count),
        .ordered = g_new(bool, problem->variable_count),
        .menus = g_hash_table_new_full(hash_signature, signatures_equal, g_free, g_free),
        .families = g_hash_table_new(NULL, NULL),
        .widest = language->comparison_count > 0 ? 2 : 1,
        .scratch = example_new(problem),
    };
    name_domains(relations);
    for (guint i = 0; i < language->predicates->len; i++) {
        const Predicate *predicate = language->predicates->pdata[i];
        if (predicate->arity > MAX_ARITY)
            relations->cut = true;
        else
            relations->widest = MAX(relations->widest, predicate->arity);
    }
    return relations;
}

void relations_free(Relations *relations) {
    g_array_unref(relations->templates);
    g_free(relations->domain_of);
    g_hash_table_unref(relations->menus);
    for (size_t i = 0; i < G_N_ELEMENTS(relations->plain_menus); i++)
        g_free(relations->plain_menus[i]);
    g_free(relations->ordered);
    g_hash_table_unref(relations->families);
    g_free(relations->scratch);
    g_free(relations);
}

bool relations_have_arity(const Relations *relations, int arity) {
    return arity <= relations->widest && arity <= relations->problem->variable_count;
}

bool relations_are_cut(const Relations *relations) {
    return relations->cut;
}

static void add_comparisons(const Relations *relations, VarId variable, GArray *list) {
    const Language *language = relations->language;
    bool present[ALL_OUTCOMES] = {false};
    for (int i = 0; i < language->comparison_count; i++) {
        Operator op = language->comparisons[i];
        if (language_admits(language, relations->problem, op, variable))
            present[forbidden_by(op)] = present[forbidden_by(comparison_mirrored(op))] = true;
    }
    for (int forbids = 1; forbids < ALL_OUTCOMES; forbids++) {
        int by_weaker = 0;
        for (int weaker = 1; weaker < forbids; weaker++)
            if (present[weaker] && (weaker & forbids) == weaker)
                by_weaker |= weaker;
        Relation relation = {.kind = RELATION_COMPARISON, .family = forbids, .forbids = forbids};
        if (present[forbids] && by_weaker != forbids)
            g_array_append_val(list, relation);
    }
}

static void add_values(const ValueSet *domain, GArray *list) {
    for (int i = 0; i < domain->size; i++) {
        Relation relation = {
            .kind = RELATION_VALUE, .family = VALUE_FAMILY, .value = set_member(domain, i)};
        g_array_append_val(list, relation);
    }
}

static const Expr *call_on(Problem *problem, const Relation *relation, const VarId *variables) {
    const Expr *args[MAX_ARITY];
    for (int i = 0; i < relation->template->predicate->arity; i++)
        args[i] = expr_variable(problem, variables[relation->places[i]]);
    return template_apply(problem, relation->template, args);
}

static int family_of(Relations *relations, guint template_index, int arity, int arrangement) {
    enum {
        ARRANGEMENTS = 6 * 6 * 6 * 6 * 6 * 6
    };
    void *key =
        GSIZE_TO_POINTER(((gsize)template_index * MAX_ARITY + arity) * ARRANGEMENTS + arrangement);
    int next = FIRST_PREDICATE_FAMILY + (int)g_hash_table_size(relations->families);
    if (!g_hash_table_contains(relations->families, key))
        g_hash_table_insert(relations->families, key, GINT_TO_POINTER(next));
    return GPOINTER_TO_INT(g_hash_table_lookup(relations->families, key));
}

static bool is_listed(const GArray *list, const Term *call) {
    int forbids =
        call->scope_size == 2 ? outcomes_forbidden_by(call, call->scope[0], call->scope[1]) : 0;
    int covered = 0;
    for (guint i = 0; i < list->len; i++) {
        const Relation *listed = &g_array_index(list, Relation, i);
        if (relation_is(listed, call))
            return true;
        covered |= listed->forbids & ~forbids ? 0 : listed->forbids;
    }
    return forbids && covered == forbids;
}

// Each way to fill the parameters with all of the variables, some of them more than once.
static void add_calls(Relations *relations, guint template_index, const VarId *variables, int arity,
                      GArray *list) {
    const Template *template = &g_array_index(relations->templates, Template, template_index);
    const Predicate *predicate = template->predicate;
    int arrangements = 1;
    for (int i = 0; i < predicate->arity; i++)
        arrangements *= arity;
    for (int arrangement = 0; arrangement < arrangements; arrangement++) {
        Relation relation = {.kind = RELATION_PREDICATE,
                             .template = template,
                             .arity = arity,
                             .scratch = relations->scratch};
        int used = 0;
        for (int i = predicate->arity, rest = arrangement; i-- > 0; rest /= arity) {
            relation.places[i] = rest % arity;
            used |= 1 << relation.places[i];
        }
        if (used != (1 << arity) - 1)
            continue;
        const Rule *rule = relation_rule(relations->problem, &relation, variables);
        // A call that has lost a variable is listed on the smaller tuple.
        if (!rule || rule->term->scope_size < arity || is_listed(list, rule->term))
            continue;
        relation.call = rule->term;
        relation.family = family_of(relations, template_index, arity, arrangement);
        g_array_append_val(list, relation);
    }
}

static Menu *menu_new(Relations *relations, const VarId *variables, int arity) {
    const Language *language = relations->language;
    const ValueSet *domain = relations->problem->variables[variables[0]].domain;
    g_autoptr(GArray) list = g_array_new(false, false, sizeof(Relation));
    if (arity == 1 && domain->size <= MIN(language->value_limit, MOST_VALUES))
        add_values(domain, list);
    if (arity == 2 && language_can_compare(relations->problem, variables[0], variables[1]))
        add_comparisons(relations, variables[0], list);
    for (guint i = 0; i < relations->templates->len; i++) {
        const Predicate *predicate = g_array_index(relations->templates, Template, i).predicate;
        if (predicate->arity >= arity && predicate->arity <= MAX_ARITY)
            add_calls(relations, i, variables, arity, list);
    }
    Menu *menu = g_malloc(sizeof *menu + sizeof(Relation) * list->len);
    menu->count = (int)list->len;
    for (int i = 0; i < menu->count; i++)
        menu->relations[i] = g_array_index(list, Relation, i);
    return menu;
}

const Menu *relations_on(Relations *relations, const VarId *variables, int arity) {
    // Comparisons are the same whatever the domains, of which there may be thousands.
    if (arity == 2 && relations->templates->len == 0) {
        bool comparable = language_can_compare(relations->problem, variables[0], variables[1]);
        Menu **menu =
            &relations->plain_menus[comparable ? 1 + relations->ordered[variables[0]] : 0];
        if (!*menu)
            *menu = menu_new(relations, variables, arity);
        return *menu;
    }
    Signature signature = {{NULL}};
    for (int i = 0; i < arity; i++)
        signature.tables[i] = relations->domain_of[variables[i]];
    if (signatures_equal(&signature, &relations->last_signature))
        return relations->last_menu;
    Menu *menu = g_hash_table_lookup(relations->menus, &signature);
    if (!menu) {
        menu = menu_new(relations, variables, arity);
        g_hash_table_insert(relations->menus, g_memdup2(&signature, sizeof signature), menu);
    }
    relations->last_signature = signature;
    relations->last_menu = menu;
    return menu;
}

const Rule *relation_rule(Problem *problem, const Relation *relation, const VarId *variables) {
    if (relation->kind == RELATION_PREDICATE)
        return rule_new(problem, call_on(problem, relation, variables), NULL);
    Operator op = OP_NE;
    const Expr *right = NULL;
    if (relation->kind == RELATION_VALUE) {
        right = expr_value(problem, problem->variables[variables[0]].domain, relation->value);
    } else {
        op = comparison_allowing(ALL_OUTCOMES & ~relation->forbids);
        right = expr_variable(problem, variables[1]);
    }
    return rule_new(problem, expr_binary(problem, op, expr_variable(problem, variables[0]), right),
                    NULL);
}

bool relation_is(const Relation *relation, const Term *constraint) {
    if (relation->kind == RELATION_COMPARISON)
        return relation->forbids ==
               outcomes_forbidden_by(constraint, constraint->scope[0], constraint->scope[1]);
    if (relation->kind == RELATION_PREDICATE)
        return fingerprint(relation->call) == fingerprint(constraint);
    return constraint->op == TERM_NE && constraint->args[0]->op == TERM_VARIABLE &&
           constraint->args[1]->op == TERM_CONSTANT && constraint->args[1]->min == relation->value;
}

static bool has_argument(const Term *alldifferent, VarId variable) {
    // Its plain variables come first, ascending.
    int low = 0, high = alldifferent->count;
    while (low < high) {
        const Term *middle = alldifferent->args[(low + high) / 2];
        if (middle->op == TERM_VARIABLE && middle->scope[0] == variable)
            return true;
        if (middle->op == TERM_VARIABLE && middle->scope[0] < variable)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return false;
}

int outcomes_forbidden_by(const Term *constraint, VarId a, VarId b) {
    if (constraint->op == TERM_ALLDIFFERENT)
        return has_argument(constraint, a) && has_argument(constraint, b) ? OUTCOME_EQUAL : 0;
    Operator op;
    return term_compares_variables(constraint, &op) && constraint->scope[0] == a &&
                   constraint->scope[1] == b
               ? forbidden_by(op)
               : 0;
}
