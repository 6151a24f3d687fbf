#include "reader/llm.h"

#include <curl/curl.h>
#include <string.h>

#include "form_schema.h" // made by the build from docs/form.schema.json
#include "model/error.h"
#include "reader/disguise.h"

enum {
    DEFAULT_SECONDS = 20,
    MAX_ANSWER_BYTES = 1 << 20,
    MAX_ANSWER_TOKENS = 400,
    HTTP_OK = 200,
};

static const char INSTRUCTIONS[] =
    "Turn the user's sentence into one rule form: a JSON object, and nothing else. A filled-in "
    "table is a set of assignments, with a member of each dimension. \"select\" narrows them, "
    "\"each\" splits them into groups, and the rule holds for every group. Add \"wish\": "
    "\"middle\" "
    "to a preference. Use only the names given below. Examples, for other tables:\n"
    "Kim can't do Wednesdays: {\"none\": {\"Nurse\": \"Kim\", \"Day\": {\"weekday\": \"Wed\"}}}\n"
    "Two or three on earlies: {\"each\": [\"Day\"], \"measure\": {\"count\": {\"Shift\": "
    "\"early\"}}, "
    "\"at_least\": 2, \"at_most\": 3}\n"
    "At most 40 hours a week: {\"each\": [\"Nurse\", {\"period\": \"week\"}], \"measure\": "
    "{\"sum\": "
    "\"hours\"}, \"at_most\": 40}\n"
    "At most five days in a row: {\"each\": [\"Nurse\"], \"measure\": {\"run\": {}}, \"at_most\": "
    "5}\n"
    "No early after a late: {\"each\": [\"Nurse\"], \"never\": [{\"some\": {\"Shift\": \"late\"}}, "
    "{\"some\": {\"Shift\": \"early\"}}]}\n"
    "Share the nights fairly: {\"measure\": {\"count\": {\"Shift\": \"night\"}}, \"even\": "
    "\"Nurse\", "
    "\"wish\": \"middle\"}\n"
    "Ada sits with Bill: {\"same\": {\"value\": \"seat\", \"select\": {\"Guest\": [\"Ada\", "
    "\"Bill\"]}}}\n"
    "The user's tables: ";

struct Llm {
    char *url, *model;
    GMutex lock;
    json_t *answers; // by request: a form, or the cause of a failure as a string
};

static void *start_curl(G_GNUC_UNUSED void *unused) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
    return NULL;
}

Llm *llm_new(const char *url, const char *model, GError **error) {
    const char *scheme = g_uri_peek_scheme(url);
    if (!scheme || !is_among(scheme, "http https") ||
        !g_uri_is_valid(url, G_URI_FLAGS_NONE, NULL)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "llm must be an http or https address, such as http://localhost:8080/v1");
        return NULL;
    }
    if (!model || !*model || !g_utf8_validate(model, -1, NULL)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "llm needs llm-model, the name of a model on that server");
        return NULL;
    }
    static GOnce once = G_ONCE_INIT;
    g_once(&once, start_curl, NULL);
    Llm *llm = g_new0(Llm, 1);
    const char *route = g_str_has_suffix(url, "/chat/completions") ? ""
                        : g_str_has_suffix(url, "/")               ? "chat/completions"
                                                                   : "/chat/completions";
    llm->url = g_strconcat(url, route, NULL);
    llm->model = g_strdup(model);
    llm->answers = json_object();
    g_mutex_init(&llm->lock);
    return llm;
}

void llm_free(Llm *llm) {
    g_mutex_clear(&llm->lock);
    json_decref(llm->answers);
    g_free(llm->url);
    g_free(llm->model);
    g_free(llm);
}

// The form's JSON Schema, in which a selection and a unit can have only the problem's own names.
static json_t *narrowed_schema(json_t *dimensions) {
    json_t *schema = json_loadb((const char *)FORM_SCHEMA, sizeof FORM_SCHEMA, 0, NULL);
    json_t *parts = json_object_get(schema, "$defs"),
           *selection = json_object_get(parts, "selection");
    json_t *picks = json_object_get(json_object_get(parts, "pick"), "anyOf");
    // Of the picks, these are the ones that are no label or list.
    json_t *others =
        json_copy(json_object_get(json_object_get(selection, "additionalProperties"), "anyOf"));
    json_array_set(others, 0, json_array_get(picks, json_array_size(picks) - 1));
    json_object_set_new(parts, "other_picks", json_pack("{s:o}", "anyOf", others));
    json_t *properties = json_object(), *names = json_array(), *dimension;
    const char *name;
    json_object_foreach(dimensions, name, dimension) {
        json_t *members = json_object_get(dimension, "members");
        json_auto_t *label = json_is_array(members) ? json_pack("{s:O}", "enum", members)
                                                    : json_incref(json_array_get(picks, 0));
        json_object_set_new(properties, name,
                            json_pack("{s:[O{s:s, s:O}{s:s}]}", "anyOf", label, "type", "array",
                                      "items", label, "$ref", "#/$defs/other_picks"));
        json_array_append_new(names, json_string(name));
    }
    json_object_set_new(selection, "properties", properties);
    json_object_set_new(selection, "additionalProperties", json_false());
    json_array_set_new(json_object_get(json_object_get(parts, "unit"), "anyOf"), 0,
                       json_pack("{s:o}", "enum", names));
    // Under a reference at the root, llama.cpp leaves the other references unchecked.
    json_object_del(schema, "$ref");
    json_object_update(schema, json_object_get(parts, "rule"));
    return schema;
}

static char *write_request(const Llm *llm, const Disguise *disguise, const char *sentence,
                           const Words *words) {
    json_auto_t *tables = disguise_schema(disguise);
    g_autofree char *layout = json_dumps(tables, 0),
                    *prompt = g_strconcat(INSTRUCTIONS, layout, NULL);
    g_autofree char *said = disguise_sentence(disguise, sentence, words);
    json_auto_t *request =
        json_pack("{s:s, s:i, s:i, s:[{s:s, s:s}, {s:s, s:s}], s:{s:s, s:{s:s, s:o}}}", "model",
                  llm->model, "temperature", 0, "max_tokens", MAX_ANSWER_TOKENS, "messages", "role",
                  "system", "content", prompt, "role", "user", "content", said, "response_format",
                  "type", "json_schema", "json_schema", "name", "rule", "schema",
                  narrowed_schema(json_object_get(tables, "dimensions")));
    return json_dumps(request, JSON_COMPACT);
}

static size_t receive(const char *data, size_t size, size_t count, void *body) {
    g_string_append_len(body, data, (gssize)(size * count));
    return ((GString *)body)->len > MAX_ANSWER_BYTES ? 0 : size * count;
}

static long allowed_seconds(void) {
    const char *text = g_getenv("TACIT_LLM_SECONDS");
    guint64 seconds = DEFAULT_SECONDS;
    if (text)
        g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT16, &seconds, NULL);
    return (long)seconds;
}

// The form in the server's answer, or the cause of a failure as a string.
static json_t *read_answer(long status, const GString *body) {
    if (status != HTTP_OK)
        return json_sprintf("the server answered with status %ld", status);
    json_auto_t *answer = json_loadb(body->str, body->len, 0, NULL);
    const json_t *message =
        json_object_get(json_array_get(json_object_get(answer, "choices"), 0), "message");
    if (json_is_string(json_object_get(message, "refusal")))
        return json_string("it declined to answer");
    const char *content = json_string_value(json_object_get(message, "content"));
    // A server that does not hold its model to the schema may put words or a fence round the form.
    const char *start = content ? strchr(content, '{') : NULL;
    json_t *form = start ? json_loads(start, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    return form ? form : json_string("its answer was no rule form");
}

// Redirects are not followed, so the key and the sentence go to the given address alone.
static json_t *post(const Llm *llm, const char *request) {
    const char *key = g_getenv("TACIT_LLM_KEY");
    g_autoptr(GString) body = g_string_new(NULL);
    struct curl_slist *headers = curl_slist_append(NULL, "Content-Type: application/json");
    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL, llm->url);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, body);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, allowed_seconds());
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, key && *key ? key : NULL);
    CURLcode result = curl_easy_perform(curl);
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    if (result == CURLE_OPERATION_TIMEDOUT)
        return json_sprintf("it did not answer within %ld s", allowed_seconds());
    if (result == CURLE_WRITE_ERROR)
        return json_string("its answer was too long");
    return result == CURLE_OK ? read_answer(status, body) : json_string(curl_easy_strerror(result));
}

json_t *llm_read(Llm *llm, const Problem *problem, const char *sentence, const Words *words,
                 GError **error) {
    g_autoptr(Disguise) disguise = disguise_new(problem->schema);
    g_autofree char *request = write_request(llm, disguise, sentence, words);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, request, -1);
    g_mutex_lock(&llm->lock);
    if (!json_object_get(llm->answers, key))
        json_object_set_new(llm->answers, key, post(llm, request));
    const json_t *answer = json_object_get(llm->answers, key);
    g_mutex_unlock(&llm->lock);
    if (json_is_object(answer))
        return disguise_undo(disguise, answer);
    g_set_error_literal(error, TACIT_ERROR, ERROR_INPUT, json_string_value(answer));
    return NULL;
}
