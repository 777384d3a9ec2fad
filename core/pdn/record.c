#include "pdn/record.h"

#include "base/array.h"
#include "notation/fen.h"

PdnGame pdn_game_from(const Position *start) {
    return (PdnGame){.start = *start, .first_number = 1};
}

void pdn_game_clear(PdnGame *game, Variant variant) {
    game->start = position_start(variant);
    game->first_number = 1;
    game->result = RESULT_UNKNOWN;
    game->tag_count = game->item_count = 0;
    game->pool_length = 0;
    game->lacks_memory = false;
}

void pdn_game_free(PdnGame *game) {
    free(game->tags);
    free(game->items);
    free(game->pool);
    const Position start = position_start(game->start.variant);
    *game = pdn_game_from(&start);
}

static void *copy_of(const void *array, size_t size, bool *lacks_memory) {
    void *own = size > 0 ? malloc(size) : NULL;
    *lacks_memory |= size > 0 && own == NULL;
    return own != NULL ? memcpy(own, array, size) : NULL;
}

PdnGame pdn_game_copy(const PdnGame *game) {
    PdnGame copy = *game;
    copy.tags = copy_of(game->tags, game->tag_count * sizeof(PdnTag), &copy.lacks_memory);
    copy.items = copy_of(game->items, game->item_count * sizeof(PdnItem), &copy.lacks_memory);
    copy.pool =
        copy_of(game->pool, game->pool_length + (game->pool_length > 0), &copy.lacks_memory);
    memset(&copy.capacity, 0, sizeof copy.capacity);
    if (copy.lacks_memory) {
        pdn_game_free(&copy);
        copy.lacks_memory = true;
    }
    return copy;
}

bool pdn_check_room(const PdnGame *game, size_t text_to_come, Error *error) {
    if (game->item_count > PDN_MAX_ITEMS) {
        return FAIL(error, "the game has more than %d moves and comments", PDN_MAX_ITEMS);
    }
    if (game->pool_length + text_to_come > PDN_MAX_TEXT) {
        return FAIL(error, "the game has more than %d MB of text", PDN_MAX_TEXT >> 20);
    }
    return !game->lacks_memory || FAIL(error, "there is not enough memory");
}

bool pdn_check_size(const PdnGame *game, Error *error) {
    enum { LONGEST_RESPELLED_TAG = 2 * sizeof(FenText) };
    return pdn_check_room(game, (size_t)(game->tag_count + 4) * LONGEST_RESPELLED_TAG, error);
}

PdnString pdn_keep_string(PdnGame *game, const char *chars, size_t length) {
    const size_t start = game->pool_length + 1; // past the last terminator, and never 0
    game->lacks_memory |= !MAKE_ROOM(game->pool, game->capacity.pool, start + length + 1);
    if (game->lacks_memory) {
        return 0;
    }
    memcpy(game->pool + start, chars, length);
    game->pool_length = start + length;
    game->pool[game->pool_length] = '\0';
    return (PdnString)start;
}

const char *pdn_string(const PdnGame *game, PdnString string) {
    return string == 0 ? "" : game->pool + string;
}

static PdnString keep(PdnGame *game, const char *string) {
    return pdn_keep_string(game, string, strlen(string));
}

static PdnTag *find_tag(const PdnGame *game, const char *name) {
    for (int i = 0; i < game->tag_count; i++) {
        if (equal_ignoring_case(pdn_string(game, game->tags[i].name), name)) {
            return &game->tags[i];
        }
    }
    return NULL;
}

bool pdn_has_tag(const PdnGame *game, const char *name) { return find_tag(game, name) != NULL; }

const char *pdn_tag(const PdnGame *game, const char *name) {
    const PdnTag *tag = find_tag(game, name);
    return tag == NULL ? "" : pdn_string(game, tag->value);
}

void pdn_add_tag(PdnGame *game, const char *name, const char *value) {
    game->lacks_memory |= !MAKE_ROOM(game->tags, game->capacity.tags, game->tag_count + 1U);
    const PdnString kept_name = keep(game, name);
    const PdnString kept_value = keep(game, value);
    if (!game->lacks_memory) {
        game->tags[game->tag_count++] = (PdnTag){kept_name, kept_value};
    }
}

void pdn_set_tag(PdnGame *game, const char *name, const char *value) {
    PdnTag *tag = find_tag(game, name);
    if (tag == NULL) {
        pdn_add_tag(game, name, value);
    } else {
        tag->value = keep(game, value);
    }
}

void pdn_insert_item(PdnGame *game, int index, PdnItem item) {
    game->lacks_memory |= !MAKE_ROOM(game->items, game->capacity.items, game->item_count + 1U);
    if (!game->lacks_memory) {
        memmove(game->items + index + 1, game->items + index,
                (game->item_count++ - index) * sizeof item);
        game->items[index] = item;
    }
}

void pdn_add_item(PdnGame *game, PdnItem item) { pdn_insert_item(game, game->item_count, item); }

void pdn_add_move(PdnGame *game, Move move) {
    pdn_add_item(game, (PdnItem){.kind = PDN_MOVE, .move = move});
}

void pdn_add_comment(PdnGame *game, const char *text) {
    pdn_add_item(game, (PdnItem){.kind = PDN_COMMENT, .text = keep(game, text)});
}

void pdn_cursor_start(PdnCursor *cursor, const PdnGame *game) {
    cursor->depth = cursor->main_plies = 0;
    cursor->lines[0] = (PdnLine){.position = game->start,
                                 .ply = 2 * (game->first_number - 1) + first_ply(&game->start)};
}

void pdn_cursor_pass(PdnCursor *cursor, const PdnItem *item) {
    PdnLine *line = &cursor->lines[cursor->depth];
    if (item->kind == PDN_MOVE) {
        line->previous = line->position;
        position_play(&line->position, item->move);
        line->ply++;
        line->has_move = true;
        cursor->main_plies += cursor->depth == 0;
    } else if (item->kind == PDN_SETUP) {
        *line = (PdnLine){position_of(line->position.variant, item->pieces, item->turn),
                          .ply = line->ply + (item->turn != line->position.turn)};
    } else if (opens_line(item)) {
        const bool goes_back = item->kind == PDN_VARIATION && line->has_move;
        cursor->lines[++cursor->depth] =
            (PdnLine){goes_back ? line->previous : line->position, .ply = line->ply - goes_back};
    } else if (item->kind == PDN_VARIATION_END) {
        cursor->depth--;
    }
}

void pdn_cursor_finish(PdnCursor *cursor, const PdnGame *game) {
    pdn_cursor_start(cursor, game);
    for (int i = 0; i < game->item_count; i++) {
        pdn_cursor_pass(cursor, &game->items[i]);
    }
}
