#include "reader/network/decoder.h"

#include "reader/network/weights.h"
#include <math.h>
#include <string.h>

struct Decoding {
    const EncoderConfig *config;
    const Decoder *decoder;
    int word_count, tokens;
    int *starts;         // each word's first token
    float *sentence;     // (tokens, encoder's width)
    float *memory;       // (layers, tokens, 2 * width): the sentence's keys and values
    float *pointer_keys; // (tokens, width)
    GPtrArray *blocks;
};

static void *allocate(Decoding *decoding, size_t size) {
    void *block = g_malloc0(size);
    g_ptr_array_add(decoding->blocks, block);
    return block;
}

Decoding *decoding_new(const Encoder *encoder, const char *const *words, const int *tags,
                       int word_count, GError **error) {
    const EncoderConfig *config = &encoder->config;
    g_autoptr(Decoding) self = g_new(Decoding, 1);
    *self = (Decoding){config, &encoder->decoder, word_count, .starts = g_new(int, word_count),
                       .blocks = g_ptr_array_new_with_free_func(g_free)};
    self->sentence =
        encoder_encode(encoder, words, tags, word_count, self->starts, &self->tokens, error);
    if (!self->sentence)
        return NULL;
    size_t size = (size_t)self->tokens * config->decoder_width;
    self->memory = allocate(self, config->decoder_layer_count * 2 * size * sizeof(float));
    self->pointer_keys = allocate(self, size * sizeof(float));
    for (int i = 0; i < config->decoder_layer_count; i++)
        apply_linear(&self->decoder->layers[i].key_value, self->sentence, self->tokens,
                     self->memory + 2 * size * i);
    apply_linear(&self->decoder->pointer_key, self->sentence, self->tokens, self->pointer_keys);
    return g_steal_pointer(&self);
}

void decoding_free(Decoding *decoding) {
    g_ptr_array_unref(decoding->blocks);
    g_free(decoding->sentence);
    g_free(decoding->starts);
    g_free(decoding);
}

// state += output(attention of `query` over `rows`), where each row is a key and then a value
static void attend(const EncoderConfig *config, const float *query, const float *const *rows,
                   int count, const Linear *output, float *state) {
    int width = config->decoder_width, head_width = width / config->decoder_head_count;
    g_autofree float *weights = g_new(float, count), *mixed = g_new0(float, 2 * width);
    for (int column = 0; column < width; column += head_width) {
        for (int i = 0; i < count; i++)
            weights[i] =
                dot_product(query + column, rows[i] + column, head_width) / sqrtf(head_width);
        softmax(weights, count);
        for (int i = 0; i < count; i++)
            for (int c = column; c < column + head_width; c++)
                mixed[c] += weights[i] * rows[i][width + c];
    }
    apply_linear(output, mixed, 1, mixed + width);
    add_vector(mixed + width, width, state);
}

static void apply_layer(const Decoding *decoding, int index, DecoderState *now, float *state) {
    const EncoderConfig *config = decoding->config;
    const DecoderLayer *layer = &decoding->decoder->layers[index];
    size_t width = config->decoder_width, offset = 2 * width * index;
    g_autofree float *normal = g_new(float, width);
    g_autofree float *wide =
        g_new(float, MAX(3 * width, (size_t)config->decoder_intermediate_width));
    g_autofree const float **rows = g_new(const float *, MAX(decoding->tokens, now->length + 1));

    apply_norm(&layer->self_norm, state, 1, normal);
    apply_linear(&layer->query_key_value, normal, 1, wide);
    memcpy(now->keys_and_values + offset, wide + width, 2 * width * sizeof *wide);
    for (const DecoderState *step = now; step; step = step->previous)
        rows[step->length] = step->keys_and_values + offset;
    attend(config, wide, rows, now->length + 1, &layer->self_output, state);

    apply_norm(&layer->cross_norm, state, 1, normal);
    apply_linear(&layer->query, normal, 1, wide);
    for (int token = 0; token < decoding->tokens; token++)
        rows[token] = decoding->memory + offset * decoding->tokens + 2 * width * token;
    attend(config, wide, rows, decoding->tokens, &layer->cross_output, state);

    apply_norm(&layer->output_norm, state, 1, normal);
    apply_linear(&layer->intermediate, normal, 1, wide);
    gelu(wide, config->decoder_intermediate_width);
    apply_linear(&layer->output, wide, 1, normal);
    add_vector(normal, (int)width, state);
}

const DecoderState *decoding_step(Decoding *decoding, const DecoderState *previous, int step) {
    const EncoderConfig *config = decoding->config;
    const Decoder *decoder = decoding->decoder;
    int width = config->decoder_width, keywords = config->keywords.count;
    int length = previous ? previous->length + 1 : 0, choices = keywords + decoding->word_count;
    if (length >= config->max_steps)
        return NULL;
    DecoderState *now = allocate(decoding, sizeof *now);
    *now =
        (DecoderState){previous, length, allocate(decoding, choices * sizeof(float)),
                       allocate(decoding, sizeof(float) * 2 * width * config->decoder_layer_count)};
    g_autofree float *state = g_new0(float, width), *query = g_new(float, width);
    // The first step follows [CLS], as if that had been pointed at.
    int token = !previous ? 0 : step >= keywords ? decoding->starts[step - keywords] : -1;
    if (token >= 0)
        apply_linear(&decoder->pointed, decoding->sentence + token * config->width, 1, state);
    else
        add_row(&decoder->keywords, step, state);
    add_row(&decoder->positions, length, state);
    for (int i = 0; i < config->decoder_layer_count; i++)
        apply_layer(decoding, i, now, state);

    apply_norm(&decoder->norm, state, 1, state);
    apply_linear(&decoder->keyword_head, state, 1, now->scores);
    apply_linear(&decoder->pointer_query, state, 1, query);
    for (int word = 0; word < decoding->word_count; word++) {
        const float *key = decoding->pointer_keys + decoding->starts[word] * width;
        now->scores[keywords + word] = dot_product(query, key, width) / sqrtf(width);
    }
    softmax(now->scores, choices);
    for (int i = 0; i < choices; i++)
        now->scores[i] = logf(now->scores[i]);
    return now;
}
