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

#include "core/array.h"
#include "io/file.h"
#include "io/game_json.h"

static io_path game_path(const io_slot *slot)
{
    return io_path_in(slot->state.text, "games/%s.json", slot->id.text);
}

static io_path archive_path(const io_slot *slot)
{
    return io_path_in(slot->state.text, "archive/%s.json", slot->id.text);
}

/* A file of its own: a lock on the save would be lost each time that is replaced. */
static io_path lock_path(const io_slot *slot)
{
    return io_path_in(slot->state.text, "games/%s.lock", slot->id.text);
}

io_slot io_slot_for(const io_path *state, game_id id)
{
    return (io_slot){.state = *state, .id = id, .lock = -1};
}

static bool take_lock(io_slot *slot)
{
    if (slot->lock < 0)
        slot->lock = io_lock(lock_path(slot).text, false);
    return slot->lock >= 0;
}

void io_slot_release(io_slot *slot)
{
    if (slot->lock >= 0)
        close(slot->lock);
    slot->lock = -1;
    io_moves_cache_free(&slot->moves);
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

io_status io_slot_open(io_slot *slot, game_state *game, nonet_phrase *problem)
{
    /* Where no lock can be made, as on a read-only disk, the game can still be read. */
    if (take_lock(slot))
        io_remove_leftovers(game_path(slot).text);
    else if (errno == EWOULDBLOCK)
        return IO_BUSY;

    io_status status = read_game(game_path(slot).text, slot->id, game, problem);
    if (status == IO_ABSENT)
        status = read_game(archive_path(slot).text, slot->id, game, problem);
    if (status == IO_UNREADABLE)
        io_slot_release(slot);
    return status;
}

bool io_slot_save(io_slot *slot, const game_state *game, nonet_phrase *problem)
{
    if (!take_lock(slot)) {
        *problem = io_failure(slot->state.text);
        return false;
    }
    nonet_buffer text = {0};
    io_game_to_text(game, &slot->moves, &text);
    return io_document_write(game_path(slot).text, &text, problem);
}

bool io_slot_touch(const io_slot *slot)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return slot->lock >= 0 &&
           utimensat(AT_FDCWD, game_path(slot).text, (struct timespec[]){now, now}, 0) == 0;
}

bool io_slot_archive(io_slot *slot)
{
    io_path archived = archive_path(slot);
    bool moved = take_lock(slot) && io_make_folders(io_parent_of(archived.text).text) &&
                 rename(game_path(slot).text, archived.text) == 0;
    if (moved)
        unlink(lock_path(slot).text);
    return moved;
}

void io_slot_delete(io_slot *slot)
{
    if (slot->lock >= 0 && unlink(game_path(slot).text) == 0)
        unlink(lock_path(slot).text);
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
    io_slot slot = io_slot_for(state, id);
    game_summary summary = {.id = id, .title = {"Cannot be opened"}};
    game_state game;
    if (read_game(game_path(&slot).text, id, &game, &summary.detail) == IO_READ) {
        summary = game_summary_of(&game);
        game_free(&game);
    }
    return summary;
}
