# Mosh opens a shell on another machine, or runs a command there.
program mosh: executes
unchecked its manual page, from memory
options -4 -6 -a -n -p|--port=text --predict=text --server=text --ssh=script --client=script
operands host remote-command

example mosh h -- tmux attach => executes
