/* The game as text to take elsewhere. */
#ifndef NONET_UI_SCREENS_EXPORT_H
#define NONET_UI_SCREENS_EXPORT_H

#include "core/format/writer.h"
#include "ui/model.h"

/* Adds what the export menu is set to. */
void ui_write_export(const ui_model *model, nonet_buffer *text);

#endif
