id: ingress/traefik-acme-file
severity: critical
doc: 'Traefik skips its ACME resolver, because `acme.json` does not have mode 600.'
log:
  match: 'permissions \d+ for \S+ are too open, please use 600'
when: it.persists
explains: [{rule: ingress/traefik-reference-missing, same: [node]}]
subject: traefik acme file
title: 'Traefik skips its ACME resolver, because `acme.json` does not have mode 600'
summary: >-
  `fsGroup` makes the file group-writable at each mount. Routers then report a resolver that does not exist.
fix: |
  1. Run `chmod 600` on it in an init container, and set `fsGroupChangePolicy: OnRootMismatch`.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Traefik's chart examples, url: "https://github.com/traefik/traefik-helm-chart/blob/master/EXAMPLES.md"}
tests:
  - name: fsGroup
    expect: diagnosis
    logs: [{text: 'level=error msg="The ACME resolver \"le\" is skipped from the resolvers list because: unable to get ACME account: permissions 660 for /data/acme.json are too open, please use 600"'}]
  - name: it starts
    expect: silent
    logs: [{text: 'level=info msg="Starting provider *acme.Provider"'}]
