# The ways in which things break. A rule says which it causes and which it shows, and
# the engine links the two where their places agree. docs/rules.md describes the keys.

# The layer that a pack's rules blame, unless a rule states its own.
layers:
  api: api
  auth: api
  etcd: etcd
  flags: api
  helm: add-on
  network: network
  node: host
  pki: api
  versions: api
  workloads: workload

effects:
  # Programs and nodes
  component-down:
    doc: A program does not start, or keeps exiting.
    scope: component
    about: stopped
    refutedBy: [component-up]
    endedBy: ['Serving securely on ', 'ready to serve client requests', '"Started kubelet"']
    leadsTo:
      - {effect: api-unreachable, for: [kube-apiserver, kubelite, kube-vip, haproxy, keepalived]}
      - {effect: apiserver-failing, for: [kube-apiserver]}
      - {effect: etcd-requests-fail, for: [etcd]}
      - {effect: node-not-ready, for: [kubelet, k3s, rke2, k0s, kubelite, containerd, crio, dockerd]}
  node-not-ready:
    doc: A node is NotReady, or does not join.
    scope: node
    layer: runtime
    about: cutOff
    refutedBy: [node-ready]
    endedBy: ['Successfully registered node']
    leadsTo: [kubelet-unreachable]
  kubelet-unreachable:
    doc: The apiserver cannot connect to a node's kubelet.
    scope: node
    layer: runtime
  disk-unwritable:
    doc: A node's disk is full, read-only or failing.
    scope: node
    layer: host
  clock-wrong:
    doc: Nodes disagree on the time.
    scope: cluster
    layer: host

  # etcd
  etcd-down:
    doc: etcd's clients and peers cannot connect to it.
    scope: cluster
    layer: etcd
    about: breaks=etcd
    refutedBy: [etcd-healthy]
    leadsTo: [etcd-requests-fail, etcd-peers-down]
  etcd-peers-down:
    doc: etcd members do not reach each other.
    scope: cluster
    layer: etcd
    about: breaks=etcd-peers
  etcd-requests-fail:
    doc: The apiserver's requests to etcd fail or time out.
    scope: cluster
    layer: etcd
    leadsTo: [apiserver-failing]
  etcd-no-quorum:
    doc: etcd has no leader.
    scope: cluster
    layer: etcd
    leadsTo: [etcd-member-missing, etcd-requests-fail]
  etcd-member-missing:
    doc: etcd counts a member that does not answer.
    scope: cluster
    layer: etcd
  etcd-split:
    doc: etcd members belong to different clusters.
    scope: cluster
    layer: etcd
  etcd-corrupt:
    doc: A member's data is damaged.
    scope: cluster
    layer: etcd
    leadsTo: [etcd-requests-fail]
  etcd-full:
    doc: etcd refuses writes, because its database is at its quota.
    scope: cluster
    layer: etcd
    leadsTo: [etcd-requests-fail]

  # The API
  api-down:
    doc: An apiserver does not serve its clients.
    scope: cluster
    layer: api
    about: breaks=api
    refutedBy: [api-answers]
    endedBy: ['Serving securely on ']
    leadsTo: [api-unreachable, apiserver-failing]
  api-unreachable:
    doc: Clients cannot connect to the API.
    scope: cluster
    layer: api
    refutedBy: [api-answers, witness-up]
    endedBy: ['uccessfully acquired lease', 'Successfully registered node']
  apiserver-failing:
    doc: A node's apiserver runs, and is not ready.
    scope: node
    layer: api
  controllers-stalled:
    doc: Controllers do no work, or lose their leases.
    scope: cluster
    layer: api
    about: breaks=controllers
  pod-api-down:
    doc: Pods cannot use the API.
    scope: cluster
    layer: api
    about: breaks=pod-api
    refutedBy: [pods-ready]
  kubelet-api-down:
    doc: Kubelets refuse the apiserver, so kubectl logs and exec fail.
    scope: cluster
    layer: api
    about: breaks=kubelet-api
  aggregation-down:
    doc: Aggregated APIs are unavailable.
    scope: cluster
    layer: api
    about: breaks=aggregation
  webhook-unreachable:
    doc: The apiserver's calls do not arrive at admission webhooks.
    scope: cluster
    layer: api
  writes-refused:
    doc: An admission webhook that fails blocks writes.
    scope: cluster
    layer: api
  secrets-unreadable:
    doc: An apiserver cannot decrypt stored objects.
    scope: cluster
    layer: api
  servers-disagree:
    doc: Servers of one cluster have different cluster-wide options.
    scope: cluster
    layer: api

  # Tokens and certificates
  tokens-rejected:
    doc: The API rejects service-account tokens, the controllers' among them.
    scope: cluster
    layer: api
    leadsTo: [pod-tokens-rejected, token-signatures-rejected]
  token-signatures-rejected:
    doc: The API does not trust the key or the issuer of some tokens.
    scope: cluster
    layer: api
  pod-tokens-rejected:
    doc: The API rejects the token of a pod, or of a CNI plugin.
    scope: cluster
    layer: api
  ca-expired:
    doc: A certificate authority has expired, and with it all that it signed.
    scope: cluster
    layer: api
    leadsTo: [expired-certificate-refused]
  expired-certificate-refused:
    doc: Clients refuse certificates that have expired, whichever those are.
    scope: cluster
    layer: api
  ca-replaced:
    doc: Certificates and trust bundles are from before a CA was replaced.
    scope: cluster
    layer: api
  ca-not-trusted:
    doc: Some programs do not trust the CA that signed others' certificates.
    scope: cluster
    layer: api
  key-usage-refused:
    doc: A certificate is refused for its key usage.
    scope: cluster
    layer: api
  handshake-refused:
    doc: A peer ends TLS handshakes over a certificate.
    scope: cluster
    layer: api
  kubelet-has-no-certificate:
    doc: A kubelet waits for its serving certificate.
    scope: node
    layer: api
  rancher-probes-fail:
    doc: Rancher's probes of the control plane fail, so its plans do not finish.
    scope: cluster
    layer: add-on

  # Address ranges
  service-range-edited:
    doc: The Service range is about to change.
    scope: cluster
    layer: api
    leadsTo: [service-range-leftovers]
  service-range-moved:
    doc: The apiserver uses another Service range than the one that Services have.
    scope: cluster
    layer: api
    leadsTo: [service-range-leftovers]
  service-range-leftovers:
    doc: Settings and records still have an earlier Service range.
    scope: cluster
    layer: api
  node-range-refused:
    doc: The controller manager refuses a node's podCIDR.
    scope: cluster
    layer: network
    leadsTo: [pod-range-used-up]
  pod-range-used-up:
    doc: The controller manager has no podCIDR left to give.
    scope: cluster
    layer: network
  node-range-missing:
    doc: Nodes get no podCIDR.
    scope: cluster
    layer: network
  flannel-range-mismatch:
    doc: Flannel's network does not hold the nodes' podCIDRs.
    scope: cluster
    layer: network
  node-address-shared:
    doc: Two nodes claim one address.
    scope: cluster
    layer: network

  # The network
  pod-network-down:
    doc: New pods on a node get no network.
    scope: node
    layer: network
    about: breaks=pod-network
    refutedBy: [node-ready, pods-ready]
  pods-unreachable:
    doc: A node cannot reach its own pods, so their probes time out.
    scope: node
    layer: network
    leadsTo: [pod-traffic-lost]
  pod-traffic-lost:
    doc: Packets of a node's pods do not reach Services or other nodes.
    scope: node
    layer: network
  dns-server-down:
    doc: The cluster's DNS pods do not run.
    scope: cluster
    layer: add-on
    leadsTo: [dns-down]
  dns-down:
    doc: Pods cannot resolve names.
    scope: cluster
    layer: add-on
    about: breaks=dns
    refutedBy: [pods-ready]

  # Workloads and other objects
  pod-blocked:
    doc: The kubelet cannot start a pod, or one of its containers.
    scope: pod
    layer: workload
    leadsTo: [pod-failing]
  pod-failing:
    doc: A pod does not start, crashes, or is not ready.
    scope: pod
    layer: workload
    about: pod
    leadsTo: [backend-down]
  backend-down:
    doc: A pod that serves an API or a webhook does not answer.
    scope: pod
    layer: workload
  object-failing:
    doc: A workload, a Service or any other object is not in the state that it should be in.
    scope: object
    layer: workload
    about: owner
  release-locked:
    doc: A pending Helm revision blocks other operations.
    scope: cluster
    layer: add-on
