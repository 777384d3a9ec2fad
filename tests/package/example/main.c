#include <ganymede.h>
#include <stdio.h>

int main(void) {
    GanymedeEngine *engine = ganymede_create();
    while (ganymede_result(engine) == GANYMEDE_IN_PLAY) {
        ganymede_play(engine, ganymede_think(engine, &(GanymedeLimits){.depth = 4})->move);
    }
    printf("%s: %s\n", ganymede_result_rule(engine), ganymede_position(engine));
    ganymede_destroy(engine);
}
