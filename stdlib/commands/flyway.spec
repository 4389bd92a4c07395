# Flyway migrates a database. One line can hold several of its commands.
program flyway: builds
unchecked the usage text in Flyway's source
syntax single-dash
operands verb...

kind verb
    form clean|undo: publishes, destroys
    form migrate|repair: publishes
    form info|validate

example flyway clean migrate => builds, publishes, destroys
example flyway info => builds
