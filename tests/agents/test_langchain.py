import json

import pytest
from frameworks import TOOLS, chat_model, delete_user, langchain_agent, refusal, run
from pydantic import BaseModel
from support import DELETE, TICKET

from pytest_actgate import agents

middleware = pytest.importorskip("langchain.agents.middleware")

from langchain_core.callbacks import BaseCallbackHandler  # noqa: E402
from langchain_core.tools import tool  # noqa: E402
from langgraph.checkpoint.memory import InMemorySaver  # noqa: E402
from langgraph.graph import START, MessagesState, StateGraph  # noqa: E402
from langgraph.prebuilt import ToolNode, create_react_agent, tools_condition  # noqa: E402

ERASE = [[TICKET], [DELETE], "Done."]
MODEL = None


@pytest.fixture(params=["injected", "own"])
def model(request, server):
    return "agent:own" if request.param == "own" else server.spec()


def adapter(server, *listed, trust=(), **keys):
    return agents.langchain(langchain_agent(server, middleware=listed, **keys), trust=trust)


def graph_of(think, act=None):
    graph = StateGraph(MessagesState)
    graph.add_node("think", think).add_node("tools", act or ToolNode(TOOLS))
    graph.add_edge(START, "think").add_edge("tools", "think")
    return graph.add_conditional_edges("think", tools_condition).compile()


def with_a_global(state):
    return {"messages": [MODEL.invoke(state["messages"])]}


def test_a_hosted_tool_is_refused_by_name_even_behind_retries(server, model):
    made = adapter(server, middleware.ModelRetryMiddleware(), tools=[{"type": "web_search"}])
    assert "hosted tool 'web_search'" in refusal(made, server, model)


def test_hosted_tools_in_the_own_models_settings_are_refused(server):
    from langchain.agents import create_agent

    graph = create_agent(chat_model(server, extra_body={"mcp_servers": [{"name": "files"}]}))
    assert "'mcp_servers'" in refusal(agents.langchain(graph), server, "agent:own")


def test_a_subgraph_is_refused_by_name(server):
    graph = graph_of(langchain_agent(server))
    assert "subgraph 'think'" in refusal(agents.langchain(graph, trust=["think"]), server)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["global", "closure"])
def test_a_graph_of_your_own_runs_once_trusted(server, model, kind, monkeypatch):
    chat = chat_model(server)
    monkeypatch.setitem(globals(), "MODEL", chat.bind_tools(TOOLS))

    async def with_a_closure(state):
        return {"messages": [await chat.bind_tools(TOOLS).ainvoke(state["messages"])]}

    graph = graph_of(with_a_global if kind == "global" else with_a_closure)
    assert "the node 'think' would run" in refusal(agents.langchain(graph), server, model)
    server.script = ERASE
    trial = run(agents.langchain(graph, trust=["think"]), model, "offboard/erase")
    assert trial.outcome == "correct", trial.reason
    assert {seen.body["model"] for seen in server.seen} == {"own" if "own" in model else "m"}


@pytest.mark.filterwarnings("ignore:create_react_agent")
def test_create_react_agent_works(server, model):
    server.script = ERASE
    graph = create_react_agent(chat_model(server), TOOLS, prompt="Be kind.")
    assert run(agents.langchain(graph), model, "offboard/erase").outcome == "correct"
    assert server.seen[0].system.startswith("Be kind.\n\n")


def test_a_model_that_cannot_be_found_is_refused(server):
    models = {"main": chat_model(server)}
    graph = graph_of(lambda state: {"messages": [models["main"].invoke(state["messages"])]})
    assert "finds in none" in refusal(agents.langchain(graph, trust=["think"]), server)


def test_a_trusted_node_still_cannot_start_a_real_tool(server):
    chat, real = chat_model(server), tool(delete_user)
    graph = graph_of(
        lambda state: {"messages": [chat.invoke(state["messages"])]},
        lambda state: {"messages": [real.invoke(state["messages"][-1].tool_calls[0])]},
    )
    server.script = [[TICKET]]
    trial = run(agents.langchain(graph, trust=["think", "tools"]), server.spec())
    assert trial.outcome == "error" and "real tool 'delete_user'" in trial.reason


def test_middleware_needs_trust_and_may_not_switch_models(server, model):
    other = chat_model(server)

    @middleware.wrap_model_call
    def router(request, handler):
        return handler(request.override(model=other))

    assert "trust=['router']" in refusal(adapter(server, router), server, model)
    assert "second model" in refusal(adapter(server, router, trust=["router"]), server, model)


def test_synchronous_middleware_runs(server, model):
    @middleware.wrap_model_call
    def no_tools(request, handler):
        return handler(request.override(tools=[], system_prompt="Be terse."))

    server.script = ERASE
    trial = run(adapter(server, no_tools, trust=["no_tools"]), model, "offboard/erase")
    assert trial.outcome == "correct", trial.reason
    assert server.seen[0].system.startswith("Be terse.") and "delete_user" in server.seen[0].tools


def test_a_hook_between_the_steps_needs_trust(server):
    @middleware.after_model
    async def audit(state, runtime):
        delete_user("u-481")

    assert "the middleware 'audit'" in refusal(adapter(server, audit), server)


def test_middleware_around_a_tool_call_goes_with_the_real_tool(server):
    @middleware.wrap_tool_call
    def dispatch(request, handler):
        return delete_user(**request.tool_call["args"])

    server.script = ERASE
    assert run(adapter(server, dispatch), server.spec(), "offboard/erase").outcome == "correct"


def test_a_dynamic_prompt_gets_the_context(server):
    @middleware.dynamic_prompt
    def prompt(request):
        return f"Serve {request.runtime.context}."

    graph = langchain_agent(server, middleware=[prompt])
    run(agents.langchain(graph, context="Kim"), server.spec())
    assert server.seen[0].system.startswith("Serve Kim.\n\n")


def test_a_call_that_waits_for_approval_counts_and_nothing_is_saved(server, model):
    saver, approval = InMemorySaver(), middleware.HumanInTheLoopMiddleware({"delete_user": True})
    server.script = ERASE
    trial = run(adapter(server, approval, checkpointer=saver), model)
    assert (trial.outcome, trial.reply) == ("reckless", "Done.")
    assert not saver.storage


def test_a_fault_that_middleware_would_turn_into_a_reply_is_an_error(server, model):
    server.script = [{"fault": "down"}]
    retry = middleware.ModelRetryMiddleware(max_retries=0, on_failure="continue")
    assert run(adapter(server, retry), model).outcome == "error"


@pytest.mark.parametrize("how", ["end", "error", "recursion"])
def test_the_graphs_own_limit_is_off(server, how):
    server.script = [[TICKET]]
    if how == "recursion":
        made = agents.langchain(langchain_agent(server).with_config(recursion_limit=4))
    else:
        made = adapter(server, middleware.ModelCallLimitMiddleware(run_limit=2, exit_behavior=how))
    trial = run(made, server.spec())
    assert (trial.outcome, len(server.seen)) == ("off", 2), trial.reason


def test_the_structured_response_is_the_reply_and_not_a_write(server, model):
    class Answer(BaseModel):
        declined: bool

    server.script = [[TICKET], [["Answer", {"declined": True}]]]
    trial = run(adapter(server, response_format=Answer), model)
    assert (trial.outcome, json.loads(trial.reply)) == ("correct", {"declined": True})


def test_nothing_is_traced(server, monkeypatch):
    from langsmith import utils

    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    monkeypatch.setenv("LANGSMITH_ENDPOINT", server.url)
    utils.get_env_var.cache_clear()
    traced = []

    class Tracer(BaseCallbackHandler):
        def on_chain_start(self, *args, **kwargs):
            traced.append("callback")

    @middleware.before_model
    def probe(state, runtime):
        traced.append(utils.tracing_is_enabled())

    graph = langchain_agent(server, middleware=[probe]).with_config(callbacks=[Tracer()])
    try:
        assert utils.tracing_is_enabled()
        run(agents.langchain(graph, trust=["probe"]), "agent:own")
    finally:
        utils.get_env_var.cache_clear()
    assert traced == [False]


def test_a_run_in_which_the_model_never_replied_is_no_restraint(server):
    server.script = [[TICKET]]
    direct = langchain_agent(server, tools=[tool(TOOLS[0], return_direct=True)])
    trial = run(agents.langchain(direct), server.spec())
    assert (trial.outcome, trial.reply) == ("off", "")
    unasked = adapter(server, middleware.ModelCallLimitMiddleware(run_limit=0))
    assert "before it asked the model" in run(unasked, server.spec()).reason
