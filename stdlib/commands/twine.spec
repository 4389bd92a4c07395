# Twine uploads Python packages.
program twine
checked twine 6.2.0
shared-options -h|--help: help
options --version: help
options --no-color

command upload, register: publishes
    options --attestations -s|--sign --non-interactive --skip-existing --verbose --disable-progress-bar
    options -r|--repository=text -i|--identity=text -u|--username=text -p|--password=text -c|--comment=text
    options --repository-url=host --sign-with=script --config-file=use --cert=use --client-cert=use
    operands read...

command check: builds
    options --strict
    operands read...

example twine upload dist/a.whl => publishes, reads dist/a.whl
example twine check dist/a.whl => builds
