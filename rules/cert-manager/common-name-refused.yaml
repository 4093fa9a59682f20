id: cert-manager/common-name-refused
severity: critical
doc: 'The Certificate''s common name is over 64 bytes, or is not among its `dnsNames`.'
log:
  match:
    - 'spec\.commonName: Too long'
    - 'CSR doesn''t contain a SAN short enough to fit in CN'
    - 'does not exist in (?:dnsNames|\[[^\]]*\] or \[)'
    - 'CN was longer than 64 bytes'
when: it.persists
subject: common name refused
title: 'The Certificate''s common name is over 64 bytes, or is not among its `dnsNames`'
summary: >-
  An ACME CA takes a common name only if it is one of the DNS names, and fits: `{{clip .message}}`.
fix: |
  1. Leave out `commonName`, and put a short name first in `dnsNames`.
verify: '{{template "certificates-ready"}}'
references:
  - {title: cert-manager troubleshooting, url: "https://cert-manager.io/docs/troubleshooting/"}
tests:
  - name: a long host
    expect: diagnosis
    logs: [{text: 'admission webhook "webhook.cert-manager.io" denied the request: spec.commonName: Too long: must have at most 64 bytes'}]
  - name: it is issued
    expect: silent
    logs: [{text: 'The certificate has been successfully issued'}]
