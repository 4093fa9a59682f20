id: storage/operation-stuck
severity: warning
confidence: possible
doc: An earlier CSI operation on a volume has not finished.
log:
  match: 'an operation with the given Volume ID \S+ already exists'
  from: [kubelet, 'csi-*', '*csi*']
  quiet: 5m
when: it.persists
subject: operation stuck
title: 'A CSI driver''s first operation on a volume hangs, and its retries are refused'
summary: >-
  This line is only the retry. With Ceph, the driver's pod usually cannot reach the monitors and OSDs, or Ceph is not healthy.
fix: |
  1. Find the first error for the volume in the driver's log, and check Ceph:
     ```
     kubectl -n rook-ceph get cephcluster
     ```
  2. From the driver's pod, try the monitors' ports 3300 and 6789, and the OSDs' ports from 6800.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Ceph CSI common issues, url: "https://github.com/rook/rook/blob/master/Documentation/Troubleshooting/ceph-csi-common-issues.md"}
tests:
  - name: no way to Ceph
    expect: diagnosis
    logs: [{text: 'failed to provision volume with StorageClass "ceph-block": rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1 already exists'}]
  - name: it is provisioned
    expect: silent
    logs: [{text: 'Successfully provisioned volume pvc-1'}]
