/* Makes one call fail. The linker sends the product's calls of these functions through here. */
#ifndef NONET_SUPPORT_FAULTS_H
#define NONET_SUPPORT_FAULTS_H

#include <stdbool.h>

typedef enum {
    FAULT_IN_MEMORY, /* malloc, calloc, realloc */
    FAULT_IN_FILES,  /* mkstemp, write, fsync, rename */
} fault_kind;

/* The call with this index, counted from now, will fail. */
void fault_arm(fault_kind kind, int index);

/* Returns whether that call came. */
bool fault_disarm(void);

#endif
