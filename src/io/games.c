#include "io/games.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "io/game_json.h"

static io_path game_path(const io_game_file *file)
{
    return io_path_in(file->state.text, "games/%s.json", file->id.text);
}

static io_path archive_path(const io_game_file *file)
{
    return io_path_in(file->state.text, "archive/%s.json", file->id.text);
}

/* A file of its own: a lock on the save would be lost each time that is replaced. */
static io_path lock_path(const io_game_file *file)
{
    return io_path_in(file->state.text, "games/%s.lock", file->id.text);
}

io_game_file io_game_file_for(const io_path *state, game_id id)
{
    return (io_game_file){.state = *state, .id = id, .lock = -1};
}

static bool take_lock(io_game_file *file)
{
    if (file->lock < 0)
        file->lock = io_lock(lock_path(file).text, false);
    return file->lock >= 0;
}

void io_game_file_release(io_game_file *file)
{
    if (file->lock >= 0)
        close(file->lock);
    file->lock = -1;
    io_moves_cache_free(&file->moves);
}

static io_status read_game(const char *path, game_id id, game_state *game, nonet_phrase *problem)
{
    json_t *document;
    io_status status = io_document_read(path, &document, problem);
    if (status != IO_READ)
        return status;
    nonet_phrase why;
    if (io_game_from_json(document, game, &why))
        game->id = id;
    else
        status = io_unreadable(path, why.text, problem);
    json_decref(document);
    return status;
}

io_status io_game_file_open(io_game_file *file, game_state *game, nonet_phrase *problem)
{
    /* Where no lock can be made, as on a read-only disk, the game can still be read. */
    if (take_lock(file))
        io_remove_leftovers(game_path(file).text);
    else if (errno == EWOULDBLOCK)
        return IO_BUSY;

    io_status status = read_game(game_path(file).text, file->id, game, problem);
    if (status == IO_ABSENT)
        status = read_game(archive_path(file).text, file->id, game, problem);
    if (status == IO_UNREADABLE)
        io_game_file_release(file);
    return status;
}

bool io_game_file_save(io_game_file *file, const game_state *game, nonet_phrase *problem)
{
    if (!take_lock(file)) {
        *problem = io_failure(file->state.text);
        return false;
    }
    nonet_buffer text = {0};
    io_game_to_text(game, &file->moves, &text);
    return io_document_write(game_path(file).text, &text, problem);
}

bool io_game_file_touch(const io_game_file *file)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return file->lock >= 0 &&
           utimensat(AT_FDCWD, game_path(file).text, (struct timespec[]){now, now}, 0) == 0;
}

bool io_game_file_archive(io_game_file *file)
{
    io_path archived = archive_path(file);
    bool moved = take_lock(file) && io_make_folders(io_parent_of(archived.text).text) &&
                 rename(game_path(file).text, archived.text) == 0;
    if (moved)
        unlink(lock_path(file).text);
    return moved;
}

void io_game_file_delete(io_game_file *file)
{
    if (file->lock >= 0 && unlink(game_path(file).text) == 0)
        unlink(lock_path(file).text);
}

typedef struct {
    game_id id;
    struct timespec saved;
} dated_game;

static int newest_first(const void *left, const void *right)
{
    struct timespec a = ((const dated_game *)left)->saved;
    struct timespec b = ((const dated_game *)right)->saved;
    if (a.tv_sec != b.tv_sec)
        return a.tv_sec < b.tv_sec ? 1 : -1;
    return (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec);
}

static bool date_entry(DIR *folder, const char *name, dated_game *game)
{
    const char *dot = strrchr(name, '.');
    size_t length = dot ? (size_t)(dot - name) : 0;
    struct stat status;
    if (length == 0 || length >= sizeof game->id.text || strcmp(dot, ".json") != 0 ||
        fstatat(dirfd(folder), name, &status, 0) != 0 || !S_ISREG(status.st_mode))
        return false;
    *game = (dated_game){.saved = status.st_mtim};
    memcpy(game->id.text, name, length);
    return true;
}

static dated_game *scan(DIR *folder, int *count)
{
    dated_game *games = NULL;
    int capacity = 0;
    const struct dirent *entry;
    while ((entry = readdir(folder))) {
        dated_game *grown = nonet_reserve(games, &capacity, *count + 1, sizeof *games);
        if (!grown)
            break;
        games = grown;
        *count += date_entry(folder, entry->d_name, &games[*count]);
    }
    return games;
}

game_id *io_list_games(const io_path *state, int *count)
{
    *count = 0;
    DIR *folder = opendir(io_path_in(state->text, "games").text);
    if (!folder)
        return NULL;
    int found = 0;
    dated_game *games = scan(folder, &found);
    closedir(folder);

    game_id *ids = found > 0 ? calloc((size_t)found, sizeof *ids) : NULL;
    if (ids) {
        qsort(games, (size_t)found, sizeof *games, newest_first);
        for (; *count < found; ++*count)
            ids[*count] = games[*count].id;
    }
    free(games);
    return ids;
}

game_summary io_summarise(const io_path *state, game_id id)
{
    io_game_file file = io_game_file_for(state, id);
    game_summary summary = {.id = id, .title = {"Cannot be opened"}};
    game_state game;
    if (read_game(game_path(&file).text, id, &game, &summary.detail) == IO_READ) {
        summary = game_summary_of(&game);
        game_free(&game);
    }
    return summary;
}
