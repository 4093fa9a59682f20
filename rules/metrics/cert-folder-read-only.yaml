id: metrics/cert-folder-read-only
severity: critical
doc: 'The server cannot write its self-signed certificate, because it has no writable `--cert-dir`.'
log:
  match: '[Ee]rror creating self-signed certificates: mkdir (?:apiserver\.local\.config|/var/run/kubernetes|/tmp)\S* (?:read-only file system|permission denied)'
when: it.persists
subject: cert folder read only
title: 'The server cannot write its self-signed certificate, because it has no writable `--cert-dir`'
summary: >-
  Its root filesystem is read-only, or it does not run as root. Replacing the container's `args` drops the manifest's `--cert-dir=/tmp`.
fix: |
  1. Add `--cert-dir=/tmp`, with an emptyDir mounted there.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: metrics-server known issues, url: "https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md"}
tests:
  - name: replaced arguments
    expect: diagnosis
    logs: [{text: 'Error: error creating self-signed certificates: mkdir apiserver.local.config: read-only file system'}]
  - name: it is made
    expect: silent
    logs: [{text: 'Generated self-signed cert (/tmp/apiserver.crt, /tmp/apiserver.key)'}]
