id: storage/ceph-class-wrong
severity: critical
doc: A StorageClass names a Ceph cluster or pool that the driver does not know.
log:
  match:
    - '(?:failed to fetch monitor list using clusterID|missing configuration for cluster ID|error fetching configuration for cluster ID) \(?"?(?P<cluster>[\w-]+)'
    - 'pool not found: pool \((?P<pool>[^)]+)\)'
when: it.persists
subject: ceph class wrong
title: 'The StorageClass''s {{with .match.pool}}pool `{{.}}` does not exist in Ceph{{else}}`clusterID` `{{.match.cluster}}` is not in the Ceph CSI driver''s configuration{{end}}'
summary: >-
  With Rook, `clusterID` is the CephCluster's namespace, and is listed only once its monitors are up. Without Rook, it must be in the `ceph-csi-config` ConfigMap.
fix: |
  1. Compare them, and create the StorageClass again with the right value:
     ```
     kubectl get storageclass -o yaml | grep -E 'clusterID|pool'
     ```
verify: '`kubectl get pvc -A` shows the claims as Bound.'
references:
  - {title: Rook's CSI common issues, url: "https://rook.io/docs/rook/latest/Troubleshooting/ceph-csi-common-issues/"}
tests:
  - name: another namespace
    expect: diagnosis
    logs: [{text: 'rpc error: code = InvalidArgument desc = failed to fetch monitor list using clusterID (rook-ceph): missing configuration for cluster ID "rook-ceph"'}]
  - name: it is made
    expect: silent
    logs: [{text: 'Successfully provisioned volume pvc-1a'}]
