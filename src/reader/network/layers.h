// What the encoder and the decoder are made of. Activations are row-major, with a row for a token.
#pragma once

#include <stdint.h>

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
    int width;
    double epsilon;
    const float *weight, *bias;
} LayerNorm;

// sum += the matrix's row
void add_row(const Matrix *matrix, int row, float *sum);
void add_vector(const float *values, int count, float *sum);
float dot_product(const float *a, const float *b, int count);
// output (count, outputs) = input (count, inputs) * weight' + bias
void apply_linear(const Linear *linear, const float *input, int count, float *output);
// `output` may be `input`.
void apply_norm(const LayerNorm *norm, const float *input, int count, float *output);
void softmax(float *values, int count);
void gelu(float *values, int count);
