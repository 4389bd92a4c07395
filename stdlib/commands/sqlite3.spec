# SQLite's shell.
program sqlite3
checked sqlite3 3.40.1
syntax either-dash
options -help -version: help
options -append -ascii -bail -batch -box -column -csv -deserialize -echo -header -noheader -html -interactive -json
options -line -list -markdown -memtrace -nofollow -quote -readonly -safe -stats -table -tabs -zip -cmd=sql
options -lookaside=text,text -pagecache=text,text -maxsize=text -mmap=text -newline=text -nonce=text -nullvalue=text
options -separator=text -vfs=text
options -init=read: unknown
operands database sql...
when no 2 operands: input sql

kind database
    form :memory:|file:<read>?*|file:<read>|<read>

example sqlite3 app.db 'delete from users' => changes, destroys
example sqlite3 app.db '.shell rm a' => executes, runs rm a
example sqlite3 -header app.db .tables 'select * from users limit 5' => reads app.db
