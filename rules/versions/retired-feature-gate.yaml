id: versions/retired-feature-gate
severity: critical
confidence: confirmed
doc: A component does not start because it sets a feature gate that its version removed or locked.
each: retiredOptions.filter(o, o.blocks && o.gate != "")
let:
  all: retiredOptions.filter(o, o.blocks && o.gate != "" && o.locked == it.locked && o.node == it.node && o.process.name == it.process.name).map(o, o.gate)
about: {gate: it.gate}
causes: {component-down: 'it.node + "/" + it.process.name'}
explains: [{rule: versions/feature-gate-refused, same: [gate]}]
subject: '{{.process.name}}{{range .all}} {{.}}{{end}}'
title: '{{.process.name}}{{on .nodes}} does not start: the feature {{if gt (len .all) 1}}gates `{{.all}}` are{{else}}gate `{{.gate}}` is{{end}} {{if .locked}}locked{{else}}removed{{end}} in {{.process.version}}'
summary: >-
  Kubernetes locks a feature gate when the feature is stable, and removes the gate a few versions later.
  {{if .locked}}This gate cannot be changed in {{.refusedFrom}} and later, so check what relied on the old behavior.{{else}}The setting is left over from before an upgrade.{{end}}
fix: |
  {{range .all}}
  1. {{template "where" $.nodes}} {{template "remove-gate" dict "component" $.process "gate" . "file" $.file}}
  {{end}}
  1. {{template "where" .nodes}} restart it:
  ```
  {{template "restart" .process}}
  ```
verify: '{{template "starts-normally" .}}'
references:
  - {title: Feature gates, url: "https://kubernetes.io/docs/reference/command-line-tools-reference/feature-gates/"}
  - {title: Removed feature gates, url: "https://kubernetes.io/docs/reference/command-line-tools-reference/feature-gates-removed/"}
tests:
  - name: a gate that is gone
    expect: diagnosis
    says: [is removed in v1.25.3, /etc/kubernetes/manifests/kube-apiserver.yaml]
    explains: [api/component-down]
    facts:
      hosts: &hosts [{node: cp-1, read: [processes]}]
      launches: [&server {node: cp-1, component: kube-apiserver, kind: manifest, version: v1.25.3, file: /etc/kubernetes/manifests/kube-apiserver.yaml, args: ["--feature-gates=CronJobTimeZone=true,TTLAfterFinished=true"]}]
  - name: a gate that is locked
    expect: diagnosis
    says: [is locked in v1.25.3]
    facts: {hosts: *hosts, launches: [{<<: *server, args: [--feature-gates=RemoveSelfLink=false]}]}
  - name: a locked gate at its own value
    expect: silent
    facts: {hosts: *hosts, launches: [{<<: *server, args: [--feature-gates=EphemeralContainers=true]}]}
  - name: two gates are one fault
    expect: diagnosis
    says: ['gates `', TTLAfterFinished, IPv6DualStack]
    facts: {hosts: *hosts, launches: [{<<: *server, version: v1.28.1, args: ["--feature-gates=IPv6DualStack=true,TTLAfterFinished=true"]}]}
