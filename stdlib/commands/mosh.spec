# Mosh opens a shell on another machine, or runs a command there.
program mosh: executes
checked mosh 1.4.0
options -4 -6 -a -n -p|--port=text --predict=text --server=text --client=script
options --ssh=script: diverts
options -o|--predict-overwrite --family=text --bind-server=text --no-ssh-pty --no-init
# The command then runs on this machine.
options --local: uncertain
operands host remote-command

example mosh h -- tmux attach => executes
example mosh --local h -- git push => executes, unknown
