# The router in fish. Tab completes, Ctrl-G routes the line as typed, and Alt-G turns it into its command.

function __router_complete
    set -l before (commandline --tokenize --cut-at-cursor --current-process)
    set -l current (commandline --cut-at-cursor --current-token)
    set -e before[1]
    set -l found (command router --shell complete -- $before "$current" 2>/dev/null)
    if set -q found[1]
        printf '%s\n' $found
    else
        __fish_complete_path "$current"
    end
end

function __router_rewrite
    set -l typed (commandline | string collect)
    test -n "$typed"; or return 1
    set -l line (command router --shell $argv[1] -- fish "$typed" </dev/null | string collect)
    if test -z "$line"
        commandline --function repaint
        return 1
    end
    commandline --replace -- $line
end

function router-route
    __router_rewrite request; or return
    # As Enter does, so that the next line doesn't start in command mode.
    contains -- "$fish_key_bindings" fish_vi_key_bindings fish_hybrid_key_bindings; and set fish_bind_mode insert
    commandline --function execute
end

function router-command
    __router_rewrite command
end

complete --command router --erase
complete --command router --no-files --keep-order --arguments '(__router_complete)'

if status is-interactive
    for mode in default insert
        bind --mode $mode \cg router-route
        bind --mode $mode \eg router-command
    end
end
