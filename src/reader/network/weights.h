// The contents of a reader's folder, checked against each other. training/export.py writes them.
#pragma once

#include "reader/network/encoder.h"
#include "reader/network/layers.h"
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
    int format;
    HeadLabels kinds, roles;   // format 1
    HeadLabels tags, keywords; // this and the rest: format 2
    int decoder_width, decoder_intermediate_width, decoder_layer_count, decoder_head_count;
    int max_steps;
} EncoderConfig;

typedef struct {
    Linear query_key_value, attention_output;
    LayerNorm attention_norm;
    Linear intermediate, output;
    LayerNorm output_norm;
} EncoderLayer;

typedef struct {
    LayerNorm self_norm, cross_norm, output_norm;
    Linear query_key_value, self_output;
    Linear query, key_value, cross_output;
    Linear intermediate, output;
} DecoderLayer;

typedef struct {
    Matrix keywords, positions;
    Linear pointed;
    DecoderLayer *layers;
    LayerNorm norm;
    Linear keyword_head, pointer_query, pointer_key;
} Decoder;

struct Encoder {
    char *folder;
    EncoderConfig config;
    Vocabulary *vocabulary;
    float *mean_word;  // what all embeddings share, which says nothing about any
    Safetensors *file; // all that follows points into it
    Matrix words, positions, tags;
    LayerNorm embedding_norm;
    EncoderLayer *layers;
    Linear kind_head, role_head;
    Decoder decoder;
};
