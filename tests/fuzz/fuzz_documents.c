/* Any bytes, as a saved game, statistics, practice and settings at once. A game that is accepted
 * can be undone to a blank board, and saved and read again. */
#include <sys/stat.h>
#include <unistd.h>

#include "fuzz.h"
#include "io/games.h"
#include "io/journal.h"
#include "io/settings_file.h"
#include "io/statistics_file.h"
#include "ui/input/keymap.h"
#include "ui/screens/screens.h"

static const char *const names[] = {"settings.json", "statistics.json", "practice.json"};
static io_path folder;

static void remove_folder(void)
{
    for (int i = 0; i < COUNT_OF(names); i++)
        unlink(io_path_in(folder.text, "%s", names[i]).text);
    rmdir(folder.text);
}

static void write_files(const uint8_t *data, size_t size)
{
    if (!folder.text[0]) {
        folder = io_path_in(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", "nonet-XXXXXX");
        MUST(mkdtemp(folder.text) && atexit(remove_folder) == 0);
    }
    for (int i = 0; i < COUNT_OF(names); i++) {
        FILE *file = fopen(io_path_in(folder.text, "%s", names[i]).text, "wb");
        MUST(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    }
}

static void try_game(const nonet_buffer *file)
{
    game_state game;
    game_state again;
    int length;
    nonet_phrase why = {""};
    if (io_parse_game("game", file, &game, &length, &why) != IO_READ) {
        MUST(why.text[0]);
        return;
    }
    nonet_buffer text = {0};
    io_write_snapshot(&game, 1, &text);
    MUST(io_parse_game("again", &text, &again, &length, &why) == IO_READ);
    MUST(length == text.length && game_summary_of(&again).readable);
    while (game_history_undo(&again.history, again.cells))
        continue;
    for (int cell = 0; cell < again.puzzle.geometry.cell_count; cell++)
        MUST(game_cells_equal(&again.cells[cell], &(game_cell){0}));
    nonet_buffer_free(&text);
    game_free(&game);
    game_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    write_files(data, size);
    nonet_phrase problem;
    game_settings settings;
    ui_keymap keys;
    io_read_settings(&folder, &settings, &problem);
    ui_keymap_init(&keys, ui_default_bindings, &settings, &problem);
    MUST(ui_binding_for_key(&keys, UI_CTRL('C'))->action == UI_QUIT);
    io_read_statistics(&folder, (game_kind){9}, 20812, &(game_statistics){0}, &problem);
    io_read_practice(&folder, &(game_learning){0}, &problem);

    nonet_buffer text = {0};
    if (io_read_file(io_settings_path(&folder).text, &text, &problem) == IO_READ)
        try_game(&text);
    nonet_buffer_free(&text);
    return 0;
}
