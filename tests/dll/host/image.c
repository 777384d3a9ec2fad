// What the DLL's file imports and exports.
#include "scenarios.h"

static const void *at(DWORD offset) { return (const char *)dll.image + offset; }

static const IMAGE_NT_HEADERS *headers(void) {
    return at((DWORD)((const IMAGE_DOS_HEADER *)at(0))->e_lfanew);
}

static const void *directory(int index) {
    return at(headers()->OptionalHeader.DataDirectory[index].VirtualAddress);
}

void (**import_slot(const char *name))(void) {
    for (const IMAGE_IMPORT_DESCRIPTOR *library = directory(IMAGE_DIRECTORY_ENTRY_IMPORT);
         library->Name != 0; library++) {
        const IMAGE_THUNK_DATA *imports = at(library->OriginalFirstThunk);
        for (int i = 0; imports[i].u1.AddressOfData != 0; i++) {
            const IMAGE_IMPORT_BY_NAME *function = at((DWORD)imports[i].u1.AddressOfData);
            if (strcmp((const char *)function->Name, name) == 0) {
                return (void (**)(void))((char *)dll.image + library->FirstThunk) + i;
            }
        }
    }
    return NULL;
}

// Counts this name, or for NULL every name, in the indented lines of a file. ";" starts a comment.
static int count_listed(const char *path, const char *name) {
    FILE *file = file_open(path, "r");
    CHECK(file != NULL);
    int count = 0;
    char line[256];
    char word[256];
    while (fgets(line, sizeof line, file) != NULL) {
        line[strcspn(line, ";")] = '\0';
        int length = 0;
        for (const char *rest = line; line[0] == ' ' && sscanf(rest, "%255s%n", word, &length) == 1;
             rest += length) {
            count += name == NULL || strcmp(word, name) == 0;
        }
    }
    fclose(file);
    return count;
}

static void exports_what_the_def_file_lists(void) {
    static const char LIST[] = SOURCE_FOLDER "/exports.def";
    load(NULL);
    const IMAGE_EXPORT_DIRECTORY *exports = directory(IMAGE_DIRECTORY_ENTRY_EXPORT);
    const DWORD *names = at(exports->AddressOfNames);
    CHECK((int)exports->NumberOfFunctions == count_listed(LIST, NULL));
    for (DWORD i = 0; i < exports->NumberOfNames; i++) {
        CHECK(count_listed(LIST, at(names[i])) == 1 && strchr(at(names[i]), '@') == NULL);
    }
}

static void imports_nothing_newer_than_windows_xp(void) {
    static const char LIST[] = SOURCE_FOLDER "/tests/dll/windows_xp_imports.txt";
    load(NULL);
    const IMAGE_OPTIONAL_HEADER *header = &headers()->OptionalHeader;
    CHECK(header->MajorSubsystemVersion <= 5 && header->MajorOperatingSystemVersion <= 5);
    // The distances of English checkers' long endings take more room.
    CHECK(header->SizeOfImage <= (tested_game == ENGLISH ? 30U : 20U) * 1000 * 1000);
    int libraries = 0;
    for (const IMAGE_IMPORT_DESCRIPTOR *library = directory(IMAGE_DIRECTORY_ENTRY_IMPORT);
         library->Name != 0; library++, libraries++) {
        CHECK(equal_ignoring_case(at(library->Name), "kernel32.dll") ||
              equal_ignoring_case(at(library->Name), "msvcrt.dll"));
        for (const IMAGE_THUNK_DATA *import = at(library->OriginalFirstThunk);
             import->u1.AddressOfData != 0; import++) {
            const IMAGE_IMPORT_BY_NAME *function = at((DWORD)import->u1.AddressOfData);
            if (count_listed(LIST, (const char *)function->Name) == 0) {
                FAIL_SCENARIO("%s is not in %s", function->Name, LIST);
            }
        }
    }
    CHECK(libraries == 2);
}

const Scenario IMAGE_SCENARIOS[] = {
    SCENARIO(exports_what_the_def_file_lists),
    SCENARIO(imports_nothing_newer_than_windows_xp),
    {0},
};
