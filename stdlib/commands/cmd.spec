# Windows's command interpreter. permc does not read its language.
program cmd|cmd.exe: executes
unchecked its manual, from memory
syntax no-options
operands code argument...

example cmd /c dir => executes
