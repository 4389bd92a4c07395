# These page through, or compare, compressed files. Their options go to another program, and are not listed.
program bzless, bzmore, xzless, xzmore, zstdless, zdiff, zcmp, bzdiff, bzcmp, xzdiff, xzcmp
unchecked their manual pages in Debian 12
operands read...

example xzless a.xz => reads a.xz
