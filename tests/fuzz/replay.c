/* Runs a target on each file named, without libFuzzer. */
#include "fuzz.h"

int main(int argc, char **argv)
{
    static uint8_t bytes[1 << 20];
    MUST(argc > 1);
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        MUST(file);
        size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        puts(argv[i]);
        LLVMFuzzerTestOneInput(bytes, size);
    }
    return 0;
}
