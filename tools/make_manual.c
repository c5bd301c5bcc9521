/* Writes the man page or a shell's completions from the command and option tables, so that they
 * cannot drift from the program. Usage: make_manual man|bash|zsh|fish FILE */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "completions.h"
#include "man_page.h"

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*write)(void);
    } kinds[] = {
        {"man", write_man_page}, {"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};
    for (size_t i = 0; argc == 3 && i < sizeof kinds / sizeof *kinds; i++) {
        if (strcmp(argv[1], kinds[i].name) == 0 && freopen(argv[2], "w", stdout)) {
            kinds[i].write();
            return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    return EXIT_FAILURE;
}
