"""A stand-in for the browsers' push services, on loopback. It is written from the RFCs, with none
of the libraries that the server sends with.
"""

import hmac
import json
import re
import socket
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from secrets import token_bytes, token_urlsafe

import aiohttp
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from paddlestar.groups.push import Sender

HOST = "fcm.googleapis.com"  # a name that the server knows, and that here leads to loopback
SITE = "https://club.example.org"
CURVE, PEM = ec.SECP256R1(), serialization.Encoding.PEM


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))


def point_of(key):
    return key.public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )


def hkdf(salt, material, info, length):
    return hmac.digest(hmac.digest(salt, material, "sha256"), info + b"\1", "sha256")[:length]


def decrypt(body, key, auth):
    """RFC 8291, sections 3.4 and 4."""
    salt, size, sender, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
    assert body[20] == 65
    assert len(record) <= size, "one record only"
    shared = key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender))
    material = hkdf(auth, shared, b"WebPush: info\0" + point_of(key) + sender, 32)
    cipher = AESGCM(hkdf(salt, material, b"Content-Encoding: aes128gcm\0", 16))
    plain = cipher.decrypt(hkdf(salt, material, b"Content-Encoding: nonce\0", 12), record, None)
    plain = plain.rstrip(b"\0")
    assert plain[-1] == 2, "the last record's delimiter"
    return plain[:-1]


def check_signature(authorization, server_key):
    """RFC 8292, sections 2, 3 and 4.2."""
    token, key = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", authorization).groups()
    assert key == server_key
    header, claims, signature = token.split(".")
    raw = decoded(signature)
    assert len(raw) == 64
    ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key)).verify(
        utils.encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:])),
        f"{header}.{claims}".encode(),
        ec.ECDSA(hashes.SHA256()),
    )
    assert json.loads(decoded(header)) == {"typ": "JWT", "alg": "ES256"}
    claims = json.loads(decoded(claims))
    assert (claims["aud"], claims["sub"]) == (f"https://{HOST}", SITE)
    assert time.time() < claims["exp"] <= time.time() + 24 * 3600


def check_request(headers, body):
    """RFC 8030, sections 5.2 to 5.4 and 7.2."""
    assert int(headers["TTL"]) > 0
    assert headers["Urgency"] in ("very-low", "low", "normal", "high")
    assert re.fullmatch(r"[A-Za-z0-9_-]{1,32}", headers["Topic"])
    assert headers["Content-Encoding"] == "aes128gcm"
    assert len(body) <= 4096


class Browser:
    """One subscription. `answers` are given in turn, and then 201."""

    def __init__(self, server_key, answers):
        self.server_key, self.answers = server_key, list(answers)
        self.path, self.auth = f"/send/{token_urlsafe()}", token_bytes(16)
        self.key = ec.generate_private_key(CURVE)
        self.posts = []  # each message that came, whatever was answered

    def subscription(self):
        keys = {"p256dh": encoded(point_of(self.key)), "auth": encoded(self.auth)}
        return {"endpoint": f"https://{HOST}{self.path}", "language": "en", "zone": "UTC", **keys}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        try:
            browser = service.browsers[self.path]
            check_request(self.headers, body)
            check_signature(self.headers["Authorization"], browser.server_key)
            browser.posts.append(json.loads(decrypt(body, browser.key, browser.auth)))
        except Exception as fault:
            service.faults.append(fault)
            raise
        answer = browser.answers.pop(0) if browser.answers else 201
        if answer == "hang":
            service.closing.wait(60)
            return
        self.send_response(answer)
        self.send_header("Location", f"https://{HOST}/elsewhere")
        self.send_header("Retry-After", "600")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.browsers, self.faults, self.closing = {}, [], threading.Event()
        self.certificate = write_certificate(folder / "push.pem")
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def new_browser(self, server_key, *answers):
        browser = Browser(server_key, answers)
        self.browsers[browser.path] = browser
        return browser

    def sender(self):
        """One for which every name is this service."""
        trust = ssl.create_default_context(cafile=self.certificate)
        resolver = Loopback(self.server_address[1])
        return Sender(f"{SITE}/games/", lambda: aiohttp.TCPConnector(ssl=trust, resolver=resolver))


class Loopback(aiohttp.abc.AbstractResolver):
    def __init__(self, port):
        self.port = port

    async def resolve(self, host, port=0, family=socket.AF_INET):
        here = {"host": "127.0.0.1", "port": self.port, "family": socket.AF_INET}
        return [{"hostname": host, "proto": 0, "flags": 0, **here}]

    async def close(self):
        pass


def write_certificate(file):
    key, now = ec.generate_private_key(CURVE), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, HOST)])
    dates = now - timedelta(days=1), now + timedelta(days=1)
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, *dates)
    draft = draft.add_extension(x509.SubjectAlternativeName([x509.DNSName(HOST)]), critical=False)
    plain = serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    file.write_bytes(
        key.private_bytes(PEM, *plain) + draft.sign(key, hashes.SHA256()).public_bytes(PEM)
    )
    return file
