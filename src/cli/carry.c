// tacit carry
#include "cli/commands.h"
#include "cli/page.h"
#include "cli/sheets.h"
#include <string.h>

static const Usage CARRY_USAGE = {
    "MODEL.mzn [DATA.dzn] [PROBLEM.mzn [DATA.dzn]]",
    "Write PROBLEM with MODEL's rules: next month, other people, another size.\nWithout PROBLEM, "
    "the options change MODEL's own table. Rules that no longer\napply are listed.",
    "Example:\n  tacit carry feb.mzn --next --after feb.xlsx --remove Nurse=Kim \\\n"
    "    --add Nurse=Mo --set band:Mo=5 -o march.mzn",
};

typedef struct {
    gboolean next;
    char *from, *to, *after, *output;
    char **add, **remove, **rename, **set, **drop_facts, **rename_facts;
} CarryArguments;

static void clear_arguments(CarryArguments *arguments) {
    char *texts[] = {arguments->from, arguments->to, arguments->after, arguments->output};
    char **lists[] = {arguments->add, arguments->remove,     arguments->rename,
                      arguments->set, arguments->drop_facts, arguments->rename_facts};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_strfreev(lists[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CarryArguments, clear_arguments)

static json_t *member(json_t *object, const char *key, json_t *(*make)(void)) {
    if (!json_object_get(object, key))
        json_object_set_new(object, key, make());
    return json_object_get(object, key);
}

// Each item is NAME=VALUE or, with `keyed`, NAME:LABEL=VALUE.
static bool add_changes(json_t *request, const char *key, char **items, bool keyed,
                        const char *shape) {
    for (; items && *items; items++) {
        g_autofree char *name = g_utf8_make_valid(*items, -1);
        char *label = keyed ? strchr(name, ':') : name, *value = label ? strchr(label, '=') : NULL;
        if (!value)
            return complain_of_usage("\"%s\" must be like %s", *items, shape);
        *value++ = '\0';
        if (keyed)
            *label++ = '\0';
        json_t *changes = member(request, key, json_object);
        if (g_str_equal(key, "facts"))
            json_object_set_new(member(member(changes, name, json_object), "values", json_object),
                                label, json_string(value));
        else if (g_str_has_prefix(key, "rename"))
            json_object_set_new(keyed ? member(changes, name, json_object) : changes, label,
                                json_string(value));
        else
            json_array_append_new(member(changes, name, json_array), json_string(value));
    }
    return true;
}

static bool build_request(const CarryArguments *arguments, tacit_problem *model, json_t *request) {
    if (!arguments->from != !arguments->to || (arguments->next && arguments->from))
        return complain_of_usage("give either --next, or both --from and --to");
    if (arguments->next || arguments->from)
        json_object_set_new(request, "period",
                            arguments->next
                                ? json_string("next")
                                : json_pack("{s:o*, s:o*}", "from", json_string(arguments->from),
                                            "to", json_string(arguments->to)));
    for (char **fact = arguments->drop_facts; fact && *fact; fact++)
        json_object_set_new(member(request, "facts", json_object), *fact, json_null());
    json_auto_t *last = arguments->after ? read_sheet(model, arguments->after, NULL) : NULL;
    if (last)
        json_object_set(request, "previous", json_array_get(json_object_get(last, "examples"), 0));
    return (last || !arguments->after) &&
           add_changes(request, "add", arguments->add, false, "Nurse=Mo") &&
           add_changes(request, "remove", arguments->remove, false, "Nurse=Kim") &&
           add_changes(request, "rename", arguments->rename, true, "Nurse:Ana=Anna") &&
           add_changes(request, "rename_facts", arguments->rename_facts, false, "band=grade") &&
           add_changes(request, "facts", arguments->set, true, "band:Mo=5");
}

static void print_rules(const char *heading, const json_t *rules) {
    if (json_array_size(rules))
        page_say(stderr, STYLE_WARNING, "", "%s", heading);
    for (size_t i = 0; i < json_array_size(rules); i++) {
        page_say(stderr, STYLE_PLAIN, "  - ", "%s", text_at(json_array_get(rules, i), "text"));
        page_say(stderr, STYLE_PLAIN, "    ", "(%s)", text_at(json_array_get(rules, i), "why"));
    }
}

int command_carry(int argc, char **argv) {
    g_auto(CarryArguments) arguments = {0};
    const GOptionEntry entries[] = {
        {"next", 0, 0, G_OPTION_ARG_NONE, &arguments.next, "Move the dates on by one period", NULL},
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &arguments.from,
         "Or start on this date, as 2027-03-01", "DATE"},
        {"to", 0, 0, G_OPTION_ARG_FILENAME, &arguments.to, "and end on this one", "DATE"},
        {"after", 0, 0, G_OPTION_ARG_FILENAME, &arguments.after,
         "MODEL's filled table, for rules to go on from", "SHEET"},
        {"add", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments.add, "Add a label", "SET=LABEL"},
        {"remove", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments.remove, "Remove one", "SET=LABEL"},
        {"rename", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments.rename, "Rename one",
         "SET:OLD=NEW"},
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments.set, "Set a fact, which may be new",
         "FACT:LABEL=VALUE"},
        {"remove-fact", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments.drop_facts, "Remove a fact",
         "FACT"},
        {"rename-fact", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments.rename_facts, "Rename one",
         "OLD=NEW"},
        OUTPUT_OPTION(&arguments.output),
        G_OPTION_ENTRY_NULL,
    };
    char **operands = parse_arguments(argc, argv, &CARRY_USAGE, entries);
    g_autoptr(tacit_problem) model = operands ? take_problem(&operands) : NULL;
    bool has_other = model && *operands;
    g_autoptr(tacit_problem) onto = has_other ? take_problem(&operands) : NULL;
    json_auto_t *request = json_object();
    if (!model || (has_other && !onto) || !no_more_operands(operands) ||
        !build_request(&arguments, model, request) ||
        (!onto && !json_object_size(request) &&
         !complain_of_usage("give a problem to carry the rules to, or a change such as --next")))
        return STATUS_BAD_INPUT;
    g_autofree char *text = json_dumps(request, 0);
    g_autoptr(tacit_error) error = NULL;
    json_auto_t *result = take_json(tacit_problem_carry(model, onto, text, &error), &error);
    if (!result)
        return STATUS_BAD_INPUT;
    int kept = number_at(result, "kept");
    page_say(stderr, STYLE_STRONG, "", "%d rule%s carried.", kept, plural(kept));
    print_rules("Check these:", json_object_get(result, "changed"));
    print_rules("These no longer apply:", json_object_get(result, "dropped"));
    print_remarks("the table", json_object_get(result, "remarks"));
    const char *carried = text_at(result, "model");
    return (arguments.output ? write_file(arguments.output, carried) : put_result(carried))
               ? STATUS_DONE
               : STATUS_BAD_INPUT;
}
