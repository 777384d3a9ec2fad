#include "train/model.h"

#include "base/platform.h"
#include "train/require.h"

#define POINTS_PER_OUTPUT 100.0F

typedef struct {
    _Alignas(64) float sums[NETWORK_WIDTH];
    float products[NETWORK_PRODUCTS];
    float hidden[NETWORK_HIDDEN];
    int inputs[SQUARE_COUNT];
    int input_count;
    int phase;
} Activity;

Model *model_create(void) { return required(pages_allocate(sizeof(Model))); }

void model_destroy(Model *model) { pages_free(model, sizeof(Model)); }

static void fill(float *weights, int count, float centre, float spread, Random *random) {
    for (int i = 0; i < count; i++) {
        weights[i] = centre + spread * (float)(random_below(random, 2001) - 1000) / 1000.0F;
    }
}

void model_randomise(Model *model, Random *random) {
    Layers *layers = &model->layers;
    for (int i = 0; i < NETWORK_INPUTS; i++) {
        fill(layers->input_weights[i], NETWORK_WIDTH, 0.0F, 0.1F, random);
    }
    fill(layers->input_biases, NETWORK_WIDTH, 0.35F, 0.1F, random);
    ModelHead *head = layers->heads;
    for (int i = 0; i < NETWORK_HIDDEN; i++) {
        fill(head->hidden_weights[i], NETWORK_PRODUCTS, 0.0F, 0.12F, random);
        head->hidden_biases[i] = 0.2F;
        head->output_weights[i] = i % 2 == 0 ? 0.15F : -0.15F;
    }
    for (int i = 1; i < NETWORK_PHASES; i++) {
        layers->heads[i] = *head;
    }
}

static inline float clip(float x) { return fminf(fmaxf(x, 0.0F), 1.0F); }

// Spelled out, because left to itself the vectoriser gathers across the rows.
typedef float Floats __attribute__((vector_size(32), aligned(4), may_alias));
enum { FLOATS = sizeof(Floats) / sizeof(float), TILE = 8 };

static inline void sum_inputs(const Layers *layers, Activity *activity) {
    for (int start = 0; start < NETWORK_WIDTH; start += TILE * FLOATS) {
        Floats tile[TILE];
        for (int i = 0; i < TILE; i++) {
            tile[i] = ((const Floats *)&layers->input_biases[start])[i];
        }
        for (int input = 0; input < activity->input_count; input++) {
            const float *weights = &layers->input_weights[activity->inputs[input]][start];
            for (int i = 0; i < TILE; i++) {
                tile[i] += ((const Floats *)weights)[i];
            }
        }
        for (int i = 0; i < TILE; i++) {
            ((Floats *)&activity->sums[start])[i] = tile[i];
        }
    }
    for (int i = 0; i < NETWORK_WIDTH; i++) {
        activity->sums[i] = clip(activity->sums[i]);
    }
}

static float forward(const Layers *layers, const Placement *pieces, Activity *activity) {
    activity->input_count = 0;
    for (SquareSet rest = pieces->by_side[WHITE] | pieces->by_side[BLACK]; rest != 0;) {
        activity->inputs[activity->input_count++] = network_input(pieces, WHITE, set_take(&rest));
    }
    activity->phase = network_phase(pieces, activity->input_count);
    sum_inputs(layers, activity);
    for (int i = 0; i < NETWORK_PRODUCTS; i++) {
        activity->products[i] = activity->sums[i] * activity->sums[i + NETWORK_PRODUCTS];
    }

    const ModelHead *head = &layers->heads[activity->phase];
    float output = head->output_bias;
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        float sum = head->hidden_biases[unit];
        for (int i = 0; i < NETWORK_PRODUCTS; i++) {
            sum += activity->products[i] * head->hidden_weights[unit][i];
        }
        activity->hidden[unit] = fmaxf(sum, 0.0F);
        output += activity->hidden[unit] * head->output_weights[unit];
    }
    const int own = set_count(pieces->by_side[WHITE]);
    const Position counted = {.pieces = *pieces,
                              .counts = {(uint8_t)own, (uint8_t)(activity->input_count - own)}};
    return POINTS_PER_OUTPUT * output + (float)material_balance(&counted);
}

float model_score(const Model *model, const Placement *pieces) {
    Activity activity;
    return forward(&model->layers, pieces, &activity);
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count) {
    for (int i = 0; i < count; i++) {
        to[i] += scale * from[i];
    }
}

static inline float through_clip(float clipped, float slope) {
    return ((clipped > 0.0F) & (clipped < 1.0F)) ? slope : 0.0F;
}

static void backward(const Layers *layers, const Activity *activity, float slope,
                     Layers *gradient) {
    const ModelHead *head = &layers->heads[activity->phase];
    ModelHead *head_gradient = &gradient->heads[activity->phase];
    head_gradient->output_bias += slope;
    add_scaled(head_gradient->output_weights, activity->hidden, slope, NETWORK_HIDDEN);

    int active[NETWORK_HIDDEN];
    int active_count = 0;
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        active[active_count] = unit;
        active_count += activity->hidden[unit] > 0.0F;
    }
    float by_product[NETWORK_PRODUCTS] = {0};
    for (int i = 0; i < active_count; i++) {
        const int unit = active[i];
        const float by_unit = slope * head->output_weights[unit];
        head_gradient->hidden_biases[unit] += by_unit;
        add_scaled(head_gradient->hidden_weights[unit], activity->products, by_unit,
                   NETWORK_PRODUCTS);
        add_scaled(by_product, head->hidden_weights[unit], by_unit, NETWORK_PRODUCTS);
    }

    _Alignas(64) float by_sum[NETWORK_WIDTH];
    for (int i = 0; i < NETWORK_PRODUCTS; i++) {
        const float first = activity->sums[i];
        const float second = activity->sums[i + NETWORK_PRODUCTS];
        by_sum[i] = through_clip(first, by_product[i] * second);
        by_sum[i + NETWORK_PRODUCTS] = through_clip(second, by_product[i] * first);
    }
    add_scaled(gradient->input_biases, by_sum, 1.0F, NETWORK_WIDTH);
    for (int start = 0; start < NETWORK_WIDTH; start += TILE * FLOATS) {
        for (int input = 0; input < activity->input_count; input++) {
            Floats *row = (Floats *)&gradient->input_weights[activity->inputs[input]][start];
            for (int i = 0; i < TILE; i++) {
                row[i] += ((const Floats *)&by_sum[start])[i];
            }
        }
    }
}

float model_learn(const Model *model, const Placement *pieces, float target, Model *gradient) {
    Activity activity;
    const float predicted = result_of_score(forward(&model->layers, pieces, &activity));
    const float error = predicted - target;
    const float slope =
        2.0F * error * predicted * (1.0F - predicted) * POINTS_PER_OUTPUT / POINTS_PER_LOGIT;
    backward(&model->layers, &activity, slope, &gradient->layers);
    return error * error;
}

// What 1.0 becomes in each part of the quantised network.
#define HIDDEN_SUM_ONE ((float)UNIT_ONE * UNIT_ONE * HIDDEN_WEIGHT_ONE)
#define OUTPUT_ONE (POINTS_PER_OUTPUT * OUTPUT_PER_POINT)
#define OUTPUT_WEIGHT_ONE (OUTPUT_ONE / (HIDDEN_SUM_ONE / (float)(1 << HIDDEN_SHIFT)))

// Applies `convert(real, whole, one)` to each weight and its quantised twin.
#define FOR_EACH_WEIGHT(layers, network, convert)                                                  \
    for (int i = 0; i < NETWORK_WIDTH; i++) {                                                      \
        convert((layers)->input_biases[i], (network)->input_biases[i], UNIT_ONE);                  \
        for (int j = 0; j < NETWORK_INPUTS; j++) {                                                 \
            convert((layers)->input_weights[j][i], (network)->input_weights[j][i], UNIT_ONE);      \
        }                                                                                          \
    }                                                                                              \
    for (int p = 0; p < NETWORK_PHASES; p++) {                                                     \
        convert((layers)->heads[p].output_bias, (network)->heads[p].output_bias, OUTPUT_ONE);      \
        for (int i = 0; i < NETWORK_HIDDEN; i++) {                                                 \
            convert((layers)->heads[p].hidden_biases[i], (network)->heads[p].hidden_biases[i],     \
                    HIDDEN_SUM_ONE);                                                               \
            convert((layers)->heads[p].output_weights[i], (network)->heads[p].output_weights[i],   \
                    OUTPUT_WEIGHT_ONE);                                                            \
            for (int j = 0; j < NETWORK_PRODUCTS; j++) {                                           \
                convert((layers)->heads[p].hidden_weights[i][j],                                   \
                        (network)->heads[p].hidden_weights[j >> 1][i][j & 1], HIDDEN_WEIGHT_ONE);  \
            }                                                                                      \
        }                                                                                          \
    }

#define TO_WHOLE(real, whole, one) ((whole) = (__typeof__(whole))lroundf((real) * (one)))
#define TO_REAL(real, whole, one) ((real) = (float)(whole) / (one))

void model_quantise(const Model *model, Network *network) {
    FOR_EACH_WEIGHT(&model->layers, network, TO_WHOLE)
}

void model_dequantise(Model *model, const Network *network) {
    FOR_EACH_WEIGHT(&model->layers, network, TO_REAL)
}
