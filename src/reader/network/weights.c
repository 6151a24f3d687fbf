#include "reader/network/weights.h"

#include "model/error.h"
#include <jansson.h>

// Far above any BERT, and low enough that no size or product of two overflows an int.
enum {
    MAX_VOCABULARY = 1 << 20,
    MAX_WIDTH = 1 << 15,
    MAX_LAYERS = 1 << 8,
    MAX_POSITIONS = 1 << 12,
};

enum {
    LATEST_FORMAT = 2
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static bool refuse_key(const char *key, const char *expected, GError **error) {
    g_set_error(error, TACIT_ERROR, ERROR_INPUT, "\"%s\" must be %s", key, expected);
    return false;
}

static bool read_size(const json_t *json, const char *key, int max, int *size, GError **error) {
    json_int_t value = json_integer_value(json_object_get(json, key));
    if (value < 1 || value > max) {
        g_autofree char *expected = g_strdup_printf("a whole number from 1 to %d", max);
        return refuse_key(key, expected, error);
    }
    *size = (int)value;
    return true;
}

static bool read_labels(const json_t *json, const char *key, HeadLabels *labels, GError **error) {
    const json_t *list = json_object_get(json, key);
    size_t count = json_array_size(list);
    bool valid = count >= 1 && count <= MAX_WIDTH;
    labels->names = g_new0(char *, count + 1);
    for (size_t i = 0; valid && i < count; i++) {
        labels->names[i] = g_strdup(json_string_value(json_array_get(list, i)));
        valid = labels->names[i] != NULL;
    }
    labels->count = (int)count;
    return valid ||
           refuse_key(key, "a list of names, as in a folder that `python -m training` wrote",
                      error);
}

static bool read_heads(const json_t *json, EncoderConfig *config, GError **error) {
    config->format = 1;
    if (json_object_get(json, "format") &&
        !read_size(json, "format", LATEST_FORMAT, &config->format, error))
        return false;
    if (config->format == 1)
        return read_labels(json, "kinds", &config->kinds, error) &&
               read_labels(json, "roles", &config->roles, error);
    if (!read_labels(json, "tags", &config->tags, error) ||
        !read_labels(json, "keywords", &config->keywords, error) ||
        !read_size(json, "decoder_size", MAX_WIDTH, &config->decoder_width, error) ||
        !read_size(json, "decoder_intermediate_size", MAX_WIDTH,
                   &config->decoder_intermediate_width, error) ||
        !read_size(json, "decoder_layers", MAX_LAYERS, &config->decoder_layer_count, error) ||
        !read_size(json, "decoder_heads", MAX_WIDTH, &config->decoder_head_count, error) ||
        !read_size(json, "max_steps", MAX_POSITIONS, &config->max_steps, error))
        return false;
    return config->decoder_width % config->decoder_head_count == 0 ||
           refuse_key("decoder_size", "a multiple of \"decoder_heads\"", error);
}

static bool read_settings(const json_t *json, EncoderConfig *config, GError **error) {
    if (!read_heads(json, config, error) ||
        !read_size(json, "vocab_size", MAX_VOCABULARY, &config->vocabulary_size, error) ||
        !read_size(json, "hidden_size", MAX_WIDTH, &config->width, error) ||
        !read_size(json, "intermediate_size", MAX_WIDTH, &config->intermediate_width, error) ||
        !read_size(json, "num_hidden_layers", MAX_LAYERS, &config->layer_count, error) ||
        !read_size(json, "num_attention_heads", MAX_WIDTH, &config->head_count, error) ||
        !read_size(json, "max_position_embeddings", MAX_POSITIONS, &config->max_tokens, error))
        return false;
    if (config->width % config->head_count != 0)
        return refuse_key("hidden_size", "a multiple of \"num_attention_heads\"", error);
    config->epsilon = json_number_value(json_object_get(json, "layer_norm_eps"));
    if (config->epsilon <= 0)
        return refuse_key("layer_norm_eps", "a positive number", error);
    const json_t *lowercase = json_object_get(json, "lowercase");
    config->lowercase = json_is_true(lowercase);
    return json_is_boolean(lowercase) || refuse_key("lowercase", "true or false", error);
}

static bool read_config(const char *path, EncoderConfig *config, GError **error) {
    g_autofree char *text = NULL;
    gsize length;
    if (!g_file_get_contents(path, &text, &length, error))
        return false;
    json_error_t cause;
    g_autoptr(json_t) json = json_loadb(text, length, 0, &cause);
    if (!json) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s:%d:%d: %s", path, cause.line, cause.column,
                    cause.text);
        return false;
    }
    bool valid = read_settings(json, config, error);
    if (!valid)
        g_prefix_error(error, "%s: ", path);
    return valid;
}

// Finds the tensors whose names start with `prefix`. After an error it finds no more.
typedef struct {
    const Safetensors *file;
    const char *prefix;
    double epsilon;
    GError *error;
} Finder;

static const float *find_vector(Finder *finder, const char *part, const char *tensor, int length) {
    g_autofree char *name = g_strconcat(finder->prefix, part, tensor, NULL);
    return finder->error ? NULL
                         : safetensors_float_vector(finder->file, name, length, &finder->error);
}

static Matrix find_matrix(Finder *finder, const char *part, int rows, int columns) {
    g_autofree char *name = g_strconcat(finder->prefix, part, ".weight", NULL);
    Matrix matrix = {.rows = rows, .columns = columns};
    if (!finder->error)
        matrix.values = safetensors_int8_matrix(finder->file, name, rows, columns, &finder->error);
    matrix.scales = find_vector(finder, part, ".weight.scale", rows);
    return matrix;
}

static Linear find_linear(Finder *finder, const char *part, int inputs, int outputs) {
    Matrix weight = find_matrix(finder, part, outputs, inputs);
    return (Linear){weight, find_vector(finder, part, ".bias", outputs)};
}

static LayerNorm find_norm(Finder *finder, const char *part, int width) {
    const float *weight = find_vector(finder, part, ".weight", width);
    return (LayerNorm){width, finder->epsilon, weight, find_vector(finder, part, ".bias", width)};
}

static void find_decoder(Finder *finder, const EncoderConfig *config, Decoder *decoder) {
    int width = config->decoder_width, inner = config->decoder_intermediate_width;
    finder->prefix = "decoder.";
    decoder->keywords = find_matrix(finder, "keywords", config->keywords.count, width);
    decoder->positions = find_matrix(finder, "positions", config->max_steps, width);
    decoder->pointed = find_linear(finder, "pointed", config->width, width);
    decoder->norm = find_norm(finder, "norm", width);
    decoder->keyword_head = find_linear(finder, "keyword_head", width, config->keywords.count);
    decoder->pointer_query = find_linear(finder, "pointer_query", width, width);
    decoder->pointer_key = find_linear(finder, "pointer_key", config->width, width);
    decoder->layers = g_new(DecoderLayer, config->decoder_layer_count);
    for (int i = 0; i < config->decoder_layer_count; i++) {
        DecoderLayer *layer = &decoder->layers[i];
        g_autofree char *prefix = g_strdup_printf("decoder.layers.%d.", i);
        finder->prefix = prefix;
        layer->self_norm = find_norm(finder, "self_norm", width);
        layer->query_key_value = find_linear(finder, "query_key_value", width, 3 * width);
        layer->self_output = find_linear(finder, "self_output", width, width);
        layer->cross_norm = find_norm(finder, "cross_norm", width);
        layer->query = find_linear(finder, "query", width, width);
        layer->key_value = find_linear(finder, "key_value", config->width, 2 * width);
        layer->cross_output = find_linear(finder, "cross_output", width, width);
        layer->output_norm = find_norm(finder, "output_norm", width);
        layer->intermediate = find_linear(finder, "intermediate", width, inner);
        layer->output = find_linear(finder, "output", inner, width);
    }
    finder->prefix = "";
}

static bool find_weights(Encoder *encoder, GError **error) {
    const EncoderConfig *config = &encoder->config;
    int width = config->width, inner = config->intermediate_width;
    Finder finder = {.file = encoder->file, .prefix = "", .epsilon = config->epsilon};
    encoder->words = find_matrix(&finder, "words", config->vocabulary_size, width);
    encoder->positions = find_matrix(&finder, "positions", config->max_tokens, width);
    encoder->embedding_norm = find_norm(&finder, "embedding_norm", width);
    if (encoder_has_decoder(encoder)) {
        encoder->tags = find_matrix(&finder, "tags", config->tags.count, width);
        find_decoder(&finder, config, &encoder->decoder);
    } else {
        encoder->kind_head = find_linear(&finder, "kind_head", width, config->kinds.count);
        encoder->role_head = find_linear(&finder, "role_head", width, config->roles.count);
    }
    encoder->layers = g_new(EncoderLayer, config->layer_count);
    for (int i = 0; i < config->layer_count; i++) {
        EncoderLayer *layer = &encoder->layers[i];
        g_autofree char *prefix = g_strdup_printf("layers.%d.", i);
        finder.prefix = prefix;
        layer->query_key_value = find_linear(&finder, "query_key_value", width, 3 * width);
        layer->attention_output = find_linear(&finder, "attention_output", width, width);
        layer->attention_norm = find_norm(&finder, "attention_norm", width);
        layer->intermediate = find_linear(&finder, "intermediate", width, inner);
        layer->output = find_linear(&finder, "output", inner, width);
        layer->output_norm = find_norm(&finder, "output_norm", width);
    }
    if (!finder.error)
        return true;
    g_propagate_error(error, finder.error);
    return false;
}

static bool require_file(const char *folder, const char *path, GError **error) {
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    g_autofree char *name = g_path_get_basename(path);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: the reader's file %s is missing", folder,
                    name);
    else
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s: is not a folder, so it holds no reader",
                    folder);
    return false;
}

// A sample of the rows is enough.
static float *mean_row(const Matrix *matrix) {
    enum {
        STRIDE = 32
    };
    float *mean = g_new0(float, matrix->columns);
    int count = 0;
    for (int row = 0; row < matrix->rows; row += STRIDE, count++)
        add_row(matrix, row, mean);
    for (int column = 0; column < matrix->columns; column++)
        mean[column] /= (float)count;
    return mean;
}

Encoder *encoder_open(const char *folder, GError **error) {
    g_autofree char *config_path = g_build_filename(folder, "config.json", NULL);
    g_autofree char *vocabulary_path = g_build_filename(folder, "vocab.txt", NULL);
    g_autofree char *weights_path = g_build_filename(folder, "model.safetensors", NULL);
    if (!require_file(folder, config_path, error) ||
        !require_file(folder, vocabulary_path, error) || !require_file(folder, weights_path, error))
        return NULL;
    g_autoptr(Encoder) encoder = g_new0(Encoder, 1);
    encoder->folder = g_strdup(folder);
    if (!read_config(config_path, &encoder->config, error))
        return NULL;
    encoder->vocabulary = vocabulary_open(vocabulary_path, encoder->config.vocabulary_size,
                                          encoder->config.lowercase, error);
    if (!encoder->vocabulary)
        return NULL;
    encoder->file = safetensors_open(weights_path, error);
    if (!encoder->file || !find_weights(encoder, error))
        return NULL;
    encoder->mean_word = mean_row(&encoder->words);
    return g_steal_pointer(&encoder);
}

void encoder_free(Encoder *encoder) {
    g_clear_pointer(&encoder->vocabulary, vocabulary_free);
    g_clear_pointer(&encoder->file, safetensors_free);
    g_strfreev(encoder->config.kinds.names);
    g_strfreev(encoder->config.roles.names);
    g_strfreev(encoder->config.tags.names);
    g_strfreev(encoder->config.keywords.names);
    g_free(encoder->decoder.layers);
    g_free(encoder->layers);
    g_free(encoder->mean_word);
    g_free(encoder->folder);
    g_free(encoder);
}

bool encoder_has_decoder(const Encoder *encoder) {
    return encoder->config.format > 1;
}

const HeadLabels *encoder_tags(const Encoder *encoder) {
    return &encoder->config.tags;
}

const HeadLabels *encoder_keywords(const Encoder *encoder) {
    return &encoder->config.keywords;
}

const HeadLabels *encoder_kinds(const Encoder *encoder) {
    return &encoder->config.kinds;
}

const HeadLabels *encoder_roles(const Encoder *encoder) {
    return &encoder->config.roles;
}

const Vocabulary *encoder_vocabulary(const Encoder *encoder) {
    return encoder->vocabulary;
}
