"""A player in a call, and a TURN server on loopback."""

import contextlib
import socket
import subprocess

from playwright.sync_api import expect

from tests.support.programs import require
from tests.support.server import PATIENCE, wait_for
from tests.support.table_page import TablePage

# Watches the browser's own WebRTC objects, so that no check rests on what the page says about itself.
_SPY = """
window.spy = {connections: [], asked: 0, microphones: []};
if (window.RTCPeerConnection) window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(...options) { super(...options); spy.connections.push(this); }
};
if (navigator.mediaDevices) {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    spy.asked += 1;
    if (spy.failure) throw new DOMException("", spy.failure);
    const stream = await open(wanted);
    spy.microphones.push(...stream.getTracks());
    return stream;
  };
}
spy.voices = async () => {
  const playing = [...document.querySelectorAll("audio")].filter((each) => !each.paused)
    .map((each) => each.srcObject?.getTracks()[0]);
  let heard = 0;
  for (const connection of spy.connections.filter((each) => each.connectionState === "connected")) {
    const stats = [...(await connection.getStats()).values()];
    const energy = stats.find((each) => each.type === "inbound-rtp")?.totalAudioEnergy;
    heard += energy > 0.0005 && playing.includes(connection.getReceivers()[0].track);
  }
  return heard;
};
spy.call = async () => {
  const connection = spy.connections.at(-1);
  if (connection?.connectionState !== "connected") return null;
  const stats = await connection.getStats(), of = (type) => [...stats.values()].find((each) => each.type === type);
  const pair = stats.get(of("transport")?.selectedCandidatePairId), player = document.querySelector("audio");
  return pair && {
    energy: of("inbound-rtp")?.totalAudioEnergy ?? 0,
    route: stats.get(pair.localCandidateId).candidateType,
    ufrag: connection.currentRemoteDescription.sdp.match(/ice-ufrag:(\\S+)/)[1],
    connections: spy.connections.length,
    username: connection.getConfiguration().iceServers[0]?.username,
    isPlaying: !player.paused && player.srcObject?.getTracks()[0] === connection.getReceivers()[0].track,
  };
};
"""
_LISTEN = """async ([notUfrag, patience]) => {
  let first = null, call = null;
  for (const end = performance.now() + patience; performance.now() < end; ) {
    await new Promise(resume => setTimeout(resume, 100));
    call = await spy.call();
    if (!call?.isPlaying || call.ufrag === notUfrag) continue;
    if (first?.ufrag !== call.ufrag) first = call;
    if (call.energy > first.energy + 0.0005) return call;
  }
  throw new Error(`no sound arrived: ${JSON.stringify(call)}`);
}"""


class Caller(TablePage):
    def __init__(self, page):
        super().__init__(page)
        page.add_init_script(_SPY)
        self.notice = page.locator(".voice-notice")
        self.own_mark = page.locator(".plate.bottom .voice-mark")
        self.other_mark = page.locator(".plate.top .voice-mark")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def join(self):
        self.button("Join voice chat").click()
        expect(self.button("Leave voice chat").or_(self.button("Join anyway"))).to_be_visible()
        if self.button("Join anyway").is_visible():
            self.button("Join anyway").click()
        expect(self.button("Leave voice chat")).to_be_visible()
        return self

    def hears(self, after=None):
        """Waits for new sound to be decoded and played: by a new negotiation, if `after` is what it heard before."""
        self.page.wait_for_selector("audio", state="attached")
        return self.page.evaluate(_LISTEN, [after and after["ufrag"], PATIENCE * 1000])

    def hears_people(self, count):
        wait_for(lambda: self.page.evaluate("spy.voices()") == count, f"sound from {count} people")

    @property
    def times_asked(self):
        return self.page.evaluate("spy.asked")

    @property
    def is_recording(self):
        return self.page.evaluate("spy.microphones.some(track => track.readyState === 'live' && track.enabled)")


@contextlib.contextmanager
def coturn(folder, port, secret):
    """It listens on loopback, and relays to nowhere else."""
    options = {
        "listening-ip": "127.0.0.1",
        "relay-ip": "127.0.0.1",
        "listening-port": port,
        "static-auth-secret": secret,
        "realm": "spizzichino.test",
        "denied-peer-ip": "0.0.0.0-255.255.255.255",
        "allowed-peer-ip": "127.0.0.1",
        "relay-threads": 1,
        "userdb": folder / "turn.db",
        "pidfile": folder / "turn.pid",
        "log-file": "stdout",
    }
    switches = ["-n", "--use-auth-secret", "--allow-loopback-peers", "--no-cli", "--no-tls", "--no-dtls"]
    command = [require("turnserver"), *switches, *(f"--{name}={value}" for name, value in options.items())]
    with (folder / "turn.log").open("w") as log, subprocess.Popen(command, stdout=log, stderr=log) as process:

        def is_listening():
            assert process.poll() is None, (folder / "turn.log").read_text()
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        try:
            wait_for(is_listening, "coturn to start")
            yield
        finally:
            process.kill()
