# Django's commands load the project's settings, which are code.
program django-admin|manage.py: builds
checked the source of Django 3.2.25; reset_db and reset_schema are from django-extensions
syntax abbreviations
shared-options -h|--help --version: help, builds
shared-options -v|--verbosity=text --settings=text --pythonpath=list --traceback --no-color --force-color --skip-checks
shared-options --noinput|--no-input --database=text

command flush, reset_db, reset_schema: builds, changes, destroys

command migrate: builds, changes
    options --plan --check: dry-run
    operands text migration

# This takes back all of an application's migrations.
kind migration
    form zero: destroys
    form *

command shell, dbshell: builds, executes
    options -c|--command=code

command diffsettings: builds, reveals

command test, check, showmigrations, sqlmigrate, sqlflush, runserver, inspectdb: builds
    operands argument...

command makemigrations, loaddata, collectstatic, createsuperuser, startapp, startproject: builds, changes
    operands argument...

example manage.py flush --noinput => builds, changes, destroys
example django-admin migrate shop zero => builds, changes, destroys
example manage.py shell -c 'print(1)' => builds, executes
example manage.py test shop => builds
