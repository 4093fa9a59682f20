id: errors/minikube-failed
severity: warning
confidence: possible
doc: minikube gives up, and names its reason.
log:
  match: 'Exiting due to (?P<reason>(?P<layer>[A-Z0-9]+)_[A-Z0-9_]+): (?P<text>.+)'
  from: [minikube]
when: '!it.match.reason.startsWith("MK_INTERRUPTED")'
# Its log is that of its last start, and its clock is the host's, in another time zone than the node's.
activeWhen: it.component == "minikube"
shows: [component-down, api-unreachable]
explains: [{rule: api/apiserver-unreachable, same: [component]}]
subject: '{{.match.reason}}'
title: 'minikube exits with {{.match.reason}}: {{clip .match.text}}'
summary: >-
  {{if eq .match.layer "K8S"}}The machine started, and the control plane in it did not.
  The cause is in the kubelet's or a container's log.{{else}}minikube prints its own advice for this reason below the error.{{end}}
fix: |
  1. Get the output of this, and analyze it:
     ```
     minikube logs
     ```
verify: '`minikube status` shows the apiserver as running.'
references:
  - {title: minikube troubleshooting, url: "https://minikube.sigs.k8s.io/docs/handbook/troubleshooting/"}
tests:
  - name: no apiserver
    expect: diagnosis
    says: [K8S_APISERVER_MISSING]
    logs: [{text: 'X Exiting due to K8S_APISERVER_MISSING: wait 6m0s for node: wait for apiserver proc: apiserver process never appeared'}]
  - name: it starts
    expect: silent
    logs: [{text: '* Done! kubectl is now configured to use "minikube" cluster'}]
