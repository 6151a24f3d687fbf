#include "cli/job.h"

#include "cli/page.h"

void job_flags_clear(JobFlags *flags) {
    g_free(flags->name);
    g_strfreev(flags->settings);
    g_strfreev(flags->ticked);
    g_strfreev(flags->unticked);
}

static GStrv split_valid(const char *text, const char *separator, int most) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_strsplit(valid, separator, most);
}

bool job_flags_add(const JobFlags *flags, json_t *request) {
    json_auto_t *settings = json_object(), *ticks = json_object();
    for (char **setting = flags->settings; setting && *setting; setting++) {
        g_auto(GStrv) parts = split_valid(*setting, "=", 2);
        if (g_strv_length(parts) != 2)
            return complain_of_usage("--set takes KEY=TEXT, such as periods=7");
        json_object_set_new(settings, g_strstrip(parts[0]), json_string(parts[1]));
    }
    for (int on = 0; on < 2; on++)
        for (char **list = on ? flags->ticked : flags->unticked; list && *list; list++) {
            g_auto(GStrv) ids = split_valid(*list, ",", -1);
            for (char **id = ids; *id; id++)
                json_object_set_new(ticks, g_strstrip(*id), json_boolean(on));
        }
    g_autofree char *name = flags->name ? g_utf8_make_valid(flags->name, -1) : NULL;
    json_object_update_new(request, json_pack("{s:s*, s:O*, s:O*}", "job", name, "settings",
                                              flags->settings ? settings : NULL, "ticks",
                                              json_object_size(ticks) ? ticks : NULL));
    return true;
}

void print_job(const json_t *job) {
    const json_t *settings = json_object_get(job, "settings"),
                 *rules = json_object_get(job, "rules");
    if (!job)
        return;
    page_say(stderr, STYLE_PLAIN, "", "Settings (--set KEY=TEXT):");
    for (size_t i = 0; i < json_array_size(settings); i++) {
        const json_t *setting = json_array_get(settings, i);
        page_say(stderr, STYLE_PLAIN, "  ", "%s=%s  %s", text_at(setting, "key"),
                 text_at(setting, "value"), text_at(setting, "label"));
    }
    page_say(stderr, STYLE_PLAIN, "", "Usual rules (--tick, --untick):");
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i);
        page_say(stderr, STYLE_PLAIN,
                 json_is_true(json_object_get(rule, "ticked")) ? "  [x] " : "  [ ] ", "%s: %s",
                 text_at(rule, "id"), text_at(rule, "text"));
    }
}

char *job_sample(const json_t *job) {
    GString *text = g_string_new("");
    const json_t *lists = json_object_get(job, "lists"),
                 *settings = json_object_get(job, "settings");
    for (size_t i = 0; i < json_array_size(lists); i++)
        g_string_append_printf(text, "%s\n", text_at(json_array_get(lists, i), "sample"));
    g_string_append(text, "Setting,Value\n");
    for (size_t i = 0; i < json_array_size(settings); i++)
        g_string_append_printf(text, "%s,%s\n", text_at(json_array_get(settings, i), "key"),
                               text_at(json_array_get(settings, i), "value"));
    return g_string_free(text, false);
}
