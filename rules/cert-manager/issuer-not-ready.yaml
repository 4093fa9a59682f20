id: cert-manager/issuer-not-ready
severity: warning
confidence: possible
doc: The certificate waits, because its Issuer or ClusterIssuer is not ready.
log:
  match: 'Referenced issuer does not have a Ready status condition'
when: it.persists
subject: issuer not ready
title: The certificate waits, because its Issuer or ClusterIssuer is not ready
summary: >-
  Usually it cannot register its ACME account, or a Secret that it names is missing. A ClusterIssuer reads Secrets from cert-manager's own namespace.
fix: |
  1. Read why, and analyze that:
     ```
     kubectl get clusterissuers,issuers -A -o wide
     ```
verify: '{{template "certificates-ready"}}'
references:
  - {title: cert-manager troubleshooting, url: "https://cert-manager.io/docs/troubleshooting/"}
tests:
  - name: a request
    expect: diagnosis
    logs: [{text: 'Referenced issuer does not have a Ready status condition'}]
  - name: it is ready
    expect: silent
    logs: [{text: 'The ACME account was registered with the ACME server'}]
