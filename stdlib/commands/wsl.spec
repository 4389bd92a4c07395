# WSL runs a command in a Linux system on Windows.
program wsl|wsl.exe: executes
unchecked basic-commands.md of MicrosoftDocs/WSL; --exec and --cd rest on general knowledge
options -d|--distribution=text -u|--user=text --cd=text -e|--exec=command
options -l|--list -v|--verbose --status --shutdown --terminate=text --force --export=text,write
options --install --update: installs
options --unregister=text: destroys
operands shell-words

example wsl -d Ubuntu git push => executes, runs git push
example wsl --unregister Ubuntu => executes, destroys
example wsl --install => executes, installs
