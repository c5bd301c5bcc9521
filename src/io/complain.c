#include "io/complain.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/base/text.h"

void io_complain(const char *format, ...)
{
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    for (const char *next = message; *next;) {
        char *start = message + (next - message);
        if (nonet_is_printable(nonet_utf8_next(&next)))
            continue;
        while (start < next)
            *start++ = '?';
    }
    fflush(stdout); /* keeps answers and messages in order when both go to one place */
    fprintf(stderr, "nonet: %s\n", message);
}

bool io_flush_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    io_complain("cannot write the output: %s", strerror(errno));
    clearerr(stdout);
    return false;
}
