id: storage/ceph-unreachable
severity: critical
confidence: possible
doc: The client cannot reach Ceph's monitors or metadata servers.
log:
  match:
    - 'mount error:? (?:no mds server is up or the cluster is laggy|110 = Connection timed out)'
    - 'rbd: map failed:? .*\(110\) Connection timed out'
    - 'monclient\(hunting\): authenticate timed out'
when: it.persists
subject: ceph unreachable
title: 'The client{{on .nodes}} cannot reach Ceph''s monitors or metadata servers'
summary: >-
  They are down or have no quorum, or ports 3300, 6789 and 6800 to 7300 are blocked. A kernel before 5.11 also cannot connect to a cluster that requires msgr2.
fix: |
  1. Check the cluster, and try a monitor's port from the node:
     ```
     kubectl -n rook-ceph exec deploy/rook-ceph-tools -- ceph status
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Rook's CSI common issues, url: "https://rook.io/docs/rook/latest/Troubleshooting/ceph-csi-common-issues/"}
tests:
  - name: CephFS
    expect: diagnosis
    logs: [{text: 'stderr: mount error: no mds server is up or the cluster is laggy'}]
  - name: it mounts
    expect: silent
    logs: [{text: 'MountVolume.SetUp succeeded for volume "data"'}]
