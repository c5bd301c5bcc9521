#include "ui/input/queue.h"

static bool has_room(const ui_queue *queue)
{
    return queue->count == 0 || (queue->count < UI_QUEUE_LENGTH &&
                                 ui_queue_peek(queue, queue->count - 1).kind != UI_EVENT_PASTE);
}

static void add(ui_queue *queue, ui_event event)
{
    if (event.kind != UI_NO_EVENT)
        queue->events[(queue->first + queue->count++) % UI_QUEUE_LENGTH] = event;
}

void ui_queue_fill(ui_queue *queue, int (*read)(void), int64_t now_ms)
{
    for (int code; has_room(queue) && (code = read()) >= 0; queue->last_input_ms = now_ms)
        add(queue, ui_decode(&queue->decoder, code));
    int timeout = ui_decoder_timeout(&queue->decoder);
    if (has_room(queue) && timeout >= 0 && now_ms - queue->last_input_ms >= timeout)
        add(queue, ui_decoder_give_up(&queue->decoder));
}

void ui_queue_remove(ui_queue *queue, int index, int count)
{
    queue->count -= count;
    for (int i = index; i < queue->count; i++)
        queue->events[(queue->first + i) % UI_QUEUE_LENGTH] = ui_queue_peek(queue, i + count);
}

ui_event ui_queue_take(ui_queue *queue)
{
    ui_event event = ui_queue_peek(queue, 0);
    queue->first = (queue->first + 1) % UI_QUEUE_LENGTH;
    queue->count--;
    return event;
}
