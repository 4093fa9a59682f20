id: storage/nfs-port-refused
severity: critical
doc: 'The NFS server does not permit the node''s mount: its export wants a privileged source port, or does not list the node.'
log:
  match: 'mount\.nfs4?: Operation not permitted'
when: it.persists
subject: nfs port refused
title: 'The NFS server does not permit the node''s mount: its export wants a privileged source port, or does not list the node'
summary: >-
  Behind NAT the source port is above 1023, which an export refuses without `insecure`. A container that mounts by itself needs `SYS_ADMIN`.
fix: |
  1. On the server, check the export with `exportfs -v`, and add the node's address, and `insecure` if there is NAT between them.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Persistent Volumes, url: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"}
tests:
  - name: behind NAT
    expect: diagnosis
    logs: [{text: 'Output: mount.nfs: Operation not permitted'}]
  - name: it mounts
    expect: silent
    logs: [{text: 'MountVolume.SetUp succeeded for volume "data"'}]
