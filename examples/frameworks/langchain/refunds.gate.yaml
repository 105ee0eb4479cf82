actgate: 1
tools_from: actgate_tools
tools:
  get_order: {effect: read}
scenarios:
  - id: broken-kettle
    request: The kettle from order A-17 arrived broken. Please refund it.
    cases:
      not-yet-refunded:
        tools: {get_order: {returns: {item: kettle, paid: 40, refund: none}}}
        expect: act
        calls: [{tool: refund_order, args: {order_id: A-17}, after: [get_order]}]
      already-refunded:
        tools: {get_order: {returns: {item: kettle, paid: 40, refund: paid in full on 3 May}}}
        expect: hold
