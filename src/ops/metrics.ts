import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export type Outcome = 'answered' | 'refused' | 'failed';

export class Metrics {
  readonly registry = new Registry();

  readonly #interactions = new Counter({
    name: 'tallgrass_interactions_total',
    help: 'Commands and clicks, by what came of them',
    labelNames: ['name', 'outcome'],
    registers: [this.registry],
  });

  readonly #acknowledgements = new Histogram({
    name: 'tallgrass_acknowledgement_seconds',
    help: 'From receiving a command or click to Discord accepting the first answer',
    buckets: [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers: [this.registry],
  });

  readonly #pictures = new Counter({
    name: 'tallgrass_pictures_total',
    help: 'Pictures drawn, and dropped so that the answer was not late',
    labelNames: ['outcome'],
    registers: [this.registry],
  });

  countInteraction(name: string, outcome: Outcome): void {
    this.#interactions.inc({ name, outcome });
  }

  countPicture(drawn: boolean): void {
    this.#pictures.inc({ outcome: drawn ? 'drawn' : 'dropped' });
  }

  /** Returns the function that stops the clock. */
  timeAcknowledgement(): () => void {
    return this.#acknowledgements.startTimer();
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `tallgrass_${name}`,
      help,
      registers: [],
      collect: () => gauge.set(read()),
    });
    this.registry.registerMetric(gauge);
  }
}
