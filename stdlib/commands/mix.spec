# Mix runs the tasks of an Elixir project.
program mix: builds
unchecked public copies of the output of 'mix help', for Ecto's tasks
options --quiet
operands goal argument...
when operand do: operands name goal...

kind goal
    form ecto.drop*|ecto.reset*|ecto.rollback*: changes, destroys
    form ecto.create|ecto.migrate|ecto.gen.*: changes
    form deps.get: installs, changes
    form test|compile|help|phx.routes

example mix ecto.drop => builds, changes, destroys
example mix test => builds
