// The forward pass of training/network.py. Activations are row-major, with a row for each token.
#include "reader/network/encoder.h"

#include "model/error.h"
#include "reader/network/weights.h"
#include <cblas.h>
#include <math.h>
#include <string.h>

// Weights stay int8 in the mapped file. They become floats this many at a time, few enough to stay
// in the processor's cache, so loading costs nothing and a pass reads a quarter of the memory.
enum {
    BLOCK_SIZE = 96 * 1024
};

typedef struct {
    const EncoderConfig *config;
    int tokens;
    float *states;          // (tokens, width)
    float *query_key_value; // (tokens, 3 * width)
    float *attention;       // (tokens, tokens), for one head at a time
    float *mixed;           // (tokens, width)
    float *intermediate;    // (tokens, intermediate width)
    float *update;          // (tokens, width)
    float *block;           // (BLOCK_SIZE)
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
        .block = g_new(float, BLOCK_SIZE),
    };
}

static void pass_clear(Pass *pass) {
    g_free(pass->states);
    g_free(pass->query_key_value);
    g_free(pass->attention);
    g_free(pass->mixed);
    g_free(pass->intermediate);
    g_free(pass->update);
    g_free(pass->block);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pass, pass_clear)

static void unpack_row(const Matrix *matrix, int row, float *restrict result) {
    const int8_t *restrict values = matrix->values + (size_t)row * matrix->columns;
    float scale = matrix->scales[row];
    for (int i = 0, columns = matrix->columns; i < columns; i++)
        result[i] = scale * values[i];
}

// output (count, outputs) = input (count, inputs) * weight' + bias
static void apply_linear(Pass *pass, const Linear *linear, const float *input, int count,
                         float *output) {
    int inputs = linear->weight.columns, outputs = linear->weight.rows;
    for (int i = 0; i < count; i++)
        memcpy(output + i * outputs, linear->bias, outputs * sizeof *output);
    for (int first = 0, rows; first < outputs; first += rows) {
        rows = MIN(BLOCK_SIZE / inputs, outputs - first);
        for (int row = 0; row < rows; row++)
            unpack_row(&linear->weight, first + row, pass->block + row * inputs);
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, count, rows, inputs, 1, input, inputs,
                    pass->block, inputs, 1, output + first, outputs);
    }
}

// states = norm(states + update)
static void add_and_normalize(Pass *pass, const LayerNorm *norm) {
    int width = pass->config->width;
    for (int token = 0; token < pass->tokens; token++) {
        float *state = pass->states + token * width;
        float mean = 0, variance = 0;
        for (int i = 0; i < width; i++) {
            state[i] += pass->update[token * width + i];
            mean += state[i];
        }
        mean /= width;
        for (int i = 0; i < width; i++)
            variance += (state[i] - mean) * (state[i] - mean);
        float scale = 1 / sqrt(variance / width + pass->config->epsilon);
        for (int i = 0; i < width; i++)
            state[i] = (state[i] - mean) * scale * norm->weight[i] + norm->bias[i];
    }
}

static void softmax(float *values, int count) {
    float largest = values[0], total = 0;
    for (int i = 1; i < count; i++)
        largest = MAX(largest, values[i]);
    for (int i = 0; i < count; i++) {
        values[i] = expf(values[i] - largest);
        total += values[i];
    }
    for (int i = 0; i < count; i++)
        values[i] /= total;
}

// x * (1 + erf(x / sqrt 2)) / 2. For z >= 0, erf(z) is within 3e-7 of 1 - p(z)^-16 (Abramowitz and
// Stegun, 7.1.28), which vectorizes where erff does not.
static void gelu(float *values, int count) {
    static const float p[] = {0.0000430638F,
                              0.0002765672F,
                              0.0001520143F,
                              0.0092705272F,
                              0.0422820123F,
                              0.0705230784F,
                              1};
    for (int i = 0; i < count; i++) {
        float size = fabsf(values[i]), z = size * (float)(1 / G_SQRT2), power = 0;
        for (size_t k = 0; k < G_N_ELEMENTS(p); k++)
            power = power * z + p[k];
        for (int squarings = 0; squarings < 4; squarings++)
            power *= power;
        values[i] = (values[i] + size - size / power) / 2;
    }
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
    apply_linear(pass, &layer->query_key_value, pass->states, tokens, pass->query_key_value);
    attend(pass);
    apply_linear(pass, &layer->attention_output, pass->mixed, tokens, pass->update);
    add_and_normalize(pass, &layer->attention_norm);

    apply_linear(pass, &layer->intermediate, pass->states, tokens, pass->intermediate);
    gelu(pass->intermediate, tokens * pass->config->intermediate_width);
    apply_linear(pass, &layer->output, pass->intermediate, tokens, pass->update);
    add_and_normalize(pass, &layer->output_norm);
}

static void embed(Pass *pass, const Encoder *encoder, const GArray *ids) {
    for (int token = 0; token < pass->tokens; token++) {
        int offset = token * pass->config->width;
        unpack_row(&encoder->words, g_array_index(ids, int, token), pass->states + offset);
        unpack_row(&encoder->positions, token, pass->update + offset);
    }
    add_and_normalize(pass, &encoder->embedding_norm);
}

// Fills `probabilities` (count, classes) for the tokens at `positions`. False if they overflowed.
static bool classify(Pass *pass, const Linear *head, const int *positions, int count,
                     float *probabilities) {
    int width = pass->config->width, classes = head->weight.rows;
    for (int i = 0; i < count; i++)
        memcpy(pass->mixed + i * width, pass->states + positions[i] * width, width * sizeof(float));
    apply_linear(pass, head, pass->mixed, count, probabilities);
    for (int i = 0; i < count; i++) {
        softmax(probabilities + i * classes, classes);
        if (isnan(probabilities[i * classes]))
            return false;
    }
    return true;
}

Prediction *encoder_predict(const Encoder *encoder, const char *const *words, int word_count,
                            GError **error) {
    const EncoderConfig *config = &encoder->config;
    g_autofree int *starts = g_new(int, word_count);
    g_autoptr(GArray) ids = vocabulary_encode(encoder->vocabulary, words, word_count, starts);
    if (ids->len > (guint)config->max_tokens) {
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT,
                    "the sentence is too long: it has %u word pieces, and the reader takes %d",
                    ids->len, config->max_tokens);
        return NULL;
    }
    g_auto(Pass) pass = pass_start(config, (int)ids->len);
    embed(&pass, encoder, ids);
    for (int i = 0; i < config->layer_count; i++)
        apply_layer(&pass, &encoder->layers[i]);

    g_autoptr(Prediction) prediction = g_new(Prediction, 1);
    prediction->kinds = g_new(float, config->kinds.count);
    prediction->roles = g_new(float, MAX(word_count, 1) * config->roles.count);
    const int sentence_start = 0;
    if (!classify(&pass, &encoder->kind_head, &sentence_start, 1, prediction->kinds) ||
        !classify(&pass, &encoder->role_head, starts, word_count, prediction->roles)) {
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
