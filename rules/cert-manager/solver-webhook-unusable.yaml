id: cert-manager/solver-webhook-unusable
severity: critical
doc: cert-manager cannot call a DNS-01 webhook solver.
log:
  match: '[Ee]rror presenting challenge: .*(?:\(post (?P<api>[\w.-]+)\)|(?P<api>[\w.-]+) is forbidden: User "system:serviceaccount:|could not find the requested resource"?\s*$)'
  from: ['cert-manager*']
when: it.persists
subject: '{{or .match.api "solver"}}'
title: 'cert-manager cannot call the DNS webhook solver{{with .match.api}} `{{.}}`{{end}}'
summary: >-
  The issuer's `groupName` and `solverName` must be those with which the webhook was installed.
  {{if eq .error.reason "forbidden"}}Its chart must also be given cert-manager's namespace and service account.{{else}}If they are, its APIService is not available.{{end}}
fix: |
  1. Compare the group with those that are served:
     ```
     kubectl get apiservices | grep -v Local
     ```
verify: '{{template "certificates-ready"}}'
references:
  - {title: Troubleshooting ACME certificates, url: "https://cert-manager.io/docs/troubleshooting/acme/"}
tests:
  - name: another group
    expect: diagnosis
    logs: [{text: 'Error presenting challenge: the server could not find the requested resource (post mydns.acme.example)'}]
  - name: it is presented
    expect: silent
    logs: [{text: 'Presented challenge using DNS-01 challenge mechanism'}]
