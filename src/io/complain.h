/* Messages on standard error. */
#ifndef NONET_IO_COMPLAIN_H
#define NONET_IO_COMPLAIN_H

#include <stdbool.h>

#include "core/base/text.h"

/* Writes "nonet: MESSAGE" as one line. Whatever is not printable text becomes '?', as file names
 * and arguments could otherwise send commands to the terminal. */
void io_complain(const char *format, ...) NONET_FORMAT(1);

/* Returns false, and complains, if anything written to standard output since the last call was
 * lost. */
bool io_flush_output(void);

#endif
