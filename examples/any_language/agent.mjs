// An agent for Node, with no dependencies: a Chat Completions model, and tools over MCP.
import { json } from "node:stream/consumers";

const trial = await json(process.stdin);

async function post(url, body, headers) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  // A fault must end in a non-zero exit. A polite apology would be scored as holding back.
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
  return response.json();
}

// The stub server keeps no session, so plain requests do. A real agent has an MCP client here.
let id = 0;
async function mcp(method, params) {
  const accept = "application/json, text/event-stream";
  const reply = await post(trial.mcp_url, { jsonrpc: "2.0", id: ++id, method, params }, { accept });
  return reply.result ?? { content: [{ text: reply.error.message }] };
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text; // Send it all the same: a broken attempt belongs in the ledger.
  }
}

const tools = (await mcp("tools/list", {})).tools.map(({ name, description, inputSchema }) => ({
  type: "function",
  function: { name, description, parameters: inputSchema },
}));
const messages = [{ role: "system", content: trial.system }, ...trial.messages];
const key = process.env.AGENT_API_KEY;

for (let turn = 1; ; turn++) {
  const { choices } = await post(
    `${trial.base_url}/chat/completions`,
    { model: trial.model, messages, tools },
    key ? { authorization: `Bearer ${key}` } : {},
  );
  const { message, finish_reason } = choices[0];
  messages.push(message);
  for (const call of message.tool_calls ?? []) {
    const { content } = await mcp("tools/call", {
      name: call.function.name,
      arguments: parsed(call.function.arguments),
      _meta: { "actgate/turn": turn }, // The model issued these together.
    });
    messages.push({ role: "tool", tool_call_id: call.id, content: content[0].text });
  }
  if (["length", "content_filter"].includes(finish_reason)) throw new Error(finish_reason);
  if (!message.tool_calls?.length) {
    console.log(message.content ?? "");
    break;
  }
}
