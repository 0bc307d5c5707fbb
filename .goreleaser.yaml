version: 2
project_name: scopelab

builds:
  - main: ./cmd/scopelab
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release={{.Version}}"]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]

archives:
  - wrap_in_directory: true
    files: [README.md, CHANGELOG.md, docs]
    format_overrides:
      - {goos: windows, formats: [zip]}
      - {goos: darwin, formats: [zip]}

changelog:
  disable: true

release:
  disable: true
