# shellcheck shell=bash
# `tools/check quick`: the checks that a change is likeliest to fail. tools/check sources this.
source tools/working_tree.sh

CHECKED=build/checked-tree

record_as_checked() { echo "$1" >"$CHECKED"; }

# The files as they were when the checks last passed here, or else the last commit.
checked_tree() {
    git rev-parse --quiet --verify "$(cat "$CHECKED" 2>/dev/null)^{tree}" || git rev-parse 'HEAD^{tree}'
}

has_changed() { grep -qE "$1" <<<"$changes"; }

# Prints the changed files that match, and have not been deleted.
changed() {
    local file
    while read -r file; do
        [[ ! $file =~ $1 || ! -e $file ]] || echo "$file"
    done <<<"$changes"
}

# A header is read through its own source, or else through one that includes it.
sources_to_tidy() {
    local header
    changed '\.c$'
    for header in $(changed '\.h$'); do
        if [[ -e ${header%.h}.c ]]; then
            echo "${header%.h}.c"
        else
            git grep --untracked -lE "^#include \"(${header#*/}|${header##*/})\"" -- '*.c' | sed -n 1p || true
        fi
    done
}

check_linux() {
    announce native
    build native
    run_tests native --label-exclude wine
}

check_docs() {
    announce docs
    build_targets native dry_ganymede dry_arena dry_train
    run_tests native --tests-regex '^docs_'
}

# Linking the DLLs and running Wine is slow, so other code is only compiled for Windows.
check_windows() {
    announce Windows
    if has_changed '^(dll/|exports\.def|toolchains/|tests/dll/)|_windows\.[ch]$|/wine/'; then
        build win32 win64
        start_wine
        run_tests native --label-regex wine --exclude-regex '_win(32|64)$'
    else
        build_targets win32 core dll_windows ganymede_commands arena_commands
    fi
}

# A screen's folder has a file of tests of its name. Any other part of the page is in every screen.
page_tests() {
    local file screen
    while read -r file; do
        screen=${file#web/src/}
        screen=tests/${screen%%/*}.spec.ts
        if [[ $file == web/tests/*.spec.ts && -e $file ]]; then
            echo "${file#web/}"
        elif [[ $file == web/src/*/* && -e web/$screen ]]; then
            echo "$screen"
        elif [[ $file == web/* ]]; then
            echo tests/everywhere.spec.ts tests/board.spec.ts tests/core/
        fi
    done <<<"$changes"
}

# shellcheck disable=SC2046 # lists of words
check_page() {
    announce web
    build_page
    (
        cd web || exit
        npx tsc
        changes=$(sed -n 's|^web/||p' <<<"$changes")
        changed '\.(js|tsx?|css)$' | xargs -r npx eslint
        changed . | xargs -r npx prettier --check --ignore-unknown --log-level warn
    )
    npm --prefix web run --silent test -- --project=chromium --workers "$JOBS" $(page_tests)
}

run_quick() {
    local tree changes
    tree=$(working_tree)
    changes=$(git diff-tree -r --name-only "$(checked_tree)" "$tree")
    echo "Changed since the checks last passed, or else since the last commit:"
    echo "${changes:-nothing}"

    announce linters
    changed '\.[ch]$' | check_format
    stage_scripts
    stage_words
    sources_to_tidy | sort -u | tidy
    # A file of a kind that is not named here may be anything, so it counts as part of the program.
    if grep -qvE '^$|^web/|^tools/[^/.]+(\.sh)?$|\.md$' <<<"$changes"; then
        check_linux
        check_windows
    elif has_changed '\.md$'; then
        check_docs
    fi
    if has_changed '^web/|^tools/web$'; then
        check_page
    fi
    mkdir -p build
    record_as_checked "$tree"
}
