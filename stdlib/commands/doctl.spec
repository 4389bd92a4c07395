# DigitalOcean's command line. Only its verbs that destroy are known, so any command is taken to change the service.
program doctl: publishes, unknown
unchecked commands/droplets.go of digitalocean/doctl
syntax booleans short-equals
options -f|--force
operands word...

kind word
    form delete|del|rm: destroys
    form <argument>

example doctl compute droplet delete 1 --force => publishes, destroys, unknown
example doctl compute droplet list => publishes, unknown
