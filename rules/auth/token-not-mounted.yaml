id: auth/token-not-mounted
severity: critical
doc: A pod cannot read its service account's token.
log:
  match: 'open /var/run/secrets/(?:kubernetes\.io|eks\.amazonaws\.com)/serviceaccount/(?:token|namespace|ca\.crt): (?:no such file or directory|(?P<denied>permission denied))'
when: it.persists
supersedes: [{rule: flags/file-not-found, same: [node]}]
layer: workload
subject: token not mounted
title: 'The pod {{if .match.denied}}runs as a user who may not read its service account''s token{{else}}has no service account token mounted{{end}}'
summary: >-
  {{if .match.denied}}The file belongs to root unless the pod has an `fsGroup`.{{else}}`automountServiceAccountToken` is false on the pod or its account, or the ServiceAccount admission plugin is off. A static pod, or a program outside a pod, never has one.{{end}}
fix: |
  1. {{if .match.denied}}Set `fsGroup` in the pod's `securityContext`.{{else}}Set `automountServiceAccountToken: true` on the pod, or give the program a kubeconfig.{{end}}
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Configure service accounts for pods, url: "https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/"}
tests:
  - name: it is turned off
    expect: diagnosis
    logs: [{text: 'F0302 09:00:00.000000 1 main.go:40] open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'}]
  - name: another file
    expect: silent
    logs: [{text: 'open /var/run/secrets/db/password: no such file or directory'}]
