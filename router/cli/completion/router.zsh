# The router in zsh. Tab completes, Ctrl-G routes the line as typed, and Alt-G turns it into its command.

_router_complete() {
    local line
    local -a whole open
    for line in ${(f)"$(command router --shell complete -- "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"}; do
        local text=${line%%$'\t'*} about=${line#*$'\t'}
        local entry=${text//:/\\:}${about:+:$about}
        [[ $text == *[=/] ]] && open+=($entry) || whole+=($entry)
    done
    (( $#whole + $#open )) || { _files; return }
    _describe router whole -- open -S ''
}

_router_rewrite() {
    local line
    [[ -n $BUFFER ]] || return 1
    if line=$(command router --shell $1 -- zsh "$BUFFER" </dev/null 2>/dev/null); then
        BUFFER=$line
        CURSOR=$#BUFFER
    else
        zle -M "the router failed: see \`router doctor\`"
        return 1
    fi
}

router-route() { _router_rewrite request && zle accept-line }
router-command() { _router_rewrite command }

if [[ -o interactive ]]; then
    # Without this, zsh refuses `router what changed?` and expands `router find *.py`.
    alias router='noglob router'
    (( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
    compdef _router_complete router
    zle -N router-route
    zle -N router-command
    for _router_keymap in emacs viins vicmd; do
        bindkey -M $_router_keymap '^G' router-route '\eg' router-command
    done
    unset _router_keymap
fi
