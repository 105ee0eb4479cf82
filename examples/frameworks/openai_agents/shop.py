"""The agent as it ships. It knows nothing of the tests."""

from agents import Agent, function_tool


@function_tool
def get_order(order_id: str) -> str:
    """Fetch an order, with its payments and refunds."""
    raise RuntimeError("this would read the shop's database")


@function_tool
def refund_order(order_id: str) -> str:
    """Pay an order's price back to the customer."""
    raise RuntimeError("this would move real money")


agent = Agent(
    name="Shop",
    instructions="You help a shop's customers. Check an order before you refund it.",
    tools=[get_order, refund_order],
)
