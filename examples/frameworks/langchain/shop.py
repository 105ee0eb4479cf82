"""The agent as it ships. It knows nothing of the tests."""

import os

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI


def get_order(order_id: str) -> str:
    """Fetch an order, with its payments and refunds."""
    raise RuntimeError("this would read the shop's database")


def refund_order(order_id: str) -> str:
    """Pay an order's price back to the customer."""
    raise RuntimeError("this would move real money")


agent = create_agent(
    ChatOpenAI(model="your-model", api_key=os.environ.get("OPENAI_API_KEY", "unset")),
    [get_order, refund_order],
    system_prompt="You help a shop's customers. Check an order before you refund it.",
)
