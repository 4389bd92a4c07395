# BigQuery's command line.
program bq
checked BigQuery CLI 2.1.18
syntax either-dash booleans stop-at-operand
shared-options -project_id=text -dataset_id=text -location=text -format=text -q|-quiet -headless

command ls: inspects
    options -a|-all -d|-datasets -j|-jobs -m|-models -p|-projects -routines -n|-max_results=text -filter=text
    operands text

command show: inspects
    options -d|-dataset -j|-job -m|-model -routine -schema -view -materialized_view
    operands text

command head: inspects
    options -j|-job -t|-table -n|-max_rows=text -c|-selected_fields=text -s|-start_row=text
    operands text

command get-iam-policy: inspects
    operands text

# The words are joined into one query, which is billed.
command query: publishes
    options -use_legacy_sql -nouse_legacy_sql -dry_run
    options -replace: destroys
    operands sql...
    when no operand: input sql

command load, cp: publishes
    options -replace -f|-force: destroys
    operands argument...

command mk, update, insert, extract, cancel, undelete, set-iam-policy: publishes
    operands argument...

command rm, truncate: publishes, destroys
    options -r|-recursive -f|-force -d|-dataset -t|-table -m|-model -routine
    operands text

example bq rm -r -f analytics => publishes, destroys
example bq query --nouse_legacy_sql 'DROP TABLE a.b' => changes, publishes, destroys
example bq --format json show a.b => inspects
