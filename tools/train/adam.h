// The AdamW optimiser.
#pragma once

#include "train/model.h"

// All zero at first.
typedef struct {
    Parameters mean;
    Parameters variance;
    int64_t steps;
} Adam;

// Steps against the sum of the gradients, and clears them.
void adam_step(Adam *adam, Model *model, Parameters *gradients, int gradient_count, float rate);
