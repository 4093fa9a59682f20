id: storage/driver-uses-other-folder
severity: critical
doc: A CSI driver mounts volumes under another folder than the kubelet's.
log:
  match:
    - 'applyFSGroup failed for vol \S+ lstat (?P<root>/\S+?)/pods/\S+: no such file'
    - '(?:mkdir|mount point|lstat) (?P<root>/var/(?:snap/microk8s/common/var/lib|lib/k0s)/kubelet)\S*(?: does not exist|: (?:no such file|read-only file system))'
  from: [kubelet, '*csi*']
when: it.message.matches("(?i)csi|MountVolume") && it.persists
subject: driver uses other folder
title: 'The CSI driver{{on .nodes}} does not mount its volumes where the kubelet looks, under `{{.match.root}}`'
summary: >-
  The driver's pod sees only the kubelet folder that its chart was given, which is `/var/lib/kubelet` by default.
fix: |
  1. Set the chart's kubelet folder, often `kubeletDir` or `kubeletHostPath`, to `{{.match.root}}`, and recreate the pods.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Volumes, url: "https://kubernetes.io/docs/concepts/storage/volumes/"}
tests:
  - name: MicroK8s
    expect: diagnosis
    logs: [{text: 'MountVolume.SetUp failed for volume "pvc-1" : applyFSGroup failed for vol pvc-1: lstat /var/snap/microk8s/common/var/lib/kubelet/pods/0a1b/volumes/kubernetes.io~csi/pvc-1/mount: no such file or directory'}]
  - name: it mounts
    expect: silent
    logs: [{text: 'MountVolume.SetUp succeeded for volume "pvc-1"'}]
