# pytest runs a project's tests. The options of its usual plugins are here too.
program pytest|py.test: builds
checked pytest 9.1.1
options -h|--help -V|--version: help, builds
options -p=plugin -k=text -m=text -r=text -W|--pythonwarnings=text -c|--config-file=use -o|--override-ini=setting
options --cov[=text] --cov-report=report --cache-show[=text] --asyncio-mode=text --reruns=text
# Its value is optional, yet may be the next word.
options --debug=log
# pytest empties this directory.
options --basetemp=write-tree: also discard {}
options --pastebin=text --tx=text --px=text: unknown
options --markers -x|--exitfirst --strict-config --strict-markers --strict --fixtures|--funcargs --fixtures-per-test
options --pdb --trace -s --runxfail --lf|--last-failed --ff|--failed-first --nf|--new-first --cache-clear
options --sw|--stepwise --sw-skip|--stepwise-skip --sw-reset|--stepwise-reset -v|--verbose --no-header --no-summary
options --no-fold-skipped --force-short-summary -q|--quiet --disable-warnings|--disable-pytest-warnings -l|--showlocals
options --no-showlocals --xfail-tb --full-trace --collect-only|--co --pyargs --noconftest --keep-duplicates
options --collect-in-virtualenv --continue-on-collection-errors --doctest-modules --doctest-ignore-import-errors
options --doctest-continue-on-failure --disable-plugin-autoload --trace-config --setup-only --setup-show --setup-plan
options --loadscope-reorder --no-loadscope-reorder -d -f|--looponfail --timeout-disable-debugger-detection --cov-reset
options --no-cov-on-fail --no-cov --cov-append --cov-branch
options --maxfail=text --capture=text --lfnf|--last-failed-no-failures=text --durations=text --durations-min=text
options --verbosity=text --report-chars=text --tb=text --show-capture=text --color=text --code-highlight=text
options --junitprefix|--junit-prefix=text --max-warnings=text --ignore-glob=text --deselect=text --import-mode=text
options --doctest-report=text --doctest-glob=text --assert=text --log-level=text --log-format=text
options --log-date-format=text --log-cli-level=text --log-cli-format=text --log-cli-date-format=text
options --log-file-mode=text --log-file-level=text --log-file-format=text --log-file-date-format=text
options --log-auto-indent=text --log-disable=text -n|--numprocesses=text --maxprocesses=text --max-worker-restart=text
options --dist=text --testrunuid=text --maxschedchunk=text --timeout=text --timeout_method=text --timeout-method=text
options --session-timeout=text --anyio-mode=text --cov-fail-under=text --cov-precision=text --cov-context=text
options --pdbcls=code --junitxml|--junit-xml=write --ignore=list --confcutdir=list --rootdir=list --log-file=write
options --cov-config=use
operands argument...

kind log
    form -*: unknown
    form <write>

kind plugin
    form no:*
    form <code>

kind setting
    form addopts=*: unknown
    form cache_dir=<write>|log_file=<write>
    form *

kind report
    form term*
    form *:<write>
    form *

example pytest -q tests -k 'a and b' --tb=short => builds
example pytest --cov=src --cov-report=xml:c.xml -n auto => builds, changes, writes c.xml
example pytest -p no:cacheprovider => builds
example pytest -p evil => builds, executes
example pytest --basetemp=tmp => builds, changes, writes tmp
example pytest --debug a.log => builds, changes, writes a.log
