id: storage/mount-helper-missing
severity: critical
doc: The node lacks the mount helper for a network filesystem.
log:
  match:
    - 'need a /sbin/mount\.<type> helper program'
    - '[Uu]nknown filesystem type ''(?P<type>nfs4?|cifs|glusterfs|ceph|efs|lustre)'''
    - 'NFS: mount program didn''t pass remote address'
when: it.persists
subject: mount helper missing
title: 'The node{{on .nodes}} has no {{with .match.type}}`{{.}}`{{else}}NFS or SMB{{end}} client installed, so it cannot mount the volume'
summary: >-
  The kubelet mounts with the node's own programs, and not the pod's.
fix: |
  1. On every node, install the client: `nfs-common` or `nfs-utils` for NFS, `cifs-utils` for SMB, or that filesystem's own package.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Persistent Volumes, url: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"}
tests:
  - name: no NFS client
    expect: diagnosis
    logs: [{text: 'mount: /var/lib/kubelet/pods/1a/volumes/data: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.'}]
  - name: it mounts
    expect: silent
    logs: [{text: 'MountVolume.SetUp succeeded for volume "data"'}]
