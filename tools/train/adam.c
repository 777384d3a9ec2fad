#include "train/adam.h"

#include <math.h>
#include <string.h>

#define MEAN_MEMORY 0.9F
#define VARIANCE_MEMORY 0.995F
#define DECAY 0.02F
#define STATE_DECAY 0.1F // more, since a state may be too rare to learn from
#define TINY 1e-12F      // also keeps the moments of unused weights out of the slow denormal range

static void step_range(Adam *adam, float *restrict weights, float *restrict gradient, int first,
                       int end, float rate, float decay, float limit) {
    const float steps = (float)adam->steps;
    const float unbiased_rate =
        rate * sqrtf(1.0F - powf(VARIANCE_MEMORY, steps)) / (1.0F - powf(MEAN_MEMORY, steps));
    float *restrict mean = adam->mean.weights;
    float *restrict variance = adam->variance.weights;
    for (int i = first; i < end; i++) {
        const float slope = gradient[i] + TINY;
        mean[i] += (1.0F - MEAN_MEMORY) * (slope - mean[i]);
        variance[i] += (1.0F - VARIANCE_MEMORY) * (slope * slope - variance[i]);
        const float stepped = weights[i] * (1.0F - rate * decay) -
                              unbiased_rate * mean[i] / (sqrtf(variance[i]) + 1e-6F);
        weights[i] = fminf(fmaxf(stepped, -limit), limit);
        gradient[i] = 0.0F;
    }
}

void adam_step(Adam *adam, Model *model, Parameters *gradients, int gradient_count, float rate) {
    for (int other = 1; other < gradient_count; other++) {
        add_scaled(gradients->weights, gradients[other].weights, 1.0F, MODEL_WEIGHTS);
        memset(&gradients[other], 0, sizeof(Parameters));
    }
    gradient_finish(gradients);
    adam->steps++;
    float *weights = model->learned.weights;
    step_range(adam, weights, gradients->weights, 0, STATE_WEIGHTS, rate, STATE_DECAY,
               STATE_WEIGHT_LIMIT);
    step_range(adam, weights, gradients->weights, STATE_WEIGHTS, MODEL_WEIGHTS, rate, DECAY,
               WEIGHT_LIMIT);
    model_refresh(model);
}
