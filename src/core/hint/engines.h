/* The engines behind the technique table, and the variants that each one tells apart. */
#ifndef NONET_ENGINES_H
#define NONET_ENGINES_H

#include "core/hint/technique.h"

extern const nonet_engine nonet_full_house;
extern const nonet_engine nonet_hidden_single;
extern const nonet_engine nonet_naked_single;

extern const nonet_engine nonet_intersection;
enum {
    NONET_POINTING,
    NONET_CLAIMING,
};

extern const nonet_engine nonet_naked_subset;
extern const nonet_engine nonet_hidden_subset;
enum {
    NONET_LOCKED = 1, /* the subset clears both a line and a box */
};

extern const nonet_engine nonet_fish;
enum {
    NONET_FINNED = 1,
    NONET_SASHIMI = 2, /* finned, and without its fins a line would have one place or none */
    NONET_FRANKEN = 4, /* with a box among its houses */
};

extern const nonet_engine nonet_rectangle;
typedef enum {
    NONET_ONE_ROOF,      /* type 1 */
    NONET_SAME_EXTRA,    /* type 2 */
    NONET_EXTRAS_SUBSET, /* type 3 */
    NONET_ROOFS_LOCK,    /* type 4 */
    NONET_SPREAD_EXTRA,  /* type 5 */
    NONET_DIAGONAL_LOCK, /* type 6 */
    NONET_HIDDEN_CORNER,
} nonet_rectangle_type;

/* The same types, for ratings: in a loop of any length whose cells all have both digits. */
extern const nonet_engine nonet_unique_loop;

extern const nonet_engine nonet_bug;
enum {
    NONET_ONE_EXTRA_CELL,
    NONET_SEVERAL_EXTRA_CELLS, /* for ratings */
};

/* For ratings. Its size is the number of cells tried together. */
extern const nonet_engine nonet_aligned_exclusion;

extern const nonet_engine nonet_sue_de_coq;

extern const nonet_engine nonet_colouring;
typedef enum {
    NONET_COLOUR_TRAP,
    NONET_COLOUR_WRAP,
    NONET_COLOUR_WING,
    NONET_COLOUR_CLASH,
    NONET_REMOTE_PAIR,
} nonet_colouring_type;

/* One finder: the short chains are told in a sentence, and the others link by link. */
extern const nonet_engine nonet_two_links;
extern const nonet_engine nonet_w_wing;
extern const nonet_engine nonet_chain;
typedef enum {
    NONET_SKYSCRAPER,
    NONET_KITE,
    NONET_TURBOT,
    NONET_EMPTY_RECTANGLE,
    NONET_W_WING,
    NONET_X_CHAIN,
    NONET_XY_CHAIN,
    NONET_LOOP,
    NONET_BROKEN_LOOP,
    NONET_AIC,
    NONET_ALS_XZ,
    NONET_ALS_WING,
    NONET_ALS_CHAIN,
    NONET_GROUPED_LOOP,
    NONET_GROUPED_BROKEN_LOOP,
    NONET_GROUPED_AIC,
    NONET_ANY_CHAIN, /* all of the above at once, for grading */
    NONET_X_LOOP,
    NONET_XY_LOOP,
} nonet_chain_type;

/* Likewise, for chains that branch. */
extern const nonet_engine nonet_wing;
extern const nonet_engine nonet_branches;
typedef enum {
    NONET_XY_WING,
    NONET_XYZ_WING,
    NONET_DEATH_BLOSSOM,
    NONET_FORCING_CHAIN,
} nonet_branches_type;

extern const nonet_engine nonet_forcing_net;
extern const nonet_engine nonet_nested_net;

#endif
