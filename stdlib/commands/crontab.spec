# Crontab lists, replaces or removes the commands that cron runs.
program crontab
checked cron 3.0pl1-162
options -h: help
options -i -l -n -u=text
options -e: changes, executes
options -r: changes, destroys
operands read
when -l: inspects
# The new table replaces the old one.
when no -l|-r|-e: changes, executes, destroys

example crontab -r => changes, destroys
example crontab jobs.txt => changes, executes, destroys, reads jobs.txt
example crontab -l => inspects
