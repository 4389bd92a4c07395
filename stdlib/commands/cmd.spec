# Windows's command interpreter. permc does not read its language.
program cmd|cmd.exe: executes
unchecked cmd.md of MicrosoftDocs/windowsserverdocs
syntax no-options
operands code argument...

example cmd /c dir => executes
