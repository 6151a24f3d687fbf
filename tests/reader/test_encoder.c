// Checks the shipped model, or the folder in $TACIT_TEST_READER.
#include "model/error.h"
#include "reader/network/decoder.h"
#include <glib/gstdio.h>
#include <jansson.h>
#include <unistd.h>

#define TOLERANCE 1e-3

static const char *const FILES[] = {"config.json", "vocab.txt", "model.safetensors"};

static const char *model_folder(void) {
    const char *folder = g_getenv("TACIT_TEST_READER");
    return folder ? folder : "models/reader";
}

static Encoder *open_model(const char *folder) {
    g_autoptr(GError) error = NULL;
    Encoder *encoder = encoder_open(folder, &error);
    g_assert_no_error(error);
    return encoder;
}

static void assert_close(const float *actual, int count, const json_t *expected) {
    g_assert_cmpint(count, ==, json_array_size(expected));
    for (int i = 0; i < count; i++)
        g_assert_cmpfloat_with_epsilon(actual[i], json_number_value(json_array_get(expected, i)),
                                       TOLERANCE);
}

static void check_case(const Encoder *encoder, const json_t *stored) {
    const json_t *word_list = json_object_get(stored, "words");
    int count = (int)json_array_size(word_list);
    g_autofree const char **words = g_new(const char *, count);
    for (int i = 0; i < count; i++)
        words[i] = json_string_value(json_array_get(word_list, i));

    g_autofree int *starts = g_new(int, count);
    g_autoptr(GArray) ids = vocabulary_encode(encoder_vocabulary(encoder), words, count, starts);
    const json_t *expected = json_object_get(stored, "ids");
    g_assert_cmpint(ids->len, ==, json_array_size(expected));
    for (guint i = 0; i < ids->len; i++)
        g_assert_cmpint(g_array_index(ids, int, i), ==,
                        json_integer_value(json_array_get(expected, i)));

    g_autoptr(Prediction) prediction = encoder_predict(encoder, words, count, NULL);
    assert_close(prediction->kinds, encoder_kinds(encoder)->count,
                 json_object_get(stored, "kinds"));
    assert_close(prediction->roles, count * encoder_roles(encoder)->count,
                 json_object_get(stored, "roles"));
}

static int label_index(const HeadLabels *labels, const json_t *name) {
    int index = 0;
    while (!g_str_equal(labels->names[index], json_string_value(name)))
        index++;
    return index;
}

// Each step of the stored sketch, and then its end, has the probability that PyTorch gave it.
static void check_sketch(const Encoder *encoder, const json_t *stored) {
    const json_t *sketch = json_object_get(stored, "sketch");
    int count = (int)json_array_size(json_object_get(stored, "words")),
        steps = (int)json_array_size(sketch);
    g_autofree const char **words = g_new(const char *, count);
    g_autofree int *tags = g_new(int, count + 1);
    g_autofree float *scores = g_new(float, steps + 1);
    tags[0] = label_index(encoder_tags(encoder), json_object_get(stored, "world"));
    for (int i = 0; i < count; i++) {
        words[i] = json_string_value(json_array_get(json_object_get(stored, "words"), i));
        tags[i + 1] =
            label_index(encoder_tags(encoder), json_array_get(json_object_get(stored, "tags"), i));
    }
    g_autoptr(Decoding) decoding = decoding_new(encoder, words, tags, count, NULL);
    const HeadLabels *keywords = encoder_keywords(encoder);
    const DecoderState *state = NULL;
    for (int i = 0, choice = 0; i <= steps; i++) {
        const json_t *step = json_array_get(sketch, i);
        state = decoding_step(decoding, state, choice);
        choice = json_is_integer(step) ? keywords->count + (int)json_integer_value(step)
                 : step                ? label_index(keywords, step)
                                       : 0;
        scores[i] = state->scores[choice];
    }
    assert_close(scores, steps + 1, json_object_get(stored, "scores"));
}

static void test_matches_pytorch(const void *folder) {
    g_autoptr(Encoder) encoder = open_model(folder);
    g_autofree char *path = g_build_filename(folder, "cases.json", NULL);
    json_t *cases = json_load_file(path, 0, NULL);
    g_assert_cmpint(json_array_size(cases), >, 0);
    for (size_t i = 0; i < json_array_size(cases); i++)
        (encoder_has_decoder(encoder) ? check_sketch : check_case)(encoder,
                                                                   json_array_get(cases, i));
    json_decref(cases);
}

static void test_length_limits(void) {
    enum {
        MOST_WORDS = 126
    };
    g_autoptr(Encoder) encoder = open_model(model_folder());
    const char *words[MOST_WORDS + 1];
    for (int i = 0; i <= MOST_WORDS; i++)
        words[i] = "night";
    g_autoptr(GError) error = NULL;
    const int tags[MOST_WORDS + 2] = {0};
    g_autoptr(Decoding) empty = decoding_new(encoder, words, tags, 0, &error);
    g_autoptr(Decoding) longest = decoding_new(encoder, words, tags, MOST_WORDS, &error);
    g_assert_no_error(error);
    g_assert_nonnull(empty);
    g_assert_nonnull(longest);
    g_assert_null(decoding_new(encoder, words, tags, MOST_WORDS + 1, &error));
    g_assert_error(error, TACIT_ERROR, ERROR_LIMIT);
}

static GString *read_model_file(const char *name) {
    g_autofree char *path = g_build_filename(model_folder(), name, NULL);
    g_autofree char *bytes = NULL;
    gsize length;
    g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    return g_string_new_len(bytes, (gssize)length);
}

// Opens the model with `contents`, or nothing, in place of the file `name`.
static Encoder *open_changed(const char *name, const GString *contents, GError **error) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    char *paths[G_N_ELEMENTS(FILES)];
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        paths[i] = g_build_filename(folder, FILES[i], NULL);
        g_autofree char *relative = g_build_filename(model_folder(), FILES[i], NULL);
        g_autofree char *original = g_canonicalize_filename(relative, NULL);
        if (!g_str_equal(name, FILES[i]))
            g_assert_no_errno(symlink(original, paths[i]));
        else if (contents)
            g_assert_true(g_file_set_contents_full(paths[i], contents->str, (gssize)contents->len,
                                                   G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }
    Encoder *encoder = encoder_open(folder, error);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_remove(paths[i]);
        g_free(paths[i]);
    }
    g_rmdir(folder);
    return encoder;
}

static void assert_refused(const char *name, const GString *contents, const char *pattern) {
    g_autoptr(GError) error = NULL;
    g_assert_null(open_changed(name, contents, &error));
    if (!g_pattern_match_simple(pattern, error->message))
        g_error("\"%s\" does not match \"%s\"", error->message, pattern);
}

static void test_missing_and_cut_files(void) {
    const char *cut[] = {"*config.json:*:*: *", "*vocab.txt: has * tokens, but the model has *",
                         "*model.safetensors: the tensor * cut short"};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autofree char *named = g_strdup_printf("*%s*", FILES[i]);
        g_autofree char *missing = g_strdup_printf("*: the reader's file %s is missing", FILES[i]);
        assert_refused(FILES[i], NULL, missing);
        g_autoptr(GString) contents = read_model_file(FILES[i]);
        assert_refused(FILES[i], g_string_truncate(contents, contents->len / 2), cut[i]);
        assert_refused(FILES[i], g_string_truncate(contents, 3), named);
        assert_refused(FILES[i], g_string_truncate(contents, 0), named);
    }
}

static void test_not_a_folder(void) {
    g_autoptr(GError) error = NULL;
    g_assert_null(encoder_open("LICENSE", &error));
    g_assert_cmpstr(error->message, ==, "LICENSE: is not a folder, so it holds no reader");
}

static void test_edited_files(void) {
    const struct {
        const char *file, *from, *to, *message;
    } edits[] = {
        {"config.json", "\"tags\"", "\"sorts\"", "*config.json: \"tags\" must be a list*"},
        {"config.json", "\"keywords\": [", "\"keywords\": [7,",
         "*\"keywords\" must be a list of names*"},
        {"config.json", "\"keywords\": [", "\"keywords\": [\"x\",",
         "*keywords.weight does not fit*"},
        {"config.json", "\"format\": 2", "\"format\": 3", "*\"format\" must be*"},
        {"config.json", "decoder_heads\": ", "decoder_heads\": 9", "*must be a multiple of*"},
        {"config.json", "\"hidden_size\": ", "\"hidden_size\": -", "*\"hidden_size\" must be*"},
        {"config.json", "\"vocab_size\": ", "\"vocab_size\": 99999", "*\"vocab_size\" must be*"},
        {"config.json", "_heads\": ", "_heads\": 9", "*must be a multiple of*"},
        {"config.json", "_layers\": ", "_layers\": 1", "*the tensor layers.* is missing"},
        {"config.json", "_eps\": ", "_eps\": -", "*\"layer_norm_eps\" must be a positive number"},
        {"config.json", "\"lowercase\"", "\"case\"", "*\"lowercase\" must be true or false"},
        {"vocab.txt", "[CLS]", "[cls]", "*vocab.txt: the token [CLS] is missing"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GString) contents = read_model_file(edits[i].file);
        g_assert_cmpint(g_string_replace(contents, edits[i].from, edits[i].to, 1), ==, 1);
        assert_refused(edits[i].file, contents, edits[i].message);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/encoder/matches-pytorch", model_folder(), test_matches_pytorch);
    // A tiny cased model with random weights, kept as it was first written.
    g_test_add_data_func("/encoder/first-format", "tests/reader/reader-v1", test_matches_pytorch);
    g_test_add_func("/encoder/not-a-folder", test_not_a_folder);
    g_test_add_func("/encoder/length-limits", test_length_limits);
    g_test_add_func("/encoder/missing-and-cut-files", test_missing_and_cut_files);
    g_test_add_func("/encoder/edited-files", test_edited_files);
    return g_test_run();
}
