id: cert-manager/secret-shared
severity: critical
doc: Two Certificates write the same Secret, so cert-manager issues it again and again.
log:
  match:
    - 'Issuing certificate as Secret was previously issued by'
    - 'Secret was issued for "[^"]+"\. If this message is not transient'
    - 'Existing issued Secret is not up to date for spec'
when: 'it.count > 2 || it.message.contains("not transient") && it.persists'
subject: secret shared
title: Two Certificates write the same Secret, so cert-manager issues it again and again
summary: >-
  That happens when an annotated Ingress and a Certificate, or two Ingresses, have one `secretName`. It soon reaches the CA's rate limit.
fix: |
  1. Find the pair, and give each its own Secret or remove one:
     ```
     kubectl get certificates -A
     ```
verify: '{{template "certificates-ready"}}'
references:
  - {title: cert-manager troubleshooting, url: "https://cert-manager.io/docs/troubleshooting/"}
tests:
  - name: a conflict
    expect: diagnosis
    logs: [{text: 'Secret was issued for "web". If this message is not transient, you might have two conflicting Certificates pointing to the same secret.'}]
  - name: one change
    expect: silent
    logs: [{text: 'Issuing certificate as Secret was previously issued by "Issuer.cert-manager.io/staging"'}]
