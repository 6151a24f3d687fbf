#include "reader/network/layers.h"

#include <cblas.h>
#include <glib.h>
#include <math.h>
#include <string.h>

enum {
    // Weights stay int8 in the mapped file. They become floats this many at a time, few enough to
    // stay in the processor's cache, so loading costs nothing and a pass reads a quarter as much.
    BLOCK_SIZE = 96 * 1024,
    LANES = 16, // separate sums, which the compiler can keep in vector registers
};

static void unpack_row(const Matrix *matrix, int row, float *restrict result) {
    const int8_t *restrict values = matrix->values + (size_t)row * matrix->columns;
    float scale = matrix->scales[row];
    for (int i = 0, columns = matrix->columns; i < columns; i++)
        result[i] = scale * values[i];
}

void add_row(const Matrix *matrix, int row, float *sum) {
    for (int i = 0; i < matrix->columns; i++)
        sum[i] += matrix->scales[row] * matrix->values[(size_t)row * matrix->columns + i];
}

void add_vector(const float *values, int count, float *sum) {
    for (int i = 0; i < count; i++)
        sum[i] += values[i];
}

float dot_product(const float *a, const float *b, int count) {
    float lanes[LANES] = {0}, sum = 0;
    int i = 0;
    for (; i + LANES <= count; i += LANES)
        for (int lane = 0; lane < LANES; lane++)
            lanes[lane] += a[i + lane] * b[i + lane];
    for (; i < count; i++)
        sum += a[i] * b[i];
    for (int lane = 0; lane < LANES; lane++)
        sum += lanes[lane];
    return sum;
}

void apply_linear(const Linear *linear, const float *input, int count, float *output) {
    int inputs = linear->weight.columns, outputs = linear->weight.rows;
    int block_rows = count == 1 ? 1 : BLOCK_SIZE / inputs;
    g_autofree float *block = g_new(float, block_rows *inputs);
    for (int i = 0; i < count; i++)
        memcpy(output + i * outputs, linear->bias, outputs * sizeof *output);
    for (int first = 0, rows; first < outputs && count; first += rows) {
        rows = MIN(block_rows, outputs - first);
        for (int row = 0; row < rows; row++)
            unpack_row(&linear->weight, first + row, block + row * inputs);
        if (count == 1)
            output[first] += dot_product(input, block, inputs);
        else
            cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, count, rows, inputs, 1, input,
                        inputs, block, inputs, 1, output + first, outputs);
    }
}

void apply_norm(const LayerNorm *norm, const float *input, int count, float *output) {
    int width = norm->width;
    for (int token = 0; token < count; token++, input += width, output += width) {
        float mean = 0, variance = 0;
        for (int i = 0; i < width; i++)
            mean += input[i];
        mean /= width;
        for (int i = 0; i < width; i++)
            variance += (input[i] - mean) * (input[i] - mean);
        float scale = 1 / sqrt(variance / width + norm->epsilon);
        for (int i = 0; i < width; i++)
            output[i] = (input[i] - mean) * scale * norm->weight[i] + norm->bias[i];
    }
}

void softmax(float *values, int count) {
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
void gelu(float *values, int count) {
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
