# 7-Zip makes, lists and unpacks archives.
program 7z|7za|7zr|7zz
checked 7-Zip 26.02
syntax single-dash
options --help -h: help
shared-options -y -r -r- -r0 -bd -bt -ba -slt -so -snl -snh -ssw -sse -spd -spe -bb*=text -bs*=text -ao*=text -m*=text
shared-options -p*=text -t*=text -v*=text -scc*=text -scs*=text -scrc*=text -o*=write -x*=pattern -sdel

command l, t: read-only
    operands read member...

command i: read-only
command h: read-only
    operands source...=.

command x, e: changes
    operands read member...

command a, u: changes
    operands write source...=.
    when -sdel: operands write removed...=.

command d, rn: changes
    operands edit member...

kind pattern
    form *@<read>|*

kind member
    form @<read>|*

kind source
    form @<file-list>: unknown
    form <read-tree>

kind removed
    form <source>: also write-tree {}

example 7z l a.7z => read-only, reads a.7z
example 7z x a.7z -oout => changes, writes out
example 7z a -mx9 a.7z src => changes, writes a.7z, reads src
