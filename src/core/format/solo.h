/* What the parser and the writer of Solo's game ids share. */
#ifndef NONET_CORE_FORMAT_SOLO_H
#define NONET_CORE_FORMAT_SOLO_H

enum {
    NONET_SOLO_LONGEST_RUN = 25 /* of open edges that one letter stands for */
};

typedef struct {
    int cell, other;
} nonet_edge;

static inline int nonet_solo_edge_count(int size)
{
    return 2 * size * (size - 1);
}

/* First come the edges within each row, and then those within each column. */
static inline nonet_edge nonet_solo_edge(int size, int index)
{
    int line = index / (size - 1);
    int step = index % (size - 1);
    int cell = line < size ? line * size + step : step * size + line - size;
    return (nonet_edge){cell, cell + (line < size ? 1 : size)};
}

#endif
