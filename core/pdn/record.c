#include "pdn/record.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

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

// The array with room for `needed` bytes. If there is none, the same array and a spoiled record.
static void *with_room(PdnGame *game, void *array, size_t *capacity, size_t needed) {
    if (needed <= *capacity) {
        return array;
    }
    void *larger = realloc(array, 2 * needed);
    if (larger == NULL) {
        game->lacks_memory = true;
        return array;
    }
    *capacity = 2 * needed;
    return larger;
}

static void *copy_of(PdnGame *copy, const void *array, size_t *capacity, size_t size) {
    *capacity = 0;
    void *own = with_room(copy, NULL, capacity, size);
    return own != NULL ? memcpy(own, array, size) : NULL;
}

PdnGame pdn_game_copy(const PdnGame *game) {
    PdnGame copy = *game;
    copy.tags = copy_of(&copy, game->tags, &copy.capacity.tags, game->tag_count * sizeof(PdnTag));
    copy.items =
        copy_of(&copy, game->items, &copy.capacity.items, game->item_count * sizeof(PdnItem));
    copy.pool = copy_of(&copy, game->pool, &copy.capacity.pool,
                        game->pool_length + (game->pool_length > 0));
    if (copy.lacks_memory) {
        pdn_game_free(&copy);
        copy.lacks_memory = true;
    }
    return copy;
}

PdnString pdn_keep_string(PdnGame *game, const char *chars, size_t length) {
    const size_t start = game->pool_length + 1; // past the last terminator, and never 0
    game->pool = with_room(game, game->pool, &game->capacity.pool, start + length + 1);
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
    const size_t needed = (game->tag_count + 1) * sizeof(PdnTag);
    game->tags = with_room(game, game->tags, &game->capacity.tags, needed);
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
    const size_t needed = (game->item_count + 1) * sizeof item;
    game->items = with_room(game, game->items, &game->capacity.items, needed);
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
