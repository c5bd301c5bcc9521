/* What makes a win an aided one, which the statistics keep apart. */
#include "support/player.h"

static void assert_wins_after(const char *keys, const char *verdict)
{
    player *p = player_open(
        "..4678912672195348198342567859761423426853791713924856961537284287419635345286179");
    press(p, keys);
    press(p, "r1c1 5 r1c2 3");
    assert_shows(p, verdict);
    player_close(p);
}

static void assert_is_aid(const char *keys)
{
    assert_wins_after(keys, "You finished in 0:00, with some help.");
}

static void assert_is_no_aid(const char *keys)
{
    assert_wins_after(keys, "You finished in 0:00, with no help.");
}

TEST(watching_a_solver_is_aid_but_its_menu_is_not)
{
    assert_is_aid("W 1 Esc");
    assert_is_aid("W 2 Esc");
    assert_is_no_aid("W Esc");
}

TEST(showing_mistakes_at_once_is_aid_but_on_check_is_not)
{
    assert_is_aid("m 6 2 Esc Esc");
    assert_is_no_aid("m 6 2 2 Esc Esc");
}

TEST(a_hint_a_check_and_going_back_are_aid_but_notes_are_not)
{
    assert_is_aid("H Esc");
    assert_is_aid("c");
    assert_is_aid("B");
    assert_is_no_aid("a");
}
