#include "game/settings.h"

const game_setting game_setting_table[GAME_SETTING_COUNT] = {
    [GAME_THEME] = {"theme",
                    "Theme",
                    {{"auto", "Colours that suit any background; none if NO_COLOR is set."},
                     {"dark", "Brighter colours, for a dark background."},
                     {"light", "Deeper colours, for a light background."},
                     {"colour-blind", "Blue, orange and yellow: nothing rests on red and green."},
                     {"none", "No colour at all."}}},
    [GAME_MISTAKES] = {"mistakes",
                       "Show mistakes",
                       {{"clashes", "A digit is flagged when its row, column or box has it twice."},
                        {"at-once", "Any wrong digit is flagged. Games count as aided."},
                        {"on-check", "Nothing is flagged until you ask for a check."}}},
    [GAME_CLEAN_UP] = {"clean-up",
                       "Clean up notes",
                       {{"on", "Entering a digit takes it from the notes of the cells it sees."},
                        {"off", "Notes change only when you change them."}}},
    [GAME_CLOCK] = {"clock",
                    "Clock",
                    {{"on", "The time shows beside the level."},
                     {"off", "The time is still kept, and shown when you finish."}}},
};
