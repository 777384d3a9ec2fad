#include "train/samples.h"

#include <errno.h>
#include <string.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "base/platform.h"
#include "train/require.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(Sample) == 20,
               "a batch is an array of the struct, little-endian");

typedef struct {
    char magic[8];
    uint16_t version;
    uint16_t variant;
    uint32_t count;
    uint64_t batch;
    uint32_t checksum; // of the samples
    uint32_t header_checksum;
} Header;

static const char MAGIC[8] = {'G', 'A', 'N', 'Y', 'D', 'A', 'T', 'A'};
enum { FORMAT_VERSION = 2, MAX_BATCH_SAMPLES = 1 << 24 };

Placement as_white_to_move(const Position *position) {
    return position->turn == WHITE ? position->pieces : position_turned(position).pieces;
}

static void append(Samples *samples, Sample sample) {
    samples->items = with_room(samples->items, samples->count, sizeof sample);
    samples->items[samples->count++] = sample;
}

void samples_add(Samples *samples, const Position *position, Move best, Score score, float result) {
    const Score bounded = clamp_int(score, -SCORE_MAX_EVALUATION, SCORE_MAX_EVALUATION);
    append(samples, (Sample){as_white_to_move(position), (int16_t)bounded,
                             (uint16_t)lroundf(result * UINT16_MAX),
                             square_seen_by(position->turn, best.from),
                             .to = square_seen_by(position->turn, best.to)});
}

static uint32_t header_checksum(const Header *header) {
    return checksum(0, header, offsetof(Header, header_checksum));
}

bool samples_write_batch(FILE *file, Variant variant, uint64_t batch, const Samples *samples) {
    Header header = {.version = FORMAT_VERSION,
                     .variant = (uint16_t)variant,
                     .count = (uint32_t)samples->count,
                     .batch = batch,
                     .checksum = checksum(0, samples->items, samples->count * sizeof(Sample))};
    memcpy(header.magic, MAGIC, sizeof MAGIC);
    header.header_checksum = header_checksum(&header);
    return fwrite(&header, sizeof header, 1, file) == 1 &&
           (samples->count == 0 ||
            fwrite(samples->items, sizeof(Sample), samples->count, file) == samples->count) &&
           fflush(file) == 0;
}

typedef enum { BATCH_WHOLE, BATCH_CUT, BATCH_FOREIGN, BATCH_NEWER, BATCH_DAMAGED } BatchState;

// Those of version 1 become samples with no move: each is spread out in place, and filled with
// zeros.
static void widen(Samples *samples, size_t sample_size) {
    for (size_t i = samples->count; sample_size < sizeof(Sample) && i-- > 0;) {
        Sample sample = {0};
        memcpy(&sample, (const char *)samples->items + i * sample_size, sample_size);
        samples->items[i] = sample;
    }
}

static BatchState read_batch(FILE *file, Header *header, Samples *samples) {
    const size_t length = fread(header, 1, sizeof *header, file);
    if (memcmp(header->magic, MAGIC, length < sizeof MAGIC ? length : sizeof MAGIC) != 0) {
        return BATCH_FOREIGN;
    }
    if (length < sizeof *header) {
        return BATCH_CUT;
    }
    if (header->version < 1 || header->version > FORMAT_VERSION ||
        header->variant >= VARIANT_COUNT) {
        return BATCH_NEWER;
    }
    if (header->header_checksum != header_checksum(header) || header->count > MAX_BATCH_SAMPLES) {
        return BATCH_DAMAGED;
    }
    // Those of version 1 end before the move.
    const size_t sample_size = header->version == 1 ? offsetof(Sample, from) : sizeof(Sample);
    const size_t bytes = header->count * sample_size;
    *samples = (Samples){required(realloc(samples->items, header->count * sizeof(Sample) + 1)),
                         header->count};
    if (fread(samples->items, 1, bytes, file) != bytes) {
        return BATCH_CUT;
    }
    if (checksum(0, samples->items, bytes) != header->checksum) {
        return BATCH_DAMAGED;
    }
    widen(samples, sample_size);
    return BATCH_WHOLE;
}

bool samples_scan(Variant variant, const char *path, BatchTaker take, void *context,
                  long *whole_bytes, Error *error) {
    FILE *file = file_open(path, "rb");
    if (file == NULL) {
        return FAIL(error, "cannot open %s: %s", path, strerror(errno));
    }
    Header header = {0};
    Samples samples = {0};
    BatchState state = BATCH_WHOLE;
    for (*whole_bytes = 0; (state = read_batch(file, &header, &samples)) == BATCH_WHOLE &&
                           header.variant == variant;) {
        take(context, header.batch, &samples);
        *whole_bytes = ftell(file);
    }
    free(samples.items);
    fclose(file);
    static const char *const FAULTS[] = {[BATCH_FOREIGN] = "is not self-play data",
                                         [BATCH_NEWER] = "has a format that this release lacks",
                                         [BATCH_DAMAGED] = "is damaged"};
    if (state == BATCH_WHOLE) {
        return check_game_of_file(path, "file of self-play", VARIANT_NAMES[header.variant], variant,
                                  error);
    }
    return state == BATCH_CUT ||
           FAIL(error, "%s %s, at byte %ld", path, FAULTS[state], *whole_bytes);
}

static void append_batch(void *all, uint64_t batch, const Samples *samples) {
    (void)batch;
    for (size_t i = 0; i < samples->count; i++) {
        append(all, samples->items[i]);
    }
}

bool samples_load(Samples *samples, Variant variant, const char *const *paths, int path_count,
                  Error *error) {
    long whole_bytes = 0;
    for (int i = 0; i < path_count; i++) {
        if (!samples_scan(variant, paths[i], append_batch, samples, &whole_bytes, error)) {
            return false;
        }
    }
    return true;
}

void samples_drop_known(Samples *samples, const Samples *known) {
    const size_t bits = 64 * (known->count + 1);
    uint64_t *seen = required(calloc(known->count + 1, sizeof *seen));
    for (size_t i = 0; i < known->count; i++) {
        const size_t bit = position_key(&(Position){.pieces = known->items[i].pieces}) % bits;
        seen[bit / 64] |= 1ULL << bit % 64;
    }
    size_t kept = 0;
    for (size_t i = 0; i < samples->count; i++) {
        const size_t bit = position_key(&(Position){.pieces = samples->items[i].pieces}) % bits;
        samples->items[kept] = samples->items[i];
        kept += (seen[bit / 64] >> bit % 64 & 1) == 0;
    }
    samples->count = kept;
    free(seen);
}
