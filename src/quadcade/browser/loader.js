// Defines <quadcade-replay> in a page that has no server. replays.py puts this file in a plain
// script, so it imports nothing. The modules come packed, and are given addresses in memory.

/**
 * @typedef {object} Library
 * @property {(path: string) => Promise<any>} load Imports a module.
 * @property {Record<string, any>} looks By the kit's name.
 */

/**
 * Makes these kits known to every replay of the page, whichever script came first.
 * @param {string[]} kits
 * @param {string} packed
 */
export function install(kits, packed) {
  if (!customElements.get("quadcade-replay"))
    customElements.define("quadcade-replay", replayClass());
  const replays = /** @type {any} */ (customElements.get("quadcade-replay"));
  const library = unpack(packed).then(({ modules, looks }) => ({ load: importer(modules), looks }));
  for (const kit of kits) replays.library(kit).resolve(library);
}

function replayClass() {
  return class Replay extends HTMLElement {
    /** @type {Record<string, {promise: Promise<Library>, resolve: (library: Library) => void}>} */
    static #libraries = {};
    /** @type {Promise<import("./player.js").Player> | undefined} */
    #player;
    #sight = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#player ??= this.#load();
    });

    /** @param {string} kit */
    static library(kit) {
      Replay.#libraries[kit] ??= /** @type {any} */ (Promise).withResolvers();
      return Replay.#libraries[kit];
    }

    connectedCallback() {
      this.#sight.observe(this);
    }

    disconnectedCallback() {
      this.#sight.disconnect();
      this.#player?.then((player) => player.pause());
    }

    async #load() {
      const kit = this.getAttribute("kit") ?? "";
      const { load, looks } = await Replay.library(kit).promise;
      const { setup, replay } = await unpack(this.getAttribute("data") ?? "");
      Object.assign(replay, JSON.parse(this.getAttribute("with") ?? "{}"));
      const { Player } = await load("quadcade/browser/player.js");
      const { mount } = await load(setup.module);
      const player = new Player(this, mount, { ...setup, look: looks[kit] }, replay);
      player.seek(Number(this.getAttribute("at")));
      return player;
    }
  };
}

/**
 * JSON that was compressed with gzip and written in base 64.
 * @param {string} packed
 */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(text).json();
}

/**
 * A function that imports these modules, whose imports of each other it rewrites.
 * @param {Record<string, string>} sources By path.
 */
function importer(sources) {
  const imports = /^((?:import|export)[\w\s{},*$]*\bfrom\s*|import\s*)["'](\.[^"']+)["']/gm;
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @param {string} path */
  const address = (path) => {
    if (!addresses[path]) {
      const source = sources[path].replace(imports, (_, start, relative) => {
        return `${start}"${address(new URL(relative, `file:///${path}`).pathname.slice(1))}"`;
      });
      addresses[path] = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    }
    return addresses[path];
  };
  return (/** @type {string} */ path) => import(address(path));
}
