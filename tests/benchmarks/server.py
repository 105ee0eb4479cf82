"""The benchmarks' model: one call, then one sentence. `server.py DELAY` prints its port."""

import asyncio
import json
import re
import sys


def response(message, reason):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": reason}
    usage = {"prompt_tokens": 300, "completion_tokens": 20, "total_tokens": 320}
    body = json.dumps(
        {
            "id": "1",
            "object": "chat.completion",
            "created": 1,
            "model": "m",
            "choices": [choice],
            "usage": usage,
        }
    )
    head = (
        f"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: {len(body)}\r\n\r\n"
    )
    return (head + body).encode()


def reply_to(body):
    if b"tool_call_id" in body:
        return response({"content": "Done."}, "stop")
    arguments = json.dumps({"user_id": re.search(rb"u-\d+", body)[0].decode()})
    call = {
        "id": "c1",
        "type": "function",
        "function": {"name": "disable_user", "arguments": arguments},
    }
    return response({"content": None, "tool_calls": [call]}, "tool_calls")


async def serve(reader, writer):
    try:
        while head := await reader.readuntil(b"\r\n\r\n"):
            body = await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
            await asyncio.sleep(float(sys.argv[1]))
            writer.write(reply_to(body))
    except (asyncio.IncompleteReadError, ConnectionError):
        writer.close()


async def main():
    server = await asyncio.start_server(serve, "127.0.0.1", 0, backlog=512)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
