# These run the command that follows them. Their options are left out.
program busybox, toybox, nocorrect, unbuffer, chronic, torsocks, eatmydata
unchecked recalled from their manuals
operands command

example busybox rm -r a => runs rm -r a
