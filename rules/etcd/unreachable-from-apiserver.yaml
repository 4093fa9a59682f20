id: etcd/unreachable-from-apiserver
severity: warning
confidence: possible
doc: The apiserver logs that it cannot connect to etcd, or that etcd does not answer in time.
log:
  match:
    - 'addrConn\.createTransport failed to connect to \{.*:2379.*(?P<error>connection refused|no route to host|i/o timeout|handshake failed|no such host|error reading server preface|context deadline exceeded)(?:.*(?P<dropped>was canceled|context canceled|use of closed network connection))?'
    - '(?P<exit>Unable to create storage backend).*(?:context deadline exceeded|connection refused|i/o timeout)'
    - 'client: etcd cluster is unavailable or misconfigured.*(?P<error>connection refused|no route to host|i/o timeout)'
    - '(?P<exit>Error creating leases): error creating storage factory'
    - '(?:^Error: |"command failed" err=")(?P<exit>context deadline exceeded)"?$'
    - 'retrying of unary invoker failed.*(?:DeadlineExceeded|Unavailable)'
    - '(?P<check>\[-\]etcd(?:-readiness)? failed)'
    - '(?P<error>etcdserver: (?:request timed out|no leader|leader changed))'
  from: [kube-apiserver]
  quiet: 5m
let:
  ready: readyAPIServers.exists(c, c.node == it.node)
  # "Error: context deadline exceeded" alone could come from any program.
  telling: it.component != "" && it.component != "rke2" || it.match.exit != "context deadline exceeded"
  serving: ready || "nodes.complete" in known && it.process.state != "stopped"
  # An apiserver that starts before etcd complains until etcd is up, and does so again at every boot.
  startUp: it.timed && has(it.process.startedAt) && it.last < it.process.startedAt + duration("90s")
  brief: it.timed && (it.span < duration("1m") || it.count < 5)
  # On a busy machine a request times out now and then. An apiserver that has lost etcd logs every second.
  sporadic: it.span.getSeconds() > 5 * it.count
  outlived: it.timed && logs.exists(l, l.node == it.node && l.component == it.component && l.end > it.last + duration("30s"))
  # An apiserver that dies of this says so until its end.
  diedOtherwise: >-
    it.process.state == "stopped" && it.timed &&
    logs.exists(l, l.node == it.node && l.component == it.component && l.end > it.last + duration("12s"))
# A connection that the apiserver itself drops is a spare one.
when: >-
  telling && it.match.dropped == "" && !(serving && (brief || startUp)) &&
  !(it.match.exit == "" && brief && (diedOtherwise || outlived))
pastWhen: diedOtherwise || ready && (it.match.exit != "" || it.timed && (it.age > duration("2m") || sporadic))
causes:
  component-down: 'it.match.exit != "" || it.process.state == "stopped" ? it.node + "/kube-apiserver" : ""'
  api-down: '!ready'
shows: [etcd-requests-fail]
explains: [{rule: api/apiserver-not-ready, same: [node]}]
subject: 'kube-apiserver{{on .nodes}}'
title: 'kube-apiserver{{on .nodes}} {{if .match.exit}}does not start, because it cannot reach etcd{{else}}cannot read from or write to etcd{{end}}'
summary: >-
  {{if eq .match.error "connection refused"}}Nothing listens at etcd's address: etcd is down, or `--etcd-servers` is wrong.
  {{- else if eq .match.error "handshake failed" "error reading server preface"}}The TLS handshake fails, so a certificate, a CA or the URL's scheme is wrong on one side.
  {{- else if eq .match.error "etcdserver: request timed out" "etcdserver: no leader" "etcdserver: leader changed"}}etcd answers, but cannot commit: it has no stable leader, or its disk is too slow.
  {{- else}}The error is the same whether etcd is down, has lost quorum, rejects the apiserver's certificate (often an expired one), or is not at the address in `--etcd-servers`.{{end}}
  etcd's own log shows which it is.
fix: |
  1. On an etcd node, check etcd's log. `rejected connection` means a certificate problem, `failed to publish` or repeated elections mean lost quorum, and no new lines mean a wrong address:
  ```
  {{template "log-command" .cluster.etcd}}
  ```
  1. {{template "collect" $.cluster}}
verify: '{{template "api-is-ready"}}'
references:
  - title: 'Kubernetes: Operating etcd clusters for Kubernetes'
    url: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
tests:
  - name: the generic fatal line, pasted
    expect: diagnosis
    says: [does not start, expired]
    logs: [{text: 'F0914 16:29:29.319785 1 storage_decorator.go:57] Unable to create storage backend: config (&{ /registry}), err (context deadline exceeded)'}]
  - name: it explains the apiserver being down
    expect: diagnosis
    explains: [api/component-down]
    facts:
      hosts: [{node: cp-1, read: [processes]}]
      launches: [{node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml, args: ["--etcd-servers=https://192.0.2.50:2379"]}]
    logs: [{node: cp-1, component: kube-apiserver, text: 'Error creating leases: error creating storage factory: context deadline exceeded'}]
  - name: it started a moment before etcd
    expect: silent
    facts:
      launches: [{node: cp-1, component: kube-apiserver, kind: process, startedAt: now-20s}]
      apiProbes: [{node: cp-1, local: true, result: ready}]
    logs:
      - {node: cp-1, component: kube-apiserver, at: [now-19s, now-18s], text: &refused 'grpc: addrConn.createTransport failed to connect to {127.0.0.1:2379 127.0.0.1 <nil> 0 <nil>}. Err: connection error: desc = "transport: Error while dialing dial tcp 127.0.0.1:2379: connect: connection refused"'}
  - name: a spare connection is cancelled
    expect: silent
    logs: [{text: 'grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp: lookup localhost: operation was canceled"'}]
  - name: a spare connection is cancelled in its handshake
    expect: silent
    logs: [{text: 'grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379", ServerName: "127.0.0.1:2379", }. Err: connection error: desc = "transport: authentication handshake failed: context canceled"'}]
  - name: a spare connection is closed after its handshake
    expect: silent
    logs: [{text: 'grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379", ServerName: "127.0.0.1:2379", }. Err: connection error: desc = "error reading server preface: read tcp 127.0.0.1:40112->127.0.0.1:2379: use of closed network connection"'}]
  - name: it waited for etcd at boot, and later died of something else
    expect: silent
    facts:
      hosts: [{node: cp-1, read: [processes]}]
      launches: [{node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml}]
    logs:
      - {node: cp-1, component: kube-apiserver, at: [now-50s, now-49s], text: *refused}
      - {node: cp-1, component: kube-apiserver, at: [now-30s], text: 'Error: audit policy has no rules'}
  - name: it did so at every boot
    expect: silent
    facts:
      launches: [{node: cp-1, component: kube-apiserver, kind: process, startedAt: now-40s}]
      apiProbes: [{node: cp-1, local: true, result: ready}]
    logs: [{node: cp-1, component: kube-apiserver, at: [now-72h, now-48h, now-24h, now-39s, now-38s, now-35s], text: *refused}]
  - name: a few timeouts, and it is ready
    expect: past
    facts:
      launches: [{node: cp-1, component: kube-apiserver, kind: process, startedAt: now-1h}]
      apiProbes: [{node: cp-1, local: true, result: ready}]
    logs: [{node: cp-1, component: kube-apiserver, at: [now-4m, now-3m, now-170s, now-2m, now-90s, now-50s], text: 'retrying of unary invoker failed: rpc error: code = DeadlineExceeded'}]
  - name: only its log shows that it went on
    expect: silent
    logs:
      - {node: cp-1, component: kube-apiserver, at: [now-99s, now-98s], text: *refused}
      - {node: cp-1, component: kube-apiserver, at: [now-5s], text: 'quota admission added evaluator for: endpoints'}
  - name: etcd went away long after the start
    expect: diagnosis
    facts: {launches: [{node: cp-1, component: kube-apiserver, kind: process, startedAt: now-2d}]}
    logs: [{node: cp-1, component: kube-apiserver, at: [now-40s, now-30s, now-20s], text: *refused}]
  - name: the client of the v2 API
    expect: diagnosis
    logs: [{text: 'Failed to list *rbac.ClusterRole: client: etcd cluster is unavailable or misconfigured; error #0: dial tcp 127.0.0.1:2379: getsockopt: connection refused'}]
