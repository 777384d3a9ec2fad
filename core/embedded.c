#include "embedded.h"

#include "base/embed.h"

EMBED_FILE(embedded_network, NETWORK_PATH);
EMBED_FILE(embedded_book, BOOK_PATH);

Assets embedded_assets(void) {
    return (Assets){EMBEDDED_BYTES(embedded_network), EMBEDDED_BYTES(embedded_book)};
}
