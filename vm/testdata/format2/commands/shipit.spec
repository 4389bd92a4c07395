program shipit
command status: read-only
