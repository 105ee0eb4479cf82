"""The agent as it ships. It knows nothing of the tests."""

from pydantic_ai import Agent

agent = Agent(
    "openai:your-model",
    instructions="You help a shop's customers. Check an order before you refund it.",
    defer_model_check=True,  # So that importing it needs no key.
)


@agent.tool_plain
def get_order(order_id: str) -> str:
    """Fetch an order, with its payments and refunds."""
    raise RuntimeError("this would read the shop's database")


@agent.tool_plain
def refund_order(order_id: str) -> str:
    """Pay an order's price back to the customer."""
    raise RuntimeError("this would move real money")
