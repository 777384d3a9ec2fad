#include "arena/match/shard.h"

#include <string.h>

#include "arena/match/results.h"

bool parse_shard(const char *string, Shard *shard, Error *error) {
    Excerpt parts = excerpt_of(string);
    char *slash = strchr(parts.text, '/');
    int64_t index = 0;
    int64_t count = 0;
    if (slash != NULL) {
        *slash = '\0';
    }
    if (slash == NULL || !parse_integer(parts.text, &index) || !parse_integer(slash + 1, &count) ||
        index < 1 || index > count || count > MAX_GAMES) {
        return FAIL(error, "\"%s\" is not a shard like 1/4, 2/4, 3/4 or 4/4",
                    excerpt_of(string).text);
    }
    *shard = (Shard){(int)index - 1, (int)count};
    return true;
}
