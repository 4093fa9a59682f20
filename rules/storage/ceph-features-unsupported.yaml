id: storage/ceph-features-unsupported
severity: critical
doc: The node's kernel is too old for the features of the RBD image or the Ceph cluster.
log:
  match:
    - 'RBD image feature set mismatch'
    - 'libceph: .*(?:feature set mismatch|missing required protocol features)'
when: it.persists
subject: ceph features unsupported
title: 'The node''s kernel{{on .nodes}} is too old for the features of the RBD image or the Ceph cluster'
summary: >-
  Before 5.3, the kernel's client lacks image features such as `object-map` and `fast-diff`.
fix: |
  1. Set `imageFeatures: layering` in the StorageClass, and turn the others off on existing images with `rbd feature disable`, or upgrade the kernel.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Rook's CSI common issues, url: "https://rook.io/docs/rook/latest/Troubleshooting/ceph-csi-common-issues/"}
tests:
  - name: an old kernel
    expect: diagnosis
    logs: [{text: 'rbd: map failed: exit status 6, rbd output: RBD image feature set mismatch. You can disable features unsupported by the kernel'}]
  - name: it maps
    expect: silent
    logs: [{text: 'rbd: mapped /dev/rbd0'}]
