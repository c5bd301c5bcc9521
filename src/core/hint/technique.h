/* The table of techniques that hints, levels and the generator all read. */
#ifndef NONET_CORE_HINT_TECHNIQUE_H
#define NONET_CORE_HINT_TECHNIQUE_H

#include "core/puzzle/step.h"

/* One search for one technique: what a finder looks at and where it sends what it finds. */
typedef struct nonet_step_search {
    const nonet_board *board;
    const nonet_technique *technique;
    void (*receive)(struct nonet_step_search *search, const nonet_step *step);
    void *context;
    bool done; /* set by `receive` when it wants no more */
    /* Lowered by `receive` when a larger one would be of no use. The size of a chain or net is its
     * links, and one for each further cell in a true one. */
    int largest_proof;
    int round;                       /* which share of a slow engine's work to do */
    struct nonet_work_counter *work; /* for the engines that only ratings use */
} nonet_step_search;

/* A way of finding steps and of putting them into words, shared by the techniques of a family. */
typedef struct {
    void (*find)(nonet_step_search *search);
    /* Where to look, without giving the answer away. */
    nonet_phrase (*nudge)(const nonet_board *board, const nonet_step *step);
    nonet_phrase (*reason)(const nonet_board *board, const nonet_step *step);

    /* For a proof that is walked link by link, and ends with `reason`; else NULL. */
    nonet_phrase (*say_link)(const nonet_board *board, const nonet_step *step, int index);
    void (*show_link)(const nonet_board *board, const nonet_step *step, int index,
                      nonet_step *view);

    int extra_rounds; /* a slow engine works in rounds, so that its caller can stay responsive */
} nonet_engine;

struct nonet_technique {
    const char *id; /* appears in options and output, so it never changes */
    const char *name;
    nonet_level level;
    const nonet_engine *engine;
    int size;    /* how many cells, digits or houses make the pattern */
    int variant; /* which of its shapes the engine looks for */
    bool ties;   /* no harder than the technique before it, so the shorter proof wins */
};

enum {
    NONET_MAX_TECHNIQUES = 128
};

/* The techniques, easiest first. NULL past the end. */
const nonet_technique *nonet_technique_at(int index);

static inline int nonet_technique_index(const nonet_technique *technique)
{
    return (int)(technique - nonet_technique_at(0));
}

/* NULL if no technique has this id. */
const nonet_technique *nonet_technique_named(const char *id);

/* Hands a step to the search, unless it concludes nothing or the search is over. */
void nonet_report_step(nonet_step_search *search, const nonet_step *step);

/* A search whose largest proof is 0 wants only conclusions, and only from the simple engines. */
static inline bool nonet_wants_proof(const nonet_step_search *search)
{
    return search->largest_proof > 0;
}

#endif
