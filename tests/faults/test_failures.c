/* Each allocation and each file operation fails in turn. The sanitizer finds any leak. */
#include <dirent.h>
#include <string.h>

#include "core/solve/sat.h"
#include "game/deal.h"
#include "support/faults.h"
#include "support/folder.h"
#include "support/player.h"

/* `attempt` returns whether it succeeded, and checks its own result. */
static void fail_each_allocation(bool (*attempt)(void))
{
    int index = 0;
    for (bool struck = true; struck; index++) {
        fault_arm(FAULT_IN_MEMORY, index);
        bool succeeded = attempt();
        struck = fault_disarm();
        REQUIRE(succeeded || struck, "allocation %d", index);
    }
    ck_assert_int_gt(index, 1);
}

static bool parse(void)
{
    nonet_grid grid = {0};
    nonet_error error;
    bool parsed = nonet_parse("Title\n" CLASSIC, 87, &grid, &error);
    REQUIRE(parsed ? grid.cells[0] == 5 : !grid.cells[0] && strstr(error.message, "out of memory"),
            "%s", error.message);
    return parsed;
}

static bool generate(void)
{
    nonet_grid grid = {0};
    bool made = nonet_generate(NONET_9X9, NONET_EASY, 1, &grid);
    REQUIRE(made == (grid.shape.box_rows == 3), "the result was touched");
    return made;
}

static bool rate(void)
{
    static int tenths;
    nonet_grid grid = game_bank_at(NONET_EXTREME, 0);
    nonet_rating rating;
    if (!nonet_rate(&grid, &rating))
        return false;
    tenths = tenths ? tenths : rating.tenths;
    REQUIRE(rating.tenths == tenths && !rating.is_lower_bound, "a wrong rating");
    return true;
}

static bool take_whole(const nonet_hint *hint, void *context)
{
    (void)context;
    REQUIRE(hint->text[strlen(hint->text) - 1] == '.', "cut short: %s", hint->text);
    return true;
}

static bool hint(void)
{
    nonet_grid grid = grid_of(CLASSIC);
    return nonet_hints(&grid, take_whole, NULL);
}

static bool solve_by_sat(void)
{
    nonet_grid grid = grid_of(CLASSIC);
    int64_t count =
        nonet_sat_solve(start_of(&grid), &(nonet_solver_options){.limit = 2}, NONET_UNLIMITED);
    REQUIRE(count == 1 || count == NONET_UNDECIDED, "a wrong count");
    return count == 1;
}

TEST(the_library_survives_each_failed_allocation)
{
    bool (*const attempts[])(void) = {parse, generate, rate, hint, solve_by_sat};
    for (int i = 0; i < COUNT_OF(attempts); i++)
        fail_each_allocation(attempts[i]);
}

static void assert_no_leftovers(const io_path *home, const char *name)
{
    DIR *folder = opendir(io_path_in(home->text, "%s", name).text);
    REQUIRE(folder, "no folder %s", name);
    for (const struct dirent *entry; (entry = readdir(folder));)
        REQUIRE(!strstr(entry->d_name, ".new-"), "%s was left behind", entry->d_name);
    closedir(folder);
}

/* Presses the keys with one call failing, ends as kill -9 would, and starts again. Returns NULL if
 * there were not so many calls. `complained` is whether the screen told of trouble. */
static player *restart_after_fault(player *p, const char *keys, fault_kind kind, int index,
                                   bool *complained)
{
    fault_arm(kind, index);
    press(p, keys);
    bool struck = fault_disarm();
    *complained = shows(p, "not saved") || shows(p, "Out of memory");
    io_path home = p->home;
    player_close(p);
    assert_no_leftovers(&home, "games");
    assert_no_leftovers(&home, ".");
    return struck ? player_resume(&home) : NULL;
}

static void fail_each_call_of_a_move(fault_kind kind)
{
    int index = 0;
    for (bool complained;; index++) {
        player *p = player_open(CLASSIC);
        press(p, "r1c3 4 r1c4");
        if (!(p = restart_after_fault(p, "6", kind, index, &complained)))
            break;
        assert_cell(p, "r1c3", "4");
        REQUIRE(complained || p->model.game.cells[cell_at("r1c4")].digit == 6,
                "call %d lost the move unsaid", index);
        player_close(p);
    }
    ck_assert_int_ge(index, 2);
}

TEST(a_move_is_saved_or_said_not_to_be)
{
    fail_each_call_of_a_move(FAULT_IN_FILES);
    fail_each_call_of_a_move(FAULT_IN_MEMORY);
}

TEST(a_typed_killer_is_saved_whole_or_said_not_to_be)
{
    int index = 0;
    for (bool complained;; index++) {
        player *p = player_open(CLASSIC);
        press(p, "E Tab 2 Right 1 3 Down 9 Enter"); /* that Enter only ends the sum */
        if (!(p = restart_after_fault(p, "Enter", FAULT_IN_MEMORY, index, &complained)))
            break;
        int count = p->model.game.puzzle.rules.count;
        REQUIRE(count == 2 || complained, "allocation %d left %d rules unsaid", index, count);
        player_close(p);
    }
    ck_assert_int_ge(index, 5);
}

TEST(a_failed_change_leaves_the_other_settings)
{
    int index = 0;
    for (bool complained;; index++) {
        player *p = player_open(CLASSIC);
        press(p, "m 6 1");
        if (!(p = restart_after_fault(p, "4", FAULT_IN_FILES, index, &complained)))
            break;
        ck_assert(complained);
        ck_assert_int_eq(p->model.settings.values[GAME_THEME], GAME_THEME_DARK);
        player_close(p);
    }
    ck_assert_int_ge(index, 5);
}

TEST(a_win_is_recorded_once_whichever_call_fails)
{
    int index = 0;
    for (bool complained;; index++) {
        player *p = player_open(
            "5346789126721953481983425678597614234268537917139248569615372842874196353452861..");
        press(p, "r9c8 7 r9c9");
        if (!(p = restart_after_fault(p, "9", FAULT_IN_FILES, index, &complained)))
            break;
        press(p, "r9c9 9 m 5");
        REQUIRE(p->model.statistics.levels[NONET_EASY].unaided.wins == 1, "call %d", index);
        player_close(p);
    }
    ck_assert_int_ge(index, 4);
}

TEST(leaving_a_game_that_cannot_be_saved_is_reported)
{
    player *p = player_open(CLASSIC);
    fault_arm(FAULT_IN_FILES, 0);
    press(p, "r1c3 4 N");
    fault_arm(FAULT_IN_FILES, 0);
    press(p, "Enter");
    assert_shows(p, "lost its last moves");
    player_close(p);
}
