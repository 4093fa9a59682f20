id: cert-manager/ca-not-injected
severity: critical
doc: The cainjector has not given the webhook its CA.
log:
  match:
    - '[Tt]he cert-manager webhook CA bundle is not injected yet'
    - '(?:error (?:retrieving|initially creating leader election record|initially creating)|resource lock).*kube-system.*cert-manager.*(?P<managed>managed namespace|GKE Warden|GKEAutopilot)'
when: it.persists
subject: ca not injected
title: 'cert-manager''s cainjector has not injected the webhook''s CA{{if .match.managed}}: it may not take its lease in `kube-system` on GKE Autopilot{{end}}'
summary: >-
  Until it does, the apiserver does not trust the webhook. The cainjector is not running, or cannot become the leader in `kube-system`.
fix: |
  1. Read its log. If it is denied the lease, set `global.leaderElection.namespace=cert-manager`:
     ```
     kubectl -n cert-manager logs deployment/cert-manager-cainjector --tail 50
     ```
verify: '{{template "certificates-ready"}}'
references:
  - {title: The cert-manager webhook, url: "https://cert-manager.io/docs/troubleshooting/webhook/"}
tests:
  - name: the startup check
    expect: diagnosis
    logs: [{text: 'Not ready: the cert-manager webhook CA bundle is not injected yet'}]
  - name: it is ready
    expect: silent
    logs: [{text: 'The cert-manager API is ready'}]
