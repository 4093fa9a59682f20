id: storage/mount-gone-stale
severity: critical
doc: The mount of a volume has gone stale.
log:
  match: '/(?:kubelet|kubernetes\.io~\w+)/\S+ (?:(?P<fuse>[Tt]ransport endpoint is not connected)|[Ss]tale (?:NFS )?file handle)'
when: it.persists
subject: mount gone stale
title: 'A volume''s mount{{on .nodes}} is stale: {{if .match.fuse}}its FUSE process ended, as when the CSI driver''s pod restarts{{else}}the NFS export was removed, recreated or moved{{end}}'
summary: >-
  The mount does not recover by itself. It must be unmounted and made again.
fix: |
  1. Check that the {{if .match.fuse}}driver's pod runs, and is not killed for memory{{else}}export exists on the server{{end}}. Then stop the pods on that node that use the volume, unmount the path if it is left, and start them again.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Persistent Volumes, url: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"}
tests:
  - name: a driver restart
    expect: diagnosis
    logs: [{text: 'MountVolume.SetUp failed for volume "data" : stat /var/lib/kubelet/pods/1a/volumes/kubernetes.io~csi/data/mount: transport endpoint is not connected'}]
  - name: a socket
    expect: silent
    logs: [{text: 'shutdown: transport endpoint is not connected'}]
