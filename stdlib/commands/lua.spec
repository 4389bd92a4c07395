# These interpreters run a script, or else their input. Each takes code with -e or refuses the option.
program lua|lua5.*, luajit, Rscript, julia, groovy, scala, elixir, tclsh|tclsh8.*: executes
checked Lua 5.4.4 and LuaJIT 2.1; the others rest on general knowledge
syntax stop-at-operand
options -e|--eval=code
operands code-file argument...
when --eval and no operand: operands argument...

example lua a.lua => executes, reads a.lua
example Rscript -e 1 => executes
