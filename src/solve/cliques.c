#include "solve/cliques.h"

#include "model/set.h"
#include "solve/distinct.h"

enum {
    STEPS_PER_EDGE = 2000,
    STEPS_IN_ALL = 2000000,
};

typedef struct {
    Number *a, *b;
    Literal guard;
} Edge;

struct Cliques {
    Numbers *numbers;
    GArray *edges;
    GHashTable *found;  // GBytes: the ids of a clique's members, then its guards
    guint64 last_graph; // a hash of the edges that held at the last search
};

typedef struct {
    Number *number;
    GPtrArray *neighbours; // Node *
    GHashTable *links;     // Node * to Link *
} Node;

typedef struct {
    Node *a, *b;
    Literal guard;
    bool covered; // it is in a clique that was found
} Link;

typedef struct {
    Node *members[MAX_CLIQUE];
    int wanted;
    int steps;
} Search;

Cliques *cliques_new(Numbers *numbers) {
    Cliques *cliques = g_new0(Cliques, 1);
    cliques->numbers = numbers;
    cliques->edges = g_array_new(false, false, sizeof(Edge));
    cliques->found =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    return cliques;
}

void cliques_free(Cliques *cliques) {
    g_array_unref(cliques->edges);
    g_hash_table_unref(cliques->found);
    g_free(cliques);
}

static bool can_join(const Number *number) {
    return number->direct && number->size > 1 && number->size <= MAX_CLIQUE;
}

void cliques_note(Cliques *cliques, Literal guard, Number *a, Number *b) {
    if (a == b || !can_join(a) || !can_join(b) || circuit_is_full(cliques->numbers->circuit))
        return;
    cliques->numbers->circuit->room--;
    g_array_append_vals(cliques->edges, &(Edge){a, b, guard}, 1);
}

static void node_free(void *data) {
    Node *node = data;
    g_ptr_array_unref(node->neighbours);
    g_hash_table_unref(node->links);
    g_free(node);
}

static Node *node_of(GHashTable *nodes, Number *number) {
    Node *node = g_hash_table_lookup(nodes, number);
    if (!node) {
        node = g_new(Node, 1);
        *node = (Node){number, g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
        g_hash_table_insert(nodes, number, node);
    }
    return node;
}

static Link *link_between(const Node *a, const Node *b) {
    return g_hash_table_lookup(a->links, b);
}

static void add_link(GHashTable *nodes, GPtrArray *links, Edge edge) {
    Node *a = node_of(nodes, edge.a), *b = node_of(nodes, edge.b);
    Link *link = link_between(a, b);
    if (link) {
        link->guard = edge.guard == ALWAYS ? ALWAYS : link->guard;
        return;
    }
    link = g_memdup2(&(Link){a, b, edge.guard, false}, sizeof *link);
    g_ptr_array_add(links, link);
    g_ptr_array_add(a->neighbours, b);
    g_ptr_array_add(b->neighbours, a);
    g_hash_table_insert(a->links, b, link);
    g_hash_table_insert(b->links, a, link);
}

// Each candidate differs from all of the `size` members so far.
static bool grow(Search *search, int size, Node *const *candidates, int count) {
    if (size == search->wanted)
        return true;
    g_autofree Node **rest = g_new(Node *, count);
    for (int i = 0; size + count - i >= search->wanted && search->steps > 0; i++) {
        int kept = 0;
        for (int j = i + 1; j < count; j++)
            if (link_between(candidates[i], candidates[j]))
                rest[kept++] = candidates[j];
        search->steps -= count - i;
        search->members[size] = candidates[i];
        if (grow(search, size + 1, rest, kept))
            return true;
    }
    return false;
}

static bool is_within(const Number *number, const Number *widest) {
    if (number->min < widest->min || number->max > widest->max)
        return false;
    bool gapless = widest->size == widest->max - widest->min + 1;
    for (int64_t i = 0; i < number->size && !gapless; i++)
        if (!number_may_be(widest, number_value(number, i)))
            return false;
    return true;
}

// Looks for as many members as the wider end of the link has values.
static bool find_clique(Search *search, const Link *link) {
    Node *a = link->a, *b = link->b;
    const Number *widest = a->number->size >= b->number->size ? a->number : b->number;
    *search = (Search){.members = {a, b}, .wanted = (int)widest->size};
    search->steps = STEPS_PER_EDGE + search->wanted * search->wanted;
    if (search->wanted < 3 ||
        (int)MIN(a->neighbours->len, b->neighbours->len) + 1 < search->wanted ||
        !is_within(a->number, widest) || !is_within(b->number, widest))
        return false;
    g_autofree Node **candidates = g_new(Node *, a->neighbours->len);
    int count = 0;
    for (guint i = 0; i < a->neighbours->len; i++) {
        Node *node = a->neighbours->pdata[i];
        if (link_between(b, node) && is_within(node->number, widest))
            candidates[count++] = node;
    }
    search->steps -= (int)a->neighbours->len;
    return grow(search, 2, candidates, count);
}

static void add_clique(Cliques *cliques, const Search *search) {
    int size = search->wanted, count = size;
    Number *items[MAX_CLIQUE];
    int *key = g_new(int, size *size);
    for (int i = 0; i < size; i++) {
        items[i] = search->members[i]->number;
        key[i] = items[i]->id;
        for (int j = 0; j < i; j++) {
            Link *link = link_between(search->members[i], search->members[j]);
            link->covered = true;
            key[count++] = link->guard;
        }
    }
    sort_distinct(key, size);
    int guard_count = sort_distinct(key + size, count - size);
    if (g_hash_table_add(cliques->found, g_bytes_new_take(key, sizeof *key * (size + guard_count))))
        distinct_count_values(cliques->numbers,
                              circuit_all(cliques->numbers->circuit, key + size, guard_count),
                              items, size);
}

void cliques_strengthen(Cliques *cliques, Assumed *assumed) {
    g_autoptr(GArray) holding = g_array_new(false, false, sizeof(Edge));
    guint64 graph = 0;
    for (guint i = 0; i < cliques->edges->len; i++) {
        Edge edge = g_array_index(cliques->edges, Edge, i);
        edge.guard = assumed_support(assumed, edge.guard);
        if (!edge.guard)
            continue;
        g_array_append_val(holding, edge);
        graph = graph * 1000003 + 2 * i + 1 + (edge.guard == ALWAYS);
    }
    if (graph == cliques->last_graph)
        return;
    cliques->last_graph = graph;
    g_autoptr(GHashTable) nodes = g_hash_table_new_full(NULL, NULL, NULL, node_free);
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < holding->len; i++)
        add_link(nodes, links, g_array_index(holding, Edge, i));
    int steps = STEPS_IN_ALL;
    for (guint i = 0; i < links->len && steps > 0; i++) {
        const Link *link = links->pdata[i];
        if (link->covered)
            continue;
        Search search;
        if (find_clique(&search, link))
            add_clique(cliques, &search);
        steps -= STEPS_PER_EDGE + search.wanted * search.wanted - search.steps;
    }
}
