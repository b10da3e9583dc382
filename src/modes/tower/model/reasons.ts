export type TowerReason = { code: 'floor-locked'; highest: number } | 'no-run' | 'not-your-run' | 'run-moved-on';

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    tower: TowerReason;
  }
}
