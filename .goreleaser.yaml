version: 2
project_name: permc

builds:
  - id: permc
    main: ./cmd/permc
    binary: permc
    env: [CGO_ENABLED=0]
    flags: [-trimpath, -buildvcs=true] # permc version reports the tag that this stamps
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [README.md, docs/*, examples/*]

checksum:
  name_template: checksums.txt

release:
  draft: true
