# Ripgrep searches trees, and skips hidden and ignored files.
program rg: read-only, recursive, skips-hidden, skips-ignored
checked ripgrep 15.2.0
syntax short-equals
analyser rg
options -h|--help -V|--version: help
options -z|--search-zip -s|--case-sensitive --crlf -F|--fixed-strings -i|--ignore-case -v|--invert-match
options -x|--line-regexp --mmap -U|--multiline --multiline-dotall --no-unicode --null-data -P|--pcre2 -S|--smart-case
options --stop-on-nonmatch -a|--text -w|--word-regexp --auto-hybrid-regex --no-pcre2-unicode --binary
options --glob-case-insensitive --no-ignore-files --no-require-git --one-file-system --block-buffered -b|--byte-offset
options --column --no-context-separator --heading --include-zero --line-buffered -n|--line-number --max-columns-preview
options -0|--null -o|--only-matching -q|--quiet --trim -H|--with-filename -I|--no-filename --sort-files --debug
options --no-ignore-messages --no-messages --trace --no-config -e|--regexp=text --pre-glob=text --dfa-size-limit=text
options -E|--encoding=text --engine=text -m|--max-count=text --regex-size-limit=text -j|--threads=text -g|--glob=text
options --iglob=text --max-filesize=text -T|--type-not=text -A|--after-context=text -B|--before-context=text
options --context-separator=text --field-context-separator=text --field-match-separator=text -M|--max-columns=text
options -r|--replace=text --sort=text --sortr=text
options -N|--no-line-number -C|--context=text -d|--max-depth|--maxdepth=text --colors=text --type-clear=text --print0
options -f|--file=read --pre=script --hostname-bin=script
options -L|--follow: follows-links
options -.|--hidden: includes-hidden
options --no-ignore --no-ignore-dot --no-ignore-exclude --no-ignore-global --no-ignore-parent: includes-ignored
options --no-ignore-vcs --ignore-file-case-insensitive: includes-ignored
# An ignore file can take files back in, and a type selects hidden files too.
options -u|--unrestricted --ignore-file=read: includes-hidden, includes-ignored
options -t|--type=file-type: includes-hidden
options --type-add=text: includes-hidden, also include *
options --files -l|--files-with-matches --files-without-match: prints paths
options -c|--count --count-matches --json --stats --vimgrep -p|--pretty --passthru|--passthrough: prints anything
options --type-list --pcre2-version --color=text --generate=text --hyperlink-format=text: prints anything
options --path-separator=text: prints anything
# These take back other options. What those reach is still taken to be read.
options --ignore --ignore-dot --ignore-exclude --ignore-files --ignore-global --ignore-messages --ignore-parent
options --ignore-vcs --messages --no-auto-hybrid-regex --no-binary --no-block-buffered --no-byte-offset --no-column
options --no-crlf --no-encoding --no-fixed-strings --no-follow --no-glob-case-insensitive --no-heading --no-hidden
options --no-ignore-file-case-insensitive --no-include-zero --no-invert-match --no-json --no-line-buffered
options --no-max-columns-preview --no-mmap --no-multiline --no-multiline-dotall --no-one-file-system --no-pcre2 --no-pre
options --no-search-zip --no-sort-files --no-stats --no-text --no-trim --pcre2-unicode --require-git --unicode
operands text read...=.
when --regexp|--file: operands read...=.
when --files: operands list...=.
when --type-list|--generate|--pcre2-version: operands text...

# The globs cover those of "rg --type-list".
kind file-type
    form c: also include *.{c,h,H,in,cats}
    form cpp: also include *.{C,h,H,cc,hh,cpp,hpp,cxx,hxx,inl,in}
    form cs|csharp: also include *.cs
    form css|sass: also include *.{css,sass,scss}
    form csv|dart|go|less|lua|nix|swift|txt|vue|zig: also include *.{}
    form docker: also include *Dockerfile*
    form elixir: also include *.{eex,ex,exs,heex,leex,livemd}
    form graphql: also include *.{graphql,graphqls}
    form haskell: also include *.{c2hs,cpphs,hs,hsc,lhs}
    form html: also include *.{htm,html,ejs}
    form java: also include *.{java,jsp,jspx,properties}
    form js: also include *.{js,jsx,cjs,mjs,vue}
    form json: also include {*.json,*.sarif,composer.lock}
    form kotlin: also include *.{kt,kts}
    form md|markdown: also include *.{markdown,md,mdown,mdwn,mdx,mkd,mkdn}
    form php: also include *.{php,php3,php4,php5,php7,php8,pht,phtml}
    form protobuf: also include *.proto
    form py|python: also include *.{py,pyi}
    form ruby: also include {*.gemspec,*.rake,*.rb,*.rbw,.irbrc,Gemfile,Rakefile,config.ru}
    form rust: also include *.rs
    form scala: also include *.{sbt,scala}
    form sql: also include *.{sql,psql}
    form svelte: also include {*.svelte,*.svelte.ts}
    form toml: also include {*.toml,Cargo.lock}
    form ts|typescript: also include *.{ts,tsx,cts,mts}
    form yaml: also include *.{yaml,yml}
    form *: also include *

example rg --pre ./x.sh KEY => executes, runs ./x.sh
example rg -n -tgo KEY => read-only, reads .
example rg --sort path -C3 KEY src => read-only, reads src
example rg -e a --no-heading src => read-only, reads src
example rg --files src => read-only, reads src
