/** One WebRTC connection, to one tab of the other seat. */

/**
 * @typedef {object} Proposal One side of a negotiation, whole, so that hearing it twice or late does no harm.
 * @property {number} round Rises with each ICE restart. An answer has its offer's round.
 * @property {string} sdp
 * @property {RTCIceCandidateInit[]} candidates All found so far. None can arrive ahead of its description.
 */

/** Keeps a signal well under the socket's limit on a machine with many addresses. */
const MOST_CANDIDATES = 40;

export class Link {
  /** @type {MediaStream | null} The other seat's voice. */
  voice = null;
  /** When the last offer was made. */
  offeredAt = performance.now();
  hasConnected = false;
  /** @type {Proposal | null} */
  #own = null;
  /** @type {RTCIceCandidateInit[]} */
  #candidates = [];
  #heard = { round: 0, candidates: 0 };
  #steps = Promise.resolve();
  #connection;
  #isOfferer;
  #onChange;

  /**
   * @param {string} id The call's id.
   * @param {{isOfferer: boolean, servers: RTCConfiguration, microphone: MediaStream, onChange: () => void}} options
   */
  constructor(id, { isOfferer, servers, microphone, onChange }) {
    this.id = id;
    this.#isOfferer = isOfferer;
    this.#onChange = onChange;
    const connection = new RTCPeerConnection(servers);
    this.#connection = connection;
    for (const track of microphone.getAudioTracks()) connection.addTrack(track, microphone);
    connection.onicecandidate = ({ candidate }) => {
      if (candidate?.candidate && this.#candidates.length < MOST_CANDIDATES) this.#candidates.push(candidate.toJSON());
      onChange();
    };
    connection.ontrack = ({ track }) => {
      if (track.kind === "audio") this.voice = new MediaStream([track]);
    };
    connection.onconnectionstatechange = () => {
      this.hasConnected ||= this.isConnected;
      onChange();
    };
    if (isOfferer) this.offer();
  }

  get isConnected() {
    return this.#connection.connectionState === "connected";
  }

  /** Whether waiting longer is known to be of no use. */
  get hasNoRoute() {
    const { connectionState, iceGatheringState } = this.#connection;
    const hasNoAddress = this.#own !== null && iceGatheringState === "complete" && !this.#candidates.length;
    return !this.hasConnected && (connectionState === "failed" || hasNoAddress);
  }

  /** How much of the other side's proposal has been taken in. */
  get receipt() {
    return `${this.id}/${this.#heard.round}/${this.#heard.candidates}`;
  }

  /** This side's proposal, unless the other side's receipt shows that it has all of it. @param {string} receipt */
  proposalAfter(receipt) {
    const own = this.#own;
    return own && receipt !== `${this.id}/${own.round}/${own.candidates.length}` ? own : null;
  }

  /** The first offer, or an ICE restart. Sound goes on by the old route until a new one is found. */
  offer() {
    this.offeredAt = performance.now();
    this.#step(async () => {
      const offer = await this.#connection.createOffer({ iceRestart: this.#own !== null });
      await this.#propose((this.#own?.round ?? 0) + 1, offer);
    });
  }

  /** @param {Proposal} proposal */
  hear({ round, sdp, candidates }) {
    this.#step(async () => {
      if (this.#isOfferer ? round !== this.#own?.round : round < this.#heard.round) return;
      if (round > this.#heard.round) {
        await this.#connection.setRemoteDescription({ type: this.#isOfferer ? "answer" : "offer", sdp });
        if (!this.#isOfferer) await this.#propose(round, await this.#connection.createAnswer());
        this.#heard = { round, candidates: 0 };
      }
      for (const candidate of candidates.slice(this.#heard.candidates, MOST_CANDIDATES)) {
        await this.#connection.addIceCandidate(candidate).catch(() => {}); // it may be left from an earlier round
        this.#heard.candidates += 1;
      }
    });
  }

  /** For the next round. @param {RTCConfiguration} servers */
  configure(servers) {
    this.#step(async () => this.#connection.setConfiguration({ ...this.#connection.getConfiguration(), ...servers }));
  }

  close() {
    this.#connection.close();
  }

  /** @param {number} round @param {RTCSessionDescriptionInit} description */
  async #propose(round, description) {
    this.#candidates = [];
    await this.#connection.setLocalDescription(description);
    this.#own = { round, sdp: description.sdp ?? "", candidates: this.#candidates };
  }

  /** Steps run one at a time. After one that fails the link does not connect, and the offerer replaces it.
   * @param {() => Promise<void>} step */
  #step(step) {
    this.#steps = this.#steps
      .then(step)
      .catch((error) => this.#connection.signalingState === "closed" || console.warn("Voice:", error))
      .then(() => this.#onChange());
  }
}
