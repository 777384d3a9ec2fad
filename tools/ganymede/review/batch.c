#include "ganymede/review/batch.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "common/command.h"
#include "common/console.h"
#include "ganymede/arguments.h"

Batch batch_with_defaults(void) {
    return (Batch){.threads = clamp_int(processor_count(), 1, MAX_ENGINES)};
}

Flag threads_flag(Batch *batch) {
    return (Flag){"threads",
                  "N",
                  "moves analysed at once (default: all cores)",
                  .number = &batch->threads,
                  .min = 1,
                  .max = MAX_ENGINES};
}

void batch_start(Batch *batch, int64_t usual_nodes, const char *html_example) {
    if (batch->pdn_path == NULL && batch->html_path == NULL) {
        exit(complain("name an output: -o OUT.pdn, --html %s, or both", html_example));
    }
    const Language language = language_from_flag(batch->language);
    batch->language = batch->language == NULL ? "" : (Wording){"en", "ru"}[language];
    const bool is_usual = batch->nodes == 0 && batch->seconds == NULL;
    batch->budget = (Limits){.move_time = time_from_flag(batch->seconds, 0),
                             .nodes = (uint64_t)(is_usual ? usual_nodes : batch->nodes)};
    const Listener listener = terminal_listener();
    batch->queue.threads = (int)batch->threads;
    for (int i = 0; i < batch->threads; i++) {
        batch->engines[i] = engine_from_flags(batch->variant, &batch->settings);
        engine_set_number(batch->engines[i], "Threads", 1, NULL);
        engine_prepare(batch->engines[i], i == 0 ? &listener : NULL); // each would warn of the same
    }
    batch->variant = engine_variant(batch->engines[0]);
}

int batch_finish(Batch *batch, bool is_done) {
    for (int i = 0; i < batch->threads; i++) {
        engine_destroy(batch->engines[i]);
    }
    return console_was_interrupted() ? EXIT_INTERRUPTED : is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}

Language batch_language(const Batch *batch) {
    return strcmp(batch->language, "ru") == 0 ? LANGUAGE_RUSSIAN : LANGUAGE_ENGLISH;
}

Analyst batch_analyst(const Batch *batch, int thread) {
    return (Analyst){batch->engines[thread], batch->budget,
                     .listener.wants_stop = terminal_listener().wants_stop};
}

static bool open_output(Batch *batch, Output *output, const char *path) {
    if (path != NULL && strcmp(path, "-") == 0) {
        *output = standard_output();
        return true;
    }
    return path == NULL || output_open(output, path, &batch->write_error);
}

bool batch_open_outputs(Batch *batch) {
    if (!open_output(batch, &batch->pdn, batch->pdn_path) ||
        !open_output(batch, &batch->html, batch->html_path)) {
        return false;
    }
    FILE *pdn = batch->pdn.file;
    FILE *html = batch->html.file;
    return pdn == NULL || html == NULL || (pdn != html && !file_is_same(pdn, html)) ||
           FAIL(&batch->write_error, "the PDN and the report cannot both go to %s",
                batch->html.path);
}

bool batch_close_outputs(Batch *batch) {
    const bool has_failed = batch->write_error.text[0] != '\0';
    bool is_closed = output_close(&batch->html, has_failed, &batch->write_error);
    is_closed &= output_close(&batch->pdn, has_failed, &batch->write_error);
    if (batch->write_error.text[0] != '\0') {
        complain("%s", batch->write_error.text);
    }
    return is_closed;
}

bool batch_spares_input(const Batch *batch, const GameFile *input) {
    const Output *outputs[] = {&batch->pdn, &batch->html};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        if (outputs[i]->file != NULL && file_is_same(outputs[i]->file, input->file)) {
            complain("%s is the input file; choose another name for the output", outputs[i]->path);
            return false;
        }
    }
    return true;
}
