/* What libFuzzer calls. A target aborts if something that must always hold does not. */
#ifndef NONET_FUZZ_FUZZ_H
#define NONET_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define MUST(condition) \
    ((condition) ? (void)0 : (fputs("Failed: " #condition "\n", stderr), abort()))

#endif
