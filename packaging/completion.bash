# The program knows its commands, options, presets and crawls. Where it names nothing, files are completed.
_crawlwright_cli() {
    local cur words cword
    _get_comp_words_by_ref -n =: cur words cword
    local typed=("${words[@]:1:cword-1}")
    mapfile -t COMPREPLY < <("${1/#\~/$HOME}" complete -- "${typed[@]/#\~/$HOME}" "$cur" 2>/dev/null)
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
    # Bash replaces only what follows an equals sign.
    [[ $cur != *=* ]] || COMPREPLY=("${COMPREPLY[@]#*=}")
    mapfile -t COMPREPLY < <(for word in "${COMPREPLY[@]}"; do [[ -z $word ]] || printf '%q\n' "$word"; done)
}
complete -o default -F _crawlwright_cli crawlwright-cli
