// The forward pass of training/network.py.
#include "reader/network/encoder.h"

#include "model/error.h"
#include "reader/network/weights.h"
#include <cblas.h>
#include <float.h>
#include <math.h>
#include <string.h>

typedef struct {
    const EncoderConfig *config;
    int tokens;
    float *states;          // (tokens, width)
    float *query_key_value; // (tokens, 3 * width)
    float *attention;       // (tokens, tokens), for one head at a time
    float *mixed;           // (tokens, width)
    float *intermediate;    // (tokens, intermediate width)
    float *update;          // (tokens, width)
} Pass;

static Pass pass_start(const EncoderConfig *config, int tokens) {
    return (Pass){
        .config = config,
        .tokens = tokens,
        .states = g_new0(float, tokens * config->width),
        .query_key_value = g_new(float, tokens * 3 * config->width),
        .attention = g_new(float, tokens *tokens),
        .mixed = g_new(float, tokens * config->width),
        .intermediate = g_new(float, tokens * config->intermediate_width),
        .update = g_new0(float, tokens * config->width),
    };
}

static void pass_clear(Pass *pass) {
    g_free(pass->states);
    g_free(pass->query_key_value);
    g_free(pass->attention);
    g_free(pass->mixed);
    g_free(pass->intermediate);
    g_free(pass->update);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pass, pass_clear)

// states = norm(states + update)
static void add_and_normalize(Pass *pass, const LayerNorm *norm) {
    add_vector(pass->update, pass->tokens * pass->config->width, pass->states);
    apply_norm(norm, pass->states, pass->tokens, pass->states);
}

// mixed = softmax(query * key' / sqrt(head width)) * value, for each head
static void attend(Pass *pass) {
    int tokens = pass->tokens, width = pass->config->width, stride = 3 * width;
    int head_width = width / pass->config->head_count;
    for (int column = 0; column < width; column += head_width) {
        const float *query = pass->query_key_value + column;
        const float *key = query + width, *value = key + width;
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, tokens, tokens, head_width,
                    1 / sqrtf(head_width), query, stride, key, stride, 0, pass->attention, tokens);
        for (int token = 0; token < tokens; token++)
            softmax(pass->attention + token * tokens, tokens);
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, tokens, head_width, tokens, 1,
                    pass->attention, tokens, value, stride, 0, pass->mixed + column, width);
    }
}

static void apply_layer(Pass *pass, const EncoderLayer *layer) {
    int tokens = pass->tokens;
    apply_linear(&layer->query_key_value, pass->states, tokens, pass->query_key_value);
    attend(pass);
    apply_linear(&layer->attention_output, pass->mixed, tokens, pass->update);
    add_and_normalize(pass, &layer->attention_norm);

    apply_linear(&layer->intermediate, pass->states, tokens, pass->intermediate);
    gelu(pass->intermediate, tokens * pass->config->intermediate_width);
    apply_linear(&layer->output, pass->intermediate, tokens, pass->update);
    add_and_normalize(pass, &layer->output_norm);
}

float *encoder_encode(const Encoder *encoder, const char *const *words, const int *tags,
                      int word_count, int *starts, int *token_count, GError **error) {
    const EncoderConfig *config = &encoder->config;
    g_autoptr(GArray) ids = vocabulary_encode(encoder->vocabulary, words, word_count, starts);
    if (ids->len > (guint)config->max_tokens) {
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                    "the sentence is too long: it has %u word pieces, and the reader takes %d",
                    ids->len, config->max_tokens);
        return NULL;
    }
    g_auto(Pass) pass = pass_start(config, *token_count = (int)ids->len);
    for (int token = 0, word = 0; token < pass.tokens; token++) {
        float *state = pass.states + token * config->width;
        add_row(&encoder->words, g_array_index(ids, int, token), state);
        add_row(&encoder->positions, token, state);
        bool starts_word = word < word_count && starts[word] == token;
        if (tags)
            add_row(&encoder->tags, token == 0 ? tags[0] : starts_word ? tags[++word] : 0, state);
    }
    add_and_normalize(&pass, &encoder->embedding_norm);
    for (int i = 0; i < config->layer_count; i++)
        apply_layer(&pass, &encoder->layers[i]);
    return g_steal_pointer(&pass.states);
}

int encoder_width(const Encoder *encoder) {
    return encoder->config.width;
}

float *encoder_meaning(const Encoder *encoder, const char *word) {
    int width = encoder->config.width, start;
    g_autoptr(GArray) ids = vocabulary_encode(encoder->vocabulary, &word, 1, &start);
    float *meaning = g_new0(float, width);
    for (guint i = start; i + 1 < ids->len; i++) {
        add_row(&encoder->words, g_array_index(ids, int, i), meaning);
        cblas_saxpy(width, -1, encoder->mean_word, 1, meaning, 1);
    }
    cblas_sscal(width, 1 / fmaxf(cblas_snrm2(width, meaning, 1), FLT_MIN), meaning, 1);
    return meaning;
}

// Fills `probabilities` (count, classes) for the tokens at `positions`. False if they overflowed.
static bool classify(const float *states, const Linear *head, const int *positions, int count,
                     float *probabilities) {
    int width = head->weight.columns, classes = head->weight.rows;
    for (int i = 0; i < count; i++, probabilities += classes) {
        apply_linear(head, states + positions[i] * width, 1, probabilities);
        softmax(probabilities, classes);
        if (isnan(*probabilities))
            return false;
    }
    return true;
}

Prediction *encoder_predict(const Encoder *encoder, const char *const *words, int word_count,
                            GError **error) {
    const EncoderConfig *config = &encoder->config;
    g_assert(!encoder_has_decoder(encoder));
    g_autofree int *starts = g_new(int, word_count);
    int tokens;
    g_autofree float *states =
        encoder_encode(encoder, words, NULL, word_count, starts, &tokens, error);
    if (!states)
        return NULL;
    g_autoptr(Prediction) prediction = g_new(Prediction, 1);
    prediction->kinds = g_new(float, config->kinds.count);
    prediction->roles = g_new(float, MAX(word_count, 1) * config->roles.count);
    const int sentence_start = 0;
    if (!classify(states, &encoder->kind_head, &sentence_start, 1, prediction->kinds) ||
        !classify(states, &encoder->role_head, starts, word_count, prediction->roles)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "%s: the weights are damaged: they give no finite result", encoder->folder);
        return NULL;
    }
    return g_steal_pointer(&prediction);
}

void prediction_free(Prediction *prediction) {
    g_free(prediction->kinds);
    g_free(prediction->roles);
    g_free(prediction);
}
