// Cells: "Rosa's duty on Sat", "the value in row 2, column 5", "x[3]".
#include "words/english/speech.h"

#include <string.h>

static const char *fixed_label(const Layout *layout, int a, const Node *key) {
    const Enum *type = layout->axes[a]->enum_type;
    bool labelled =
        type && key->kind == NODE_VALUE && key->number >= 1 && key->number <= type->count;
    return labelled ? type->labels[key->number - 1] : NULL;
}

// "Mon", "the night shift", "day 3".
static const char *say_member(Speech *speech, const Layout *layout, int a, const Node *key) {
    Noun noun = layout->axis_nouns[a];
    const char *label = fixed_label(layout, a, key);
    if (!label || layout->grid)
        return say(speech, "%s %s", noun.one,
                   say_value(speech, layout->axes[a]->enum_type, key->number));
    g_autofree char *folded = g_utf8_strdown(label, -1);
    if (noun.follows_label && !strstr(folded, noun.one) && !strpbrk(label, "0123456789"))
        return say(speech, "the %s %s", label, noun.one);
    return say_name(speech, label);
}

// With its preposition. Empty when a loop around the cell has said it.
static const char *say_key(Speech *speech, const Layout *layout, int a, const Node *key) {
    Noun noun = layout->axis_nouns[a];
    const char *words;
    if (key->kind == NODE_VALUE) {
        words = say_member(speech, layout, a, key);
    } else if (key->kind == NODE_LOOP && key->loop->kind != LOOP_LETTER) {
        if (!key->loop->spoken)
            return "";
        words = say_reference(speech, key->loop, key->number);
        if (key->number > 1 || key->number < -1 ||
            (g_str_equal(noun.one, "day") && !key->loop->base && key->loop->kind == LOOP_EACH))
            return words;
    } else if (key->kind == NODE_SET) {
        words = say(speech, "%s %s", noun.many, say_members(speech, key->set, "and"));
    } else if (key->variable || key->kind == NODE_CELL) {
        words = say(speech, "the %s given by (%s)", noun.one, say_amount(speech, key));
    } else {
        words = say(speech, "%s %s", noun.one, say_operand(speech, key));
    }
    return say(speech, "%s %s", noun.preposition, words);
}

static const char *say_keys(Speech *speech, const Node *cell, int skipped) {
    static const char *const order[] = {"for", "at", "in", "on"};
    const Layout *layout = cell->layout;
    const char *place = "";
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++)
        for (int a = 0; a < cell->count; a++) {
            if (a == skipped || !g_str_equal(layout->axis_nouns[a].preposition, order[i]))
                continue;
            const char *key = say_key(speech, layout, a, cell->args[a]);
            if (layout->grid && *place && g_str_has_prefix(key, "in "))
                place =
                    say(speech, "%s%s %s", place,
                        g_str_has_prefix(key, "in column ") ? "," : " and", key + strlen("in "));
            else
                place = say_both(speech, place, key);
        }
    return place;
}

const char *say_place(Speech *speech, const Node *cell) {
    return say_keys(speech, cell, -1);
}

static bool is_bracketed(const Node *cell) {
    const Node *key = cell->count ? cell->args[0] : NULL;
    return cell->layout->bracketed ||
           (cell->layout->numbered && (!key->loop || key->loop->kind == LOOP_LETTER));
}

const char *say_state(Speech *speech, const Node *cell, const char *subject, bool plural,
                      Tone tone) {
    const Layout *layout = cell->layout;
    int a = layout->subject_axis;
    const Node *key = cell->args[a];
    if (!subject && key->loop && key->loop->kind != LOOP_LETTER)
        subject = key->loop->owner ? say_quantified(speech, key->loop, "each", false)
                                   : say_reference(speech, key->loop, key->number);
    else if (!subject)
        subject = say_key(speech, layout, a, key) + strlen("for ");
    const char *words = say_both(speech, subject, say_verb(speech, tone, plural, layout->verb));
    return say_both(speech, say_both(speech, words, layout->complement), say_keys(speech, cell, a));
}

// The axis whose key is a name with a capital letter, such as a person's, or "each nurse"; else -1.
static int owner_axis(const Node *cell) {
    for (int a = 0; a < cell->count && !cell->layout->grid; a++) {
        Noun noun = cell->layout->axis_nouns[a];
        const char *label = fixed_label(cell->layout, a, cell->args[a]);
        const Loop *loop = cell->args[a]->loop;
        bool named = label && g_unichar_isupper(g_utf8_get_char(label));
        if ((named || (loop && loop->owner)) && noun_can_own(noun))
            return a;
    }
    return -1;
}

const char *say_cell(Speech *speech, const Node *cell, bool plural) {
    const Layout *layout = cell->layout;
    if (!cell->count)
        return say_name(speech, layout->name);
    if (is_bracketed(cell)) {
        const char *keys[MAX_AXES];
        for (int a = 0; a < cell->count; a++)
            keys[a] = say_amount(speech, cell->args[a]);
        return say(speech, "%s[%s]", say_name(speech, layout->name),
                   say_joined(speech, keys, cell->count, ", "));
    }
    if (layout->boolean)

        return say_both(speech, say(speech, "\"%s\"", layout->name), say_place(speech, cell));
    int owner = owner_axis(cell);
    const char *whose = "the";
    if (owner >= 0) {
        const Node *key = cell->args[owner];
        whose = say(speech, "%s's",
                    key->loop ? say_quantified(speech, key->loop, "each", false)
                              : say_member(speech, layout, owner, key));
    }
    return say_both(speech,
                    say(speech, "%s %s", whose, plural ? layout->noun.many : layout->noun.one),
                    say_keys(speech, cell, owner));
}

// The one axis on which the cells' keys are fixed and not all the same; else -1.
static int varying_axis(const Node *const *cells, int count) {
    int varying = -1;
    for (int i = 0; i < count; i++) {
        if (cells[i]->kind != NODE_CELL || cells[i]->layout != cells[0]->layout)
            return -1;
        for (int a = 0; a < cells[i]->count; a++) {
            const Node *key = cells[i]->args[a], *first = cells[0]->args[a];
            if (node_equal(key, first))
                continue;
            if ((varying >= 0 && varying != a) || key->kind != NODE_VALUE ||
                first->kind != NODE_VALUE)
                return -1;
            varying = a;
        }
    }
    return varying;
}

const char *say_siblings(Speech *speech, const Node *const *cells, int count, const char **place) {
    int a = varying_axis(cells, count);
    if (a < 0 || cells[0]->layout->grid || is_bracketed(cells[0]))
        return NULL;
    g_autofree const char **members = g_new(const char *, count);
    for (int i = 0; i < count; i++)
        members[i] = say_member(speech, cells[i]->layout, a, cells[i]->args[a]);
    *place = say_keys(speech, cells[0], a);
    return say_list(speech, members, count, "and");
}

const char *say_region(Speech *speech, const Node *const *cells, int count) {
    for (int i = 0; i < count; i++)
        if (cells[i]->kind != NODE_CELL || cells[i]->layout != cells[0]->layout ||
            !cells[i]->layout->grid || cells[i]->args[0]->kind != NODE_VALUE ||
            cells[i]->args[1]->kind != NODE_VALUE)
            return NULL;
    if (count < 2)
        return NULL;
    const Layout *layout = cells[0]->layout;
    g_autofree const char **rows = g_new(const char *, count);
    g_autofree const char **in_row = g_new(const char *, count);
    int row_count = 0, width = 0;
    for (int i = 0; i < count; i++) {
        const Node *row = cells[i]->args[0];
        in_row[width++] = say_value(speech, layout->axes[1]->enum_type, cells[i]->args[1]->number);
        if (i + 1 < count && cells[i + 1]->args[0]->number == row->number)
            continue;
        rows[row_count++] =
            say(speech, "%s, %s %s", say_member(speech, layout, 0, row),
                width > 1 ? "columns" : "column", say_list(speech, in_row, width, "and"));
        width = 0;
    }
    return say(speech, "the %s in %s", layout->noun.many,
               row_count > 2 ? say_list(speech, rows, row_count, "and")
                             : say_joined(speech, rows, row_count, " and in "));
}
