#include "core/level.h"

#include <string.h>

static const struct {
    const char *name;
    const char *summary;
} levels[] = {
    [NONET_EASY] = {"easy", "full houses and hidden singles"},
    [NONET_MEDIUM] = {"medium", "naked singles, pointing and claiming"},
    [NONET_HARD] = {"hard", "pairs and triples"},
    [NONET_EXPERT] = {"expert", "quads, fish, wings and uniqueness"},
    [NONET_MASTER] = {"master", "finned fish, colouring, chains, almost locked sets"},
    [NONET_EXTREME] = {"extreme", "forcing chains and nets"},
    [NONET_UNGRADED] = {"ungraded", "beyond the techniques, or with no one solution"},
};

const char *nonet_level_name(nonet_level level)
{
    return levels[level].name;
}

const char *nonet_level_summary(nonet_level level)
{
    return levels[level].summary;
}

bool nonet_level_parse(const char *name, nonet_level *level)
{
    for (nonet_level each = 0; each < NONET_LEVEL_COUNT; each++) {
        if (strcmp(name, levels[each].name) == 0) {
            *level = each;
            return true;
        }
    }
    return false;
}
