#include "reader/network/safetensors.h"
#include <glib/gstdio.h>
#include <math.h>

#define ENTRY(type, shape, offsets)                                                                \
    "{\"v\":{\"dtype\":\"" type "\",\"shape\":[" shape "],\"data_offsets\":[" offsets "]}}"

enum {
    HEADER_SIZE = 128
};
static const float DATA[] = {1.5F, -2, 0, NAN};

static GString *file_bytes(const char *header) {
    guint64 size = HEADER_SIZE;
    GString *bytes = g_string_new_len((const char *)&size, sizeof size);
    g_string_append_printf(bytes, "%-*s", HEADER_SIZE, header);
    return g_string_append_len(bytes, (const char *)DATA, sizeof DATA);
}

// Reads the two floats of the tensor v, and returns their sum.
static float read_pair(const GString *bytes, GError **error) {
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    g_assert_true(g_file_set_contents_full(path, bytes->str, (gssize)bytes->len,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_autoptr(Safetensors) file = safetensors_open(path, error);
    g_remove(path);
    const float *pair = file ? safetensors_float_vector(file, "v", 2, error) : NULL;
    return pair ? pair[0] + pair[1] : NAN;
}

static void test_reads_at_offset(void) {
    g_autoptr(GString) first = file_bytes(ENTRY("F32", "2", "0,8"));
    g_autoptr(GString) second = file_bytes(ENTRY("F32", "2", "4,12"));
    g_assert_cmpfloat(read_pair(first, NULL), ==, -0.5);
    g_assert_cmpfloat(read_pair(second, NULL), ==, -2);
}

static void test_damage_is_named(void) {
    const char *cases[][2] = {
        {"{\"v\":", "the header is damaged"},
        {"[]", "v is missing"},
        {"{\"v\":3}", "damaged entry"},
        {ENTRY("F32", "2", "0"), "damaged entry"},
        {ENTRY("F16", "2", "0,8"), "calls for 2 x F32"},
        {ENTRY("F32", "2,1", "0,8"), "calls for 2 x F32"},
        {ENTRY("F32", "3", "0,8"), "calls for 2 x F32"},
        {ENTRY("F32", "2", "0,4"), "offsets"},
        {ENTRY("F32", "2", "-8,0"), "offsets"},
        {ENTRY("F32", "2", "9223372036854775807,-9223372036854775801"), "offsets"},
        {ENTRY("F32", "2", "12,20"), "past the end"},
        {ENTRY("F32", "2", "1,9"), "not aligned"},
        {ENTRY("F32", "2", "8,16"), "not a number"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) bytes = file_bytes(cases[i][0]);
        g_autoptr(GError) error = NULL;
        read_pair(bytes, &error);
        g_assert_nonnull(error);
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

static void test_random_damage_gives_numbers_or_an_error(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 500; round++) {
        g_autoptr(GString) bytes = file_bytes(ENTRY("F32", "2", "0,8"));
        bytes->str[g_rand_int_range(random, 0, HEADER_SIZE / 2)] = (char)g_rand_int(random);
        if (round % 4 == 0)
            g_string_truncate(bytes, g_rand_int_range(random, 0, (int)bytes->len));
        g_autoptr(GError) error = NULL;
        float sum = read_pair(bytes, &error);
        g_assert_cmpint(isnan(sum) != 0, ==, error != NULL);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/safetensors/reads-at-offset", test_reads_at_offset);
    g_test_add_func("/safetensors/damage-is-named", test_damage_is_named);
    g_test_add_func("/safetensors/random-damage", test_random_damage_gives_numbers_or_an_error);
    return g_test_run();
}
