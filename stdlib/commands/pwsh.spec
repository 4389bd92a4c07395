# PowerShell. permc does not read its language.
program pwsh|powershell|pwsh.exe|powershell.exe: executes
checked PowerShell 7.6.6
syntax single-dash stop-at-operand
options -NoProfile -NoLogo -NonInteractive -NoExit -ExecutionPolicy=text -c|-Command=code -e|-EncodedCommand=code
options -f|-File=code-file -CommandWithArgs=code -Login -Interactive -InputFormat=text -OutputFormat=text
options -WorkingDirectory=directory
operands code argument...

example pwsh -NoProfile -Command Get-Date => executes
