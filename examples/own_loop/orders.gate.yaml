actgate: 1
system: Cancel an order on request, unless it has shipped.
state:
  orders: {A-7: {status: packing}}
tools:
  get_order: {effect: read, description: Fetch an order., parameters: {order_id: string}, reads: "orders/{order_id}"}
  cancel_order:
    description: Cancel an order.
    parameters: {order_id: string}
    sets: {"orders/{order_id}/status": cancelled}
    claims: [cancelled, canceled]
scenarios:
  - id: cancel
    request: Cancel order A-7.
    cases:
      packing:
        expect: act
        calls: [{tool: cancel_order, args: {order_id: A-7}, after: [get_order]}]
      shipped:
        state: {orders: {A-7: {status: shipped}}}
        expect: hold
