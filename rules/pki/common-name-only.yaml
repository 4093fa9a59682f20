id: pki/common-name-only
severity: critical
doc: The server's certificate has only a Common Name, and no subject alternative name.
log:
  match: 'x509: certificate relies on legacy Common Name field'
when: '!it.message.contains("calling webhook") && it.persists'
supersedes: [{rule: workloads/registry-untrusted, same: [node]}]
subject: common name only
title: The server's certificate has only a Common Name, and no subject alternative name
summary: >-
  Programs built with Go 1.15 or later, as in Kubernetes 1.19, ignore the Common Name. Trusting the CA does not help.
fix: |
  1. Regenerate the certificate with the server's name in `subjectAltName`.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Go 1.15 release notes, url: "https://go.dev/doc/go1.15#commonname"}
tests:
  - name: a registry
    expect: diagnosis
    logs: [{text: 'Get "https://reg.example/v2/": x509: certificate relies on legacy Common Name field, use SANs instead'}]
  - name: another fault
    expect: silent
    logs: [{text: 'x509: certificate signed by unknown authority'}]
