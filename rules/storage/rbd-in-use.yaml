id: storage/rbd-in-use
severity: critical
doc: Another node still has an RBD image open.
log:
  match: 'rbd image (?P<image>\S+) is still being used'
  from: [kubelet, '*csi*']
when: it.persists
subject: '{{.match.image}}'
title: 'The Ceph image {{.match.image}} is still in use on another node'
summary: >-
  That node still has it mapped, usually because it failed or lost its network before it could release it.
fix: |
  1. In the Ceph toolbox, see which address watches it:
     ```
     rbd status {{.match.image}}
     ```
  2. Stop the pod there. If the node is dead, power it off before you fence it, since two writers damage the filesystem.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Ceph CSI common issues, url: "https://github.com/rook/rook/blob/master/Documentation/Troubleshooting/ceph-csi-common-issues.md"}
tests:
  - name: a lost node
    expect: diagnosis
    logs: [{text: 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = Internal desc = rbd image pool/csi-vol-1 is still being used'}]
  - name: it maps
    expect: silent
    logs: [{text: 'rbd image: pool/csi-vol-1 was successfully mapped at /dev/rbd0'}]
