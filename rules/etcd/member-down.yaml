id: etcd/member-down
severity: critical
doc: etcd is declared on a node, and is stopped or in a crash loop.
each: controlPlaneOutages.filter(o, o.name == "etcd")
let:
  ownAPIServerReady: readyAPIServers.exists(c, c.node == it.node)
about: {component: it.name, pod: it.pod}
causes:
  listed: 'ownAPIServerReady ? [] : it.covered ? ["api-down"] : ["api-down", "pod-api-down", "controllers-stalled"]'
  component-down: true
  etcd-peers-down: true
shows: {component-down: '[it.node + "/etcd"] + it.starters', pod-blocked: '!it.looping'}
explains: [{rule: api/component-down, same: [stopped]}]
subject: 'etcd on {{.node}}'
title: 'etcd{{on .nodes}} {{template "outage-state" .}}'
summary: >-
  {{template "outage-account" .}}
  An apiserver that uses only this member can neither read nor write.
fix: |
  Do not delete etcd's data directory to get it started: it may hold the only copy of the cluster.

  {{template "outage-steps" .}}
verify: '{{template "api-is-ready"}}'
references:
  - title: 'Kubernetes: Operating etcd clusters for Kubernetes'
    url: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
tests:
  - name: the apiserver is down with it
    expect: diagnosis
    says: [systemctl restart etcd]
    explains: [api/component-down]
    facts:
      hosts: &hosts [{node: m1, read: [processes]}]
      launches:
        - &etcd {node: m1, component: etcd, kind: unit, unit: etcd, file: /etc/systemd/system/etcd.service}
        - {node: m1, component: kube-apiserver, kind: unit, unit: kube-apiserver, args: ["--etcd-servers=https://127.0.0.1:2379"]}
  - name: it runs
    expect: silent
    facts: {hosts: *hosts, launches: [*etcd, {node: m1, component: etcd, kind: process}]}
