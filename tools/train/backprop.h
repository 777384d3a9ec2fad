// One sample's way through the model, and its error's way back.
#pragma once

#include "train/model.h"
#include "train/samples.h"

// The weights in the loss, where that of a quiet position's score is 1. All shape the first layer,
// so more for one costs the others their accuracy.
#define THREAT_SHARE 0.3F
#define POLICY_SHARE 0.004F
#define DOUBT_SHARE 0.0003F

typedef struct {
    float value;  // the squared error in expected result
    float doubt;  // the squared error of the doubt
    float policy; // the cross-entropy of the sample's move, or 0 if it has none
    bool is_under_threat;
} Loss;

// Adds to the gradient, unless that is NULL.
Loss backpropagate(const Model *model, const Sample *sample, float target, Parameters *gradient);
