import { createLoadGauge } from './loop-load.js';
import { Recent } from './recent.js';
import type { Scene } from './scenes.js';

export interface Painter {
  /** A PNG, or undefined when drawing failed or would make the answer late. Never rejects. */
  paint(scene: Scene): Promise<Buffer | undefined>;
  /** Loads the drawing library and the font, which takes longer than a picture may. Never rejects. */
  warmUp(): Promise<void>;
}

export interface PainterOptions {
  /** Hears of failures. A picture dropped for want of time is not one. */
  onError: (error: unknown) => void;
  /** How long an answer may wait for its picture. */
  timeLimitMs?: number;
}

type Picture = Promise<Buffer | undefined>;

const MOST_IN_HAND = 4;
const PICTURES_KEPT = 64;
const USUAL_TIME_LIMIT_MS = 120;
/** How busy the event loop may be before pictures give way to answers. A longer time limit allows more. */
const MOST_LOAD = 0.55;

export function createPainter({ onError, timeLimitMs = USUAL_TIME_LIMIT_MS }: PainterOptions): Painter {
  const finished = new Recent<Buffer>(PICTURES_KEPT);
  const inHand = new Map<string, Picture>();
  const loopLoad = createLoadGauge();
  const mostLoad = (MOST_LOAD * timeLimitMs) / USUAL_TIME_LIMIT_MS;
  let renderer: ReturnType<typeof loadRenderer> | undefined;
  // One picture at a time: the canvases are reused, and SQLite needs the rest of libuv's threads.
  let queue: Promise<unknown> = Promise.resolve();

  function report(error: unknown): undefined {
    onError(error);
  }

  async function loadRenderer() {
    try {
      // Imported late, so that the bot still runs where the native module does not.
      return (await import('./renderer.js')).createRenderer();
    } catch (error) {
      return report(error);
    }
  }

  async function draw(key: string, scene: Scene, deadline: number): Picture {
    try {
      const render = await (renderer ??= loadRenderer());
      if (!render || performance.now() >= deadline) return undefined;
      const png = await render(scene);
      finished.set(key, png);
      return png;
    } catch (error) {
      return report(error);
    } finally {
      inHand.delete(key);
    }
  }

  function enqueue(key: string, scene: Scene, deadline: number): Picture {
    // The catch keeps the queue moving even when onError throws.
    const picture = queue.then(() => draw(key, scene, deadline)).catch(() => undefined);
    queue = picture;
    inHand.set(key, picture);
    return picture;
  }

  function inTime(picture: Picture): Picture {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(undefined), timeLimitMs);
      void picture.then(resolve).finally(() => clearTimeout(timer));
    });
  }

  return {
    async paint(scene) {
      const key = JSON.stringify(scene);
      const ready = finished.get(key);
      if (ready) return ready;
      const begun = inHand.get(key);
      if (begun) return inTime(begun);
      if (loopLoad() > mostLoad || inHand.size >= MOST_IN_HAND) return undefined;
      return inTime(enqueue(key, scene, performance.now() + timeLimitMs));
    },

    async warmUp() {
      const figure = { name: 'Pikachu', type: 'Electric', level: 1, hp: 35, maxHp: 35 };
      const scene: Scene = { kind: 'battle', backdrop: 'grass', teams: [[figure], [figure]], turn: 1 };
      await enqueue(JSON.stringify(scene), scene, Infinity);
    },
  };
}
