id: api/kubeconfig-address-dead
severity: critical
doc: A component's kubeconfig has an address that does not answer, while the API answers the same node at another.
needs: [kubeconfigs]
log:
  match: '"https://(?P<server>[^/\s"]+)/apis?/\S*": dial tcp\S* .*(?:connection refused|no route to host|i/o timeout|no such host)'
  from: [kubelet, kube-controller-manager, kube-scheduler, kube-proxy]
  strict: true
  quiet: 2m
let:
  url: '"https://" + it.match.server'
  configs: kubeconfigs.filter(k, k.node == it.node && k.path == it.process.flags.get("kubeconfig") && k.server.replace("/", "") == url.replace("/", ""))
  working: apiProbes.filter(p, p.node == it.node && p.result == "ready")
  servers: components.filter(c, c.name == "kube-apiserver")
  # An apiserver's own address fails only while it is down, and a balancer's until it has seen it come back.
  direct: >-
    servers.exists(c, ["127.0.0.1", "localhost", "[::1]", c.node, c.flags.get("advertise-address")].exists(host,
    it.match.server == host + ":" + (c.flags.get("secure-port") == "" ? "6443" : c.flags.get("secure-port"))))
  restarting: servers.exists(c, has(c.startedAt) && it.last < c.startedAt + duration("20s"))
when: >-
  it.timed && it.count >= 5 && it.age < duration("1m") && size(configs) > 0 && size(working) > 0 && !direct && !restarting &&
  !apiProbes.exists(p, p.node == it.node && p.server == url) &&
  !closedPaths.exists(p, p.fault == "name" && p.from == it.node && p.client == it.component)
evidence: [configs, working]
causes:
  component-down: true
  node-not-ready: 'it.component == "kubelet"'
  controllers-stalled: 'it.component == "kube-controller-manager"'
shows: {component-down: '["*/kube-vip", "*/haproxy", "*/keepalived"]'}
explains: [{rule: api/apiserver-unreachable, same: [node]}]
subject: '{{.match.server}}'
title: '{{pluck .items "component"}}{{on .nodes}} cannot reach the API at {{.match.server}}, the `server` in its kubeconfig, although the API answers at {{(index .working 0).server}}'
summary: >-
  That address is in `{{(index .configs 0).path}}`, and connections to it failed{{template "seen" .}}.
  Either it is wrong, or the load balancer or proxy at that address is down.
fix: |
  {{$file := (index .configs 0).path -}}
  1. If a load balancer or proxy should answer at {{.match.server}}, start it. Nothing more is needed.
  1. {{template "where" .nodes}} if the address is wrong, put the working one in the kubeconfig, and restart {{.component}}. {{template "undo" $file}}
  ```
  ! curl -ks --max-time 10 {{.url}}/readyz >/dev/null || { echo 'That address answers now.'; exit 1; }
  {{template "backup" $file}}
  sed -i 's#{{sed .url}}#{{sed (index .working 0).server}}#' {{$file}}
  {{template "restart" .process}}
  ```
verify: '{{template "log-is-quiet" .}}'
references:
  - title: 'Kubernetes: Organizing Cluster Access Using kubeconfig Files'
    url: https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
tests:
  - name: a wrong port
    expect: diagnosis
    says: [/k/scheduler.conf, "https://127.0.0.1:6443"]
    facts:
      launches: &launches
        - {node: m1, component: kube-apiserver, kind: process, startedAt: now-1h, args: [--advertise-address=192.0.2.11]}
        - {node: m1, component: kube-scheduler, kind: process, args: [--kubeconfig=/k/scheduler.conf]}
      kubeconfigs: [{node: m1, path: /k/scheduler.conf, credential: certificate, server: "https://127.0.0.1:8443"}]
      apiProbes: &probes [{node: m1, local: true, result: ready, server: "https://127.0.0.1:6443"}]
    logs:
      - {node: m1, component: kube-scheduler, at: &recent [now-50s, now-40s, now-30s, now-20s, now-5s], text: 'failed to list *v1.Node: Get "https://127.0.0.1:8443/api/v1/nodes?limit=500": dial tcp 127.0.0.1:8443: connect: connection refused'}
  - name: it is the apiserver's own address
    expect: silent
    facts:
      launches: *launches
      kubeconfigs: [{node: m1, path: /k/scheduler.conf, credential: certificate, server: "https://192.0.2.11:6443"}]
      apiProbes: *probes
    logs:
      - {node: m1, component: kube-scheduler, at: *recent, text: 'failed to list *v1.Node: Get "https://192.0.2.11:6443/api/v1/nodes?limit=500": dial tcp 192.0.2.11:6443: connect: connection refused'}
  - name: the collector found that the name does not resolve, which says more
    expect: silent
    facts:
      launches: *launches
      kubeconfigs: [{node: m1, path: /k/scheduler.conf, credential: certificate, server: "https://api.example.com:6443"}]
      hosts: [{node: m1, lookups: [{name: api.example.com, result: not-found}]}]
      apiProbes: *probes
    logs:
      - {node: m1, component: kube-scheduler, at: *recent, text: 'Get "https://api.example.com:6443/api/v1/nodes?limit=500": dial tcp: lookup api.example.com on 192.0.2.1:53: no such host'}
