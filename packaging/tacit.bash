# Bash completion for tacit. Commands and options come from the program's own help.
_tacit() {
    local program=$1 word=$2 previous=$3 choices=
    [[ $word == = ]] && word=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $previous in
    --algorithm) choices="auto llmacq acqnogoods quacq2 conacq2 conacq1" ;;
    --questions) choices="all examples complete" ;;
    --strategy) choices="optimal optimistic irredundant random" ;;
    --tolerance) choices="closest approximate" ;;
    --to) choices="cpmpy xcsp3 minizinc" ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices="--help --version $("$program" --help | sed -En '/^  tacit /d; s/^  ([a-z]+) .*/\1/p')"
        elif [[ $word == -* ]]; then
            choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
                sed -En 's/^  (-., )?(--[a-z-]+).*/\2/p')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _tacit tacit
