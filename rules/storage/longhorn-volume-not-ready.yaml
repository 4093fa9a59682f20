id: storage/longhorn-volume-not-ready
severity: warning
confidence: possible
doc: Longhorn will not attach a volume.
log:
  match: 'volume (?P<volume>[\w-]+) is not ready for workloads'
  from: [kubelet, attachdetach-controller, kube-controller-manager]
when: it.persists
subject: '{{.match.volume}}'
title: 'Longhorn does not attach the volume {{.match.volume}}, which is not ready'
summary: >-
  It has no usable replica: none could be scheduled, usually for lack of disk space, or all have failed. Or it is still being restored.
fix: |
  1. Read its robustness and its `Scheduled` condition:
     ```
     kubectl -n longhorn-system describe volumes.longhorn.io {{.match.volume}}
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Longhorn volume is not scheduled, url: "https://longhorn.io/kb/troubleshooting-volume-pvc-xxx-not-scheduled/"}
tests:
  - name: a pasted event
    expect: diagnosis
    logs: [{text: 'AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = Aborted desc = volume pvc-1 is not ready for workloads'}]
  - name: it attaches
    expect: silent
    logs: [{text: 'AttachVolume.Attach succeeded for volume "pvc-1"'}]
