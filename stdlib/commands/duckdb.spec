# DuckDB's shell.
program duckdb
checked duckdb 1.5.1
syntax either-dash
options -h|-help -version: help
options -ascii -bail -batch -box -column -csv -echo -header -noheader -html -interactive -json -jsonlines -line -list
options -markdown -no-init -no-stdin -quote -readonly -safe -table -cmd=sql -c|-s=sql -newline=text -nullvalue=text
options -separator=text -storage-version=text
options -f=read -init=read: unknown
options -unredacted: reveals
operands database sql...
when no 2 operands and no -c|-f|-no-stdin: input sql

kind database
    form :memory:
    form *:*: fetches, unknown
    form <read>

example duckdb app.db -c 'drop table users' => changes, destroys
example duckdb -c "select * from 'a.csv'" => reads a.csv
