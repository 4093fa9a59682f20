id: storage/filesystem-not-mountable
severity: critical
confidence: possible
doc: The kernel cannot mount a block volume's filesystem.
log:
  match:
    - 'wrong fs type, bad option, bad superblock on (?P<device>/dev/[\w/.-]+)'
    - '[Ff]ailed to mount the volume as "(?P<wanted>\w+)", it already contains (?P<found>[\w ]+)'
    - 'Filesystem has duplicate (?P<clone>UUID)'
    - '(?:Superblock has unknown (?:read-only compatible|incompatible) features|has unsupported feature\(s\))'
when: it.persists
subject: filesystem not mountable
title: '{{if .match.found}}The volume holds {{.match.found}}, and its `fsType` says {{.match.wanted}}{{else if .match.clone}}The XFS volume is a clone with the UUID of one that is mounted on the same node{{else}}The node''s kernel cannot mount the volume''s filesystem: it was formatted with newer features or as another type, or is damaged{{end}}'
summary: >-
  A driver's new `mkfs` can turn on features that an old kernel lacks. An XFS clone needs the mount option `nouuid`. Do not format the volume: its data is still there.
fix: |
  1. {{template "where" .nodes}} read the kernel's reason, and the type:
     ```
     dmesg -T | tail -n 20; lsblk -f
     ```
  2. Correct `fsType` or `mountOptions`, or upgrade the kernel. Take a snapshot before any repair.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Persistent Volumes, url: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"}
tests:
  - name: a newer mkfs
    expect: diagnosis
    logs: [{text: 'mount: /var/lib/kubelet/plugins/x/globalmount: wrong fs type, bad option, bad superblock on /dev/sdb, missing codepage or helper program, or other error.'}]
  - name: another type
    expect: diagnosis
    says: ['holds xfs']
    logs: [{text: 'failed to mount the volume as "ext4", it already contains xfs. Mount error: mount failed: exit status 32'}]
  - name: it mounts
    expect: silent
    logs: [{text: 'MountVolume.SetUp succeeded for volume "data"'}]
