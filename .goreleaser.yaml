version: 2
project_name: permc

before:
  hooks:
    - mkdir -p completions
    - sh -c 'for shell in bash zsh fish; do go run ./cmd/permc completion $shell > completions/permc.$shell || exit; done'
    - sh -c 'go run ./cmd/permc completion powershell > completions/permc.ps1'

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
    hooks:
      post: go run ./internal/notices {{.Os}} {{.Arch}} dist/notices/{{.Os}}_{{.Arch}}.txt

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - docs/*
      - examples/*
      - completions/*
      - src: dist/notices/{{.Os}}_{{.Arch}}.txt
        dst: NOTICES.txt

checksum:
  name_template: checksums.txt

release:
  draft: true
