/* The symmetries that a puzzle's clues can be laid out in. */
#ifndef NONET_CORE_PUZZLE_SYMMETRY_H
#define NONET_CORE_PUZZLE_SYMMETRY_H

typedef enum {
    NONET_SYMMETRY_NONE,
    NONET_SYMMETRY_ROTATIONAL, /* the clues look the same upside down */
    NONET_SYMMETRY_MIRROR,     /* left and right */
    NONET_SYMMETRY_DIAGONAL,   /* about the main diagonal */
    NONET_SYMMETRY_COUNT,
} nonet_symmetry;

static inline const char *nonet_symmetry_name(nonet_symmetry symmetry)
{
    static const char *const names[] = {"none", "rotational", "mirror", "diagonal"};
    return names[symmetry];
}

/* The cell that the symmetry takes `cell` to; it may be the cell itself. */
static inline int nonet_partner_of(nonet_symmetry symmetry, int size, int cell)
{
    switch (symmetry) {
    case NONET_SYMMETRY_ROTATIONAL:
        return size * size - 1 - cell;
    case NONET_SYMMETRY_MIRROR:
        return cell / size * size + size - 1 - cell % size;
    case NONET_SYMMETRY_DIAGONAL:
        return cell % size * size + cell / size;
    default:
        return cell;
    }
}

#endif
