id: runtime/mount-point-read-only
severity: critical
doc: A container's mount point would have to be created inside a read-only mount.
log:
  match: '[Ee]rror mounting "[^"]+" to rootfs at "(?P<path>[^"]+)".*(?:mkdir|open|create mountpoint).*read-only file system'
when: it.persists
layer: workload
subject: mount point read only
title: 'The mount point `{{.match.path}}` cannot be created, because it is inside another volume that is read-only'
summary: >-
  ConfigMap, Secret and projected volumes are read-only. A Secret at `/run/secrets` collides so with the service account's token.
fix: |
  1. Mount the outer volume at another path, or mount its files one by one with `subPath`.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Volumes, url: "https://kubernetes.io/docs/concepts/storage/volumes/"}
tests:
  - name: a Secret at /run/secrets
    expect: diagnosis
    logs: [{text: 'error mounting "/var/lib/kubelet/pods/1a/volumes/token" to rootfs at "/var/run/secrets/kubernetes.io/serviceaccount": mkdir /run/containerd/rootfs/run/secrets/kubernetes.io: read-only file system: unknown'}]
  - name: a data folder
    expect: silent
    logs: [{text: 'mkdir /data: read-only file system'}]
