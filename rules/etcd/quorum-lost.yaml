id: etcd/quorum-lost
severity: critical
doc: An etcd member has no leader, because it reaches no majority of the members.
each: etcdViews.filter(e, !e.quorum)
let:
  leading: etcdViews.filter(e, e.quorum && e.health == "healthy" && e.clusterID == it.clusterID).map(e, e.node)
  unstarted: size(it.absent) > 0 && it.absent.all(p, !p.started)
evidence: [it.absent]
causes:
  listed: 'size(leading) > 0 ? ["api-down"] : ["api-down", "controllers-stalled", "pod-api-down"]'
  etcd-no-quorum: true
shows: [etcd-peers-down]
subject: quorum
title: >-
  etcd{{on .nodes}} {{if .leading}}is cut off from the other members{{else}}has lost quorum{{end}}
  {{- if .unstarted}}: the member at {{pluck .absent "url"}} was added, but never started{{else}}{{with .absent}}: it cannot reach {{pluck . "name"}}{{end}}{{end}}
summary: >-
  {{if .absent}}It has no connection to {{len .absent}} of its {{plural .voters "voting member"}} ({{pluck .absent "url"}}), and a majority must agree on every write.
  {{- else}}It has no leader, although it lists no peer as down: the network may be too slow, or lose too many packets, for an election.{{end}}
  {{if .leading}}The members on {{.leading}} still have a leader, so only this node's apiserver fails.{{else}}Until a majority is back, the API can neither read nor write. Pods that are already running keep running.{{end}}
fix: |
  1. Bring the missing members back, which loses nothing: start their machines and their etcd, and open TCP port 2380 between all members. On {{.node}}, this shows why each does not answer:
  ```
  {{template "log-command" .process}} | grep -E 'unhealthy|could not connect|rejected connection' | tail -n 5
  ```
  {{if not .leading}}{{template "etcd-regain-quorum" dict "etcd" .process "cluster" .cluster}}{{end}}
verify: '{{template "etcd-healthy" .process}}'
references:
  - title: 'etcd: Restart cluster from majority failure'
    url: https://etcd.io/docs/v3.6/op-guide/runtime-configuration/#restart-cluster-from-majority-failure
tests:
  - name: two of three servers were taken away
    expect: diagnosis
    says: [cp-2-0a1b2c3d and cp-3-4e5f6a7b, rke2 server --cluster-reset, cp -a /var/lib/rancher/rke2/server/db/etcd]
    explains: [etcd/no-quorum-logged, api/apiserver-not-ready]
    facts:
      distribution: rke2
      apiProbes: [{node: cp-1, local: true, result: not-ready, failedChecks: [etcd]}]
      etcd:
        - node: cp-1
          health: unhealthy
          leader: none
          members:
            - &first {id: a1, name: cp-1-99aa88bb, link: up}
            - &second {id: b2, name: cp-2-0a1b2c3d, peerURLs: ["https://192.0.2.12:2380"], link: down}
            - {id: c3, name: cp-3-4e5f6a7b, peerURLs: ["https://192.0.2.13:2380"], link: down}
    logs: [{node: cp-1, component: etcd, text: '{"level":"warn","msg":"failed to publish local member to cluster through raft","error":"etcdserver: request timed out"}'}]
  - name: one of three is gone
    expect: silent
    facts: {etcd: [{node: cp-1, health: healthy, leader: a1, members: [*first, *second, {id: c3, name: cp-3, link: up}]}]}
  - name: a second member was added, and did not join
    expect: diagnosis
    says: ['was added, but never started']
    facts: {etcd: [{node: cp-1, health: unhealthy, leader: none, members: [*first, {id: b2, peerURLs: ["https://192.0.2.12:2380"], link: down}]}]}
