id: ingress/traefik-syntax-of-other-version
severity: critical
doc: Traefik's configuration has an option or rule that this version does not know.
log:
  match:
    - 'field not found, node: (?P<name>[\w-]+)'
    - '[Ee]rror while (?:parsing|adding) rule .*(?:unsupported function: (?P<name>\w+)|unexpected number of parameters)'
when: it.persists
subject: traefik syntax of other version
title: 'Traefik does not know {{with .match.name}}`{{.}}`{{else}}a rule''s syntax{{end}}: it is misspelled, or belongs to another major version'
summary: >-
  v2 and v3 each renamed and removed options and matchers. In v3, `Host` takes one name, and `Headers` became `Header`. An image tag of `latest` brings such an upgrade unasked.
fix: |
  1. Correct it as the migration guide says, or pin the image to the version that the configuration was written for.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Migrating Traefik from v2 to v3, url: "https://doc.traefik.io/traefik/migration/v2-to-v3/"}
tests:
  - name: a removed option
    expect: diagnosis
    logs: [{text: 'command traefik error: failed to decode configuration from flags: field not found, node: pilot'}]
  - name: it loads
    expect: silent
    logs: [{text: 'level=info msg="Configuration loaded from flags."'}]
