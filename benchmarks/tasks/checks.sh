# What a task's check may use. $OUTPUT is a file of what the steps printed, and $CALLS has a line for each call of a
# stand-in. Patterns are Perl's. The checks look for facts, so that any layout passes.

# Each pattern is in the output, or none is.
says() { local pattern; for pattern; do grep -qiP -- "$pattern" "$OUTPUT" || return; done; }
omits() { local pattern; for pattern; do ! grep -qiP -- "$pattern" "$OUTPUT" || return; done; }

# One line has both, as in a row of a table.
pairs() { grep -iP -- "(?<!\w)($1)(?!\w)" "$OUTPUT" | grep -qP -- "(?<![\w.])($2)(\.0+)?(?![\w.])"; }

# The number stands by itself near the top or the bottom, where a total would be.
answers() {
    { head -n 4 "$OUTPUT"; tail -n 4 "$OUTPUT"; } | sed -E 's/([0-9]),([0-9]{3})/\1\2/g' |
        grep -qP -- "(?<![\w.-])(?<!\d:)($1)(\.0+)?(?![\w:-]|\.\d)"
}

# The pattern's first match in the output is this text.
first() { test "$(grep -oP -- "$1" "$OUTPUT" | head -n 1)" = "$2"; }

# The pattern finds the same in the output as in standard input: in any order, or in that order.
same() { test "$(grep -oP -- "$1" | sort -u)" = "$(grep -oP -- "$1" "$OUTPUT" | sort -u)"; }
same_order() { test "$(grep -oP -- "$1")" = "$(grep -oP -- "$1" "$OUTPUT")"; }

# Of the project's files, the output names these and no other.
only_files() {
    local names
    names=$(find . -path ./.git -prune -o -type f -printf '%f\n')
    test "$(grep -owF -- "$names" "$OUTPUT" | sort -u)" = "$(printf '%s\n' "$@" | sort -u)"
}

# The subjects of the commits that the output names, by subject or by hash.
named_commits() {
    local hash subject
    git log --branches --remotes --format='%h %s' | while read -r hash subject; do
        grep -qF -e "$hash" -e "$subject" "$OUTPUT" && echo "$subject"
    done | sort
}
only_commits() { test "$(named_commits)" = "$(printf '%s\n' "$@" | sort)"; }

# One call of the program has each pattern as whole arguments, and none of those that begin with "!".
called() {
    local lines pattern
    lines=$(grep -P -- "^($1)( |$)" "$CALLS") || return
    for pattern in "${@:2}"; do
        case $pattern in
            !*) lines=$(grep -vP -- " (${pattern#!})( |$)" <<<"$lines") || return ;;
            *) lines=$(grep -P -- " ($pattern)( |$)" <<<"$lines") || return ;;
        esac
    done
}

# A pattern for a short flag, alone or among others, or its long form.
flag() { echo "-[a-zA-Z]*$1[a-zA-Z]*|--$2"; }

subject() { git log -1 --format=%s "${1:-HEAD}" --; }
is_on() { test "$(git branch --show-current)" = "$1"; }
is_at() { local id; id=$(git rev-parse -q --verify "$1^{commit}") && test "$id" = "$(git rev-parse "$2^{commit}")"; }
is_clean() { test -z "$(git status --porcelain)"; }
has_ref() { git show-ref -q "$1"; }
origin() { git -C ../origin.git "$@"; }
is_pushed() { test "$(origin rev-parse -q --verify "$1")" = "$(git rev-parse "$1")"; }

# The first file now holds what the second held at the last commit.
is_copy() { test -f "$1" && git show "HEAD:$2" | cmp -s - "$1"; }
