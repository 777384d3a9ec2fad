# Compiles the catalogues of po/ into a program: see core/base/language.h.

# The program `target` gets the messages that stand in the folders that follow, such as core/review.
function(ganymede_translate target)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  file(GLOB catalogues CONFIGURE_DEPENDS "${root}/po/*.po")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}_catalogues.c")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DCATALOGUES=${catalogues}" "-DFOLDERS=${ARGN}" "-DOUTPUT=${output}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${catalogues} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  # For a program that lists the core's sources and does not link its archive.
  set_property(SOURCE "${root}/core/base/english.c" PROPERTY HEADER_FILE_ONLY ON)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()

# The rest runs at build time. A catalogue's strings and its plural rule are C already.
cmake_minimum_required(VERSION 3.21)
list(TRANSFORM FOLDERS REPLACE ".+" "-N\\0/*;-N\\0/*/*;-N\\0/*/*/*") # a * stops at /
foreach(file IN LISTS CATALOGUES)
  execute_process(COMMAND msgfmt --check-format --output-file=- "${file}"
                  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND msggrep --force-po ${FOLDERS} "${file}"
                  COMMAND msgattrib --force-po --translated --no-fuzzy --no-obsolete --no-wrap
                  OUTPUT_VARIABLE po COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "Plural-Forms:[^\n]*plural=([^;]+);" rule "${po}")
  set(rule "${CMAKE_MATCH_1}")
  string(REGEX MATCH "\n\n.*" po "${po}") # all but the header
  string(REGEX REPLACE "\n#[^\n]*|\nmsgid_plural \"[^\n]*(\n\"[^\n]*)*" "" po "${po}")
  string(REGEX REPLACE "\nmsgctxt ([^\n]*)\nmsgid " "\nmsgid \\1 \"\\\\4\" " po "${po}")
  string(REGEX REPLACE "\nmsgstr(\\[0\\])? " ",\n " po "${po}")
  string(REGEX REPLACE "\nmsgstr\\[[1-9]\\] " "\n \"\\\\0\" " po "${po}")
  string(REGEX REPLACE "\nmsgid (([^\n]+\n)+)" "\n{\\1 \"\\\\0\"}," po "${po}")
  string(REGEX REPLACE "<(PRI[a-zA-Z0-9]+)>" "\" \\1 \"" po "${po}")
  string(REPLACE "??" "?\\?" po "${po}") # no trigraphs
  cmake_path(GET file STEM name)
  string(REPLACE _ - tag ${name})
  string(APPEND code "static const Translation translations_${name}[] = {${po}\n{0}};\n"
                     "static int plural_${name}(uint64_t n) { (void)n; return ${rule}; }\n")
  string(APPEND rows "{\"${tag}\", translations_${name}, plural_${name}}, ")
endforeach()
file(WRITE "${OUTPUT}" "// Generated from po/ by cmake/Translations.cmake.
#include <inttypes.h>
#include <stdatomic.h>
#include \"base/language.h\"
#pragma GCC diagnostic ignored \"-Wparentheses\"
${code}
const Catalogue CATALOGUES[] = {{.tag = \"en\"}, ${rows}{0}};
static _Atomic Language spoken;
Language spoken_language(void) { return spoken; }
Language speak(Language language) { return atomic_exchange(&spoken, language); }
")
