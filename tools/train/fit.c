#include "base/numbers.h"
#include "common/progress.h"
#include "train/adam.h"
#include "train/commands.h"
#include "train/player.h"

enum { BATCH_SAMPLES = 2048, HELD_OUT_EVERY = 50, HELD_OUT_RUN = 1024, WARM_UP_STEPS = 200 };

typedef struct {
    int64_t epochs;
    int64_t rate_millionths;
    int64_t score_percent;
    int64_t threads;
    Random random;

    Samples training;
    Samples held_out;
    Model *model;
    Model *gradients; // for each thread
    double losses[MAX_THREADS];
    const Sample *batch;
} Fit;

static float target_of(const Fit *fit, const Sample *sample) {
    const float share = (float)fit->score_percent / 100.0F;
    return share * result_of_score(sample->score) +
           (1.0F - share) * (float)sample->result / UINT16_MAX;
}

// Long runs are held out, since neighbours come from the same game.
static void hold_out(Fit *fit) {
    Samples *all = &fit->training;
    fit->held_out.items =
        required(calloc(all->count / HELD_OUT_EVERY + HELD_OUT_RUN, sizeof(Sample)));
    size_t kept = 0;
    for (size_t i = 0; i < all->count; i++) {
        if (i / HELD_OUT_RUN % HELD_OUT_EVERY == 0) {
            fit->held_out.items[fit->held_out.count++] = all->items[i];
        } else {
            all->items[kept++] = all->items[i];
        }
    }
    all->count = kept;
}

static double held_out_loss(const Fit *fit) {
    double loss = 0.0;
    for (size_t i = 0; i < fit->held_out.count; i++) {
        const Sample *sample = &fit->held_out.items[i];
        const double error =
            result_of_score(model_score(fit->model, &sample->pieces)) - target_of(fit, sample);
        loss += error * error;
    }
    return loss / (double)fit->held_out.count;
}

static void shuffle(Samples *samples, Random *random) {
    for (size_t i = samples->count; i > 1; i--) {
        const size_t other = random_next(random) % i;
        const Sample sample = samples->items[i - 1];
        samples->items[i - 1] = samples->items[other];
        samples->items[other] = sample;
    }
}

static void learn_share(void *context, int thread) {
    Fit *fit = context;
    float loss = 0.0F;
    for (int64_t i = thread; i < BATCH_SAMPLES; i += fit->threads) {
        const Sample *sample = &fit->batch[i];
        loss += model_learn(fit->model, &sample->pieces, target_of(fit, sample),
                            &fit->gradients[thread]);
    }
    fit->losses[thread] += loss;
}

static double take_training_loss(Fit *fit, int64_t batches) {
    double loss = 0.0;
    for (int i = 0; i < fit->threads; i++) {
        loss += fit->losses[i];
        fit->losses[i] = 0.0;
    }
    return loss / (double)(batches * BATCH_SAMPLES);
}

static void train(Fit *fit) {
    const int64_t batches = (int64_t)fit->training.count / BATCH_SAMPLES;
    const int64_t steps = batches * fit->epochs;
    Adam *adam = required(pages_allocate(sizeof *adam));
    fit->gradients = required(pages_allocate((size_t)fit->threads * sizeof(Model)));
    Progress progress = progress_start("Fitting", steps);
    char detail[64] = "";
    for (int64_t step = 0; step < steps; step++) {
        if (step % batches == 0) {
            shuffle(&fit->training, &fit->random);
        }
        fit->batch = &fit->training.items[step % batches * BATCH_SAMPLES];
        run_parallel((int)fit->threads, learn_share, fit);
        const float share = (float)min_int64(step + 1, WARM_UP_STEPS) / WARM_UP_STEPS *
                            (float)(steps - step) / (float)steps;
        adam_step(adam, fit->model, fit->gradients, (int)fit->threads,
                  share * (float)fit->rate_millionths / 1e6F);
        if ((step + 1) % batches == 0) {
            snprintf(detail, sizeof detail, "loss %.6f, held out %.6f",
                     take_training_loss(fit, batches), held_out_loss(fit));
        }
        progress_show(&progress, step, detail);
    }
    progress_finish(&progress, steps, detail);
    pages_free(fit->gradients, (size_t)fit->threads * sizeof(Model));
    pages_free(adam, sizeof *adam);
}

int run_fit(int argc, char **argv) {
    Fit fit = {.epochs = 10, .rate_millionths = 4000};
    int64_t seed = 1;
    const char *from = NULL;
    const Flag flags[] = {
        {"from", "FILE", "go on from this network, not from random weights", .text = &from},
        count_flag("epochs", "passes over the data (10)", &fit.epochs),
        count_flag("rate", "the first learning rate, in millionths (4000)", &fit.rate_millionths),
        {"score", "PERCENT", "the search score's share of each target (0)",
         .number = &fit.score_percent, .max = 100},
        seed_flag(&seed),
        threads_flag(&fit.threads),
        {0},
    };
    const Syntax syntax = {"train fit NETWORK DATA... [FLAGS]",
                           "Fits a network to self-play data and writes it to NETWORK.", flags, 2,
                           argc};
    const Operands operands = read_arguments(&syntax, argc, argv);

    Error error;
    require(samples_load(&fit.training, (const char *const *)operands.values + 1,
                         operands.count - 1, &error),
            &error);
    require(fit.training.count >= BATCH_SAMPLES + HELD_OUT_RUN ||
                FAIL(&error, "%zu positions are too few to fit to: it takes %d", fit.training.count,
                     BATCH_SAMPLES + HELD_OUT_RUN),
            &error);
    fit.random = random_seeded((uint64_t)seed);
    fit.model = model_create();
    Network *network = open_network(from != NULL ? from : "none");
    if (from == NULL) {
        model_randomise(fit.model, &fit.random);
    } else {
        model_dequantise(fit.model, network);
    }
    fprintf(stderr, "%zu positions\n", fit.training.count);
    hold_out(&fit);
    train(&fit);
    model_quantise(fit.model, network);
    require(network_save(network, operands.values[0], &error), &error);

    network_destroy(network);
    model_destroy(fit.model);
    free(fit.training.items);
    free(fit.held_out.items);
    return EXIT_SUCCESS;
}
