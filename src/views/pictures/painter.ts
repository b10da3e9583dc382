import { LRUCache } from 'lru-cache';
import { render } from './renderer.js';
import type { Scene } from './scene.js';

export interface Painter {
  /** A PNG, or undefined when drawing failed or would make the answer late. Never rejects. */
  paint(scene: Scene): Promise<Buffer | undefined>;
}

export interface PainterOptions {
  /** Hears of failures. A picture dropped for want of time is not one. */
  onError: (error: unknown) => void;
  /** How long an answer may wait for its picture. */
  timeLimitMs?: number;
}

interface Order {
  scene: Scene;
  placedAt: number;
  deliver: (picture: Buffer | undefined) => void;
}

const PICTURES_KEPT = 64;
const MOST_WAITING = 512;
/** Short of the point at which an answer is deferred, which costs another request. */
const USUAL_TIME_LIMIT_MS = 1000;
/** The limits let a hiccup pass. Reaching one means overload, and this share of each applies until the queue is empty. */
const OVERLOADED_SHARE = 0.5;
/** How long to draw before the event loop gets a turn. When the bot is overloaded, it is pictures that fall behind. */
const SLICE_MS = 20;

export function createPainter({ onError, timeLimitMs = USUAL_TIME_LIMIT_MS }: PainterOptions): Painter {
  const finished = new LRUCache<string, Buffer>({ max: PICTURES_KEPT });
  const waiting: Order[] = [];
  let share = 1;

  function draw(scene: Scene): Buffer | undefined {
    try {
      const key = scene.key();
      const picture = finished.get(key) ?? render(scene);
      finished.set(key, picture);
      return picture;
    } catch (error) {
      onError(error);
      return undefined;
    }
  }

  function drawWaiting(): void {
    const start = performance.now();
    for (let order = waiting[0]; order; order = waiting[0]) {
      const now = performance.now();
      const isLate = now - order.placedAt >= timeLimitMs * share;
      if (!isLate && now - start >= SLICE_MS) return void setImmediate(drawWaiting);
      if (isLate) share = OVERLOADED_SHARE;
      waiting.shift();
      order.deliver(isLate ? undefined : draw(order.scene));
    }
    share = 1;
  }

  return {
    async paint(scene) {
      if (waiting.length >= MOST_WAITING * share) {
        share = OVERLOADED_SHARE;
        return undefined;
      }
      if (waiting.length === 0) setImmediate(drawWaiting);
      return new Promise((deliver) => waiting.push({ scene, placedAt: performance.now(), deliver }));
    },
  };
}
