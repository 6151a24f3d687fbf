// The contents of a reader's folder, checked against each other. training/export.py writes them.
#pragma once

#include "reader/network/encoder.h"
#include "reader/network/safetensors.h"

typedef struct {
    int vocabulary_size;
    int width;
    int intermediate_width;
    int layer_count;
    int head_count;
    int max_tokens;
    double epsilon; // of the layer norms
    gboolean lowercase;
    Labels kinds, roles;
} EncoderConfig;

// Element (r, c) is values[r * columns + c] * scales[r].
typedef struct {
    int rows, columns;
    const int8_t *values;
    const float *scales;
} Matrix;

typedef struct {
    Matrix weight; // (outputs, inputs)
    const float *bias;
} Linear;

typedef struct {
    const float *weight, *bias;
} LayerNorm;

typedef struct {
    Linear query_key_value, attention_output;
    LayerNorm attention_norm;
    Linear intermediate, output;
    LayerNorm output_norm;
} EncoderLayer;

struct Encoder {
    char *folder;
    EncoderConfig config;
    Vocabulary *vocabulary;
    Safetensors *file; // all that follows points into it
    Matrix words, positions;
    LayerNorm embedding_norm;
    EncoderLayer *layers;
    Linear kind_head, role_head;
};
