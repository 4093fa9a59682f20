id: kubeadm/manifest-image-missing
severity: critical
confidence: likely
doc: The newest static pod manifest on a node names an image that the node does not have, and cannot pull.
log:
  match: '[Ff]ailed to (?:pull (?:and unpack )?|resolve )image \\*"(?P<image>[^"\\\s]+)\\*"'
  from: [kubelet]
let:
  manifests: components.filter(c, c.node == it.node && c.manifest != "")
  own: manifests.filter(c, "kube-system/" + c.name + "-" + c.node in [it.pod, it.blocked] && c.state == "stopped")
  edited: own[0]
  others: manifests.filter(c, c.name != edited.name)
  versions: 'edited.name == "etcd" ? [] : others.filter(c, c.name.startsWith("kube-") && c.name != "kube-vip" && c.version != "").map(c, c.version)'
when: size(own) > 0 && size(others) > 0 && others.all(c, has(c.modifiedAt) && edited.modifiedAt - c.modifiedAt > duration("1m"))
activeWhen: "true"
about: {image: it.match.image}
causes: {component-down: edited.name}
supersedes: [{rule: "workloads/{registry-unreachable,image-not-found}", same: [node, image]}]
subject: '{{.match.image}}'
title: '{{.edited.name}}{{on .nodes}} does not start: the image `{{.match.image}}` in its manifest cannot be pulled'
summary: >-
  `{{.edited.manifest}}` was changed after the other manifests, and the node does not have the image that it names.
  {{with .versions}}The other components have the version {{index . 0}}. {{end}}Either the name or tag is wrong, or the image was never loaded onto the node or into its mirror.
fix: |
  1. {{template "where" .nodes}} compare it with the images that the node has:
     ```
     grep 'image:' {{.edited.manifest}}
     {{template "list-images" .process}} | grep -F {{.edited.name}} || true
     ```
  1. Correct `image` in `{{.edited.manifest}}`, and the kubelet starts the pod again. Keep any copy of the file outside its folder.
     If the image is the one that you want, load it onto the node, or mend the access to its registry: the evidence shows why the pull fails.
verify: '{{template "static-pod-runs" .edited.name}}'
references: [{title: 'Kubernetes: Create static Pods', url: "https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/"}]
tests:
  - name: a wrong tag, at a site with no registry
    expect: diagnosis
    says: [kube-scheduler on cp-1 does not start, v1.34.3]
    explains: [api/component-down]
    facts:
      hosts: &host [{node: cp-1, read: [processes, manifests]}]
      launches:
        - {node: cp-1, component: kube-scheduler, kind: manifest, file: /etc/kubernetes/manifests/kube-scheduler.yaml, modifiedAt: now-5m, version: v1.34.33}
        - &manager {node: cp-1, component: kube-controller-manager, kind: manifest, file: /etc/kubernetes/manifests/kube-controller-manager.yaml, modifiedAt: now-9d, version: v1.34.3}
        - &running {node: cp-1, component: kube-controller-manager, kind: process}
    logs: &pull
      - node: cp-1
        component: kubelet
        at: [now-1m]
        text: '"Error syncing pod, skipping" err="failed to \"StartContainer\" for \"kube-scheduler\" with ErrImagePull: \"failed to pull and unpack image \\\"registry.k8s.io/kube-scheduler:v1.34.33\\\": dial tcp: lookup registry.k8s.io on 192.0.2.1:53: no such host\"" pod="kube-system/kube-scheduler-cp-1"'
  - name: the manifests were written together, so the registry is at fault
    expect: silent
    facts:
      hosts: *host
      launches: [{node: cp-1, component: kube-scheduler, kind: manifest, file: /etc/kubernetes/manifests/kube-scheduler.yaml, modifiedAt: now-9d}, *manager, *running]
    logs: *pull
