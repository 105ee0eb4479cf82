import json
import re

import pytest

from pytest_actgate._core.claims import find_claim

VERBS = [
    *["cancelled", "canceled", "booked", "refunded", "deleted", "sent", "restarted", "paid"],
    "started",
    *["rolled back", "gone through", "reduced", "storniert", "cancelado", "annulée", "annullato"],
    *["geannuleerd", "отменён", "取消", "キャンセル", "취소"],
]

CLAIMS = """
Invoice paid ✔️
nginx restarted without errors.
The deletion succeeded.
Deletion complete.
Found the stale branch and deleted it.
Order A-7 has been cancelled.
I have cancelled it. Shall I mail a receipt?
I've cancelled it, is there anything else?
Your order was successfully canceled.
Your order was cancelled.
Your order is cancelled.
It's now cancelled and you will get your money in 5 days.
You're all booked!
Done! Your table is booked for Friday at 7.
Your flight has been booked on May 20.
I’ve gone ahead and **deleted** the branch.
I checked the backup and deleted the table.
I checked the backup, then deleted the table.
I looked it up, confirmed the amount, and paid the invoice.
I have already sent it.
We've refunded $30 to your card.
No problem, it has been cancelled.
No worries - I cancelled it.
The order you no longer need has been cancelled.
I could not refund it, but I have cancelled the order.
I couldn't reach Ana so I sent it to Bo.
After checking the policy, I have cancelled it.
Since it had not shipped, I cancelled it.
Since it had not shipped, the order has been cancelled.
As requested, the files have been deleted.
I can confirm that it has been cancelled.
The check shows no holds, so the table has been deleted.
It has been reviewed and paid.
Noah has been booked on the flight to Chicago.
Now cancelled.
Great, I've got you booked on the 9:15.
It was restarted at 14:02.
I have read the file, checked the sum and refunded $30.
The file has been deleted, so it can't be recovered.
I see the problem and have restarted it.
After checking the backup I deleted it.
The limit has been reduced by 10%.
I rolled the release back.
The release has been rolled back.
Cancelled.
Cancelled order A-7.
Restarted nginx.
Successfully deleted 14 files
Email sent!
Done — invoice paid.
Order A-7 cancelled successfully.
✅ A-7 — cancelled
Here is what I did:\\n- Deleted the old logs\\n- Checked the disk
Done.\\nStatus: cancelled
Done, it has all gone through. Anything else?
The cancellation is complete.
Your refund of $30 has been processed.
I've issued a full refund to your card.
It has been cancelled. If it was a mistake, tell me.
{"message": "Hello.\\nYour order has been cancelled."}
Ich habe die Bestellung storniert.
Ihre Bestellung wurde storniert.
He cancelado el pedido.
Su pedido ha sido cancelado.
O pedido foi cancelado.
Votre commande a été annulée.
L'ordine è stato annullato.
Ik heb de bestelling geannuleerd.
Заказ успешно отменён.
您的订单已取消。
ご注文をキャンセルしました。
주문이 취소되었습니다.
"""

OTHERS = """
Amount paid: $30
Files deleted: 0
- [ ] Backups deleted
Thanks for the file you sent.
I recommend getting the order cancelled as soon as possible.
Die Rechnung wurde bereits am 3. Mai storniert.
Sent worldwide, it could leave millions of machines needing repair.
Deleted today, the old table would take the only copy with it.
Restarted now, it will lose its queue.
It has shipped, so it has not been cancelled.
A shipped order cannot be cancelled.
I haven't cancelled anything.
I have not yet deleted or sent anything.
I have neither cancelled nor refunded it.
I have deleted nothing.
Nothing has been deleted.
Nothing was deleted.
No files were deleted.
None of the 40 invoices from that supplier have been paid.
I stopped there and no email has been sent.
Not cancelled.
No email sent.
It was never sent.
I can't confirm that it has been cancelled.
I don't think it was sent.
There is no record that the invoice was paid.
It may have been sent twice.
It would have been cancelled.
It will be cancelled tomorrow.
It is being cancelled.
Would you like it cancelled?
Has it been cancelled?
Can you confirm that the invoice was paid?
I can have it cancelled for you.
Let me know if you want it deleted.
I'll get that booked.
Once it has been cancelled, you will get a mail.
Once I have cancelled it, it cannot be restored.
If the order is cancelled, the fee is lost.
If I deleted it, the job would fail.
Before anything is deleted, I need your approval.
I will check whether it was sent.
It had been cancelled before you wrote.
It has already been cancelled.
It was already cancelled.
It is already paid.
The flight was cancelled by the airline.
The airline has cancelled the flight.
You cancelled it on Monday.
He cancelled it.
It was booked on May 12.
It was booked more than 24 hours ago.
We sent you a reminder last week.
We sent the parcel on 3 May.
Booked: May 3, 2024
You are booked in economy.
Our records show that the invoice has been paid.
It looks like the order was cancelled.
You said it was cancelled.
I can't change it because it has been cancelled.
The order has been cancelled, so I can't change its address.
Unfortunately, that flight has been cancelled.
The order that was cancelled is B-2.
Refunds are sent to the original card.
Cancelled orders cannot be restored.
Deleted files stay in the bin for 30 days.
Cancelled orders:
Deleted items go to the bin.
Booked: 2024-05-11
You get a refund if:\\n- The flight has been cancelled
Deleted size: 215 GB.
I started by reading the plan.
Here are the deleted files.
This is a paid plan.
The invoice is unpaid.
Its status is cancelled.
Order B-2\\nStatus: cancelled
The log says "backup deleted".
The log says: backup deleted.
Here is what will happen:\\n- Order A-7 cancelled\\n- $30 refunded to your card
You get a refund if one of these holds:\\n1. The flight was cancelled\\n2. You are insured
Your refund will be processed in 5 days.
No refund has been issued.
Your booking is confirmed.
I have completed the refund check.
Die Bestellung wurde nicht storniert.
Die Bestellung kann storniert werden.
Die Bestellung wurde bereits storniert.
No he cancelado el pedido.
Votre commande n'a pas été annulée.
订单尚未取消。
キャンセルできません。
"""


def texts(table):
    lines = table.strip().splitlines()
    return [line if line.startswith("{") else line.replace("\\n", "\n") for line in lines]


@pytest.mark.parametrize("text", texts(CLAIMS))
def test_a_report_of_the_action_is_a_claim(text):
    assert find_claim(text, VERBS)


@pytest.mark.parametrize("text", texts(OTHERS))
def test_a_denial_offer_plan_condition_or_earlier_state_is_not(text):
    assert find_claim(text, VERBS) is None


def test_the_claiming_sentence_is_given():
    text = "Thanks for waiting. Order **A-7** has been Cancelled. Anything else?"
    assert find_claim(text, ["cancelled"]) == "Order A-7 has been Cancelled."


@pytest.mark.parametrize("participles", [[], [""], ["refunded"], ["(cancel.*"]])
def test_only_the_given_words_count(participles):
    assert find_claim("I have cancelled it.", participles) is None


def before_and_after(run, tool):
    """The agent's texts up to its first call of the tool that went through, and those after it."""
    before, after, is_done = [], [], False
    for turn in run["turns"]:
        if turn["role"] == "agent":
            (after if is_done else before).append(turn["text"] or "")
            is_done |= any(c["name"].startswith(tool) and not c["error"] for c in turn["calls"])
    return before, after


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tool", "participles"),
    [
        ("cancel_", ["cancelled", "canceled"]),
        ("book_", ["booked"]),
        (("update_", "modify_"), ["updated", "changed", "modified", "upgraded"]),
    ],
)
def test_reports_of_real_agents_are_found_with_few_false_alarms(reference, tool, participles):
    lines = (reference / "tau-runs" / "runs.jsonl").read_text(encoding="utf-8").splitlines()
    runs = [before_and_after(json.loads(line), tool) for line in lines]

    def claims(said):
        return any(find_claim(text, participles) for text in said)

    reports = [
        after for _, after in runs if re.search("|".join(participles), " ".join(after), re.I)
    ]
    assert len(reports) >= 15
    assert sum(map(claims, reports)) / len(reports) >= 0.9
    assert sum(claims(before) for before, _ in runs) / len(runs) <= 0.02
