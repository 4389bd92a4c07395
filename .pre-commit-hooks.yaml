- id: permc-lint
  name: permc lint
  description: Find permission rules that do not do what they seem to.
  language: golang
  entry: permc lint
  files: (^|/)((\.claude/settings(\.local)?|managed-settings(\.d/[^/]+)?)\.json|\.permc/([^/]+\.rules|commands/[^/]+\.spec))$
