# mypy checks Python's types. Its configuration can load plugins.
program mypy: builds
checked mypy 2.3.0
syntax negations
options -h|--help -V|--version: help, builds
options --install-types: unknown
options --shadow-file=read,read
options --native-parser -v|--verbose --warn-unused-configs --no-namespace-packages --ignore-missing-imports
options --follow-untyped-imports --no-site-packages --no-silence-site-packages --disallow-any-expr
options --disallow-any-decorated --disallow-any-explicit --disallow-any-generics --disallow-any-unimported
options --disallow-subclassing-any --disallow-untyped-calls --disallow-untyped-defs --disallow-incomplete-defs
options --check-untyped-defs --disallow-untyped-decorators --implicit-optional --no-strict-optional
options --warn-redundant-casts --warn-unused-ignores --no-warn-no-return --warn-return-any --warn-unreachable
options --report-deprecated-as-note --allow-untyped-globals --allow-redefinition --allow-redefinition-old
options --allow-redefinition-new --no-implicit-reexport --strict-equality --strict-equality-for-none --no-strict-bytes
options --extra-checks --strict --show-error-context --show-column-numbers --show-error-end --hide-error-codes
options --show-error-code-links --pretty --no-color-output --no-error-summary --show-absolute-path --no-incremental
options --sqlite-cache --cache-fine-grained --no-fixed-format-cache --skip-version-check --skip-cache-mtime-checks --pdb
options --show-traceback|--tb --raise-exceptions --warn-incomplete-stub --scripts-are-modules --non-interactive
options --explicit-package-bases --exclude-gitignore
options --enable-incomplete-feature=text -O|--output=text --follow-imports=text --python-version=text --platform=text
options --always-true=text --always-false=text --untyped-calls-exclude=text --deprecated-calls-exclude=text
options --disable-error-code=text --enable-error-code=text --custom-typing-module=text -n|--num-workers=text
options --junit-format=text --find-occurrences=text --exclude=text -m|--module=text -p|--package=text -c|--command=text
options --config-file=use --python-executable=script --cache-dir=write --custom-typeshed-dir=list --junit-xml=write
operands source...

kind source
    form @<read>: unknown
    form <read>

example mypy --strict src => builds, reads src
example mypy --python-executable ./x a.py => builds, executes
