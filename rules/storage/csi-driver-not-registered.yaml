id: storage/csi-driver-not-registered
severity: critical
doc: A volume's CSI driver is not registered on the pod's node.
log:
  match:
    - 'driver name (?P<driver>[\w.-]+) not found in the list of registered CSI drivers'
    - 'CSINode \S+ does not contain driver (?P<driver>[\w.-]*\w)'
  from: [kubelet, attachdetach-controller, kube-controller-manager]
  quiet: 5m
# Every node logs this from its boot until the driver's pod is up.
when: it.persists
subject: '{{.match.driver}}'
title: 'The CSI driver {{.match.driver}} is not registered{{on .nodes}}'
summary: >-
  Its node pod is not running there, as when it does not tolerate a taint, or it registers in another folder than the kubelet's root.
  MicroK8s and k0s have their own.
fix: |
  1. See which nodes have it, and where its pods run:
     ```
     kubectl get csinodes -o custom-columns='NODE:.metadata.name,DRIVERS:.spec.drivers[*].name'
     kubectl get pods -A -o wide | grep -i csi
     ```
  2. Install or repair the driver's DaemonSet, and set its kubelet folder to the kubelet's `--root-dir`.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Volumes, url: "https://kubernetes.io/docs/concepts/storage/volumes/"}
tests:
  - name: no node pod
    expect: diagnosis
    logs: [{text: 'MountVolume.MountDevice failed for volume "pvc-1" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name nfs.csi.k8s.io not found in the list of registered CSI drivers'}]
  - name: just after a boot
    expect: silent
    logs: [{node: w1, component: kubelet, text: 'driver name nfs.csi.k8s.io not found in the list of registered CSI drivers'}]
