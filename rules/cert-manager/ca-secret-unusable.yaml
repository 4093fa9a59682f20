id: cert-manager/ca-secret-unusable
severity: critical
doc: The CA issuer's Secret does not hold a CA certificate and its key.
log:
  match: '(?:Error getting keypair for CA issuer|[Ee]rror getting (?:signing )?CA).*(?:certificate is not a CA|error decoding|no data for|no certificate data)'
when: it.persists
subject: ca secret unusable
title: The CA issuer's Secret does not hold a CA certificate and its key
summary: >-
  It needs `tls.crt`, with `CA:TRUE` in its basic constraints, and an unencrypted `tls.key`: `{{clip .message}}`.
fix: |
  1. Create the Secret from such a pair. A Certificate that makes the CA needs `isCA: true`.
verify: '{{template "certificates-ready"}}'
references:
  - {title: The CA issuer, url: "https://cert-manager.io/docs/configuration/ca/"}
tests:
  - name: a leaf
    expect: diagnosis
    logs: [{text: 'Error getting keypair for CA issuer: certificate is not a CA'}]
  - name: it is verified
    expect: silent
    logs: [{text: 'Signing CA verified'}]
