# WSL runs a command in a Linux system on Windows.
program wsl|wsl.exe: executes
unchecked its manual, from memory
options -d|--distribution=text -u|--user=text --cd=text -e|--exec=command
options --unregister=text: destroys
operands shell-words

example wsl -d Ubuntu git push => executes, runs git push
example wsl --unregister Ubuntu => executes, destroys
