# shellcheck shell=bash
# Prints the name of a Git tree that holds the project's files as they are now, committed or not.
working_tree() (
    GIT_INDEX_FILE=$(mktemp --dry-run)
    export GIT_INDEX_FILE
    trap 'rm -f "$GIT_INDEX_FILE"' EXIT
    git read-tree HEAD && git add --all && git write-tree
)
