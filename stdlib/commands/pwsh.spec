# PowerShell. permc does not read its language.
program pwsh|powershell|pwsh.exe|powershell.exe: executes
unchecked its manual, from memory
syntax single-dash stop-at-operand
options -NoProfile -NoLogo -NonInteractive -NoExit -ExecutionPolicy=text -c|-Command=code -e|-EncodedCommand=code
options -f|-File=code-file
operands code argument...

example pwsh -NoProfile -Command Get-Date => executes
