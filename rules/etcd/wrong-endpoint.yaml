id: etcd/wrong-endpoint
severity: critical
doc: An apiserver fails, and its --etcd-servers is missing or names no address that etcd listens on.
each: etcdEndpointFaults
causes: {component-down: '"kube-apiserver"', api-down: true}
explains: [{rule: etcd/unreachable-from-apiserver, same: [node]}, {rule: etcd/no-endpoint-logged, same: [node]}]
subject: 'kube-apiserver on {{.node}}'
title: 'kube-apiserver{{on .nodes}} {{with .given}}has `--etcd-servers` {{.}}, which is the wrong {{$.differs}}{{else}}has no `--etcd-servers`{{end}}'
summary: >-
  {{with .right}}etcd listens at {{.}}.{{end}}
  Without etcd, the apiserver exits a few seconds after each start.
fix: |
  {{if .right}}1. {{template "where" .nodes}} {{template "set-flag" dict "component" .process "name" "etcd-servers" "value" .right}}
  {{- else}}1. {{template "where" .nodes}} set {{template "flag-setting" dict "component" .process "name" "etcd-servers"}} to the `--advertise-client-urls` of the etcd members. {{template "apply-flags" .process}}{{end}}
verify: '{{template "api-is-ready"}}'
references:
  - title: 'Kubernetes: Operating etcd clusters for Kubernetes'
    url: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
tests:
  - name: the peer port instead of the client port
    expect: diagnosis
    says: [wrong port, 'https://127.0.0.1:2379']
    explains: [api/component-down, etcd/unreachable-from-apiserver]
    facts:
      hosts: &hosts [{node: m1, read: [processes]}]
      launches:
        - &etcd {node: m1, component: etcd, kind: process, args: ["--listen-client-urls=https://127.0.0.1:2379,https://192.0.2.11:2379"]}
        - {node: m1, component: kube-apiserver, kind: unit, unit: kube-apiserver, file: &file /etc/default/kube-apiserver, args: ["--etcd-servers=https://127.0.0.1:2380"]}
    logs: [{node: m1, component: kube-apiserver, text: 'Unable to create storage backend: config (&{ /registry}), err (context deadline exceeded)'}]
  - name: etcd has that port only on another address
    expect: diagnosis
    says: [wrong port]
    facts:
      hosts: *hosts
      launches:
        - {<<: *etcd, args: ["--listen-client-urls=https://127.0.0.1:2389,https://192.0.2.11:2379"]}
        - {node: m1, component: kube-apiserver, kind: unit, unit: kube-apiserver, args: ["--etcd-servers=https://127.0.0.1:2379"]}
  - name: no TLS where etcd wants it
    expect: diagnosis
    says: [wrong scheme]
    facts: {hosts: *hosts, launches: [*etcd, {node: m1, component: kube-apiserver, kind: unit, file: *file, args: ["--etcd-servers=http://localhost:2379"]}]}
  - name: the flag is left out
    expect: diagnosis
    says: [has no `--etcd-servers`]
    facts:
      hosts: *hosts
      launches: [*etcd, {node: m1, component: kube-apiserver, kind: unit, file: *file, args: [--v=2, --allow-privileged, --profiling=false, --secure-port=6443, --anonymous-auth=false, --event-ttl=1h]}]
  - name: an external etcd that was not collected
    expect: silent
    facts: {hosts: *hosts, launches: [{node: m1, component: kube-apiserver, kind: unit, args: ["--etcd-servers=https://192.0.2.50:2379"]}]}
