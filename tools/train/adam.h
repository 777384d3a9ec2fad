// The AdamW optimiser.
#pragma once

#include "train/model.h"

typedef struct {
    Model *mean;
    Model *variance;
    int64_t steps;
} Adam;

Adam adam_create(void);
void adam_destroy(Adam *adam);

// Steps against the sum of the gradients, and clears them.
void adam_step(Adam *adam, Model *model, Model *const *gradients, int gradient_count, float rate);
