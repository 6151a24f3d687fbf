// BLIS runs its slow generic code on AMD processors newer than itself, unless its environment
// variable names other kernels. This runs before any thread can read the environment.
#include <cblas.h>
#include <glib.h>
#include <stdbool.h>

// The build links it by this name.
__attribute__((constructor)) void choose_blas_kernels(void);

// BLIS aborts when asked for kernels that it was built without, so only Debian's is asked.
#if defined(TACIT_DEBIAN_BLIS) && defined(__x86_64__)
#include <cpuid.h>

#define SETTING "BLIS_ARCH_TYPE"

enum {
    LAST_KNOWN_FAMILY = 0x19 // Zen 3 and Zen 4
};

const char *bli_arch_string(int id);

static bool is_newer_amd(void) {
    unsigned version, unused;
    __builtin_cpu_init();
    return __builtin_cpu_is("amd") && __builtin_cpu_supports("avx2") &&
           __get_cpuid(1, &version, &unused, &unused, &unused) &&
           (version >> 8 & 0xF) + (version >> 20 & 0xFF) > LAST_KNOWN_FAMILY;
}

void choose_blas_kernels(void) {
    if (!is_newer_amd() || g_getenv(SETTING))
        return;
    // Versions number their kernels differently, and all have these.
    int id = 0;
    while (!g_str_equal(bli_arch_string(id), "zen3"))
        id++;
    g_autofree char *number = g_strdup_printf("%d", id);
    g_setenv(SETTING, number, true);
    // The first product settles the choice. The setting would mislead another copy of BLIS.
    float one = 1, product;
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, 1, 1, 1, 1, &one, 1, &one, 1, 0,
                &product, 1);
    g_unsetenv(SETTING);
}
#else
void choose_blas_kernels(void) {
}
#endif
