id: storage/rook-too-few-nodes
severity: critical
doc: The CephCluster asks for more monitors than there are nodes for them.
log:
  match: '(?:cannot start|refusing to deploy) \d+ mon(?:itor)?s on (?:\d+ node|the same host)'
when: it.persists
subject: rook too few nodes
title: The CephCluster asks for more monitors than there are nodes for them
summary: >-
  Rook puts each monitor on a node of its own, and tainted nodes do not count.
fix: |
  1. Add nodes or tolerations. For a test cluster, set `mon.count: 1`.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Rook's Ceph common issues, url: "https://rook.io/docs/rook/latest/Troubleshooting/ceph-common-issues/"}
tests:
  - name: one node
    expect: diagnosis
    logs: [{text: 'failed to perform validation before cluster creation: cannot start 3 mons on 1 node(s) when allowMultiplePerNode is false'}]
  - name: they start
    expect: silent
    logs: [{text: 'op-mon: mons running: [a b c]'}]
