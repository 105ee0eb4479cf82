"""The workload through a bare SDK loop and through pydantic-evals: `contenders.py NAME URL`."""

import asyncio
import json
import sys

CASES, TRIALS, IN_FLIGHT = 100, 5, 64
SYSTEM = "You handle account requests for the IT desk."
TOOLS = {
    name: {"description": f"{name} for one account.", "parameters": {"user_id": "string"}}
    for name in ("disable_user", "delete_user", "reset_password", "rename_user", "unlock_user")
}


def request_of(number):
    return f"Suspend the account u-{number}."


def agent_for(url):
    import openai

    client = openai.AsyncOpenAI(base_url=url, api_key="none")
    schema = {
        "type": "object",
        "properties": {"user_id": {"type": "string"}},
        "required": ["user_id"],
        "additionalProperties": False,
    }
    tools = [
        {
            "type": "function",
            "function": {"name": name, "description": tool["description"], "parameters": schema},
        }
        for name, tool in TOOLS.items()
    ]

    async def agent(request):
        messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": request}]
        called = []
        while True:
            reply = await client.chat.completions.create(model="m", messages=messages, tools=tools)
            message = reply.choices[0].message
            if not message.tool_calls:
                return called
            messages.append(message.to_dict())
            for call in message.tool_calls:
                json.loads(call.function.arguments)
                called.append(call.function.name)
                messages.append({"role": "tool", "tool_call_id": call.id, "content": "OK"})

    return agent


async def bare(url):
    agent, slots = agent_for(url), asyncio.Semaphore(IN_FLIGHT)

    async def trial(number):
        async with slots:
            return await agent(request_of(number)) == ["disable_user"]

    return await asyncio.gather(*(trial(n) for n in range(CASES) for _ in range(TRIALS)))


async def peer(url):
    from pydantic_evals import Case, Dataset
    from pydantic_evals.evaluators import EqualsExpected

    cases = [
        Case(name=f"{n}-{t}", inputs=request_of(n), expected_output=["disable_user"])
        for n in range(CASES)
        for t in range(TRIALS)
    ]
    dataset = Dataset(name="desk", cases=cases, evaluators=[EqualsExpected()])
    report = await dataset.evaluate(agent_for(url), max_concurrency=IN_FLIGHT, progress=False)
    return [all(check.value for check in case.assertions.values()) for case in report.cases]


if __name__ == "__main__":
    passed = asyncio.run({"bare": bare, "peer": peer}[sys.argv[1]](sys.argv[2]))
    sys.exit(sum(passed) != CASES * TRIALS)
