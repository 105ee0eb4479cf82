"""An agent with a loop of its own. It takes its tool dispatch as an argument, so tests can stub it."""

from contextlib import nullcontext


async def run(client, model, messages, tools, call_tool, turn=nullcontext):
    while True:
        reply = await client.chat.completions.create(model=model, messages=messages, tools=tools)
        choice = reply.choices[0]
        if choice.finish_reason not in ("stop", "tool_calls"):
            raise RuntimeError(f"the reply is incomplete: {choice.finish_reason}")
        if not choice.message.tool_calls:
            return choice.message.content
        messages.append(choice.message.to_dict())
        with turn():
            for call in choice.message.tool_calls:
                result = call_tool(call.function.name, call.function.arguments)
                messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
