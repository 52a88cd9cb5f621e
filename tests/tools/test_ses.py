"""Amazon SES: moto for SNS, SQS and S3, and our own signer for what moto leaves out."""

import base64
import json
import uuid

import boto3
import pytest
from keys import Key
from moto.server import ThreadedMotoServer
from service import Service, eventually, free_port, message, stand_in

TOPIC = "arn:aws:sns:eu-west-1:123456789012:mail"
SNS = "https://sns.eu-west-1.amazonaws.com"
KEYS = {"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test"}


def notification(recipient, subject="Invoice", *, action=None, content=None):
    statuses = {"spf": "PASS", "dkim": "GRAY", "dmarc": "FAIL", "spam": "PROCESSING_FAILED", "virus": "PASS"}
    receipt = {f"{name}Verdict": {"status": status} for name, status in statuses.items()}
    receipt |= {"recipients": [recipient], "action": {"type": "SNS", "topicArn": TOPIC, **(action or {})}}
    mail = {"messageId": uuid.uuid4().hex, "source": "a@acme.test", "destination": ["someone@else.test"]}
    inline = {} if action else {"content": content or message(subject).decode()}
    return json.dumps({"notificationType": "Received", "mail": mail, "receipt": receipt, **inline})


def subjects(service):
    return sorted(email["subject"] for email in service.all("emails"))


def reasons(service):
    records = service.all("undeliverable-emails")
    assert len(service.all("system-events?slug=email.undeliverable")) == len(records)
    return [record["reason"] for record in reversed(records)]


class Moto:
    def __init__(self, url):
        access = {"endpoint_url": url, "aws_access_key_id": "test", "aws_secret_access_key": "test"}
        self.sns, self.sqs, self.s3 = (boto3.client(name, "eu-west-1", **access) for name in ("sns", "sqs", "s3"))
        self.variables = {"AWS_ENDPOINT_URL": url, **KEYS}
        assert self.sns.create_topic(Name="mail")["TopicArn"] == TOPIC
        for bucket in ("ours", "other"):
            self.s3.create_bucket(Bucket=bucket, CreateBucketConfiguration={"LocationConstraint": "eu-west-1"})

    def stored(self, recipient, raw, bucket="ours", **metadata):
        key = f"mail in/{uuid.uuid4().hex}"
        self.s3.put_object(Bucket=bucket, Key=key, Body=raw, Metadata=metadata)
        return notification(recipient, action={"type": "S3", "bucketName": bucket, "objectKey": key})

    def publish(self, text):
        self.sns.publish(TopicArn=TOPIC, Message=text)

    def waiting(self, queue):
        counts = self.sqs.get_queue_attributes(QueueUrl=queue, AttributeNames=["All"])["Attributes"]
        return int(counts["ApproximateNumberOfMessages"]) + int(counts["ApproximateNumberOfMessagesNotVisible"])


@pytest.fixture(scope="module")
def moto():
    port = free_port()
    server = ThreadedMotoServer("127.0.0.1", port, verbose=False)
    server.start()
    yield Moto(f"http://127.0.0.1:{port}")
    server.stop()


@pytest.mark.parametrize("way", ["http", "sqs", "raw sqs"])
def test_each_message_becomes_one_email_or_one_record(moto, way):
    queue = moto.sqs.create_queue(QueueName=uuid.uuid4().hex)["QueueUrl"]
    flags = [f"--ses-topic={TOPIC}", "--ses-bucket=ours", "--max-message-size=2MB"]
    with Service(*flags, *([] if way == "http" else [f"--ses-queue={queue}"]), **moto.variables) as service:
        if way == "http":
            target = {"Protocol": "http", "Endpoint": f"http://127.0.0.1:{service.http}/inbound/ses"}
        else:
            arn = moto.sqs.get_queue_attributes(QueueUrl=queue, AttributeNames=["QueueArn"])["Attributes"]["QueueArn"]
            raw_delivery = {"RawMessageDelivery": json.dumps(way == "raw sqs")}
            target = {"Protocol": "sqs", "Endpoint": arn, "Attributes": raw_delivery}
        subscription = moto.sns.subscribe(TopicArn=TOPIC, **target)["SubscriptionArn"]
        to, large = service.inbox()["email"], message("in S3", [("scan.bin", bytes(range(256)) * 4000)])
        texts = [
            notification(to.upper(), "as text"),
            notification(to, content=base64.b64encode(message("as base64")).decode()),
            moto.stored(to, large),
            moto.stored(to, large * 2),
            moto.stored(to, b"ciphertext", **{"x-amz-key-v2": "wrapped"}),
            moto.stored(to, large, "other"),
            notification("nobody@mail.test"),
        ]
        for text in texts * 2:
            moto.publish(text)
            eventually("an empty queue", lambda: moto.waiting(queue) == 0)
        moto.sns.unsubscribe(SubscriptionArn=subscription)

        assert subjects(service) == ["as base64", "as text", "in S3"]
        causes = ["--max-message-size", "encrypted", "--ses-bucket", "no active inbox"]
        assert all(cause in reason for cause, reason in zip(causes, reasons(service), strict=True))
        email = service.all("emails")[0]
        assert service.fetch("GET", f"/v1/emails/{email['id']}/eml")[1] == large
        assert email["authentication"] == {"spf": "pass", "dkim": "none", "dmarc": "fail"}
        assert (email["spam_verdict"], email["virus_verdict"], email["to"]) == ("error", "pass", [to])


class Signer:
    """Stands in for SNS. Unlike moto it signs `Subject`, has version 1, and asks for confirmation."""

    def __init__(self, folder):
        self.key, self.forger, self.asked, self.is_down = Key(folder, "sns"), Key(folder, "forger"), [], False
        self.url = stand_in(self.respond)

    def respond(self, request, _):
        self.asked.append(request.path)
        return 503 if self.is_down else 200, self.key.certificate.read_bytes()

    def envelope(self, text, version="2", key=None, certificate=f"{SNS}/SimpleNotificationService-1.pem", **fields):
        usual = {"Type": "Notification", "MessageId": "1", "TopicArn": TOPIC, "Timestamp": "2026-01-01T00:00:00Z"}
        fields = {**usual, "Message": text, **fields}
        signed = "".join(f"{name}\n{value}\n" for name, value in sorted(fields.items()))
        signature = (key or self.key).sign(signed, "sha1" if version == "1" else "sha256")
        return {**fields, "SignatureVersion": version, "Signature": signature, "SigningCertURL": certificate}


@pytest.fixture
def signer(tmp_path):
    return Signer(tmp_path)


@pytest.fixture
def service(signer):
    with Service(f"--ses-topic={TOPIC}", "--ses-bucket=ours", AWS_ENDPOINT_URL=signer.url, **KEYS) as service:
        yield service


def post(service, envelope):
    return service.fetch("POST", "/inbound/ses", envelope)[0]


def test_both_signature_versions_are_taken_with_one_fetch_of_the_certificate(service, signer):
    to = service.inbox()["email"]
    for version in "12":
        assert post(service, signer.envelope(notification(to, version), version, Subject="Amazon SES")) == 200
    assert (subjects(service), signer.asked) == (["1", "2"], ["/SimpleNotificationService-1.pem"])


def test_a_forged_or_foreign_notification_adds_nothing(service, signer):
    text = notification(service.inbox()["email"])
    hosts = ["sns.s3-us-west-2.amazonaws.com", "sns.us-east-1.amazonaws.com", "sns.eu-west-1.amazonaws.com.evil.test"]
    foreign = [signer.envelope(text, certificate=f"https://{host}/SimpleNotificationService-1.pem") for host in hosts]
    for envelope in [signer.envelope(text, TopicArn=TOPIC.replace("123", "999")), *foreign]:
        assert post(service, envelope) == 403
    assert signer.asked == []
    forged = [
        signer.envelope(text, key=signer.forger),
        signer.envelope("other") | {"Message": text},
        signer.envelope(text) | {"Signature": ""},
        signer.envelope(text, "3"),
    ]
    assert [post(service, envelope) for envelope in forged] == [403] * 4
    assert (subjects(service), reasons(service)) == ([], [])


def test_a_subscription_is_confirmed_only_at_the_host_of_its_topic(service, signer):
    for host, status in [("https://evil.test", 403), (SNS, 200)]:
        fields = {"Type": "SubscriptionConfirmation", "Token": "t", "SubscribeURL": f"{host}/?Action=Confirm"}
        assert post(service, signer.envelope("Please confirm", **fields)) == status
    assert signer.asked[1:] == ["/?Action=Confirm"]


def test_the_setup_notification_is_no_mail(service, signer):
    text = json.loads(notification("recipient@example.com"))
    text["mail"]["messageId"] = "AMAZON_SES_SETUP_NOTIFICATION"
    assert post(service, signer.envelope(json.dumps(text))) == 200
    assert (subjects(service), reasons(service)) == ([], [])
    service.wait_for_log("SES is connected")


def test_a_passing_fault_asks_for_the_notification_again(service, signer):
    to = service.inbox()["email"]
    inline = signer.envelope(notification(to))
    in_s3 = signer.envelope(notification(to, action={"bucketName": "ours", "objectKey": "k"}))
    for is_down, envelope, status in [(True, inline, 503), (False, inline, 200), (True, in_s3, 503)]:
        signer.is_down = is_down
        assert post(service, envelope) == status
    assert (subjects(service), reasons(service)) == (["Invoice"], [])


def test_a_queue_that_cannot_be_read_raises_an_event(signer):
    signer.is_down = True
    with Service(f"--ses-queue={signer.url}/1/mail", AWS_ENDPOINT_URL=signer.url, AWS_REGION="x", **KEYS) as service:
        [event] = eventually("the alarm", lambda: service.all("system-events?slug=mailbox.failing"))
        assert "503" in event["payload"]["ses_queue"]["last_error"]
