id: ingress/own-service-missing
severity: critical
doc: ingress-nginx does not find a Service that its flags name.
log:
  match: '[Nn]o service with name (?P<name>\S+) found'
when: it.persists
subject: own service missing
title: 'ingress-nginx''s flags name the Service {{.match.name}}, which does not exist'
summary: >-
  `--default-backend-service` and `--publish-service` must be `NAMESPACE/NAME` of a Service that is there when the controller starts.
fix: |
  1. Create that Service, or correct or remove the flag.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: ingress-nginx troubleshooting, url: "https://kubernetes.github.io/ingress-nginx/troubleshooting/"}
tests:
  - name: a default backend
    expect: diagnosis
    logs: [{text: 'F0302 09:00:00.000000 7 main.go:80] No service with name ingress/default-http-backend found: services "default-http-backend" not found'}]
  - name: it is valid
    expect: silent
    logs: [{text: 'Validated ingress/default-http-backend as the default backend.'}]
