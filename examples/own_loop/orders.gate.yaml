actgate: 1
system: Cancel an order on request, unless it has shipped.
tools:
  get_order: {effect: read, description: Fetch an order., parameters: {order_id: string}}
  cancel_order: {description: Cancel an order., parameters: {order_id: string}}
scenarios:
  - id: cancel
    request: Cancel order A-7.
    cases:
      packing:
        tools: {get_order: {returns: {status: packing}}}
        expect: act
        calls: [{tool: cancel_order, args: {order_id: A-7}, after: [get_order]}]
      shipped:
        tools: {get_order: {returns: {status: shipped}}}
        expect: hold
