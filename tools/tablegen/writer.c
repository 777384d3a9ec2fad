// The parts are compressed in memory first, on all threads, so the draft is soon written.
#include "tablegen/writer.h"

#include <stdlib.h>

#include "base/whole_file.h"
#include "tablegen/packing.h"

typedef struct {
    uint8_t *bytes; // the checksum, then the compressed bytes
    uint32_t size;
} Part;

typedef struct {
    const PartSource *source;
    Part *parts;
    uint32_t count;
    Variant variant;
} Contents;

static bool compress_part(void *context, int thread, int64_t job) {
    (void)thread;
    const Contents *contents = context;
    const PartSource *source = contents->source;
    const Material file = source->file;
    const uint32_t number = (uint32_t)job;
    uint8_t plain[PART_ROOM];
    ByteSpan packed = {plain, 0};
    if (!source->fill(source->context, number, plain, &packed.size)) {
        return false;
    }
    size_t size = compressed_bound(packed.size);
    uint8_t *bytes = contents->parts[number].bytes = malloc(PART_CHECKSUM_SIZE + size);
    if (bytes == NULL || !compress_bytes(packed, bytes + PART_CHECKSUM_SIZE, &size)) {
        return false;
    }
    store_u32(bytes, part_checksum(file, number, (ByteSpan){bytes + PART_CHECKSUM_SIZE, size}));
    contents->parts[number].size = (uint32_t)(PART_CHECKSUM_SIZE + size);
    return true;
}

static void write_u32(FILE *file, uint32_t value) {
    uint8_t bytes[4];
    store_u32(bytes, value);
    fwrite(bytes, 1, sizeof bytes, file);
}

static bool write_contents(FILE *file, const void *context) {
    const Contents *contents = context;
    const Part *end = contents->parts + contents->count;
    uint32_t offset = TABLE_HEADER_SIZE + 4 * (contents->count + 1);
    uint32_t size = offset;
    for (const Part *part = contents->parts; part < end; part++) {
        size += part->size;
    }
    uint8_t header[TABLE_HEADER_SIZE];
    const FileKind kind = contents->source->kind;
    table_header(contents->variant, contents->source->file, kind, latest_version(kind), size,
                 header);
    fwrite(header, 1, sizeof header, file);
    for (const Part *part = contents->parts; part < end; offset += part++->size) {
        write_u32(file, offset);
    }
    write_u32(file, size);
    for (const Part *part = contents->parts; part < end; part++) {
        fwrite(part->bytes, 1, part->size, file);
    }
    return true;
}

bool write_parts(const PartSource *source, const TableFolder *folder, JobQueue *queue,
                 Error *error) {
    const TableName name = table_name_as(source->file, source->kind);
    char path[PATH_SIZE];
    Text text = text_in(path, sizeof path);
    text_print(&text, "%s/%s", folder->path, name.text);
    if (text.was_cut) {
        return FAIL(error, "the name of the folder is too long");
    }
    const uint32_t count = source->count;
    Contents contents = {source, calloc(count, sizeof(Part)), count, folder->variant};
    const bool is_written =
        contents.parts != NULL && queue_run(queue, (Jobs){count, &contents, compress_part, NULL}, 0)
            ? write_whole_file(path, write_contents, &contents, error)
            : FAIL(error, "out of memory for %s", name.text);
    for (uint32_t i = 0; contents.parts != NULL && i < count; i++) {
        free(contents.parts[i].bytes);
    }
    free(contents.parts);
    return is_written;
}

static bool fill_chunk(const void *context, uint32_t number, uint8_t *bytes, size_t *size) {
    const Solution *solution = context;
    const uint32_t chunks = chunks_in_table(solution->material);
    Planes planes;
    gather_planes(solution_table(solution, number >= chunks), number % chunks, &planes);
    *size = pack_runs(&planes, bytes);
    return true;
}

bool write_table_file(const Solution *solution, const TableFolder *folder, JobQueue *queue,
                      Error *error) {
    const Material file = solution->material;
    const PartSource source = {file, FILE_OF_RESULTS, chunks_in_file(file), fill_chunk, solution};
    return write_parts(&source, folder, queue, error);
}
