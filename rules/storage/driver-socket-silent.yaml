id: storage/driver-socket-silent
severity: warning
confidence: possible
doc: 'The CSI driver does not listen on its socket: its own container has crashed, or uses another path.'
log:
  match:
    - 'Still connecting(?: to |" address=")unix://\S*csi\S*'
    - 'dial unix /\S+/csi\.sock: connect: (?:connection refused|no such file)'
when: it.persists
subject: driver socket silent
title: 'The CSI driver{{on .nodes}} does not listen on its socket: its own container has crashed, or uses another path'
summary: >-
  The sidecars and the kubelet only wait for it. On MicroK8s and k0s the kubelet's folder is not `/var/lib/kubelet`, and the driver must be told so.
fix: |
  1. Read the log of the driver's own container in that pod, and not the sidecar's, and analyze it:
     ```
     kubectl get pods -A -o wide | grep csi
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Persistent Volumes, url: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"}
tests:
  - name: a sidecar
    expect: diagnosis
    logs: [{text: 'W0302 09:00:00.000000 1 connection.go:173] Still connecting to unix:///csi/csi.sock'}]
  - name: it connects
    expect: silent
    logs: [{text: 'Connecting to unix:///csi/csi.sock'}]
