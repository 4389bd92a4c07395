# The shell's set changes its settings. Alone it prints every variable.
program set
checked GNU bash 5.2.15
syntax no-options
operands text...
when no operand: reveals

example set => reveals
example set -euo pipefail => nothing
