#include "support/testing.h"

#include "eval/evaluator.h"
#include "train/adam.h"

static Position white_to_move(Random *random) {
    Position position = random_position(random, 3 + random_below(random, 9),
                                        3 + random_below(random, 9), random_below(random, 2) * 20);
    position.turn = WHITE;
    return position;
}

static Model *random_model(Random *random) {
    Model *model = model_create();
    model_randomise(model, random);
    return model;
}

static float loss_at(const Model *model, const Position *position, float target) {
    const float error = result_of_score(model_score(model, &position->pieces)) - target;
    return error * error;
}

TEST(the_gradient_is_the_slope_of_the_loss) {
    Random random = random_seeded(11);
    Model *model = random_model(&random);
    Model *gradient = model_create();
    const Position position = position_start();
    model_learn(model, &position.pieces, 0.9F, gradient);

    int checked = 0;
    int agreeing = 0;
    for (int i = 0; i < MODEL_WEIGHTS; i += 3) {
        if (fabsf(gradient->weights[i]) > 0.003F) {
            const float step = 0.002F;
            model->weights[i] += step;
            const float above = loss_at(model, &position, 0.9F);
            model->weights[i] -= 2 * step;
            const float slope = (above - loss_at(model, &position, 0.9F)) / (2 * step);
            model->weights[i] += step;
            checked++;
            agreeing += fabsf(slope / gradient->weights[i] - 1.0F) < 0.05F;
        }
    }
    // A step now and then crosses the corner of an activation.
    assert_true(checked > 200);
    assert_true(agreeing * 100 >= checked * 95);
    model_destroy(gradient);
    model_destroy(model);
}

// A rule to learn: whoever holds more of the long diagonal is better.
static float made_up_result(const Position *position) {
    const int lead = set_count(pieces_of(position, WHITE) & LONG_DIAGONAL) -
                     set_count(pieces_of(position, BLACK) & LONG_DIAGONAL);
    return result_of_score((float)(material_balance(position) + 30 * lead));
}

TEST(fitting_learns_a_rule_and_quantising_keeps_it) {
    Random random = random_seeded(12);
    Model *model = random_model(&random);
    Model *gradient = model_create();
    static Adam adam;
    float losses[2] = {0};
    for (int step = 0; step < 150; step++) {
        for (int i = 0; i < 64; i++) {
            const Position position = white_to_move(&random);
            const float loss =
                model_learn(model, &position.pieces, made_up_result(&position), gradient);
            losses[0] += step < 10 ? loss : 0.0F;
            losses[1] += step >= 140 ? loss : 0.0F;
        }
        adam_step(&adam, model, gradient, 1, 0.003F);
    }
    assert_true(losses[1] < losses[0] / 4);

    Network *network = network_create();
    model_quantise(model, network);
    Evaluator evaluator;
    evaluator_start(&evaluator, network, INSTRUCTIONS_AUTO);
    for (int i = 0; i < 500; i++) {
        const Position position = white_to_move(&random);
        assert_float_equal((float)evaluate(&evaluator, &position),
                           model_score(model, &position.pieces), 4.0F);
    }
    network_destroy(network);
    model_destroy(gradient);
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gradient_is_the_slope_of_the_loss),
        cmocka_unit_test(fitting_learns_a_rule_and_quantising_keeps_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
