#include "train/adam.h"

#include <string.h>

#define MEAN_MEMORY 0.9F
#define VARIANCE_MEMORY 0.995F
#define DECAY 0.02F
#define TINY 1e-12F // also keeps the moments of unused weights out of the slow denormal range

void adam_step(Adam *adam, Model *model, Model *gradients, int gradient_count, float rate) {
    float *restrict gradient = gradients[0].weights;
    for (int other = 1; other < gradient_count; other++) {
        for (int i = 0; i < MODEL_WEIGHTS; i++) {
            gradient[i] += gradients[other].weights[i];
        }
        memset(&gradients[other], 0, sizeof(Model));
    }

    const float steps = (float)++adam->steps;
    const float unbiased_rate =
        rate * sqrtf(1.0F - powf(VARIANCE_MEMORY, steps)) / (1.0F - powf(MEAN_MEMORY, steps));
    float *restrict mean = adam->mean.weights;
    float *restrict variance = adam->variance.weights;
    float *restrict weights = model->weights;
    for (int i = 0; i < MODEL_WEIGHTS; i++) {
        const float slope = gradient[i] + TINY;
        mean[i] += (1.0F - MEAN_MEMORY) * (slope - mean[i]);
        variance[i] += (1.0F - VARIANCE_MEMORY) * (slope * slope - variance[i]);
        const float stepped = weights[i] * (1.0F - rate * DECAY) -
                              unbiased_rate * mean[i] / (sqrtf(variance[i]) + 1e-6F);
        weights[i] = fminf(fmaxf(stepped, -WEIGHT_LIMIT), WEIGHT_LIMIT);
        gradient[i] = 0.0F;
    }
}
