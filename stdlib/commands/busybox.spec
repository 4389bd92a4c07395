# These run the command that follows them. Their options are left out.
program busybox, toybox, nocorrect, unbuffer, chronic, torsocks, eatmydata
unchecked the manuals of unbuffer, chronic, torsocks and eatmydata; the others rest on general knowledge
operands command

example busybox rm -r a => runs rm -r a
