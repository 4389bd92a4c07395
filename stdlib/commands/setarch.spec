# Setarch runs a command, or else a shell, as if on another architecture. After an option it needs none.
program setarch
checked util-linux 2.38.1
syntax abbreviations
options -h|--help -V|--version: help
options -B|--32bit -F|--fdpic-funcptrs -I|--short-inode -L|--addr-compat-layout -R|--addr-no-randomize
options -S|--whole-seconds -T|--sticky-timeouts -X|--read-implies-exec -Z|--mmap-page-zero -3|--3gb --4gb --uname-2.6
options -v|--verbose --list
operands command
when no operand and no --list: input script
when operand linux*|uname26|i*86|athlon|x86*|arm*|aarch64|ppc*|s390*|sparc*|mips*|riscv*: operands text command
when operand linux*|uname26|i*86|athlon|x86*|arm*|aarch64|ppc*|s390*|sparc*|mips*|riscv* and no 2 operands: input script
alias linux32 = setarch
alias linux64 = setarch

example setarch x86_64 => executes
example setarch x86_64 -R make => runs make
example setarch -R make => runs make
example linux64 make => runs make
