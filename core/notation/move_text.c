#include "notation/move_text.h"

#include <string.h>

void text_add_line(Text *text, Notation *spell, const Position *start, const Move *moves,
                   int count) {
    Position position = *start;
    for (int i = 0; i < count; i++) {
        const MoveText move = spell(&position, moves[i]);
        const char *separator = i == 0 ? "" : " ";
        if (text->length + strlen(separator) + strlen(move.text) >= text->size) {
            return;
        }
        text_add(text, separator);
        text_add(text, move.text);
        position_play(&position, moves[i]);
    }
}
