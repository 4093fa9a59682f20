id: node/static-pods-not-read
severity: critical
doc: The kubelet looks for static pods in another folder than the one that holds the control plane's manifests.
each: controlPlaneOutages.filter(o, o.process.manifest != "" && !o.looping)
let:
  kubelets: components.filter(c, c.name == "kubelet" && c.node == it.node && c.state == "running" && c.allFlags && c.flags.get("config-dir") == "")
  kubelet: kubelets[0]
  folder: kubelet.flags.get("pod-manifest-path")
when: size(kubelets) > 0 && (folder == "" || !(it.process.manifest + "/").startsWith((folder + "/").replace("//", "/")))
evidence: [kubelet]
causes:
  component-down: it.node + "/" + it.name
  api-down: it.name == "kube-apiserver"
subject: staticPodPath
title: >-
  The kubelet{{on .nodes}} does not read the manifests in `{{dir .process.manifest}}`:
  its `staticPodPath` is {{with .folder}}`{{.}}`{{else}}not set{{end}}
summary: 'So it does not run {{pluck .items "name"}}.'
fix: |
  1. {{template "where" .nodes}} {{template "set-kubelet-config" dict "kubelet" .kubelet "field" "staticPodPath" "flag" "pod-manifest-path" "value" (dir .process.manifest)}}
verify: '{{template "api-is-ready"}}'
references: [{title: 'Kubernetes: Create static Pods', url: "https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/"}]
tests:
  - name: a letter is missing
    expect: diagnosis
    says: ['is `/etc/kubernetes/manifest`', 'staticPodPath /etc/kubernetes/manifests >> /var/lib/kubelet/config.yaml']
    explains: [api/component-down]
    facts:
      hosts: &hosts [{node: cp-1, read: [processes]}]
      launches:
        - &server {node: cp-1, component: kube-apiserver, kind: manifest, file: /etc/kubernetes/manifests/kube-apiserver.yaml}
        - &kubelet {node: cp-1, component: kubelet, kind: process, args: [--config=/var/lib/kubelet/config.yaml]}
        - {node: cp-1, component: kubelet, kind: config, file: /var/lib/kubelet/config.yaml, args: [--pod-manifest-path=/etc/kubernetes/manifest]}
  - name: the folder is right
    expect: silent
    facts:
      hosts: *hosts
      launches: [*server, *kubelet, {node: cp-1, component: kubelet, kind: config, file: /var/lib/kubelet/config.yaml, args: [--pod-manifest-path=/etc/kubernetes/manifests/]}]
  - name: its configuration was not read
    expect: silent
    facts: {hosts: *hosts, launches: [*server, *kubelet]}
