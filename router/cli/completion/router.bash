# The router in bash. Tab completes, Ctrl-G routes the line as typed, and Alt-G turns it into its command.

_router_complete() {
    local line=${COMP_LINE:0:COMP_POINT} words text
    read -ra words <<<"$line"
    [[ $line == *[[:space:]] ]] && words+=("")
    # Bash replaces only what follows the last `=` or `:`.
    local current=${words[${#words[@]} - 1]}
    local kept=${current%"$2"}
    COMPREPLY=()
    while IFS=$'\t' read -r text _; do
        [[ $text ]] && COMPREPLY+=("${text:${#kept}}")
    done <<<"$(command router --shell complete -- "${words[@]:1}" 2>/dev/null)"
    [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *[=/] ]] && compopt -o nospace 2>/dev/null
    return 0
}

# If the router fails, the line becomes a comment: Ctrl-G goes on to press Enter, and bash must not run the words.
_router_rewrite() {
    [[ $READLINE_LINE ]] || return 0
    local line
    if line=$(command router --shell "$1" -- bash "$READLINE_LINE" </dev/null) && [[ $line ]]; then
        READLINE_LINE=$line
    elif [[ $1 == request ]]; then
        READLINE_LINE="# ${READLINE_LINE//$'\n'/ }"
    fi
    READLINE_POINT=${#READLINE_LINE}
}

complete -o default -F _router_complete router

# Bash 3 doesn't let a function change the line.
if [[ $- == *i* ]] && ((BASH_VERSINFO[0] >= 4)); then
    for _router_keymap in emacs vi-insert vi-command; do
        bind -m $_router_keymap -x '"\eg": _router_rewrite command'
        bind -m $_router_keymap -x '"\e[71;1~": _router_rewrite request'
        bind -m $_router_keymap '"\C-g": "\e[71;1~\C-m"'
    done
    unset _router_keymap
fi
