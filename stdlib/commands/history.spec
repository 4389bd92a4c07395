# The shell's history prints earlier commands. Its options read, write or change them, and are left out.
program history: read-only
checked GNU bash 5.2.15
operands text

example history 20 => read-only
example history -w a => unknown
