#include "cli/path_summary.h"

#include "core/hint/level.h"
#include "io/rating_json.h"

enum {
    CHART_WIDTH = 66
};

void cli_path_add(cli_path_summary *path, const nonet_step *step)
{
    nonet_level level = step->technique->level;
    if (level != NONET_UNGRADED)
        path->uses[nonet_technique_index(step->technique)]++;
    path->hardest = level > path->hardest ? level : path->hardest;
    nonet_buffer_repeat(&path->levels, (char)level, 1);
}

/* Where there are too many steps, a bar stands for the hardest of several. */
static void write_chart(const cli_path_summary *path, nonet_buffer *out)
{
    int steps = path->levels.length;
    int per_bar = (steps + CHART_WIDTH - 1) / CHART_WIDTH;
    for (int level = (int)path->hardest; level >= NONET_EASY; level--) {
        nonet_buffer_print(out, "  %8s |", nonet_level_name((nonet_level)level));
        for (int step = 0, drawn = 0; step < steps; step++) {
            if (path->levels.bytes[step] < level || step / per_bar < drawn)
                continue;
            nonet_buffer_print(out, "%*s#", step / per_bar - drawn, "");
            drawn = step / per_bar + 1;
        }
        nonet_buffer_put(out, "\n");
    }
    nonet_buffer_print(out, "  %8s  steps 1 to %d\n", "", steps);
}

void cli_path_write(const cli_path_summary *path, nonet_buffer *out)
{
    nonet_buffer_print(out, "Summary: rating %s, level %s\n", nonet_rating_text(path->rating).text,
                       nonet_level_name(path->hardest));
    for (int i = 0; nonet_technique_at(i); i++) {
        if (path->uses[i] > 0)
            nonet_buffer_print(out, "  %8d  %s\n", path->uses[i], nonet_technique_at(i)->name);
    }
    write_chart(path, out);
}

json_t *cli_path_json(const cli_path_summary *path)
{
    json_t *summary = io_rating_json(path->rating, path->hardest);
    json_t *uses = json_object();
    bool whole = json_object_set_new(summary, "techniques", uses) == 0;
    for (int i = 0; whole && nonet_technique_at(i); i++)
        whole = path->uses[i] == 0 || json_object_set_new(uses, nonet_technique_at(i)->id,
                                                          json_integer(path->uses[i])) == 0;
    if (!whole)
        json_decref(summary);
    return whole ? summary : NULL;
}
