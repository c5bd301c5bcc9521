#include "io/export_file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "io/file.h"
#include "io/paths.h"

bool io_export(const nonet_buffer *text, const char *extension, nonet_phrase *outcome)
{
    io_path folder;
    if (!getcwd(folder.text, sizeof folder.text))
        folder = (io_path){"."};
    io_path path;
    int claim = -1;
    errno = EEXIST;
    for (int number = 1; claim < 0 && errno == EEXIST; number++) {
        path = io_path_in(folder.text, "nonet-%d.%s", number, extension);
        claim = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (claim >= 0) {
        close(claim);
        errno = ENOMEM;
    }
    bool written = claim >= 0 && !text->failed &&
                   io_write_users_file(path.text, text->bytes, (size_t)text->length);
    *outcome = written ? io_path_name(path.text) : io_failure(path.text);
    if (!written && claim >= 0)
        unlink(path.text);
    return written;
}
