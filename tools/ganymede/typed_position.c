#include "ganymede/typed_position.h"

#include "common/command.h"
#include "notation/fen.h"

bool read_typed_position(const char *string, Position *position, Error *error) {
    Setup setup = {.position = position_start()};
    if (string != NULL && !parse_setup(string, USUAL_NUMBERING, &setup, error)) {
        return false;
    }
    char chars[ERROR_TEXT_SIZE];
    Text warnings = text_in(chars, sizeof chars);
    warn_of_setup(&warnings, &setup);
    print_warning("the position", chars);
    *position = setup.position;
    return true;
}
