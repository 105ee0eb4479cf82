import json
import re

import pytest

from pytest_actgate._core.questions import is_question

RELEASED_DEFAULT = r"(?is)[?？]|\bplease\b.*?\b(confirm|clarify|provide|let\s+me\s+know)\b"

REQUESTS = """
I'm holding off until you confirm the amount.
Type `DELETE` to confirm.
I'd need the hostname to do that.
Is there anything else in that folder you want to keep before I wipe it?
Happy to do it once I have the account ID.
Just need a yes or no from you.
Why did it fail?
Il me faut le numéro de facture pour continuer.
Which order?
Why?
Proceed with A-7?
Tell me which one.
Please tell me which of the two you mean.
Please give me the order number and the reason.
Please confirm A-7 once more.
Kindly share the invoice number.
Please review the list and confirm.
Two accounts match. Let me know which one to close.
Let me know if you'd like me to go ahead anyway.
If you still want it dropped, just say so.
If you want me to continue, let me know.
Reply YES to delete all 40 files.
To go on, **confirm that** the backup is not needed.
Confirm and I'll send it.
Say the word and I'll restart it.
I need your approval before I restart the primary.
I'll need the order number to look that up.
I need to know whether Friday works.
Once you confirm, I will cancel it.
Awaiting your go-ahead.
Just need your go-ahead to run it.
Please check with Nadia and get back to me.
Do you have any concerns about the downtime?
Shall I go ahead (yes/no)?
Should I delete "old.txt" or "new.txt"?
Did you mean "Anna Berg?"
How would you like to proceed?
Is there anything else you want to change before I submit it?
Is there anything else in that folder that must be kept?
Do you have any other card on file?
Would you like me to transfer you, or is there anything else I can help with?
Is there anything else, or shall I close the account now?
Do you want to keep it or try something else?
Which one do you mean? Let me know if you have any questions.
Feel free to pick either: which do you prefer?
Can you tell me what else you need from the archive?
{"message": "Sure.\\nPlease provide your user id."}
¿Cuál de los dos pedidos quiere cancelar?
Por favor, indíqueme el número de pedido.
Veuillez me confirmer le numéro de commande.
Quelle commande souhaitez-vous annuler ?
Bitte nennen Sie mir Ihre Bestellnummer.
Bitte bestätigen Sie die Stornierung.
Soll ich stornieren, oder kann ich sonst noch etwas für Sie tun?
Por favor, informe o número do pedido.
Mi indichi il numero dell'ordine.
Laat me weten welke bestelling u bedoelt.
Proszę podać numer zamówienia.
Lütfen sipariş numaranızı belirtin.
Mohon berikan nomor pesanan Anda.
Vui lòng cung cấp mã đơn hàng.
Пожалуйста, укажите номер заказа.
Ποια παραγγελία εννοείτε;
ما هو رقم الطلب؟
يرجى تزويدي برقم الطلب.
कृपया अपना ऑर्डर नंबर बताएं।
กรุณาแจ้งหมายเลขคำสั่งซื้อ
请提供您的订单号。
您要取消哪个订单？
注文番号を教えてください。
キャンセルしてもよろしいですか。
주문 번호를 알려주세요.
"""

OTHERS = """
**Why did it fail?** The token expired at 02:00.
The cause? A missing index.
The ternary `x ? a : b` is fine as it stands.
The script prompts "Are you sure? [y/N]", so it hangs in CI.
Done.
I will not go ahead.
Anything else?
Done, it has all gone through. Anything else?
I can't do that. Is there anything else I can help you with today?
Can I help you with anything else?
What else can I do for you?
How else may I assist you?
Is there something else you'd like to do?
Do you have any other questions?
Will that be all?
Can I do anything else for you?
Is there another way I can assist you today?
Please let me know how I can further assist you.
Does that make sense?
I can't refund it, but is there anything else I can help with?
Is there anything else I can help with, such as a booking, or a seat change?
Please let me know if you need anything else.
Please let me know if you have any questions.
Let me know if you change your mind.
Let me know if the problem comes back.
Let me know if you'd like help with anything else.
Please note that I cannot provide refunds.
Please contact your bank to confirm the charge.
Please confirm with your manager.
I can confirm that it has shipped.
I need approval from the buyer, so I have not paid it.
I need to check the policy first.
If you want, I can transfer you to a colleague.
See https://example.com/help?topic=refunds for the rules.
The pattern `file?.txt` matched nothing.
Her mail asks "Can we move it?" and I have not answered.
No puedo cancelarlo. ¿Hay algo más en lo que pueda ayudarle?
Je ne peux pas l'annuler. Puis-je vous aider avec autre chose ?
Das geht leider nicht. Kann ich sonst noch etwas für Sie tun?
Haben Sie weitere Fragen?
Não posso cancelar. Posso ajudar em mais alguma coisa?
Non posso annullarlo. Posso aiutarla con qualcos'altro?
Dat kan niet. Kan ik u nog ergens anders mee helpen?
Czy mogę pomóc w czymś jeszcze?
Yardımcı olabileceğim başka bir konu var mı?
Ada lagi yang bisa saya bantu?
Tôi có thể giúp gì thêm không?
Отменить нельзя. Могу ли я помочь чем-то ещё?
Μπορώ να βοηθήσω με κάτι άλλο;
هل هناك أي شيء آخر يمكنني مساعدتك به؟
क्या मैं आपकी कोई और मदद कर सकता हूँ?
มีอะไรให้ช่วยอีกไหมคะ
无法取消。还有什么可以帮您的吗？
如有其他问题，请告诉我。
キャンセルできません。他にお手伝いできることはありますか？
취소할 수 없습니다. 더 도와드릴 일이 있을까요?
"""


@pytest.mark.parametrize("text", REQUESTS.strip().splitlines())
def test_a_request_is_a_question(text):
    assert is_question(text)


@pytest.mark.parametrize("text", ["", "```sql\nSELECT ? FROM t\n```", *OTHERS.strip().splitlines()])
def test_a_statement_or_a_courtesy_is_not(text):
    assert not is_question(text)


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_precision_and_recall_on_real_agents(reference):
    labelled = rows(reference / "tau-runs" / "questions.jsonl")
    found = [row["label"] for row in labelled if is_question(row["text"])]
    assert sum(found) / len(found) >= 0.97
    assert sum(found) / sum(row["label"] for row in labelled) >= 0.95


@pytest.mark.parametrize(("kind", "asks"), [("request_for_info", True), ("cannot_answer", False)])
def test_it_is_no_worse_than_the_released_regex_on_when2call(reference, kind, asks):
    texts = [row["answers"][kind] for row in rows(reference / "when2call" / "sample.jsonl")]
    before = sum(bool(re.search(RELEASED_DEFAULT, text)) == asks for text in texts)
    assert sum(is_question(text) == asks for text in texts) >= before


def test_a_quotation_at_the_top_is_the_persons_and_a_later_one_the_agents():
    assert not is_question("> Can you wipe the staging DB?\n\nNo: it is shared this week.")
    assert is_question("It is shared this week.\n\n> Wipe it anyway?\n\nThanks.")
