// A player that is a program speaking UCI, with draughts FEN and Kallisto moves.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "arena/players/player.h"
#include "base/numbers.h"
#include "base/words.h"
#include "notation/fen.h"

// Reads lines until one starts with `word`, and shows those before it to `on_line`, if there is
// one.
static Forfeit await_word(Channel *channel, const char *word, Micros deadline,
                          void (*on_line)(const char *line, void *context), void *context) {
    for (;;) {
        const Forfeit forfeit = channel_receive(channel, deadline);
        if (forfeit != FORFEIT_NONE || after_word(channel->line, word) != NULL) {
            return forfeit;
        }
        if (on_line != NULL) {
            on_line(channel->line, context);
        }
    }
}

typedef struct {
    Player *player;
    Text option_names; // each followed by ", "
    Error error;
} Handshake;

static void on_handshake(const char *line, void *context) {
    Handshake *handshake = context;
    const char *title = after_word(line, "id name");
    const char *option = after_word(line, "option name");
    const char *type = option != NULL ? strstr(option, " type ") : NULL;
    if (title != NULL) {
        snprintf(handshake->player->title, NAME_SIZE, "%s", excerpt_of(title).text);
    } else if (type != NULL) {
        text_print(&handshake->option_names, "%.*s, ", (int)(type - option), option);
    }
}

static void on_error(const char *line, void *context) {
    Handshake *handshake = context;
    const char *remark = after_word(line, "info string");
    if (remark != NULL && is_ganymede(handshake->player->title)) {
        error_set(&handshake->error, "%s", remark);
    }
}

static bool is_listed(const char *name, const char *list) {
    char listed[NAME_SIZE];
    for (int length = 0; sscanf(list, " %95[^,],%n", listed, &length) == 1; list += length) {
        if (equal_ignoring_case(name, listed)) {
            return true;
        }
    }
    return false;
}

// UCI has an engine ignore an option that it does not know.
static bool send_option(const Handshake *handshake, const char *name, const char *value,
                        Error *error) {
    const Text *names = &handshake->option_names;
    if (!names->was_cut && !is_listed(name, names->chars)) {
        return FAIL(error, "%s has no option \"%s\"; it has: %.*s", handshake->player->spec->path,
                    name, max_int((int)names->length - 2, 0), names->chars);
    }
    channel_send(&handshake->player->channel, "setoption name %s value %s\n", name, value);
    return true;
}

static bool send_number(const Handshake *handshake, const char *name, int64_t number,
                        Error *error) {
    char value[24];
    snprintf(value, sizeof value, "%" PRId64, number);
    return number == NOT_SET || send_option(handshake, name, value, error);
}

static bool send_options(const Handshake *handshake, Error *error) {
    const PlayerSpec *spec = handshake->player->spec;
    // First, since the files that other options name are read for the game that is set.
    if (spec->variant != DEFAULT_VARIANT &&
        !send_option(handshake, "Variant", VARIANT_NAMES[spec->variant], error)) {
        return false;
    }
    for (int i = 0; i < spec->option_count; i++) {
        if (!send_option(handshake, spec->options[i].name, spec->options[i].value, error)) {
            return false;
        }
    }
    return send_number(handshake, "Hash", spec->megabytes, error) &&
           send_number(handshake, "Level", spec->level, error);
}

static bool start(Player *player, Error *error) {
    const char *path = player->spec->path;
    Channel *channel = &player->channel;
    if (!channel_open(channel, (const char *[]){path, NULL}, error)) {
        return false;
    }
    char names[4 * LINE_SIZE];
    Handshake handshake = {.player = player, .option_names = text_in(names, sizeof names)};
    const Micros deadline = deadline_in(SET_UP_PATIENCE);
    channel_send(channel, "uci\n");
    if (await_word(channel, "uciok", deadline, on_handshake, &handshake) != FORFEIT_NONE) {
        return FAIL(error, "%s does not answer \"uci\" with \"uciok\"", path);
    }
    if (!send_options(&handshake, error)) {
        return false;
    }
    channel_send(channel, "isready\n");
    if (await_word(channel, "readyok", deadline, on_error, &handshake) != FORFEIT_NONE) {
        return FAIL(error, "%s does not answer \"isready\" with \"readyok\"", path);
    }
    return handshake.error.text[0] == '\0' ||
           FAIL(error, "%s says: %s", path, handshake.error.text);
}

static Forfeit new_game(Player *player) {
    channel_send(&player->channel, "ucinewgame\nisready\n");
    return await_word(&player->channel, "readyok", deadline_in(SET_UP_PATIENCE), NULL, NULL);
}

static bool read_field(const char *line, const char *name, int64_t *number) {
    const char *field = strstr(line, name);
    if (field != NULL) {
        *number = clamp_int64(strtoll(field + strlen(name), NULL, 10), -INT32_MAX, INT32_MAX);
    }
    return field != NULL;
}

static void on_info(const char *line, void *context) {
    SearchStats *stats = context;
    if (after_word(line, "info") == NULL || after_word(line, "info string") != NULL) {
        return;
    }
    int64_t number = 0;
    read_field(line, " nps ", &stats->nodes_per_second);
    if (read_field(line, " depth ", &number)) {
        stats->depth = (int32_t)number;
    }
    if (read_field(line, " score cp ", &number)) {
        stats->score = (int32_t)number;
    } else if (read_field(line, " score mate ", &number)) {
        stats->score =
            (int32_t)(number > 0 ? KALLISTO_WIN - (2 * number - 1) : -KALLISTO_WIN - 2 * number);
    }
}

// Sends the lines that lead to a move, and times the wait for it.
static void await_move(Channel *channel, const char *lines, Millis patience, Reply *reply) {
    const Micros started = clock_micros();
    process_write(channel->process, lines);
    reply->forfeit = await_word(channel, "bestmove", deadline_in(patience), on_info, &reply->stats);
    reply->time = clock_micros() - started;
}

static void add_limit(Text *text, const char *name, int64_t number) {
    if (number != NOT_SET) {
        text_print(text, " %s %" PRId64, name, number);
    }
}

static Reply think(Player *player, const Turn *turn, MoveText *move) {
    char lines[6 * MAX_GAME_PLIES + LINE_SIZE];
    Text text = text_in(lines, sizeof lines);
    text_print(&text, "position fen %s%s", fen_of(&player->start).text,
               turn->played->game.plies > 0 ? " moves" : "");
    text_add_moves(&text, turn->played, 0);

    const PlayerSpec *spec = player->spec;
    text_add(&text, "\ngo");
    if (spec->clock.initial > 0) {
        add_limit(&text, "wtime", turn->clocks[WHITE]);
        add_limit(&text, "btime", turn->clocks[BLACK]);
        add_limit(&text, "winc", turn->increments[WHITE]);
        add_limit(&text, "binc", turn->increments[BLACK]);
    }
    add_limit(&text, "nodes", spec->nodes);
    add_limit(&text, "depth", spec->depth);
    add_limit(&text, "movetime", spec->move_time);
    text_add_char(&text, '\n');

    Reply reply = {0};
    await_move(&player->channel, lines, turn->patience + max_int64(spec->move_time, 0), &reply);
    sscanf(player->channel.line, "%*s %63s", move->text);
    return reply;
}

static Reply analyse(Player *player, Millis span, int depth) {
    Channel *channel = &player->channel;
    Reply reply = {0};
    channel_send(channel, "position fen %s\n", fen_of(&player->start).text);
    if (depth > 0) {
        char go[64];
        snprintf(go, sizeof go, "go depth %d movetime %d\n", depth, (int)span);
        await_move(channel, go, span + SET_UP_PATIENCE, &reply);
        return reply;
    }
    channel_send(channel, "go infinite\n");
    reply.forfeit = await_word(channel, "bestmove", deadline_in(span), on_info, &reply.stats);
    if (reply.forfeit == FORFEIT_HANG) { // still searching, as it should be
        await_move(channel, "stop\n", SET_UP_PATIENCE, &reply);
    }
    return reply;
}

static void finish(Player *player, Millis patience) {
    if (player->channel.process != NULL) {
        channel_send(&player->channel, "quit\n");
    }
    channel_close(&player->channel, patience);
}

const Driver UCI_DRIVER = {start, new_game, think, analyse, finish};
