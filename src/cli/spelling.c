#include "cli/spelling.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST = 40
};

static int folded(char c)
{
    return c == ' ' || c == '_' ? '-' : tolower((unsigned char)c);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static size_t distance(const char *typed, const char *name)
{
    size_t rows = least(strlen(typed), LONGEST);
    size_t cols = least(strlen(name), LONGEST);
    size_t cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= cols; j++) {
            cost[i][j] = i + j;
            if (i > 0 && j > 0)
                cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                                   cost[i - 1][j - 1] + (folded(typed[i - 1]) != name[j - 1]));
            if (i > 1 && j > 1 && typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][cols];
}

int cli_choice_named(cli_names *names, const char *typed)
{
    for (int i = 0; names(i); i++) {
        if (distance(typed, names(i)) == 0)
            return i;
    }
    return -1;
}

const char *cli_closest(cli_names *names, const char *typed)
{
    const char *best = NULL;
    size_t best_distance = strlen(typed) > 10 ? 4 : strlen(typed) > 4 ? 3 : 2;
    for (int i = 0; names(i); i++) {
        bool is_start = strlen(typed) >= 3 && strncmp(typed, names(i), strlen(typed)) == 0;
        size_t apart = is_start ? 1 : distance(typed, names(i));
        if (apart < best_distance) {
            best = names(i);
            best_distance = apart;
        }
    }
    return best;
}

nonet_phrase cli_suggestion(cli_names *names, const char *typed, const char *prefix,
                            const char *help)
{
    const char *closest = cli_closest(names, typed);
    return closest ? nonet_phrase_of("did you mean '%s%s'?", prefix, closest)
                   : nonet_phrase_of("see '%s'", help);
}
