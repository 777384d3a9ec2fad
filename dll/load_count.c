#include "load_count.h"

#include <stdatomic.h>
#include <windows.h>
#include <winternl.h>

typedef const volatile USHORT Counter;

// The start of the system's LDR_DDAG_NODE.
typedef struct {
    LIST_ENTRY modules;
    void *service_tags;
    Counter count; // its lower half
} LoaderNode;

// The start of the system's LDR_DATA_TABLE_ENTRY.
typedef struct {
    LIST_ENTRY lists[3];
    void *image;
    void *entry_point;
    ULONG size;
    UNICODE_STRING names[2];
    ULONG flags;
    Counter count; // up to Windows 7, and in Wine
    USHORT tls_index;
    LIST_ENTRY hash_links;
    ULONG time_stamp;
    void *activation_context;
    void *lock;
    const LoaderNode *node; // from Windows 8 on
    LIST_ENTRY node_link;
} LoaderEntry;

typedef NTSTATUS(NTAPI *FindEntry)(void *address, const LoaderEntry **entry);

enum { IN_ENTRY, IN_NODE, PLACES };

static Counter *candidates[PLACES];
static _Atomic(Counter *) trusted;

static bool is_heap_memory(const void *start, size_t size) {
    MEMORY_BASIC_INFORMATION region;
    return VirtualQuery(start, &region, sizeof region) != 0 && region.State == MEM_COMMIT &&
           region.Protect == PAGE_READWRITE &&
           (uintptr_t)start - (uintptr_t)region.BaseAddress + size <= region.RegionSize;
}

void load_count_find(void *image) {
    FindEntry find_entry = (FindEntry)(void (*)(void))GetProcAddress(GetModuleHandleW(L"ntdll.dll"),
                                                                     "LdrFindEntryForAddress");
    const LoaderEntry *entry = NULL;
    if (find_entry == NULL || find_entry(image, &entry) != 0 || entry->image != image) {
        return;
    }
    candidates[IN_ENTRY] = &entry->count;
    if (is_heap_memory(entry, sizeof *entry) && is_heap_memory(entry->node, sizeof *entry->node) &&
        entry->node->modules.Flink == &entry->node_link) {
        candidates[IN_NODE] = &entry->node->count;
    }
}

static int value_of(Counter *counter) { return counter == NULL ? 0 : *counter; }

bool load_count_raise(void *image) {
    const int before[PLACES] = {value_of(candidates[IN_ENTRY]), value_of(candidates[IN_NODE])};
    HMODULE reference = NULL;
    if (!GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, image, &reference)) {
        return false;
    }
    for (int i = 0; i < PLACES; i++) {
        // A number that was zero does not count the host.
        if (before[i] > 0 && value_of(candidates[i]) == before[i] + 1) {
            trusted = candidates[i];
        }
    }
    return true;
}

int load_count(void) { return value_of(trusted); }
