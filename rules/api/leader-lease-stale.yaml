id: api/leader-lease-stale
severity: critical
doc: No controller-manager, or no scheduler, renews its leader lease.
each: staleLeaderLeases
nodes: it.process.node
about: {component: it.name}
causes: {controllers-stalled: 'it.name == "kube-controller-manager"'}
shows: {api-down: true, controllers-stalled: true, component-down: '"*/" + it.name'}
explainedBy:
  - {rule: api/component-down, same: [component]}
  - {rule: api/leader-election-lost, same: [component]}
  - {rule: "{auth,pki,flags}/*", same: [component]}
subject: '{{.name}}'
title: '{{.name}} has had no leader for {{.idle}}: its Lease is not being renewed'
summary: >-
  The Lease was last renewed at {{.renewedAt}}{{with .holder}} by `{{.}}`{{end}}, and no other instance took over.
  Each instance is stopped, or cannot reach or write to the API.
  {{if eq .name "kube-scheduler"}}New pods stay Pending.{{else}}No pod is created or replaced, and the status of workloads is out of date.{{end}}
fix: |
  1. {{template "where" .nodes}} check the log for why it does not get the lease:
  ```
  {{template "log-command" .process}}
  ```
  1. {{template "collect" $.cluster}}
verify: |
  The time changes every few seconds:
  ```
  kubectl -n kube-system get lease {{.name}} -o jsonpath='{.spec.renewTime}'
  ```
references:
  - title: 'Kubernetes: Leader election'
    url: https://kubernetes.io/docs/concepts/architecture/leases/#leader-election
tests:
  - name: the scheduler's lease stands still while the others move
    expect: diagnosis
    says: [40 minutes, Pending]
    facts:
      leases:
        - {namespace: kube-system, name: kube-controller-manager, renewedAt: now-0s, seconds: 15}
        - &old {namespace: kube-system, name: kube-scheduler, holder: cp-1_4f0c, renewedAt: now-40m, seconds: 15}
  - name: the list was read long before the bundle's time
    expect: silent
    facts: {leases: [{namespace: kube-node-lease, name: cp-1, renewedAt: now-40m}, *old]}
