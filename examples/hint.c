/* Prints a hint for the puzzle given as an argument, or for a new one. */
#include <nonet.h>
#include <stdio.h>
#include <string.h>

static bool print_first(const nonet_hint *hint, void *context)
{
    (void)context;
    printf("%s: %s\n", hint->technique, hint->text);
    return false; /* true would ask for the next step */
}

int main(int argc, char **argv)
{
    nonet_grid puzzle;
    nonet_error error = {0, "no puzzle could be made"};
    const nonet_shape classic = {3, 3};
    if (argc > 1 ? !nonet_parse(argv[1], strlen(argv[1]), &puzzle, &error)
                 : !nonet_generate(classic, NONET_HARD, 1, &puzzle)) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    if (!nonet_hints(&puzzle, print_first, NULL)) {
        fputs("the puzzle has no solution, or several\n", stderr);
        return 1;
    }
    return 0;
}
