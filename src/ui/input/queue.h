/* The events that have been read from the terminal and not yet handled. Long work looks ahead in
 * them for a key that cancels it. */
#ifndef NONET_UI_INPUT_QUEUE_H
#define NONET_UI_INPUT_QUEUE_H

#include "ui/input/decoder.h"

enum {
    UI_QUEUE_LENGTH = 4096
};

/* Starts zeroed. */
typedef struct {
    ui_decoder decoder;
    ui_event events[UI_QUEUE_LENGTH]; /* a ring */
    int first, count;
    int64_t last_input_ms;
} ui_queue;

/* Adds the input that is waiting. `read` gives the next byte or key, or a negative number. It stops
 * when the queue is full, and after a paste, whose text the next one would overwrite. */
void ui_queue_fill(ui_queue *queue, int (*read)(void), int64_t now_ms);

static inline ui_event ui_queue_peek(const ui_queue *queue, int index)
{
    return queue->events[(queue->first + index) % UI_QUEUE_LENGTH];
}

void ui_queue_remove(ui_queue *queue, int index, int count);

/* The queue must not be empty. */
ui_event ui_queue_take(ui_queue *queue);

#endif
