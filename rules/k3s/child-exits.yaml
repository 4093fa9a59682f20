id: k3s/child-exits
severity: warning
confidence: possible
doc: The kubelet or containerd that K3s or RKE2 runs exits.
log:
  match: '(?P<child>[Kk]ubelet|[Cc]ontainerd) exited: exit status \d+'
  from: [k3s, rke2]
let:
  runtime: 'it.match.child.endsWith("d")'
when: it.persists
shows: {component-down: '["kubelet", "containerd"]'}
subject: child exits
title: 'The {{if .runtime}}containerd{{else}}kubelet{{end}} of K3s or RKE2{{on .nodes}} exits at its start, usually over {{if .runtime}}its config template or a damaged state{{else}}a custom `kubelet-arg` or kubelet config file{{end}}'
summary: >-
  It writes the reason to a log file of its own, and not to the journal.
fix: |
  1. {{template "where" .nodes}} read that file, and analyze it:
     ```
     tail -n 50 /var/lib/rancher/*/agent/{{if .runtime}}containerd/containerd{{else}}logs/kubelet{{end}}.log
     ```
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: RKE2 logging, url: "https://docs.rke2.io/reference/logging"}
tests:
  - name: a bad argument
    expect: diagnosis
    logs: [{text: 'level=error msg="Kubelet exited: exit status 1"'}]
  - name: it runs
    expect: silent
    logs: [{text: 'level=info msg="containerd is now running"'}]
