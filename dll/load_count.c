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
typedef NTSTATUS(NTAPI *LockLoader)(ULONG flags, ULONG *outcome, ULONG_PTR *cookie);
typedef NTSTATUS(NTAPI *UnlockLoader)(ULONG flags, ULONG_PTR cookie);

enum { IN_ENTRY, IN_NODE, PLACES };

static Counter *candidates[PLACES];
static _Atomic(Counter *) trusted;
static LockLoader lock_loader;
static UnlockLoader unlock_loader;

static void (*in_ntdll(const char *name))(void) {
    return (void (*)(void))GetProcAddress(GetModuleHandleW(L"ntdll.dll"), name);
}

static bool is_heap_memory(const void *start, size_t size) {
    MEMORY_BASIC_INFORMATION region;
    return VirtualQuery(start, &region, sizeof region) != 0 && region.State == MEM_COMMIT &&
           region.Protect == PAGE_READWRITE &&
           (uintptr_t)start - (uintptr_t)region.BaseAddress + size <= region.RegionSize;
}

void load_count_find(void *image) {
    lock_loader = (LockLoader)in_ntdll("LdrLockLoaderLock");
    unlock_loader = (UnlockLoader)in_ntdll("LdrUnlockLoaderLock");
    FindEntry find_entry = (FindEntry)in_ntdll("LdrFindEntryForAddress");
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

bool load_count_lower_unless_last(void *image) {
    enum { TRY_ONLY = 2, ACQUIRED = 1 };
    ULONG outcome = 0;
    ULONG_PTR cookie = 0;
    if (trusted == NULL || trusted != candidates[IN_ENTRY] || lock_loader == NULL ||
        unlock_loader == NULL || lock_loader(TRY_ONLY, &outcome, &cookie) != 0 ||
        outcome != ACQUIRED) {
        return false;
    }
    const bool is_lowered = load_count() > 1 && FreeLibrary(image);
    unlock_loader(0, cookie);
    return is_lowered;
}

int load_count(void) { return value_of(trusted); }
