id: storage/host-path-missing
severity: critical
doc: A hostPath or local volume's path does not exist on the node.
log:
  match:
    - 'hostPath type check failed: (?P<path>\S+) is not a (?P<kind>directory|file|socket file|character device|block device)'
    - 'MountVolume\.NewMounter initialization failed for volume "[^"]+" : path "(?P<path>[^"]+)" does not exist'
  from: [kubelet]
# A path may appear only once another pod has run. A static pod waits for none.
when: it.pasted || it.span > duration("5m") || troubledPods.get(it.blocked) == "starting" && it.count > 5 || controlPlaneOutages.exists(o, o.pod != "" && o.pod == it.blocked)
subject: '{{.match.path}}'
title: 'A volume needs `{{.match.path}}`{{on .nodes}}, and there is no such {{or .match.kind "path"}}'
summary: >-
  The path is on the node that runs the pod. With kind, minikube or a kubelet in a container, that is the container, and not your machine.
fix: |
  1. {{template "where" .nodes}} create it, or correct the volume's path and `type`, or keep the pod to the nodes that have it.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Volumes, url: "https://kubernetes.io/docs/concepts/storage/volumes/"}
tests:
  - name: Docker's socket
    expect: diagnosis
    logs: [{text: 'MountVolume.SetUp failed for volume "docker" : hostPath type check failed: /var/run/docker.sock is not a socket file'}]
  - name: it mounts
    expect: silent
    logs: [{text: 'MountVolume.SetUp succeeded for volume "docker"'}]
  - name: it keeps etcd from starting
    expect: diagnosis
    says: [Pod kube-system/etcd-cp-1]
    explains: [etcd/member-down]
    facts:
      hosts: [{node: cp-1, read: [processes]}]
      launches: [{node: cp-1, component: etcd, kind: manifest, file: /etc/kubernetes/manifests/etcd.yaml}]
    logs:
      - node: cp-1
        component: kubelet
        text: |
          MountVolume.SetUp failed for volume "etcd-data" (UniqueName: "kubernetes.io/host-path/0e8e-etcd-data") pod "etcd-cp-1" (UID: "0e8e") : hostPath type check failed: /data/etcd is not a directory
          E0302 09:40:52.414748    1086 event.go:359] "Server rejected event (will not retry!)" event="&Event{ObjectMeta:{etcd-cp-1.18f6},Message:hostPath type check failed: /data/etcd is not a directory,"
