# Defines SQLite::SQLite3, which only the command line links. Debian has no build of it for Windows,
# and Windows has none of its own before 10, so there it is compiled from Debian's source package.
if(NOT WIN32)
  find_package(SQLite3 3.24 REQUIRED)
  return()
endif()

set(GANYMEDE_SQLITE_FOLDER "${PROJECT_BINARY_DIR}/../sqlite" CACHE PATH
  "Holds sqlite3.c and sqlite3.h, or gets them from tools/sqlite-source")
set(amalgamation "${CMAKE_CURRENT_BINARY_DIR}/sqlite/sqlite3.c" "${CMAKE_CURRENT_BINARY_DIR}/sqlite/sqlite3.h")
add_custom_command(OUTPUT ${amalgamation}
  COMMAND "${PROJECT_SOURCE_DIR}/tools/sqlite-source" "${GANYMEDE_SQLITE_FOLDER}"
  COMMAND "${CMAKE_COMMAND}" -E make_directory sqlite
  COMMAND "${CMAKE_COMMAND}" -E copy
    "${GANYMEDE_SQLITE_FOLDER}/sqlite3.c" "${GANYMEDE_SQLITE_FOLDER}/sqlite3.h" sqlite
  COMMENT "Getting the source of SQLite" VERBATIM)

add_library(sqlite STATIC EXCLUDE_FROM_ALL ${amalgamation})
add_library(SQLite::SQLite3 ALIAS sqlite)
target_include_directories(sqlite SYSTEM INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/sqlite")
target_compile_definitions(sqlite PRIVATE
  SQLITE_OMIT_DEPRECATED SQLITE_OMIT_JSON SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_SHARED_CACHE)
# Searches take all the time, so it is built for a short build.
target_compile_options(sqlite PRIVATE -w -Og -fno-lto)
