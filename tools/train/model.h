// The network in floating point, as it is fitted.
#pragma once

#include "base/random.h"
#include "eval/network.h"
#include "train/samples.h"

typedef struct {
    float hidden_weights[NETWORK_HIDDEN][NETWORK_PRODUCTS];
    float hidden_biases[NETWORK_HIDDEN];
    float output_weights[NETWORK_HIDDEN];
    float output_bias;
    float padding[15]; // keeps the next head's rows on cache lines
} ModelHead;

typedef struct {
    float input_weights[NETWORK_INPUTS][NETWORK_WIDTH];
    float input_biases[NETWORK_WIDTH];
    ModelHead heads[NETWORK_PHASES];
} Layers;

enum { MODEL_WEIGHTS = sizeof(Layers) / sizeof(float) };

// The same shape holds gradients and the optimiser's moments.
typedef union {
    Layers layers;
    float weights[MODEL_WEIGHTS];
} Model;

// Quantised sums cannot overflow while every weight stays within this.
#define WEIGHT_LIMIT 1.95F

Model *model_create(void); // all zero
void model_destroy(Model *model);
void model_randomise(Model *model, Random *random);

float model_score(const Model *model, const Placement *pieces);

// Adds the gradient of the squared error in expected result, and returns that error.
float model_learn(const Model *model, const Placement *pieces, float target, Model *gradient);

void model_quantise(const Model *model, Network *network);
void model_dequantise(Model *model, const Network *network);
