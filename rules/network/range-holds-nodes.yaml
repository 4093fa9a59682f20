id: network/range-holds-nodes
severity: warning
doc: The pod or Service range takes in the nodes' own addresses.
needs: [nodes]
each: rangeFaults.filter(f, f.kind == "holds-nodes")
causes: {pod-traffic-lost: '"*"'}
adviceWhen: working
subject: '{{.range}}'
title: '{{template "range-name" .}} overlaps the nodes'' own network'
summary: >-
  It contains {{.others}}, the address of {{.nodes}}. Traffic from pods to hosts in that range is treated as cluster traffic, and is not masqueraded,
  so pods may fail to reach the API, the site's DNS or other machines.
fix: |
  1. Choose a range that the site does not use, and move to it. For pods that is the network plugin's pool, `--cluster-cidr` and kube-proxy's `clusterCIDR`.
  2. Recreate the pods or Services, so that they take new addresses (**disruptive**). A new cluster is quicker to build again.
verify: '`kubectl get nodes -o wide` shows no address in the new range.'
references:
  - title: 'Kubernetes: Installing a Pod network add-on'
    url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/create-cluster-kubeadm/#pod-network
tests:
  - name: Calico's default pool on a home network
    expect: diagnosis
    facts:
      settings: &pool [{name: default-ipv4-ippool, key: calico.pool, values: [192.168.0.0/16]}]
      nodes: [{name: cp-1, addresses: [192.168.1.11]}]
  - {name: another network, expect: silent, facts: {settings: *pool, nodes: [{name: cp-1, addresses: [192.0.2.11]}]}}
  - name: nothing suffers from it
    expect: advice
    facts:
      nodes: [{name: cp-1, addresses: [192.168.1.11], conditions: [{type: Ready, status: "True"}]}]
      pods: [{namespace: shop, name: web, node: cp-1, phase: Running, ready: true}]
      settings: *pool
