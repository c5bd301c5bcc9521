#include "support/folder.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h> /* mkdtemp, on macOS */

#include "io/file.h"
#include "support/test.h"

static io_path root;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_root(void)
{
    nftw(root.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

io_path folder_new(void)
{
    if (!root.text[0]) {
        root = io_path_in(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", "nonet-XXXXXX");
        ck_assert_ptr_nonnull(mkdtemp(root.text));
        atexit(remove_root);
    }
    io_path folder = io_path_in(root.text, "XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder.text));
    return folder;
}

void folder_write(const io_path *folder, const char *name, const char *text)
{
    io_path path = io_path_in(folder->text, "%s", name);
    io_make_folders(io_parent_of(path.text).text);
    FILE *file = fopen(path.text, "w");
    REQUIRE(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path.text);
}

const char *folder_read(const io_path *folder, const char *name)
{
    static char text[1 << 16];
    FILE *file = fopen(io_path_in(folder->text, "%s", name).text, "r");
    REQUIRE(file, "cannot read %s", name);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}
