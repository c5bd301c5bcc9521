/* What the program reads beyond libnonet, through libraries that libnonet does without. */
#ifndef NONET_IO_READING_H
#define NONET_IO_READING_H

#include "core/format/reader.h"

/* Options with no handler yet. `budget` ends the solving that tells where a grid starts. */
nonet_reader_options io_reader_options(nonet_budget budget);

#endif
