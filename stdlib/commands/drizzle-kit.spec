# Drizzle Kit changes a database to fit the project's schema.
program drizzle-kit
checked the source of drizzle-kit 0.31.11, for push only
syntax booleans

command push: builds, changes
    options --force: destroys

example drizzle-kit push --force => builds, changes, destroys
