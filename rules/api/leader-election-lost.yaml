id: api/leader-election-lost
severity: warning
confidence: possible
doc: A control-plane component could not renew its leader lease in time, and exited.
log:
  match: ['(?i)leader ?election lost', '[Ff]ailed to renew lease"? (?:lock=")?kube-system/']
  from: [kube-controller-manager, kube-scheduler, cloud-controller-manager]
  fatal: true
let:
  inRestart: readyAPIServers.exists(c, has(c.startedAt) && it.first > c.startedAt - duration("1m") && it.last < c.startedAt + duration("1m"))
pastWhen: it.timed && (inRestart || it.process.state == "running" && it.age > duration("2m"))
activeWhen: it.timed && it.count >= 3 && it.span > duration("10m") && it.age < duration("30m")
shows: [api-down, controllers-stalled]
explainedBy: [{rule: api/apiserver-unreachable, same: [node]}]
subject: leader election
title: '{{with pluck .items "component"}}{{.}}{{else}}A controller{{end}}{{on .nodes}} lost the leader election lease and exited'
summary: >-
  A leader exits on purpose when it cannot renew its lease for 10 seconds, so the component itself is not at fault.
  The apiserver was down or slow at that moment. The usual reason is a slow disk under etcd, or a node that is short of CPU or memory.
fix: |
  1. {{template "where" .nodes}} check the lines before the exit. `connection refused` means that the apiserver restarted. A timeout means that it, or etcd, was slow:
  ```
  {{template "log-command" .process}}
  ```
  1. {{template "collect" $.cluster}}{{if not $.cluster.collected}} They include etcd's log for the same minute.{{end}}
verify: |
  The count of transitions stays the same for an hour:
  ```
  kubectl -n kube-system get leases -o custom-columns=NAME:.metadata.name,TRANSITIONS:.spec.leaseTransitions
  ```
references:
  - title: 'Kubernetes: Leader election'
    url: https://kubernetes.io/docs/concepts/architecture/leases/#leader-election
tests:
  - name: a pasted line
    expect: diagnosis
    logs: [{text: 'F0125 06:42:39.880363       1 controllermanager.go:294] leaderelection lost'}]
  - name: once, before a steady run
    expect: past
    facts: {launches: [{node: cp-1, component: kube-scheduler, kind: process, startedAt: now-2h}]}
    logs: [{node: cp-1, component: kube-scheduler, at: [now-121m], text: '"Leaderelection lost"'}]
  - name: the apiserver restarted, and is ready again
    expect: past
    facts:
      launches: [{node: cp-1, component: kube-apiserver, kind: process, startedAt: now-20s}]
      apiProbes: [{node: cp-1, local: true, result: ready}]
    logs: [{node: cp-1, component: kube-scheduler, at: [now-15s], text: '"Leaderelection lost"'}]
  - name: a standby waits for the lease
    expect: silent
    logs: [{node: cp-2, component: kube-scheduler, text: 'attempting to acquire leader lease kube-system/kube-scheduler...'}]
