/* The lessons in the order of learning, and how far the player has got. */
#ifndef NONET_GAME_COURSE_H
#define NONET_GAME_COURSE_H

#include "core/hint/techniques.h"

enum {
    GAME_MAX_TOPICS = NONET_MAX_TECHNIQUES
};

typedef struct {
    const char *id; /* of its lesson; NULL past the last topic */
    const char *name;
    const char *family;
    const nonet_technique *technique; /* NULL for the rules, and for notes */
} game_topic;

int game_topic_count(void);
game_topic game_topic_at(int index);
int game_topic_index(const nonet_technique *technique);

/* By topic. */
typedef struct {
    int solved[GAME_MAX_TOPICS]; /* right answers in practice; readings, where there is no practice
                                  */
    int hinted[GAME_MAX_TOPICS];
} game_learning;

/* The first topic not yet done after the last one that is; failing that, the first not done; or -1.
 */
int game_suggested_topic(const game_learning *learning);

/* Such as "Pointing (7) and X-wing (1)": the three most hinted. Empty if there is none. */
nonet_phrase game_most_hinted(const game_learning *learning);

#endif
